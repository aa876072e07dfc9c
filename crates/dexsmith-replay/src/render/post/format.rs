//! The syntax of each kind of post, and the escaping that keeps users' text from becoming markup.

use std::fmt::Write;

use crate::{
    render::labels::to_printable,
    replay::{Link, is_http_url},
};

pub(super) const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// The markup language of a post.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PostFormat {
    /// No markup. It can be pasted anywhere, so both BBCode and Markdown are escaped.
    #[default]
    Text,
    /// For forums.
    Bbcode,
    /// For Discord, and for sites that use CommonMark.
    Markdown,
}

impl PostFormat {
    /// Returns one line of `text` that is displayed as written and mentions nobody.
    pub(super) fn escape_text(self, text: &str) -> String {
        let text = to_printable(text.into());
        let text = text.trim();
        let block_marker_offset = find_block_marker(text);
        // Most lines have nothing to escape. `(` matters only after `]`.
        if block_marker_offset.is_none()
            && !text.bytes().any(|byte| matches!(byte, b'&' | b'*' | b'<' | b'@' | b'['..=b'`' | b'|' | b'~'))
        {
            return text.into();
        }
        let mut output = String::with_capacity(text.len());
        for (offset, character) in text.char_indices() {
            let rest = &text[offset + character.len_utf8()..];
            let is_markdown_syntax =
                Some(offset) == block_marker_offset || self.is_inline_syntax(&text[..offset], character, rest);
            if is_markdown_syntax && self != Self::Bbcode {
                output.push('\\');
            }
            output.push(character);
            // A format's title starts with text such as `[Gen 7]`, which is not a tag.
            let can_open_tag = character == '[' && self != Self::Markdown && !rest.starts_with("Gen ");
            if can_open_tag || (character == '@' && !rest.starts_with(' ')) {
                output.push(ZERO_WIDTH_SPACE);
            }
        }
        output
    }

    /// Returns `true` if Markdown can interpret `character`. Plain text has fewer backslashes, since they may be shown.
    fn is_inline_syntax(self, before: &str, character: char, after: &str) -> bool {
        let is_markdown = self == Self::Markdown;
        match character {
            '\\' | '*' | '`' => true,
            '_' => !(before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric)),
            '~' | '|' => is_markdown || before.ends_with(character) || after.starts_with(character),
            '<' => !after.starts_with(|next: char| next == ' ' || next.is_ascii_digit()),
            '(' => before.ends_with(']'),
            '[' | ']' => is_markdown,
            '&' => is_markdown && !after.starts_with(' '),
            _ => false,
        }
    }

    pub(super) fn format_bold(self, text: &str) -> String {
        let text = self.escape_text(text);
        match self {
            Self::Bbcode => format!("[b]{text}[/b]"),
            Self::Markdown if !text.is_empty() => format!("**{text}**"),
            Self::Text | Self::Markdown => text,
        }
    }

    /// Returns a line such as `Field: Rain`. `content` is already escaped.
    pub(super) fn format_entry(self, label: &str, content: &str) -> String {
        format!("{} {content}", self.format_bold(&format!("{label}:")))
    }

    /// Returns `label: A, B`, or `None` if there are no `items`. They are already escaped.
    pub(super) fn format_list(self, label: &str, items: impl IntoIterator<Item = String>) -> Option<String> {
        let items = Vec::from_iter(items);
        (!items.is_empty()).then(|| self.format_entry(label, &items.join(", ")))
    }

    pub(super) fn format_link(self, link: &Link) -> String {
        let name = self.escape_text(&link.name);
        let Some(url) = link.url.as_deref().filter(|url| is_http_url(url)).map(encode_url) else { return name };
        match self {
            Self::Text => format!("{name} ({url})"),
            Self::Bbcode => format!("[url={url}]{name}[/url]"),
            Self::Markdown => format!("[{name}]({url})"),
        }
    }

    /// Joins the blocks that have lines, with a blank line between them and a line break at the end.
    pub(super) fn join_blocks(self, blocks: &[Vec<String>]) -> String {
        // CommonMark needs two spaces for a line break inside a paragraph.
        let line_break = if self == Self::Markdown { "  \n" } else { "\n" };
        let paragraphs = blocks.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join(line_break) + "\n");
        paragraphs.collect::<Vec<_>>().join("\n")
    }
}

/// Returns the offset of the character that makes `line` a heading, a quotation or a list item.
fn find_block_marker(line: &str) -> Option<usize> {
    if line.starts_with(['#', '>', '-', '+', '=']) {
        return Some(0);
    }
    let digit_count = line.bytes().take_while(u8::is_ascii_digit).count();
    let after_marker = line[digit_count..].strip_prefix(['.', ')'])?;
    (digit_count > 0 && after_marker.chars().next().is_none_or(|next| next == ' ')).then_some(digit_count)
}

/// Percent-encodes the characters that would end a link, or start markup or a mention.
fn encode_url(url: &str) -> String {
    let mut output = String::with_capacity(url.len());
    for byte in url.bytes() {
        if byte.is_ascii_graphic() && !br#""'()*<>@[\]`|"#.contains(&byte) {
            output.push(byte.into());
        } else {
            // Writing to a string cannot fail.
            _ = write!(output, "%{byte:02X}");
        }
    }
    output
}
