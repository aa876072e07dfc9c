//! Extraction of the log from a replay file: a log, JSON or a downloaded page, after any title or code fence.

use std::borrow::Cow;

use dexsmith_diagnostic::{Diagnostic, Span};
use dexsmith_json::{ParseError, Peek, Tokenizer};
use memchr::memmem;

use crate::{
    codes,
    input_kind::InputKind,
    lenient_json::{CLOSING_FENCES, OPENING_FENCES, to_strict_json},
};

const FORMATS_HINT: &str = "pass a replay's .log, its .json, or the page that Showdown's Download button saves";

/// Returns the error for a `text` that contains no log. `reason` is used if the kind of `text` is not recognized.
#[cold]
pub(crate) fn create_missing_log_error(text: &str, reason: &str) -> Diagnostic {
    match InputKind::from_text(text) {
        None | Some(InputKind::Replay) => create_error(reason, Span::default()),
        Some(kind) => kind.create_error(codes::NOT_A_REPLAY, "a replay"),
    }
}

fn create_error(message: &str, span: Span) -> Diagnostic {
    Diagnostic::error(codes::NOT_A_REPLAY, span, message).with_hint(FORMATS_HINT)
}

/// Returns the log in `text`. The first line that can start a log, JSON or a page decides the format.
pub(crate) fn extract_log(text: &str) -> Result<Cow<'_, str>, Diagnostic> {
    if let Some(offset) =
        memmem::find_iter(text.as_bytes(), "\x1b[").find(|&offset| offset == 0 || text[..offset].ends_with('\n'))
    {
        let error = Diagnostic::error(
            codes::UNREADABLE_BATTLE,
            Span::new(offset, offset + 1),
            "the input contains terminal colour codes",
        );
        return Err(error.with_hint("save it again with colour turned off"));
    }
    let mut is_fenced = false;
    let mut has_searched_page = false;
    let mut line_start = 0;
    while line_start < text.len() {
        let mut rest = text[line_start..].trim_start();
        if let Some(content) = OPENING_FENCES.iter().find_map(|fence| rest.strip_prefix(fence)) {
            is_fenced = true;
            rest = content;
        }
        let offset = text.len() - rest.len();
        if rest.starts_with('|') {
            // The indentation shows that every line is padded.
            let log = &text[text[..offset].trim_end_matches([' ', '\t']).len()..];
            let unfenced_log = CLOSING_FENCES.iter().find_map(|fence| log.trim_end().strip_suffix(fence));
            return Ok(if is_fenced { unfenced_log.unwrap_or(log) } else { log }.into());
        }
        if rest.starts_with('<') && !std::mem::replace(&mut has_searched_page, true) {
            if let Some(log) = extract_page_log(rest) {
                return Ok(log.into());
            }
            if rest.starts_with("<!") || rest.starts_with("<html") {
                return Err(create_error("the page contains no battle log", Span::default()));
            }
        }
        let line = &rest[..memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len())];
        if let Some(json_offset) = find_json_start(rest, line) {
            return extract_json_log(text, offset + json_offset);
        }
        line_start = offset + line.len();
    }
    Err(create_missing_log_error(text, "the input contains no battle log"))
}

/// Returns the offset in `line` at which a JSON object or a list of strings starts. `rest` starts with `line`.
fn find_json_start(rest: &str, line: &str) -> Option<usize> {
    if let Some(content) = rest.strip_prefix(['{', '['])
        && content.trim_start().starts_with(['"', '“', '}'])
    {
        return Some(0);
    }
    // The simulator's input lines, such as `>player p1 {"name": ...}`, contain JSON that is not a replay.
    if line.starts_with('>') { None } else { line.find("{\"") }
}

fn extract_json_log(text: &str, start: usize) -> Result<Cow<'_, str>, Diagnostic> {
    let log = parse_json_log(text, start).or_else(|_| {
        let strict_json = to_strict_json(text, start..text.len());
        Ok(parse_json_log(&strict_json, start)?.map(|log| log.into_owned().into()))
    });
    match log {
        Ok(Some(log)) => Ok(log),
        Err(error) if InputKind::from_text(text) != Some(InputKind::Script) => Err(error),
        _ => Err(create_missing_log_error(text, "the JSON has no `log` that is a string or a list of strings")),
    }
}

/// Parses the JSON value at offset `start`, and returns its log if it has one.
fn parse_json_log(text: &str, start: usize) -> Result<Option<Cow<'_, str>>, Diagnostic> {
    let mut tokens = Tokenizer::new(&text[start..]);
    let result = if text[start..].starts_with('[') { read_log(&mut tokens) } else { read_log_property(&mut tokens) };
    let span = Span::from_substring(text, tokens.peek_character()).unwrap_or_default();
    match result {
        Err(error) => Err(create_error(&error.to_string(), span)),
        Ok(Some(_)) if tokens.unread_text.contains("\"log\"") => Err(create_several_battles_error(span)),
        Ok(log) => Ok(log),
    }
}

#[cold]
pub(super) fn create_several_battles_error(span: Span) -> Diagnostic {
    Diagnostic::error(codes::NOT_A_REPLAY, span, "the input contains more than one battle")
        .with_hint("save each battle in a file of its own")
}

fn read_log_property<'a>(tokens: &mut Tokenizer<'a>) -> Result<Option<Cow<'a, str>>, ParseError> {
    let mut log = None;
    tokens.for_each_entry(|tokens, key| {
        if key == "log" {
            log = read_log(tokens)?;
        } else {
            tokens.skip_value()?;
        }
        Ok(())
    })?;
    Ok(log)
}

/// Reads a string, or joins a list of strings. Returns `None` for any other value.
fn read_log<'a>(tokens: &mut Tokenizer<'a>) -> Result<Option<Cow<'a, str>>, ParseError> {
    match tokens.peek_value()? {
        Peek::String => tokens.read_string().map(Some),
        Peek::Array => {
            let mut log = String::new();
            let mut has_only_strings = true;
            tokens.for_each_element(|tokens, peek| {
                if peek == Peek::String {
                    tokens.append_string(&mut log)?;
                    log.push('\n');
                } else {
                    tokens.skip_value()?;
                    has_only_strings = false;
                }
                Ok(())
            })?;
            Ok(has_only_strings.then(|| log.into()))
        }
        _ => tokens.skip_value().map(|_| None),
    }
}

fn extract_page_log(page: &str) -> Option<String> {
    const CLASS_NAME: &str = "battle-log-data";
    // The page's styles and scripts also name the class, but never before a quotation mark and `>`.
    let content = memmem::find_iter(page.as_bytes(), CLASS_NAME)
        .find_map(|offset| page[offset + CLASS_NAME.len()..].strip_prefix(['"', '\''])?.strip_prefix('>'))?;
    let log = &content[..memmem::find(content.as_bytes(), b"</script")?];
    // Pages written by this crate have a word joiner in `<!--` and `<script`.
    Some(replace_all(&replace_all(log, "\\/", "/"), "<\u{2060}", "<"))
}

/// Equivalent to `str::replace`, which is several times slower on a long log.
fn replace_all(text: &str, pattern: &str, replacement: &str) -> String {
    let mut output = String::with_capacity(text.len());
    let mut copied_end = 0;
    for offset in memmem::find_iter(text.as_bytes(), pattern) {
        output.extend([&text[copied_end..offset], replacement]);
        copied_end = offset + pattern.len();
    }
    output + &text[copied_end..]
}
