//! Hearing that the process should stop.

use std::io;

/// From now on Ctrl-C, a request to terminate or the closing of the terminal calls `handler`.
#[cfg(unix)]
pub fn on_stop(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use std::io::IsTerminal;

    // To catch a hang-up would undo `nohup`, which always takes standard error off the terminal.
    let hang_up = io::stderr().is_terminal().then_some(SIGHUP);
    let caught = [SIGINT, SIGTERM].into_iter().chain(hang_up);
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    Ok(())
}

/// From now on Ctrl-C, or the closing of the console, calls `handler`.
#[cfg(windows)]
pub fn on_stop(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handler).map_err(io::Error::other)
}
