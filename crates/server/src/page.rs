//! The page's files, which are embedded.

use std::borrow::Cow;

use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

const GUARDS: [(HeaderName, &str); 3] = [
    // The page may use any server's rooms.
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' ws: wss:; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // The address is fixed, so a browser must ask whether another version now answers there.
    (header::CACHE_CONTROL, "no-cache"),
];

#[derive(Embed)]
#[folder = "../../web/dist"]
struct Page;

pub async fn page(uri: Uri, request: HeaderMap) -> Response {
    match Page::get(if uri.path() == "/" { "index.html" } else { &uri.path()[1..] }) {
        Some(found) => file(&request, found.metadata.mimetype(), found.data.clone()),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn file(request: &HeaderMap, kind: &str, bytes: Cow<'static, [u8]>) -> Response {
    let tag = format!("W/\"{:08x}\"", crc32fast::hash(&bytes));
    let unchanged = request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let headers = (GUARDS, [(header::CONTENT_TYPE, kind), (header::ETAG, &tag)]);
    if unchanged {
        (StatusCode::NOT_MODIFIED, headers.0, headers.1).into_response()
    } else {
        (headers.0, headers.1, bytes).into_response()
    }
}
