//! Checks a team that has unknown names or sets with no moves.

use dexsmith_dex::{Dex, Id, MoveId};
use dexsmith_diagnostic::{Diagnostic, quote_text};

use crate::{
    codes,
    name::Name,
    parse::{
        context::{Context, NO_SPECIES},
        name_lookup::find_similar_name,
    },
    set::Set,
    unsupported_input::UnsupportedInput,
};

/// Rejects a translated team, and warns of sets that may be titles. Showdown reads those as sets, so they are kept.
#[cold]
pub fn check_suspect_sets(context: &mut Context<'_>) {
    let dex = context.dex;
    let sets = &context.get_team().sets;
    if let [first_set, ..] = &sets[..]
        && is_translated(sets, dex)
    {
        let error = UnsupportedInput::OtherLanguage.to_diagnostic(first_set.source.species);
        return context.replace_diagnostics(error);
    }
    let team_has_moves = sets.iter().any(|set| !set.moves.is_empty());
    let create_warning = |set: &Set| {
        let reason = find_suspect_reason(set, team_has_moves)?;
        let message = format!("{} was read as a set, although {reason}", quote_text(set.species.get_text(dex)));
        Some(
            Diagnostic::warning(codes::DOUBTFUL_LINE, set.source.species, message)
                .with_hint("if it is a title or a comment, remove it"),
        )
    };
    let warnings: Vec<_> = sets.iter().filter_map(create_warning).collect();
    for warning in warnings {
        context.report_diagnostic(warning);
    }
}

/// Returns `true` if the team has a full set of moves, and no move, item or ability is English or close to it.
fn is_translated(sets: &[Set], dex: &Dex) -> bool {
    const MIN_MOVE_COUNT: usize = 4;
    let moves = sets.iter().flat_map(|set| &set.moves);
    moves.clone().count() >= MIN_MOVE_COUNT
        && moves.clone().all(|name| name.get_id().is_none())
        && !sets.iter().any(|set| is_known_name(&set.item) || is_known_name(&set.ability))
        && moves.take(MIN_MOVE_COUNT).any(|name| find_similar_name::<MoveId>(name.get_text(dex), dex).is_none())
}

fn find_suspect_reason(set: &Set, team_has_moves: bool) -> Option<&'static str> {
    let has_details =
        set.ability.is_some() || set.evs != Set::DEFAULT_EVS || is_known_name(&set.item) || is_known_name(&set.nature);
    match &set.species {
        _ if has_details || set.species == NO_SPECIES => None,
        Name::Unknown(_) if set.moves.iter().all(|name| name.get_id().is_none()) => Some("it has no known name"),
        Name::Unknown(name) => name.ends_with(':').then_some("it looks like a heading"),
        Name::Known(_) => {
            let first_line_only =
                Set { nickname: set.nickname.clone(), gender: set.gender, ..Set::new(set.species.clone()) };
            let is_comment = set.nickname.starts_with("//") || set.nickname.starts_with("# ");
            (*set == first_line_only && (team_has_moves || is_comment)).then_some("it has no other line")
        }
    }
}

fn is_known_name<I: Id>(name: &Option<Name<I>>) -> bool {
    name.as_ref().is_some_and(|name| name.get_id().is_some())
}
