//! Finds the teams in a JSON document: an array of sets, a single set, or arrays and objects that contain those.

use std::borrow::Cow;

use compact_str::format_compact;
use dexsmith_dex::{Dex, SpeciesId};
use dexsmith_diagnostic::Diagnostic;
use dexsmith_json::{ParseError, Peek, Tokenizer};

use super::{
    field_value::reject_value_type,
    object_kind::{contains_set, is_set_object, is_team_key, list_entries, peek_first_string, peek_string},
    set::{ObjectKind, parse_set},
};
use crate::{
    codes,
    export::{contains_team_text, is_one_paragraph},
    limits::{MAX_SETS, MAX_TEAM_BYTES, create_size_error},
    metadata::TeamMetadata,
    parse::{
        context::{Context, MappedText},
        keywords::parse_unused_label,
        name_lookup::{find_name, find_similar_name},
        unknown_label::create_unrecognized_error,
        value::NameStyle,
    },
    set_field::SetField,
    text::trim_spaces,
};

pub(crate) fn parse_json_text(context: &mut Context<'_>, text: &str) {
    let mut tokenizer = Tokenizer { unread_text: trim_spaces(text), depth: context.nesting_depth };
    if let Err(error) = parse_top_level_values(&mut tokenizer, context) {
        let code = if error == ParseError::TooDeep { codes::OVER_LIMIT } else { codes::BAD_JSON };
        if error != ParseError::Aborted {
            context.report_diagnostic(Diagnostic::error(
                code,
                context.get_span(tokenizer.peek_character()),
                error.to_string(),
            ));
        }
        context.end_team();
    }
}

/// Parses consecutive values. Sets that commas separate are one team, as if the brackets around them were there.
fn parse_top_level_values(tokenizer: &mut Tokenizer<'_>, context: &mut Context<'_>) -> Result<(), ParseError> {
    let mut collector = TeamCollector::new(tokenizer, context);
    loop {
        collector.parse_value(tokenizer, context)?;
        let separated_text = trim_spaces(tokenizer.unread_text);
        tokenizer.unread_text = trim_spaces(separated_text.trim_start_matches([',', ';']));
        if !tokenizer.unread_text.starts_with(['[', '{']) || tokenizer.unread_text.starts_with("[/") {
            break;
        }
        if !separated_text.starts_with(',') {
            collector.end_open_team(context);
        }
    }
    let trailing_text = tokenizer.unread_text;
    if trailing_text.contains(['{', '|', '@']) || find_name::<SpeciesId>(trailing_text, context.dex).is_some() {
        context.report_diagnostic(create_unrecognized_error(trailing_text, context.get_span(trailing_text), None));
    } else if trailing_text.contains(char::is_alphanumeric)
        && !trailing_text.starts_with("[/")
        && !trailing_text.starts_with("</")
    {
        context.warn_skipped(trailing_text, "text", "follows the JSON");
    }
    collector.end_open_team(context);
    Ok(())
}

/// Groups the adjacent sets of one array or object into a team.
struct TeamCollector<'a> {
    /// The unread text at the start of the open team.
    team_start: &'a str,
    has_open_team: bool,
}

impl<'a> TeamCollector<'a> {
    fn new(tokenizer: &Tokenizer<'a>, context: &mut Context<'_>) -> Self {
        context.team_span = context.get_span(&tokenizer.unread_text[..0]);
        Self { team_start: tokenizer.unread_text, has_open_team: false }
    }

    fn end_open_team(&mut self, context: &mut Context<'_>) {
        if std::mem::take(&mut self.has_open_team) {
            context.end_team();
        }
    }

    #[inline]
    fn parse_value(&mut self, tokenizer: &mut Tokenizer<'a>, context: &mut Context<'_>) -> Result<(), ParseError> {
        match tokenizer.peek_value()? {
            Peek::Object => self.parse_object(tokenizer, context, None),
            Peek::Array => {
                self.end_open_team(context);
                parse_array(tokenizer, context)
            }
            Peek::String => self.parse_string(tokenizer, context),
            _ => {
                self.has_open_team = true;
                reject_value_type(tokenizer, context, "a set", "an object")
            }
        }
    }

