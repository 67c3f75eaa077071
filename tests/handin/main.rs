//! Hand-ins as people really save them, and sessions as programs really print them.

mod files;
mod formats;
mod laws;
mod records;
mod saved;
mod sessions;
mod students;
mod table;
