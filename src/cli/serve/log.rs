//! The server's log, on standard error.

use std::io;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// Dropping the guard waits a moment for the last lines to be written.
pub fn start_log(level: LevelFilter, format: LogFormat) -> WorkerGuard {
    // A paused terminal or a full pipe must cost lines of the log, and not stop the games.
    let (writer, guard) =
        NonBlockingBuilder::default().lossy(true).buffered_lines_limit(4096).finish(io::stderr());
    // Below a warning, libraries may log what passes through them, which includes tokens.
    let filter =
        Targets::new().with_target("gridplay", level).with_default(level.min(LevelFilter::WARN));
    let lines = tracing_subscriber::fmt::layer().with_writer(writer).with_target(false);
    let lines = match format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).init();
    guard
}