    /// Parses a set or a container. `implied_species` is the key above a set, if that names a species.
    #[inline]
    fn parse_object(
        &mut self,
        tokenizer: &mut Tokenizer<'a>,
        context: &mut Context<'_>,
        implied_species: Option<&str>,
    ) -> Result<(), ParseError> {
        let object = *tokenizer;
        let checkpoint = context.create_checkpoint();
        if !context.try_add_set(context.get_span(object.peek_character())) {
            return Err(ParseError::Aborted);
        }
        if let Some(species) = implied_species {
            context.assign_field(SetField::Species, species, NameStyle::Spaced);
        }
        if parse_set(tokenizer, context)? == ObjectKind::Container {
            context.restore_checkpoint(checkpoint);
            *tokenizer = object;
            tokenizer.skip_value()?;
            return self.parse_container(object, context);
        }
        context.end_set();
        if !std::mem::replace(&mut self.has_open_team, true) {
            self.team_start = object.unread_text;
        }
        if tokenizer.get_consumed_text(self.team_start).len() > MAX_TEAM_BYTES {
            context.report_diagnostic(create_size_error(MAX_TEAM_BYTES, context.team_span));
            return Err(ParseError::Aborted);
        }
        Ok(())
    }

    /// Parses a species' name as a set, and any other string as teams in any format.
    #[cold]
    fn parse_string(&mut self, tokenizer: &mut Tokenizer<'a>, context: &mut Context<'_>) -> Result<(), ParseError> {
        let start = tokenizer.unread_text;
        let text = tokenizer.read_string()?;
        let quoted_text = tokenizer.get_consumed_text(start);
        let is_one_name = !text.contains(['\n', '|', '@', '{', '[']);
        let dex = context.dex;
        let resembles_species =
            || find_name(&text, dex).or_else(|| find_similar_name::<SpeciesId>(&text, dex)).is_some();
        if is_one_name && (self.has_open_team || resembles_species()) {
            context.fallback_span = context.get_span(quoted_text);
            if !context.try_add_set(context.fallback_span) {
                return Err(ParseError::Aborted);
            }
            context.assign_field(SetField::Species, &text, NameStyle::Spaced);
            context.end_set();
            self.has_open_team = true;
            return Ok(());
        }
        self.end_open_team(context);
        let initial_team_count = context.get_ended_team_count();
        let mapped_text = map_string_to_input(&text, quoted_text, context);
        parse_embedded_teams(tokenizer, context, mapped_text)?;
        if context.get_ended_team_count() == initial_team_count {
            context.reject_value(codes::BAD_JSON, quoted_text, "string", "contains no team");
            context.end_team();
        }
        Ok(())
    }

