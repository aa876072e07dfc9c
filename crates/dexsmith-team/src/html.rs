//! Extracts the teams of a saved web page.

use dexsmith_diagnostic::{Diagnostic, Span};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use crate::{
    codes,
    export::{contains_team_text, is_one_paragraph},
    limits::MAX_JSON_DEPTH,
    metadata::TeamMetadata,
    parse::context::{Context, MappedText},
    text::trim_spaces,
};

/// Parses the page's preformatted blocks if they contain a team, and otherwise all of its text.
#[cold]
pub fn parse_web_page(context: &mut Context<'_>, html: &str) {
    let page_span = context.get_span(&html[..0]);
    if context.nesting_depth >= MAX_JSON_DEPTH {
        let message = format!("web pages may nest {MAX_JSON_DEPTH} levels deep at most");
        return context.report_diagnostic(Diagnostic::error(codes::OVER_LIMIT, page_span, message));
    }
    let PageText { title, mut body, mut blocks } = extract_page_text(html, context);
    let mut metadata = TeamMetadata { name: trim_spaces(&title).into(), ..TeamMetadata::default() };
    metadata.assign_format_from_notes(&body.text, context.dex);
    // Some blocks may have a misspelled species, so one recognized block suffices for all.
    if !blocks.iter().any(|block| contains_team_text(&block.text, context.dex)) {
        blocks = vec![std::mem::take(&mut body)];
    } else if blocks.iter().all(|block| is_one_paragraph(&block.text)) {
        // A paste site puts each set in its own block, and a forum each team.
        blocks = vec![MappedText::join_paragraphs(blocks)];
    }
    // Sets outside the blocks are a team of their own. Prose that only names a species is not.
    if body.text.contains("Ability:") && contains_team_text(&body.text, context.dex) {
        blocks.push(body);
    }
    let initial_team_count = context.get_ended_team_count();
    if context.get_team().metadata.is_empty() {
        context.get_team().metadata = metadata;
    }
    context.nesting_depth += 1;
    for block in blocks {
        context.with_mapped_text(block, context.parse_embedded_text);
    }
    context.nesting_depth -= 1;
    if context.get_ended_team_count() == initial_team_count {
        context.replace_diagnostics(Diagnostic::error(codes::EMPTY_INPUT, page_span, "this web page contains no team"));
    }
}

#[derive(Default)]
struct PageText {
    title: String,
    /// The visible text outside preformatted blocks, with a line break for each block element.
    body: MappedText,
    blocks: Vec<MappedText>,
}

/// Where the text inside an element goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TextTarget {
    Title,
    Block,
    Hidden,
}

/// The outermost open element that has a [`TextTarget`].
struct OpenElement {
    name: Vec<u8>,
    target: TextTarget,
    /// The number of open elements with this name.
    depth: usize,
}

fn extract_page_text(html: &str, context: &Context<'_>) -> PageText {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let get_source = |span: html5gum::Span| html.get(span.start..span.end).unwrap_or(&html[..0]);
    let mut page = PageText::default();
    let mut open_element: Option<OpenElement> = None;
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let target = open_element.as_ref().map(|element| element.target);
        match token {
            Token::StartTag(tag) => {
                page.append_line_break(target, get_start_separator(&tag.name), context.get_span(get_source(tag.span)));
                if let Some(element) = &mut open_element {
                    element.depth += usize::from(element.name == *tag.name);
                } else if let Some(target) = find_text_target(&tag) {
                    page.blocks.extend((target == TextTarget::Block).then(MappedText::default));
                    open_element = Some(OpenElement { name: tag.name.0, target, depth: 1 });
                }
            }
            Token::EndTag(tag) => {
                page.append_line_break(target, get_end_separator(&tag.name), context.get_span(get_source(tag.span)));
                open_element.take_if(|element| {
                    element.depth -= usize::from(element.name == *tag.name);
                    element.depth == 0
                });
            }
            Token::String(text) => {
                page.append_text(target, &String::from_utf8_lossy(&text.value), get_source(text.span), context)
            }
            _ => {}
        }
    }
    page
}

impl PageText {
    fn get_output(&mut self, target: Option<TextTarget>) -> Option<&mut MappedText> {
        match target {
            None => Some(&mut self.body),
            Some(TextTarget::Block) => self.blocks.last_mut(),
            Some(TextTarget::Title | TextTarget::Hidden) => None,
        }
    }

    fn append_line_break(&mut self, target: Option<TextTarget>, separator: &str, span: Span) {
        if let Some(output) = self.get_output(target) {
            output.push_text(separator, span);
        }
    }

    /// Appends `text`, which is `source` with its entities decoded.
    fn append_text(&mut self, target: Option<TextTarget>, text: &str, source: &str, context: &Context<'_>) {
        if target == Some(TextTarget::Title) && self.title.is_empty() {
            self.title = text.into();
        }
        let Some(output) = self.get_output(target) else { return };
        if target.is_none() {
            // Outside preformatted text, a line break in the source is a space.
            output.push_text(&text.replace(['\n', '\r'], " "), context.get_span(source));
        } else if text == source {
            output.push_slice(source, context);
        } else {
            output.push_text(text, context.get_span(source));
        }
    }
}

fn find_text_target(tag: &StartTag<usize>) -> Option<TextTarget> {
    let get_attribute =
        |name: &[u8]| tag.attributes.get(name).map(|value| String::from_utf8_lossy(&value.value)).unwrap_or_default();
    // An official team list repeats the team in an element for each language.
    let is_translation = |name: &str| {
        name.strip_prefix("lang-").is_some_and(|code| code.len() == 2 && code != "EN" && code == code.to_uppercase())
    };
    match tag.name.as_slice() {
        b"title" => Some(TextTarget::Title),
        b"pre" | b"textarea" => Some(TextTarget::Block),
        // A saved replay keeps its log in such a script.
        b"script" if get_attribute(b"type") == "text/plain" => Some(TextTarget::Block),
        b"script" | b"style" | b"nav" | b"footer" | b"select" | b"button" | b"label" | b"svg" | b"noscript" => {
            Some(TextTarget::Hidden)
        }
        _ if get_attribute(b"class").split(' ').any(is_translation) || is_translation(&get_attribute(b"id")) => {
            Some(TextTarget::Hidden)
        }
        _ => None,
    }
}

fn get_start_separator(tag_name: &[u8]) -> &'static str {
    match tag_name {
        b"br" | b"div" | b"ul" | b"ol" | b"h1" | b"h2" | b"h3" | b"h4" | b"h5" | b"h6" => "\n",
        _ => "",
    }
}

fn get_end_separator(tag_name: &[u8]) -> &'static str {
    match tag_name {
        b"li" | b"td" | b"th" | b"h1" | b"h2" | b"h3" | b"h4" | b"h5" | b"h6" => "\n",
        b"div" | b"p" | b"ul" | b"ol" | b"table" | b"article" | b"section" => "\n\n",
        _ => "",
    }
}
