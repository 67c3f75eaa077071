//! The page's way in: the wasm-bindgen surface, and nothing else.
//!
//! Records, moves and seeds cross as text, and an error crosses as a thrown `Error`. All else is
//! plain data, whose TypeScript types are generated from the structs here.

mod analyst;
#[cfg(feature = "teacher-page")]
mod handin;
mod homework;
mod job;
#[cfg(feature = "teacher-page")]
mod marking;
mod open;
mod players;
mod report;
mod setup;
mod view;

/// A third the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