    /// Parses an object that contains sets, such as `{name, format, data}` or PokePaste's `{title, notes, paste}`.
    #[cold]
    fn parse_container(&mut self, object: Tokenizer<'a>, context: &mut Context<'_>) -> Result<(), ParseError> {
        let dex = context.dex;
        let has_sets = |key: &str, value: Tokenizer<'_>| match peek_value(value) {
            Some(Peek::Array | Peek::Object) => is_team_key(key) || contains_set(value, dex),
            Some(Peek::String) => is_team_key(key),
            _ => false,
        };
        let mut contents: Vec<_> = list_entries(object).filter(|(key, value)| has_sets(key, *value)).collect();
        if contents.is_empty() {
            contents.extend(list_entries(object).filter(|(key, value)| is_paste_entry(key, *value, dex)).take(1));
        }
        if contents.is_empty() {
            contents.extend(list_entries(object).filter(|(_, value)| is_species_array(*value, dex)).take(1));
        }
        let metadata = parse_metadata(object, dex);
        if contents.is_empty() || !metadata.is_empty() {
            self.end_open_team(context);
        }
        if contents.is_empty() {
            context.report_diagnostic(Diagnostic::error(
                codes::BAD_JSON,
                context.get_span(object.peek_character()),
                "this JSON object contains no set",
            ));
            context.end_team();
            return Ok(());
        }
        warn_skipped_keys(object, &contents, context);
        for (key, mut value) in contents {
            let is_species_key = !is_team_key(&key) && find_name::<SpeciesId>(&key, dex).is_some();
            let is_set = value.peek_value()? == Peek::Object && is_set_object(value, dex);
            if !is_set {
                self.end_open_team(context);
            }
            if !metadata.is_empty() {
                context.get_team().metadata = metadata.clone();
            }
            match (is_species_key, is_set) {
                (true, true) => self.parse_object(&mut value, context, Some(&key))?,
                (true, false) => parse_named_sets(value, context, &key, "")?,
                (false, _) => self.parse_value(&mut value, context)?,
            }
        }
        if !metadata.is_empty() {
            self.end_open_team(context);
        }
        Ok(())
    }
}

/// Parses an array of sets, of teams or of both. An empty array is an empty team.
#[inline]
fn parse_array(tokenizer: &mut Tokenizer<'_>, context: &mut Context<'_>) -> Result<(), ParseError> {
    let initial_team_count = context.get_ended_team_count();
    let mut collector = TeamCollector::new(tokenizer, context);
    // The first test keeps an array of objects on the fast path.
    if !tokenizer.unread_text.starts_with("[{")
        && let Some(team_text) = join_set_strings(*tokenizer, context)
    {
        parse_embedded_teams(tokenizer, context, team_text)?;
        return tokenizer.skip_value().map(drop);
    }
    tokenizer.for_each_element(|tokenizer, _| collector.parse_value(tokenizer, context))?;
    if collector.has_open_team || context.get_ended_team_count() == initial_team_count {
        context.end_team();
    }
    Ok(())
}

/// Joins the elements of `array` into one team, if there are several and each is the export text of one set.
#[cold]
fn join_set_strings(mut array: Tokenizer<'_>, context: &Context<'_>) -> Option<MappedText> {
    let mut sets = Vec::new();
    let append_set = |element: &mut Tokenizer<'_>, _| {
        if element.peek_value()? != Peek::String || sets.len() > MAX_SETS {
            return Err(ParseError::Aborted);
        }
        let start = element.unread_text;
        let text = element.read_string()?;
        let is_one_set = is_one_paragraph(&text) && text.contains("\n-") && text.matches(" @ ").count() <= 1;
        if !is_one_set || text.contains("===") || !contains_team_text(&text, context.dex) {
            return Err(ParseError::Aborted);
        }
        sets.push(map_string_to_input(&text, element.get_consumed_text(start), context));
        Ok(())
    };
    array.for_each_element(append_set).ok()?;
    (sets.len() > 1).then(|| MappedText::join_paragraphs(sets))
}

/// Parses `text`, which comes from JSON strings, one level deeper than `tokenizer` is.
fn parse_embedded_teams(
    tokenizer: &mut Tokenizer<'_>,
    context: &mut Context<'_>,
    text: MappedText,
) -> Result<(), ParseError> {
    tokenizer.with_nesting(|tokenizer| {
        let outer_depth = std::mem::replace(&mut context.nesting_depth, tokenizer.depth);
        context.with_mapped_text(text, context.parse_embedded_text);
        context.nesting_depth = outer_depth;
        Ok(())
    })
}

