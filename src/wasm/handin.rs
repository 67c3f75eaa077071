//! The check of hand-ins, as `gridplay check` does it.

use wasm_bindgen::prelude::*;

use crate::handin::{self, HEADER, LARGEST_FILE, Row};

/// The names of the table's columns.
#[wasm_bindgen(js_name = handInHeader, unchecked_return_type = "string[]")]
pub fn header() -> JsValue {
    array(HEADER)
}

/// The table's rows for one file. Of a huge file, one byte past 64 MiB is enough to be refused.
#[wasm_bindgen(js_name = checkHandIn, unchecked_return_type = "string[][]")]
pub fn check(name: &str, bytes: &[u8]) -> JsValue {
    let cells = |row: Row| array(row.cells(name));
    if bytes.len() > LARGEST_FILE {
        return array([cells(Row::too_large())]);
    }
    array(handin::check(bytes.iter().copied()).map(cells))
}

/// The header or a row as a line of CSV, with its line ending.
#[wasm_bindgen(js_name = csvLine)]
pub fn csv_line(
    #[wasm_bindgen(unchecked_param_type = "string[]")] cells: &js_sys::Array,
) -> String {
    handin::csv_line(&cells.iter().filter_map(|cell| cell.as_string()).collect::<Vec<_>>())
}

/// A JavaScript array of these items.
fn array<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(Into::<JsValue>::into).collect::<js_sys::Array>().into()
}
