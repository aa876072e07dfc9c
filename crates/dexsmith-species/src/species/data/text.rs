//! Text that the game displays.

use compact_str::CompactString;
use dexsmith_diagnostic::{Span, quote_text};
use dexsmith_json::Peek;

use crate::{
    decode::{DecodeJson, DecodeResult, Decoder, JsonSchema},
    species::{charset::CHARMAP_PATH, context::SpeciesContext},
};

const MAX_ENTRY_LINE_COUNT: usize = 3;
const ESTIMATED_ENTRY_BYTES: usize = 160;

/// A name or a category.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameText(pub CompactString);

impl DecodeJson<SpeciesContext<'_>> for GameText {
    fn decode_json(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<Self> {
        let (text, span) = decoder.read_string("a string")?.unwrap_or_default();
        check_characters(decoder, &text, span);
        Ok(Self(text.into()))
    }

    fn build_schema(context: Option<&SpeciesContext<'_>>) -> JsonSchema {
        String::build_schema(context)
    }
}

/// A Pokédex entry: the concatenation of an array of strings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct EntryText(pub String);

impl DecodeJson<SpeciesContext<'_>> for EntryText {
    fn decode_json(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<Self> {
        let mut text = String::with_capacity(ESTIMATED_ENTRY_BYTES);
        let array = decoder.read_array(|decoder, _| append_next_string(decoder, &mut text))?;
        let line_count = memchr::memchr_iter(b'\n', text.trim_end().as_bytes()).count() + 1;
        if let Some((span, _)) = array
            && line_count > MAX_ENTRY_LINE_COUNT
        {
            let message =
                format!("this entry has {line_count} lines, and the Pokédex displays only {MAX_ENTRY_LINE_COUNT}");
            decoder.warn_of_game_limit(span, message, "shorten it");
        }
        Ok(Self(text))
    }

    fn build_schema(context: Option<&SpeciesContext<'_>>) -> JsonSchema {
        Vec::<String>::build_schema(context)
    }
}

#[inline]
fn append_next_string(decoder: &mut Decoder<'_, SpeciesContext<'_>>, text: &mut String) -> DecodeResult<()> {
    if decoder.check_next_type(Peek::String, "a string")? {
        let previous_length = text.len();
        let start = decoder.tokens.unread_text;
        decoder.tokens.append_string(text)?;
        check_characters(decoder, &text[previous_length..], decoder.get_consumed_span(start));
    }
    Ok(())
}

fn check_characters(decoder: &mut Decoder<'_, SpeciesContext<'_>>, text: &str, span: Span) {
    let Some(character) = decoder.context.checkout.charset.find_unsupported_character(text) else { return };
    let hint = match character {
        '\'' => "the game's apostrophe is ’".into(),
        '"' => "the game's quotation marks are “ and ”".into(),
        _ => format!("{CHARMAP_PATH} lists the game's characters"),
    };
    let message = format!(
        "the game has no character {}, so its text encoder will reject this string",
        quote_text(&character.to_string())
    );
    decoder.warn_of_game_limit(span, message, &hint);
}
