//! Hearing that the process should stop.

/// From now on Ctrl-C, a request to terminate or the closing of the terminal calls `handler`.
pub fn on_stop(handler: impl Fn() + Send + 'static) -> Result<(), ctrlc::Error> {
    // The library catches a hang-up even where `nohup` has asked that it be ignored.
    let is_under_nohup = ignore_hang_ups();
    ctrlc::set_handler(handler)?;
    if is_under_nohup {
        ignore_hang_ups();
    }
    Ok(())
}

/// Returns whether they were ignored already.
#[cfg(unix)]
fn ignore_hang_ups() -> bool {
    // SAFETY: this installs no handler, so no code of ours can come to run inside a signal.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

#[cfg(not(unix))]
fn ignore_hang_ups() -> bool {
    false
}
