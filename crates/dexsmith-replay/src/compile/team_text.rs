//! Conversion of a team in export, packed or JSON format to a script's list of sets.

use bumpalo::Bump;
use dexsmith_dex::{ByStat, Dex};
use dexsmith_diagnostic::{Diagnostic, DiagnosticCollector, Source, Span, quote_text};
use dexsmith_team::{Set, Team};

use crate::{
    codes,
    diagnostics::ScriptDiagnostics,
    limits::{MAX_NAME_BYTES, MAX_TEAM_TEXT_BYTES, create_long_name_error},
    protocol::sanitize_name,
    script::{Node, Object, SetKey, StatKey, allocate_list},
};

/// Parses the string in `team_node`. Every diagnostic and every resulting node has the span of that string.
pub(super) fn parse_team_text<'a>(
    team_node: &Node<'_>,
    diagnostics: &mut DiagnosticCollector,
    arena: &'a Bump,
    dex: &Dex,
) -> &'a [Node<'a>] {
    let text = team_node.as_str();
    let span = team_node.span;
    if text.len() > MAX_TEAM_TEXT_BYTES {
        let message = format!("the team text exceeds the limit of {} MiB", MAX_TEAM_TEXT_BYTES >> 20);
        diagnostics.report_error(codes::UNREADABLE_BATTLE, span, message, "list only the Pokémon that may be sent");
        return &[];
    }
    let parsed = Team::parse_all(text, dex);
    let source = Source::new("", text);
    // The team loader checks names itself, and corrects misspellings.
    for diagnostic in parsed.diagnostics.into_iter().filter(|diagnostic| diagnostic.code != codes::UNKNOWN_NAME) {
        let message =
            format!("on line {} of this team, {}", source.get_line_column(diagnostic.span).line, diagnostic.message);
        let hint = diagnostic.hint.clone().unwrap_or_else(|| "use Showdown's export format".into());
        diagnostics.add_diagnostic(Diagnostic { span, message, ..diagnostic }.with_hint(hint));
    }
    if parsed.teams.len() > 1 {
        diagnostics.report_error(
            codes::WRONG_VALUE,
            span,
            format!("the text contains {} teams", parsed.teams.len()),
            "keep one",
        );
    }
    let sets = parsed.teams.first().map_or(&[][..], |team| &team.sets);
    for name in sets.iter().flat_map(|set| [&set.nickname, set.species.get_text(dex)]) {
        if name.len() > MAX_NAME_BYTES {
            diagnostics.add_diagnostic(*create_long_name_error(name, span));
        } else if name.contains(['|', '\n', '\r']) {
            diagnostics.report_error(
                codes::BAD_TEXT,
                span,
                format!("{} contains `|` or a line break", quote_text(name)),
                "remove it",
            );
        }
    }
    allocate_list(arena, sets.iter().map(|set| convert_set(set, span, arena, dex)))
}

fn convert_set<'a>(set: &Set, span: Span, arena: &'a Bump, dex: &Dex) -> Node<'a> {
    let convert_text = |text: &str| Node { span, ..Node::from(&*arena.alloc_str(&sanitize_name(text))) };
    let convert_stats = |stats: ByStat<i32>| {
        let object = Object::new(StatKey::get_schema(), arena);
        for (stat_index, value) in (0u8..).zip(stats.0) {
            object.set_value(stat_index, i64::from(value.max(0)));
        }
        object
    };
    let object = Object::new(SetKey::get_schema(), arena)
        .with_value(SetKey::Species, convert_text(set.species.get_text(dex)))
        .with_value(SetKey::Name, convert_text(&set.nickname))
        .with_value(SetKey::Gender, convert_text(set.gender.map_or("", |gender| gender.get_letter())))
        .with_value(SetKey::Level, i64::from(set.level.clamp(1, 9999)))
        .with_value(SetKey::Shiny, set.shiny)
        .with_value(SetKey::Item, convert_text(set.item.as_ref().map_or("", |item| item.get_text(dex))))
        .with_value(SetKey::Ability, convert_text(set.ability.as_ref().map_or("", |ability| ability.get_text(dex))))
        .with_value(
            SetKey::Moves,
            allocate_list(arena, set.moves.iter().map(|move_name| convert_text(move_name.get_text(dex)))),
        )
        .with_value(
            SetKey::HpType,
            convert_text(set.hidden_power.as_ref().map_or("", |type_name| type_name.get_text(dex))),
        )
        .with_value(
            SetKey::TeraType,
            convert_text(set.tera_type.as_ref().map_or("", |type_name| type_name.get_text(dex))),
        )
        .with_value(SetKey::Gigantamax, set.gigantamax)
        .with_value(SetKey::DynamaxLevel, i64::from(set.dynamax_level));
    // A set without EVs or IVs gets a script's defaults.
    if set.evs != Set::DEFAULT_EVS {
        object.set_value(SetKey::Evs, convert_stats(set.evs));
    }
    if set.ivs != Set::DEFAULT_IVS {
        object.set_value(SetKey::Ivs, convert_stats(set.ivs));
    }
    Node { span, ..object.into() }
}
