//! Serves the page, which is embedded, and the rooms.

mod hub;
mod limits;
mod page;
mod socket;
mod store;

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::serve::ListenerExt;
use tower_http::compression::CompressionLayer;

pub use store::{Store, StoreError};

use hub::{Hub, Post};
use limits::Limits;
use socket::Door;

/// What `GET /health` gives as `name`.
pub const NAME: &str = "tavola";
const BETWEEN_TICKS: Duration = Duration::from_millis(250);
const POSTS_WAITING: usize = 4096;

/// What an invitation says of the server.
#[derive(Clone)]
pub struct Reach {
    /// Who can reach it.
    pub words: String,
    /// Where others find it, if that is not where its own machine does.
    pub address: Option<String>,
}

pub struct Settings {
    /// Or why there are no rooms.
    pub store: Result<Store, String>,
    pub reach: Reach,
    /// Of pages elsewhere that may use the rooms.
    pub origins: Vec<String>,
    /// Whose word is taken for a client's address.
    pub proxies: Vec<IpAddr>,
}

/// Runs until the process ends, or the database cannot be read.
pub fn serve(listener: TcpListener, Settings { store, reach, origins, proxies }: Settings) -> io::Result<()> {
    let (limits, (sender, inbox)) = (Arc::new(Limits::default()), tokio::sync::mpsc::channel(POSTS_WAITING));
    let hub = match store {
        Ok(store) => Ok(Hub::new(store, limits.clone(), reach).map_err(io::Error::other)?),
        Err(cause) => Err(cause),
    };
    let door = Door { hub: hub.as_ref().map(|_| sender.clone()).map_err(String::clone), limits, origins, proxies };
    let pages = Router::new().route("/health", get(health)).fallback(get(page::page)).layer(CompressionLayer::new());
    let router = Router::new().route("/rooms", get(socket::upgrade)).with_state(Arc::new(door)).merge(pages);
    listener.set_nonblocking(true)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|socket| drop(socket.set_nodelay(true)));
        let serving = axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>());
        let Ok(hub) = hub else { return serving.await };
        tokio::spawn(async move {
            while sender.send(Post::Tick).await.is_ok() {
                tokio::time::sleep(BETWEEN_TICKS).await;
            }
        });
        tokio::select! {
            served = serving => served,
            ran = tokio::task::spawn_blocking(|| hub.run(inbox)) => ran?.map_err(io::Error::other),
        }
    })
}

async fn health() -> impl IntoResponse {
    axum::Json(serde_json::json!({ "name": NAME, "status": "ok", "version": env!("CARGO_PKG_VERSION") }))
}
