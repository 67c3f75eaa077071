//! Numbers and text as digits of base 32.

/// Letter case means nothing, so a capital at the start of a line does no harm. There is no `i`,
/// so a word that was cut short can't run on into the next `gridplay1`.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// A digit below this ends a number, and the other four say that more follows. Most numbers are
/// small, so most are one digit.
const ENDINGS: usize = 28;
const CONTINUATIONS: usize = DIGITS.len() - ENDINGS;

/// The bytes that records are made of, with the commonest where they take one digit.
const COMMON_BYTES: &[u8] = b"0123456789 ,/-xabcdefghijkltmnopqrsuvwyz;*";

/// The value of a digit in either letter case.
pub fn value(digit: char) -> Option<usize> {
    DIGITS.iter().position(|&known| char::from(known) == digit.to_ascii_lowercase())
}

#[derive(Default)]
pub struct Writer(pub String);

impl Writer {
    fn digit(&mut self, value: usize) {
        self.0.push(DIGITS[value % DIGITS.len()].into());
    }

    /// Exactly `width` digits, the highest first.
    pub fn fixed(&mut self, number: u64, width: usize) {
        (0..width).rev().for_each(|place| self.digit((number >> (5 * place)) as usize));
    }

    pub fn number(&mut self, number: usize) {
        self.continuations(number / ENDINGS);
        self.digit(number % ENDINGS);
    }

    fn continuations(&mut self, high: usize) {
        if let Some(high) = high.checked_sub(1) {
            self.continuations(high / CONTINUATIONS);
            self.digit(ENDINGS + high % CONTINUATIONS);
        }
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len());
        for byte in text.bytes() {
            let place = COMMON_BYTES.iter().position(|&common| common == byte);
            self.number(place.unwrap_or(COMMON_BYTES.len() + usize::from(byte)));
        }
    }
}

/// Reads what [`Writer`] wrote. Each method gives `None` if the digits are anything else.
pub struct Reader<'a>(pub std::str::Chars<'a>);

impl Reader<'_> {
    fn digit(&mut self) -> Option<usize> {
        value(self.0.next()?)
    }

    pub fn fixed(&mut self, width: usize) -> Option<u64> {
        (0..width).try_fold(0, |high: u64, _| Some(high << 5 | self.digit()? as u64))
    }

    pub fn number(&mut self) -> Option<usize> {
        let mut high: usize = 0;
        loop {
            let digit = self.digit()?;
            if digit < ENDINGS {
                return high.checked_mul(ENDINGS)?.checked_add(digit);
            }
            high = high.checked_mul(CONTINUATIONS)?.checked_add(digit - ENDINGS + 1)?;
        }
    }

    pub fn text(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        for _ in 0..self.number()? {
            let number = self.number()?;
            bytes.push(match COMMON_BYTES.get(number) {
                Some(&common) => common,
                None => u8::try_from(number - COMMON_BYTES.len()).ok()?,
            });
        }
        String::from_utf8(bytes).ok()
    }
}
