//! Paths that are no route. Some are links in which a mail filter has turned `#` into `%23`.

use axum::http::{StatusCode, Uri};
use axum::response::Redirect;

use super::problem::Problem;

/// The pages that take settings after a `#`.
const PAGES: [&str; 4] = ["", "index.html", "teach", "teach.html"];

/// Redirects an escaped link to the one that was meant, and refuses anything else.
pub async fn answer(uri: Uri) -> Result<Redirect, Problem> {
    let unknown = || Problem::new(StatusCode::NOT_FOUND, "unknown_path", "nothing is here");
    unescaped(uri.path()).map(|link| Redirect::temporary(&link)).ok_or_else(unknown)
}

/// The link is relative, because a proxy may serve all this from a folder.
fn unescaped(path: &str) -> Option<String> {
    let (page, settings) = path.strip_prefix('/')?.split_once("%23")?;
    // To the browser, each slash in a board has opened another folder.
    let up = "../".repeat(settings.matches('/').count());
    PAGES.contains(&page).then(|| format!("./{up}{page}#{settings}"))
}
