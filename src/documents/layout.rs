//! Lays out the paragraphs, cells and links of a formatted document as plain text.

use percent_encoding::percent_decode_str;

/// The text so far. Cells end in tabs, and lines in carriage returns, which leaves line feeds to
/// count the lines of an HTML file's source.
#[derive(Default)]
pub struct Layout {
    /// All that has been laid out.
    pub text: String,
    /// The address of the link that is open, and where its words start.
    link: Option<(String, usize)>,
}

impl Layout {
    /// Ends the line, even an empty one.
    pub fn end_line(&mut self) {
        self.text.push('\r');
    }

    /// Ends the line, if anything is on it.
    pub fn end_block(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        if !self.text.is_empty() && !self.text.ends_with(['\r', '\n', '\t']) {
            self.end_line();
        }
    }

    /// Ends a cell of a table, whose last paragraph stays on the row's line.
    pub fn end_cell(&mut self) {
        self.text.truncate(self.text.trim_end_matches(['\r', '\n', ' ']).len());
        self.text.push('\t');
    }

    /// Begins the words of a link. Only an address that may hold a game is worth showing.
    pub fn start_link(&mut self, address: &str) {
        self.end_link();
        if ["game=", "game%", "game-3D"].iter().any(|parameter| address.contains(parameter)) {
            self.link = Some((address.trim().replace(' ', "%20"), self.text.len()));
        }
    }

    /// Begins the link of a Word field, such as `HYPERLINK "address" \l "fragment"`.
    pub fn start_field(&mut self, instruction: &str) {
        let parts: Vec<&str> = instruction.split('"').map(str::trim).collect();
        match parts[..] {
            ["HYPERLINK", address, "\\l", fragment, ..] => {
                self.start_link(&format!("{address}#{fragment}"));
            }
            ["HYPERLINK", address, ..] => self.start_link(address),
            _ => {}
        }
    }

    /// Puts the address after the link's words, or in their place if they only repeat it.
    pub fn end_link(&mut self) {
        let Some((address, start)) = self.link.take() else { return };
        match self.text.get(start..) {
            Some(words) if repeats(words, &address) => self.text.truncate(start),
            // Words like "Open it" would take the place of the name above them, unless in a row.
            _ if !self.is_in_row() => self.end_block(),
            _ => {}
        }
        self.text.extend([" ", &address, " "]);
    }

    fn is_in_row(&self) -> bool {
        self.text.bytes().rev().take(1000).find(u8::is_ascii_control) == Some(b'\t')
    }
}

/// Whether `words` are the address, a shortened form of it, or the game in it.
fn repeats(words: &str, address: &str) -> bool {
    let letters = |text: &str| {
        // Each mail filter escapes the address once more.
        let decode = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
        (0..3).fold(text.to_lowercase(), decode).replace(|c: char| !c.is_alphanumeric(), "")
    };
    let is_shortened = words.contains('/') && (words.contains('…') || words.contains("..."));
    let is_technical = words.contains(|c: char| c.is_ascii_digit() || c == '/');
    is_shortened || (is_technical && letters(address).contains(&letters(words)))
}
