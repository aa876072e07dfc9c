//! A text bank, as the JSON that the game's text encoder reads.

use dexsmith_diagnostic::push_json_text;

/// The game's font gives this thin space the width of a digit.
const DIGIT_PADDING: char = '\u{2009}';
const ESTIMATED_MESSAGE_BYTES: usize = 256;

/// Builds a text bank.
#[derive(Clone, Debug)]
pub struct TextBankWriter {
    json: String,
    /// The JSON of a message, up to the variable part of its ID.
    message_prefix: String,
}

impl TextBankWriter {
    /// Creates a bank whose message IDs start with `bank_name`. `message_count` is a capacity hint.
    pub fn new(bank_name: &str, encryption_key: u16, message_count: usize) -> Self {
        let mut json = format!("{{\n  \"key\": {encryption_key},\n  \"messages\": [");
        json.reserve(message_count * ESTIMATED_MESSAGE_BYTES);
        Self { json, message_prefix: format!("\n    {{\n      \"id\": \"{bank_name}_") }
    }

    /// Adds a message with the text that `write_text` appends. `id_suffix` is not escaped.
    #[inline]
    pub fn add_message(&mut self, id_suffix: &str, write_text: impl FnOnce(&mut MessageWriter<'_>)) {
        // The key is `en_US` in every language.
        self.json.extend([&self.message_prefix, id_suffix, "\",\n      \"en_US\": \""]);
        write_text(&mut MessageWriter(&mut self.json));
        self.json.push_str("\"\n    },");
    }

    /// Adds a message that has no text. `id_suffix` is not escaped.
    pub fn add_unused_message(&mut self, id_suffix: &str) {
        self.json.extend([&self.message_prefix, id_suffix, "\",\n      \"garbage\": 0\n    },"]);
    }

    /// Returns the bank.
    pub fn into_bytes(mut self) -> Vec<u8> {
        if self.json.ends_with(',') {
            self.json.pop();
        }
        (self.json + "\n  ]\n}").into_bytes()
    }
}

/// Appends to the text of one message, with JSON escaping.
#[derive(Debug)]
pub struct MessageWriter<'a>(&'a mut String);

impl MessageWriter<'_> {
    /// Appends each of `parts`.
    #[inline]
    pub fn append_text<const COUNT: usize>(&mut self, parts: [&str; COUNT]) {
        for part in parts {
            push_json_text(self.0, part);
        }
    }

    /// Appends `text`, with each line feed as the text encoder's escape sequence `\n`.
    pub fn append_lines(&mut self, text: &str) {
        let mut line_start = 0;
        for line_end in memchr::memchr_iter(b'\n', text.as_bytes()) {
            self.append_text([&text[line_start..line_end]]);
            self.0.push_str(r"\\n");
            line_start = line_end + 1;
        }
        self.append_text([&text[line_start..]]);
    }

    /// Appends the ASCII text `digits`, padded on the left to `width` characters.
    pub fn append_padded_number(&mut self, digits: &str, width: usize) {
        self.0.extend(std::iter::repeat_n(DIGIT_PADDING, width.saturating_sub(digits.len())));
        self.append_text([digits]);
    }
}
