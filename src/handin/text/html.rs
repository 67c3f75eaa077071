//! The text of a web page, which is how learning platforms export what was typed into a box.

use std::iter;

use super::encoding::{Bytes, utf8};

/// Whether a file that starts like this is HTML.
pub fn is_html(head: &[u8]) -> bool {
    let head = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head);
    let head = head.trim_ascii_start().to_ascii_lowercase();
    let starts = ["<!doctype html", "<html", "<meta", "<div", "<pre", "<p>", "<p "];
    starts.iter().any(|start| head.starts_with(start.as_bytes()))
}

/// Drops the tags, and decodes the entities that a game or a link can hold.
pub fn without_markup(bytes: Bytes<'_>) -> Bytes<'_> {
    let mut bytes = bytes.peekable();
    let pieces = iter::from_fn(move || {
        let first = bytes.next()?;
        if first != b'<' && first != b'&' {
            return Some(vec![first]);
        }
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'/' | b'#');
        let name: Vec<u8> = iter::from_fn(|| bytes.next_if(is_in_name)).take(12).collect();
        if first == b'<' {
            bytes.find(|&byte| byte == b'>');
            return Some(in_place_of_tag(&name.to_ascii_lowercase()).into());
        }
        Some(match bytes.next_if_eq(&b';') {
            Some(_) => utf8(entity(&name)).collect(),
            None => [&[first], &name[..]].concat(),
        })
    });
    Box::new(pieces.flatten())
}

fn in_place_of_tag(name: &[u8]) -> &'static str {
    match name {
        b"/td" | b"/th" => "\t",
        b"p" | b"br" | b"br/" | b"div" | b"li" | b"tr" | b"pre" => "\r",
        b"/p" | b"/div" | b"/title" | [b'/', b'h', _] => "\r",
        _ => "",
    }
}

fn entity(name: &[u8]) -> Option<char> {
    let number = |digits, radix| u32::from_str_radix(str::from_utf8(digits).ok()?, radix).ok();
    Some(match name {
        b"amp" => '&',
        b"lt" => '<',
        b"gt" => '>',
        b"quot" => '"',
        b"apos" => '\'',
        b"nbsp" => ' ',
        b"times" => '×',
        b"minus" | b"ndash" => '-',
        [b'#', b'x' | b'X', digits @ ..] => char::from_u32(number(digits, 16)?)?,
        [b'#', digits @ ..] => char::from_u32(number(digits, 10)?)?,
        _ => return None,
    })
}
