//! Serves the page, which is embedded.

use std::io;
use std::net::TcpListener;

use axum::Router;
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rust_embed::Embed;
use tower_http::compression::CompressionLayer;

/// What `GET /health` gives as `name`.
pub const NAME: &str = "tavola";

const GUARDS: [(HeaderName, &str); 2] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

#[derive(Embed)]
#[folder = "../../web/dist"]
struct Page;

/// Runs until the process ends.
pub fn serve(listener: TcpListener) -> io::Result<()> {
    let router = Router::new().route("/health", get(health)).fallback(get(page)).layer(CompressionLayer::new());
    listener.set_nonblocking(true)?;
    tokio::runtime::Runtime::new()?
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

async fn health() -> impl IntoResponse {
    axum::Json(serde_json::json!({ "name": NAME, "status": "ok", "version": env!("CARGO_PKG_VERSION") }))
}

async fn page(uri: Uri, request: HeaderMap) -> Response {
    let path = if uri.path() == "/" { "index.html" } else { &uri.path()[1..] };
    let Some(file) = Page::get(path) else { return StatusCode::NOT_FOUND.into_response() };
    // An asset is named by its content. For the rest, a browser must ask whether another version now answers here.
    let caching = if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let tag = format!("W/\"{:08x}\"", crc32fast::hash(&file.data));
    let unchanged = request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let headers =
        [(header::CONTENT_TYPE, file.metadata.mimetype()), (header::CACHE_CONTROL, caching), (header::ETAG, &tag)];
    if unchanged {
        (StatusCode::NOT_MODIFIED, GUARDS, headers).into_response()
    } else {
        (GUARDS, headers, file.data).into_response()
    }
}
