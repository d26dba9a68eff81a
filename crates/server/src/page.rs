//! The page's files, which are embedded.

use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

const GUARDS: [(HeaderName, &str); 2] = [
    // The page may use any server's rooms.
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' ws: wss:; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

#[derive(Embed)]
#[folder = "../../web/dist"]
struct Page;

pub async fn page(uri: Uri, request: HeaderMap) -> Response {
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
