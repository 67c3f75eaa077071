//! `--open`: the teacher's page, in this computer's browser.

use std::net::SocketAddr;

use super::addresses::own;
use crate::cli::console;

/// The address is said in any case, because a browser may start and then fail unseen.
pub fn open_teacher_page(listening: SocketAddr) {
    let url = format!("http://{}/teach", own(listening));
    // Detached, so that closing the server's window leaves the browser open.
    console::remark(match open::that_detached(&url) {
        Ok(()) => format!("The teacher's page is at {url}"),
        Err(_) => format!("No browser opened. For the teacher's page, open {url}"),
    });
}
