//! The encodings that editors and spreadsheets save in, and files that aren't text at all.

use std::iter;

use crate::handin::problem::{Format, Problem};

/// A stream of bytes, from a file or from a step that converts them.
pub type Bytes<'a> = Box<dyn Iterator<Item = u8> + 'a>;

/// How the files that are handed in by mistake begin.
const SIGNATURES: [(&[u8], Format); 4] = [
    (b"%PDF-", Format::Pdf),
    (b"PK\x03\x04", Format::Zip),
    (b"\xd0\xcf\x11\xe0", Format::OldOffice),
    (b"{\\rtf", Format::Rtf),
];

/// Where Windows-1252 differs from Unicode: the bytes from 0x80 to 0x9F.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// Turns UTF-16 into UTF-8, and leaves other text as it is. `head` is a copy of its start.
pub fn without_utf16<'a>(head: &[u8], bytes: Bytes<'a>) -> Result<Bytes<'a>, Problem> {
    if let Some(&(_, format)) = SIGNATURES.iter().find(|(start, _)| head.starts_with(start)) {
        return Err(Problem::NotText(format));
    }
    // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
    let zeros = |half: usize| head.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let is_zero_half = |half: usize| zeros(half) > head.len() / 4 && zeros(1 - half) == 0;
    match head {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(Problem::NotText(Format::Utf32)),
        [0xff, 0xfe, ..] => Ok(from_utf16(bytes, u16::from_le_bytes)),
        [0xfe, 0xff, ..] => Ok(from_utf16(bytes, u16::from_be_bytes)),
        _ if is_zero_half(1) => Ok(from_utf16(bytes, u16::from_le_bytes)),
        _ if is_zero_half(0) => Ok(from_utf16(bytes, u16::from_be_bytes)),
        _ if zeros(0) + zeros(1) > 2 => Err(Problem::NotText(Format::Binary)),
        _ => Ok(bytes),
    }
}

fn from_utf16(mut bytes: Bytes<'_>, unit: fn([u8; 2]) -> u16) -> Bytes<'_> {
    let units = iter::from_fn(move || Some(unit([bytes.next()?, bytes.next()?])));
    Box::new(char::decode_utf16(units).flat_map(|decoded| utf8(decoded.ok())))
}

/// The bytes of a character, or of `�` for none.
pub fn utf8(character: Option<char>) -> impl Iterator<Item = u8> {
    let mut bytes = [0; 4];
    let length = character.unwrap_or(char::REPLACEMENT_CHARACTER).encode_utf8(&mut bytes).len();
    bytes.into_iter().take(length)
}

/// Reads a line as UTF-8 if it can be, and else as Windows-1252, which any bytes are.
pub fn decoded(line: Vec<u8>) -> String {
    let legacy = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or(' '),
        _ => char::from(byte),
    };
    String::from_utf8(line).unwrap_or_else(|error| error.as_bytes().iter().map(legacy).collect())
}
