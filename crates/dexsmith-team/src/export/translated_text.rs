//! Parses export text in any language. English is tried first, so that it pays nothing for the others.

use std::sync::Arc;

use dexsmith_diagnostic::{Diagnostic, Span};

use super::parse::{ExportContent, parse_english_text};
use crate::{
    codes,
    parse::context::{Checkpoint, Context},
    set::Set,
    translation::{DetectedLanguage, detect_language, rewrite_in_english},
};

/// Parses `text` into the context's team, and leaves its last team for the caller to end.
#[inline]
pub(crate) fn parse_export_text(context: &mut Context<'_>, text: &str) -> ExportContent {
    let checkpoint = context.create_checkpoint();
    let team_count = context.get_ended_team_count();
    let outcome = parse_english_text(context, text);
    // A team that has been emitted cannot be parsed again.
    if outcome.is_canonical || context.get_ended_team_count() != team_count {
        return outcome.content;
    }
    parse_translated_text(context, text, checkpoint).unwrap_or(outcome.content)
}

/// Replaces what was parsed since `checkpoint`, unless `text` is English.
#[inline(never)]
fn parse_translated_text(context: &mut Context<'_>, text: &str, checkpoint: Checkpoint) -> Option<ExportContent> {
    if !context.has_diagnostics() && context.get_team().sets.iter().all(has_only_known_names) {
        return None;
    }
    let detected = detect_language(text, context.dex)?;
    if !context.dex.has_translations() {
        context.replace_diagnostics(create_missing_names_error(detected, context.get_span(detected.evidence)));
        return None;
    }
    context.restore_checkpoint(checkpoint);
    let (english_text, typed_names) = rewrite_in_english(context, text, detected);
    let mut content = ExportContent::NoTeam;
    context.with_mapped_text(english_text, |context, text| content = parse_english_text(context, text).content);
    let typed_names = Arc::new(typed_names);
    for set in &mut context.get_team().sets {
        set.source.typed_names.get_or_insert_with(|| Arc::clone(&typed_names));
    }
    Some(content)
}

fn has_only_known_names(set: &Set) -> bool {
    set.species.get_id().is_some()
        && set.item.iter().chain(&set.ball).all(|name| name.get_id().is_some())
        && set.ability.iter().all(|name| name.get_id().is_some())
        && set.nature.iter().all(|name| name.get_id().is_some())
        && set.tera_type.iter().all(|name| name.get_id().is_some())
        && set.moves.iter().all(|name| name.get_id().is_some())
}

fn create_missing_names_error(detected: DetectedLanguage<'_>, span: Span) -> Diagnostic {
    let message = format!(
        "the input is a team in {}, and the game data has no names in that language: run `dexsmith update-data`",
        detected.name
    );
    Diagnostic::error(codes::UNSUPPORTED_INPUT, span, message)
}
