//! The connection to a server, on a thread of its own. It comes back by itself when it drops.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use tavola_rooms::{Reply, Request};
use tungstenite::Message;
use tungstenite::http::Uri;

const LISTENING: Duration = Duration::from_millis(15);
const CONNECTING: Duration = Duration::from_secs(10);
/// The server pings more often than this.
const SILENCE: Duration = Duration::from_secs(45);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

pub enum News {
    /// Whatever was sent before this is lost.
    Connected,
    Reply(Box<Reply>),
    Lost(String),
}

pub struct Link {
    requests: Sender<Request>,
    pub news: Receiver<News>,
}

/// The rooms' address, from a server's as people write it.
pub fn address(server: &str) -> Result<Uri> {
    let server = server.trim().split('#').next().unwrap_or_default().trim_end_matches('/').trim_end_matches("/rooms");
    let (scheme, rest) = server.split_once("://").unwrap_or(("ws", server));
    let scheme = scheme.to_lowercase().replace("http", "ws");
    ensure!(["ws", "wss"].contains(&scheme.as_str()), "a server's address begins with http, https, ws or wss");
    format!("{scheme}://{rest}/rooms")
        .parse()
        .ok()
        .filter(|uri: &Uri| uri.host().is_some())
        .with_context(|| format!("{server:?} is not a server's address"))
}

impl Link {
    pub fn open(server: &str) -> Result<Link> {
        let (uri, (requests, outbox), (inbox, news)) = (address(server)?, channel(), channel());
        std::thread::spawn(move || {
            while let Err(error) = converse(&uri, &outbox, &inbox)
                && inbox.send(News::Lost(format!("{error:#}"))).is_ok()
            {
                std::thread::sleep(BETWEEN_TRIES);
            }
        });
        Ok(Link { requests, news })
    }

    pub fn send(&self, request: Request) {
        // The thread lives as long as this does.
        drop(self.requests.send(request));
    }
}

/// Until the link is dropped.
fn converse(uri: &Uri, outbox: &Receiver<Request>, inbox: &Sender<News>) -> Result<()> {
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let mut stream = Err(ErrorKind::NotFound.into());
    for address in (uri.host().unwrap_or_default().trim_matches(['[', ']']), port).to_socket_addrs()? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, CONNECTING));
    }
    let stream = stream?;
    stream.set_nodelay(true).and_then(|()| stream.set_read_timeout(Some(CONNECTING)))?;
    let (mut socket, _) = tungstenite::client_tls(uri, stream.try_clone()?).map_err(|error| anyhow!("{error}"))?;
    stream.set_read_timeout(Some(LISTENING))?;
    outbox.try_iter().for_each(drop);
    inbox.send(News::Connected).ok();
    let mut heard = Instant::now();
    loop {
        match outbox.try_recv() {
            Ok(request) => socket.send(Message::text(serde_json::to_string(&request)?))?,
            Err(TryRecvError::Disconnected) => return Ok(socket.close(None)?),
            Err(TryRecvError::Empty) => match socket.read() {
                Err(tungstenite::Error::Io(error))
                    if [ErrorKind::WouldBlock, ErrorKind::TimedOut].contains(&error.kind()) =>
                {
                    ensure!(heard.elapsed() < SILENCE, "the server is silent")
                }
                message => {
                    heard = Instant::now();
                    if let Message::Text(text) = message? {
                        inbox
                            .send(News::Reply(
                                serde_json::from_str(&text)
                                    .context("the server speaks another version of the protocol")?,
                            ))
                            .ok();
                    }
                }
            },
        }
    }
}
