//! The page's way in: the wasm-bindgen surface, and nothing else.
//!
//! Records, moves and seeds cross as text, and an error crosses as a thrown `Error`.

mod analyst;
#[cfg(feature = "teacher-page")]
mod handin;
mod lessons;
mod session;
mod setup;
mod view;

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

/// A third the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A plain JavaScript object with these fields.
fn object<const N: usize>(fields: [(&str, JsValue); N]) -> JsValue {
    let fields = fields.map(|(key, value)| (JsValue::from_str(key), value));
    with_fields(&mut fields.iter().map(|(key, value)| (key, value)))
}

/// An array of objects that all have these `keys`. Text is slow to hand over, so each key crosses once.
fn objects<const N: usize>(
    keys: [&str; N],
    rows: impl IntoIterator<Item = [JsValue; N]>,
) -> JsValue {
    let keys = keys.map(JsValue::from_str);
    array(rows.into_iter().map(|row| with_fields(&mut keys.iter().zip(&row))))
}

fn with_fields(fields: &mut dyn Iterator<Item = (&JsValue, &JsValue)>) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        // Setting a field of a fresh object can't throw.
        let _ = Reflect::set(&object, key, value);
    }
    object.into()
}

/// A JavaScript array of these items.
fn array<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(Into::<JsValue>::into).collect::<Array>().into()
}

/// The value, or `null`. Left to itself, wasm-bindgen turns `None` into `undefined`.
fn nullable(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}
