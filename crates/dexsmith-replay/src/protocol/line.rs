//! One line of a log, split into fields.

use dexsmith_json::DelimiterScanner;
use smallvec::SmallVec;

use super::command::Command;

/// Later fields are kept only in [`Line::text`]. The longest real line, a team sheet, has about 70.
const MAX_FIELD_COUNT: usize = 1000;

/// Parses the `lines` that have one of `commands`.
#[inline]
pub(crate) fn filter_lines<'a, const N: usize>(
    lines: &[&'a str],
    commands: [Command; N],
) -> impl Iterator<Item = Line<'a>> {
    // Comparing one byte first avoids a `memcmp` call for most lines.
    let initial_bytes = commands.map(|command| command.get_name().bytes().next());
    let has_command = move |line: &&&str| {
        initial_bytes.contains(&line.as_bytes().get(1).copied())
            && commands.iter().any(|command| command.matches_line(line))
    };
    lines.iter().filter(has_command).map(|line| Line::new(line))
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Line<'a> {
    /// The complete line.
    pub text: &'a str,
    pub command: Command,
    /// The command as the line has it. Empty for a spacer and for plain text.
    pub command_name: &'a str,
    /// The fields after the command, including tags.
    pub fields: SmallVec<&'a str, 4>,
}

impl<'a> Line<'a> {
    #[inline(always)]
    pub fn new(text: &'a str) -> Self {
        let mut line = Self::default();
        line.parse_text(text);
        line
    }

    /// Parses `text` into this empty line, which avoids moving the result into a list.
    #[inline]
    pub fn parse_text(&mut self, text: &'a str) {
        self.text = text;
        let Some(body) = text.strip_prefix('|') else { return };
        let mut delimiters = DelimiterScanner::new(body, *b"|");
        let mut field_end = delimiters.next().unwrap_or(body.len());
        self.command_name = &body[..field_end];
        self.command = Command::from_name(self.command_name);
        while field_end < body.len() && self.fields.len() < MAX_FIELD_COUNT {
            let field_start = field_end + 1;
            field_end = delimiters.next().unwrap_or(body.len());
            self.fields.push(&body[field_start..field_end]);
        }
    }

    /// Returns the field at `index`, or an empty string if the line is shorter.
    #[inline]
    pub fn get_field(&self, index: usize) -> &'a str {
        self.fields.get(index).copied().unwrap_or_default()
    }

    /// Returns the text from the field at `index` to the end of the line. Free text can contain `|`.
    pub fn get_text_from(&self, index: usize) -> &'a str {
        if index >= self.fields.len() {
            return "";
        }
        let skipped_length: usize = self.fields[..index].iter().map(|field| field.len() + 1).sum();
        &self.text[self.command_name.len() + 2 + skipped_length..]
    }

    /// Returns the value of a tag such as `[from]`.
    pub fn find_tag(&self, tag: &str) -> Option<&'a str> {
        self.fields.iter().rev().find_map(|field| field.strip_prefix(tag)).map(str::trim_start)
    }

    #[inline]
    pub fn is_spacer(&self) -> bool {
        self.text == "|"
    }

    /// Returns `true` if the line is a consequence of the preceding action, even if its command is unknown.
    #[inline]
    pub fn is_consequence(&self) -> bool {
        self.command_name.starts_with('-')
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::Line;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn splits_line_at_each_delimiter(body in "[|a}ü]{0,150}", index in 0..8usize) {
            let text = format!("|{body}");
            let line = Line::new(&text);
            prop_assert_eq!(line.get_text_from(index), text.splitn(index + 3, '|').nth(index + 2).unwrap_or_default());
            prop_assert!(text.split('|').skip(1).eq([line.command_name].into_iter().chain(line.fields)));
        }
    }
}
