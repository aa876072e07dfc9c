//! Rendering of a diagnostic in the rich and short text formats.

use std::{fmt::Write, ops::Range};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::{Diagnostic, Source, escape_control_characters, is_control_or_bidi};

/// The maximum length of the highlighted text, and of the context on each side of it.
const MAX_CONTEXT_BYTES: usize = 100;
const TERMINAL_WIDTH: usize = 100;

/// The text format of diagnostics. Neither format emits a control character from the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextFormat {
    /// The message, followed by the source line with the span underlined.
    Rich {
        /// Whether to emit ANSI color sequences.
        use_color: bool,
    },
    /// One line per diagnostic.
    Short,
}

/// The part of a source line that the rich format displays.
struct LineExcerpt {
    text: String,
    highlight: Range<usize>,
}

impl Source<'_> {
    /// Appends `diagnostic` to `output`.
    pub fn render_diagnostic(&self, diagnostic: &Diagnostic, format: TextFormat, output: &mut String) {
        match format {
            TextFormat::Rich { use_color } => self.render_rich_diagnostic(diagnostic, None, use_color, output),
            TextFormat::Short => {
                let position = self.get_line_column(diagnostic.span);
                let path = escape_control_characters(self.path);
                // Writing to a `String` cannot fail.
                let _ = writeln!(output, "{path}:{}:{}: {diagnostic}", position.line, position.column);
            }
        }
    }

    /// Appends `diagnostic` in the rich format. `note` is a label and its text, which follow the hint.
    pub fn render_rich_diagnostic(
        &self,
        diagnostic: &Diagnostic,
        note: Option<(&str, &str)>,
        use_color: bool,
        output: &mut String,
    ) {
        let renderer = if use_color { Renderer::styled() } else { Renderer::plain() };
        output.extend([&self.format_rich_message(diagnostic, note, renderer), "\n\n"]);
    }

    fn format_rich_message(&self, diagnostic: &Diagnostic, note: Option<(&str, &str)>, renderer: Renderer) -> String {
        let position = self.get_line_column(diagnostic.span);
        let path = escape_control_characters(self.path);
        let excerpt = self.extract_line_excerpt(self.clamp_span(diagnostic.span), position.column);
        let excerpt_column = excerpt.text[..excerpt.highlight.start].chars().count() + 1;
        let snippet = Snippet::source(excerpt.text)
            .path(&*path)
            .line_start(position.line)
            .annotation(AnnotationKind::Primary.span(excerpt.highlight));
        let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
        let hint = diagnostic.hint.as_deref().map(escape_control_characters);
        let group = level
            .primary_title(escape_control_characters(&diagnostic.message))
            .id(diagnostic.code.name)
            .element(snippet)
            .elements(hint.map(|hint| Level::HELP.with_name("hint").message(hint)))
            .elements(note.map(|(label, text)| Level::HELP.with_name(label).message(escape_control_characters(text))));
        let rendered = renderer.term_width(TERMINAL_WIDTH).render(&[group]);
        // The renderer reports the column in the excerpt, which may omit the start of a long line.
        let format_location = |column| format!("{path}:{}:{column}", position.line);
        rendered.replacen(&format_location(excerpt_column), &format_location(position.column), 1)
    }

    /// Returns the text around `range`, which starts at `column` of its line.
    fn extract_line_excerpt(&self, range: Range<usize>, column: usize) -> LineExcerpt {
        let context_start = self.text.ceil_char_boundary(range.start.saturating_sub(MAX_CONTEXT_BYTES));
        let prefix = self.text[context_start..range.start].rsplit(['\n', '\r']).next().unwrap_or_default();
        let context_end =
            self.text.floor_char_boundary(range.end.min(range.start + MAX_CONTEXT_BYTES) + MAX_CONTEXT_BYTES);
        let remainder = self.text[range.start..context_end].split(['\n', '\r']).next().unwrap_or_default();
        let (highlighted, suffix) = remainder.split_at(remainder.floor_char_boundary(range.len()));

        let mut text = String::from(if prefix.chars().count() + 1 < column { "..." } else { "" });
        push_printable_text(&mut text, prefix);
        let highlight_start = text.len();
        push_printable_text(&mut text, highlighted);
        let highlight = highlight_start..text.len();
        push_printable_text(&mut text, suffix);
        LineExcerpt { text, highlight }
    }
}

/// Appends `text` with U+FFFD in place of each control character except tab, which the renderer expands to spaces.
fn push_printable_text(output: &mut String, text: &str) {
    output.extend(text.chars().map(|character| {
        if character != '\t' && is_control_or_bidi(character) { char::REPLACEMENT_CHARACTER } else { character }
    }));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Code, Span};

    const CODE: &Code = &Code { name: "test", description: "" };

    #[test]
    fn emits_no_control_character_in_any_format() {
        let controls: String = ('\0'..='\u{2070}').filter(|&character| is_control_or_bidi(character)).collect();
        for control in controls.chars() {
            let text = format!("a{control}b{control}c{control}d");
            let diagnostic = Diagnostic::error(CODE, Span::new(0, text.len() - 1), &text).with_hint(&text);
            for (format, max_line_count) in [(TextFormat::Rich { use_color: false }, 8), (TextFormat::Short, 1)] {
                let mut output = String::new();
                Source::new(&text, &text).render_diagnostic(&diagnostic, format, &mut output);
                assert!(output.split('\n').all(|line| !line.contains(is_control_or_bidi)), "{format:?}: {output:?}");
                assert!(output.lines().count() <= max_line_count, "{format:?}: {output:?}");
            }
        }
    }

    #[test]
    fn underlines_span_after_replaced_characters() {
        let text = "\u{9b}\x1b\u{202e} bad end";
        let span = Span::from_substring(text, &text[7..10]).unwrap();
        let mut output = String::new();
        Source::new("f", text).render_diagnostic(
            &Diagnostic::error(CODE, span, "m"),
            TextFormat::Rich { use_color: false },
            &mut output,
        );
        assert_eq!(output, "error[test]: m\n --> f:1:5\n  |\n1 | \u{fffd}\u{fffd}\u{fffd} bad end\n  |     ^^^\n\n");
    }
}
