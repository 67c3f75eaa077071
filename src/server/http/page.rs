//! The player's page, its script, the files that install it and the teacher's page: all in the binary.

use std::io::Write;
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;
use tokio::task::spawn_blocking;

/// A file of `dist/`. build.rs leaves it empty when the pages could not be built.
macro_rules! built {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

const PAGE: &[u8] = built!("index.html");
const SERVICE_WORKER: &[u8] = built!("install/gridplay-offline.js");

const HTML: &str = "text/html; charset=utf-8";
const JAVASCRIPT: &str = "text/javascript; charset=utf-8";
const MANIFEST: &str = "application/manifest+json";
const PNG: &str = "image/png";

const MISSING: &str = "This copy of gridplay was built without its page, so it serves only the API. \
                       `make build` in Gridplay's source builds one with the page.";

/// A route for each file in `dist/`. No header limits framing: any course page may embed them.
pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    if PAGE.is_empty() {
        tracing::warn!("{MISSING}");
    }
    let page = route(PAGE, HTML).layer(map_response(mark_installable));
    let teacher_page = route(built!("teach.html"), HTML);
    Router::new()
        .route("/", page.clone())
        .route("/index.html", page)
        .route("/teach", teacher_page.clone())
        .route("/teach.html", teacher_page)
        .route("/gridplay.js", route(built!("gridplay.js"), JAVASCRIPT))
        .route("/gridplay-offline.js", route(SERVICE_WORKER, JAVASCRIPT))
        .route("/gridplay.webmanifest", route(built!("install/gridplay.webmanifest"), MANIFEST))
        .route("/gridplay-192.png", route(built!("install/gridplay-192.png"), PNG))
        .route("/gridplay-512.png", route(built!("install/gridplay-512.png"), PNG))
        .route("/apple-touch-icon.png", route(built!("install/apple-touch-icon.png"), PNG))
}

/// Tells the page that the files for installing it are here, in the one header that it can read.
async fn mark_installable(mut reply: Response) -> Response {
    if !SERVICE_WORKER.is_empty() {
        reply
            .headers_mut()
            .insert("server-timing", HeaderValue::from_static("gridplay-installable"));
    }
    reply
}

fn route<S: Clone + Send + Sync + 'static>(
    plain: &'static [u8],
    content_type: &'static str,
) -> MethodRouter<S> {
    if plain.is_empty() {
        return get((StatusCode::NOT_FOUND, MISSING));
    }
    // Compressed at the first request and on another thread, so that no start or move waits for it.
    let file = Arc::new(OnceCell::new());
    get(async move |request: HeaderMap| {
        let compress = || spawn_blocking(move || File::new(plain, content_type));
        let file = file.get_or_try_init(compress).await;
        file.map(|file| file.reply(&request)).map_err(|_| StatusCode::SERVICE_UNAVAILABLE)
    })
}

/// A file that is compressed once, and not for each visitor.
struct File {
    content_type: &'static str,
    plain: &'static [u8],
    gzipped: Bytes,
    fingerprint: String,
}

impl File {
    fn new(plain: &'static [u8], content_type: &'static str) -> File {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = encoder.write_all(plain).and_then(|()| encoder.finish());
        let gzipped = gzipped.expect("writing to memory cannot fail").into();
        File { content_type, plain, gzipped, fingerprint: hex::encode(&Sha256::digest(plain)[..8]) }
    }

    fn reply(&self, request: &HeaderMap) -> Response {
        let asked = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or("");
        // Browsers ask each time whether their copy is current, so an upgrade shows at once.
        let headers = [
            (header::CONTENT_TYPE, self.content_type),
            (header::CACHE_CONTROL, "no-cache"),
            (header::ETAG, &format!("W/\"{}\"", self.fingerprint)),
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        if asked(header::IF_NONE_MATCH).contains(&self.fingerprint) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if accepts_gzip(asked(header::ACCEPT_ENCODING)) {
            (headers, [(header::CONTENT_ENCODING, "gzip")], self.gzipped.clone()).into_response()
        } else {
            (headers, self.plain).into_response()
        }
    }
}

/// Reads a list such as `br, gzip;q=0.8`, in which a weight of 0 means no.
fn accepts_gzip(encodings: &str) -> bool {
    encodings.split(',').any(|entry| {
        let (name, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|weight| weight.parse().ok());
        name.trim().eq_ignore_ascii_case("gzip") && weight != Some(0.0_f32)
    })
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use super::*;

    fn reply(name: header::HeaderName, value: &str) -> Response {
        let request = HeaderMap::from_iter([(name, value.parse().unwrap())]);
        File::new(b"<p>page", "text/html").reply(&request)
    }

    async fn body(response: Response) -> Bytes {
        axum::body::to_bytes(response.into_body(), 1024).await.unwrap()
    }

    #[tokio::test]
    async fn a_file_is_compressed_for_those_who_accept_it() {
        let response = reply(header::ACCEPT_ENCODING, "br, GZIP;q=0.5");
        assert_eq!(response.headers()[header::CONTENT_ENCODING], "gzip");
        let gzipped = body(response).await;
        assert_eq!(read_to_string(flate2::read::GzDecoder::new(&*gzipped)).unwrap(), "<p>page");

        for others in ["", "br", "gzip; q=0"] {
            assert_eq!(body(reply(header::ACCEPT_ENCODING, others)).await, "<p>page");
        }
    }

    #[test]
    fn only_a_current_copy_is_not_sent_again() {
        let first = reply(header::IF_NONE_MATCH, "W/\"older\"");
        assert_eq!(first.status(), StatusCode::OK);
        let tag = first.headers()[header::ETAG].to_str().unwrap();
        assert_eq!(reply(header::IF_NONE_MATCH, tag).status(), StatusCode::NOT_MODIFIED);
    }
}
