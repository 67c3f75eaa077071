//! From bytes to characters.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::unreadable::{Format, Unreadable};

/// The text of a file in any encoding that a browser reads.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    // Zero bytes are no text, except as the same half of each character in UTF-16.
    let head = &bytes[..bytes.len().min(64)];
    let zeros = |half: usize| head.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match (Encoding::for_bom(bytes), zeros(0), zeros(1)) {
        _ if matches!(head, [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..]) => {
            return Err(Unreadable::NotText(Format::Utf32));
        }
        (Some((marked, _)), ..) if marked != UTF_8 => marked,
        (_, 0, odd) if odd > head.len() / 4 => UTF_16LE,
        (_, even, 0) if even > head.len() / 4 => UTF_16BE,
        (_, even, odd) if even + odd > 2 => return Err(Unreadable::NotText(Format::Binary)),
        _ => return Ok(decode_lines(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes))),
    };
    Ok(encoding.decode(bytes).0.into_owned())
}

/// Files that were joined end to end may mix lines in UTF-8 with lines in an older encoding.
fn decode_lines(bytes: &[u8]) -> String {
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in lines().filter(|line| str::from_utf8(line).is_err()) {
        detector.feed(line, false);
    }
    let older = detector.guess(None, Utf8Detection::Deny);
    let mut text = String::with_capacity(bytes.len());
    text.extend(lines().map(|line| {
        str::from_utf8(line).map_or_else(|_| older.decode_without_bom_handling(line).0, Into::into)
    }));
    text
}