/// Parses a set collection's entry for `species`. The sets are unrelated, so each is a team with the set's name.
fn parse_named_sets(
    mut value: Tokenizer<'_>,
    context: &mut Context<'_>,
    species: &str,
    set_name: &str,
) -> Result<(), ParseError> {
    match value.peek_value()? {
        Peek::Object if is_set_object(value, context.dex) => {
            let name = if set_name.is_empty() { species.into() } else { format_compact!("{species} ({set_name})") };
            context.get_team().metadata.name = name;
            let mut collector = TeamCollector::new(&value, context);
            collector.parse_object(&mut value, context, Some(species))?;
            collector.end_open_team(context);
            Ok(())
        }
        Peek::Object => list_entries(value).try_for_each(|(key, value)| {
            if contains_set(value, context.dex) {
                return parse_named_sets(value, context, species, &key);
            }
            context.warn_skipped(&key, "key", "contains no set");
            Ok(())
        }),
        Peek::Array => value.for_each_element(|element, _| {
            parse_named_sets(*element, context, species, set_name)?;
            element.skip_value().map(drop)
        }),
        _ => {
            reject_value_type(&mut value, context, "a set", "an object")?;
            context.end_team();
            Ok(())
        }
    }
}

fn peek_value(mut value: Tokenizer<'_>) -> Option<Peek> {
    value.peek_value().ok()
}

fn is_metadata_key(key: &str) -> bool {
    ["name", "title", "player", "folder", "format", "notes", "author"].iter().any(|name| key.eq_ignore_ascii_case(name))
}

/// Returns `true` for a team in a string under an unknown key.
fn is_paste_entry(key: &str, value: Tokenizer<'_>, dex: &Dex) -> bool {
    !is_metadata_key(key)
        && parse_unused_label(key).is_none()
        && peek_string(value).is_some_and(|text| text.contains(['\n', '|']) && contains_team_text(&text, dex))
}

fn is_species_array(value: Tokenizer<'_>, dex: &Dex) -> bool {
    peek_value(value) == Some(Peek::Array)
        && peek_first_string(value).is_some_and(|name| find_name::<SpeciesId>(&name, dex).is_some())
}

fn warn_skipped_keys(object: Tokenizer<'_>, contents: &[(Cow<'_, str>, Tokenizer<'_>)], context: &mut Context<'_>) {
    let mut content_positions = contents.iter().map(|(_, value)| value.unread_text.len()).peekable();
    for (key, value) in list_entries(object) {
        let is_content = content_positions.next_if_eq(&value.unread_text.len()).is_some();
        if !is_content && !is_metadata_key(&key) && peek_value(value) != Some(Peek::Null) {
            context.warn_skipped(&key, "key", "is not a field of a team");
        }
    }
}

fn parse_metadata(object: Tokenizer<'_>, dex: &Dex) -> TeamMetadata {
    let mut metadata = TeamMetadata::default();
    for (key, value) in list_entries(object).filter(|(key, _)| is_metadata_key(key)) {
        let Some(text) = peek_string(value) else { continue };
        match key.to_ascii_lowercase().as_str() {
            "name" | "title" => metadata.name = text.into(),
            "player" if metadata.name.is_empty() => metadata.name = text.into(),
            "folder" => metadata.folder = text.into(),
            "format" => metadata.format = TeamMetadata::resolve_format_name(&text, dex),
            "notes" => metadata.assign_format_from_notes(&text, dex),
            _ => {}
        }
    }
    metadata
}

/// Maps each character of `text`, which is the value of the JSON string `quoted_text`, to its range in the input.
fn map_string_to_input(text: &str, quoted_text: &str, context: &Context<'_>) -> MappedText {
    let mut mapped_text = MappedText::default();
    let mut source_text = quoted_text.get(1..).unwrap_or_default();
    for character in text.chars() {
        let source_length = match source_text.as_bytes() {
            [b'\\', b'u', ..] => r"\u0000".len() * character.len_utf16(),
            [b'\\', ..] => r"\n".len(),
            _ => character.len_utf8(),
        };
        let (source, rest) = source_text.split_at_checked(source_length).unwrap_or((source_text, ""));
        mapped_text.push_text(character.encode_utf8(&mut [0; 4]), context.get_span(source));
        source_text = rest;
    }
    mapped_text
}
