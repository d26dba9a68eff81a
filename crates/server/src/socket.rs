//! The WebSocket at `/rooms`: who may open one, and its messages to and from the hub.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use governor::RateLimiter;
use serde_json::json;
use tavola_rooms::{Code, Refusal, Reply, Request};
use tokio::sync::mpsc::{Sender, channel};
use tokio::time::{Instant, interval_at, timeout};

use crate::hub::{Id, Post};
use crate::limits::{Client, LONGEST_MESSAGE, Limits, quota};

const BETWEEN_PINGS: Duration = Duration::from_secs(20);
/// For a client to take a message, or to answer a ping.
const PATIENCE: Duration = Duration::from_secs(30);
const MESSAGES_BEHIND: usize = 256;

pub struct Door {
    /// Or why there are no rooms.
    pub hub: Result<Sender<Post>, String>,
    pub limits: Arc<Limits>,
    pub origins: Vec<String>,
    pub proxies: Vec<IpAddr>,
}

impl Door {
    /// A page is the server's own if it came from an address. A name could be anyone's, pointed here.
    fn accepts_origin(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let (origin, host) = (
            origin.to_str().unwrap_or_default(),
            headers.get(header::HOST).and_then(|host| host.to_str().ok()?.parse::<Authority>().ok()),
        );
        let is_own = |host: Authority| {
            let is_address =
                host.host() == "localhost" || host.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
            is_address && origin.split_once("://").is_some_and(|(_, rest)| host == *rest)
        };
        host.is_some_and(is_own)
            || self.origins.iter().any(|named| named.trim_end_matches('/').eq_ignore_ascii_case(origin))
    }

    /// Each named proxy adds its own caller to `X-Forwarded-For`. All before that is the caller's to make up.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let forwarded = headers
            .get_all("x-forwarded-for")
            .into_iter()
            .flat_map(|list| list.to_str().unwrap_or_default().split(','));
        let mut callers = forwarded.rev().map_while(|address| address.trim().parse::<IpAddr>().ok());
        let mut client = peer.to_canonical();
        while self.proxies.contains(&client)
            && let Some(caller) = callers.next()
        {
            client = caller.to_canonical();
        }
        client.into()
    }
}

pub async fn upgrade(
    State(door): State<Arc<Door>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !door.accepts_origin(&headers) {
        return (StatusCode::FORBIDDEN, "this page's origin is not one that the server's operator has named")
            .into_response();
    }
    let client = door.client(peer.ip(), &headers);
    let Some(permit) = door.limits.admit(client) else {
        return (StatusCode::TOO_MANY_REQUESTS, "too many connections").into_response();
    };
    // Somewhat more than a message may have is read, so that it can be answered.
    let upgrade = upgrade
        .max_message_size(4 * LONGEST_MESSAGE)
        .max_frame_size(4 * LONGEST_MESSAGE)
        .read_buffer_size(1024)
        .write_buffer_size(0);
    upgrade.on_upgrade(move |mut socket| async move {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let id = NEXT.fetch_add(1, Ordering::Relaxed);
        match &door.hub {
            Ok(hub) => {
                relay(&mut socket, id, client, hub).await;
                drop((hub.send(Post::Closed(id)).await, permit));
            }
            Err(cause) => drop(send(&mut socket, refusing(Code::Unavailable.because(cause))).await),
        }
    })
}

fn refusing(refusal: Refusal) -> Message {
    Message::Text(json!(Reply::Error(refusal)).to_string().into())
}

fn too_large() -> Refusal {
    Code::TooLarge.because(format!("a message has at most {LONGEST_MESSAGE} bytes"))
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(PATIENCE, socket.send(message)).await.ok()?.ok()
}

fn request(text: &str) -> Result<Request, Refusal> {
    if text.len() > LONGEST_MESSAGE {
        return Err(too_large());
    }
    serde_json::from_str(text).map_err(|_| Code::Malformed.because("that is not a message of the protocol"))
}

/// Until either side has gone.
async fn relay(socket: &mut WebSocket, id: Id, client: Client, hub: &Sender<Post>) -> Option<()> {
    let ((outbox, mut mail), pace) = (channel::<Utf8Bytes>(MESSAGES_BEHIND), RateLimiter::direct(quota(200, 10)));
    let (mut pings, mut heard) = (interval_at(Instant::now() + BETWEEN_PINGS, BETWEEN_PINGS), Instant::now());
    hub.send(Post::Opened(id, client, outbox)).await.ok()?;
    loop {
        tokio::select! {
            biased;
            text = mail.recv() => send(socket, Message::Text(text?)).await?,
            _ = pings.tick() => send(socket, Message::Ping(Default::default())).await.filter(|()| heard.elapsed() < BETWEEN_PINGS + PATIENCE)?,
            received = socket.recv() => {
                heard = Instant::now();
                // A client that talks too fast is listened to slowly.
                pace.until_ready().await;
                match received? {
                    Ok(Message::Text(text)) => match request(&text) {
                        Ok(request) => hub.send(Post::Sent(id, request)).await.ok()?,
                        Err(refusal) => send(socket, refusing(refusal)).await?,
                    },
                    Ok(Message::Binary(_)) => send(socket, refusing(Code::Malformed.because("messages are JSON text"))).await?,
                    Ok(_) => {}
                    Err(_) => return send(socket, refusing(too_large())).await,
                }
            }
        }
    }
}
