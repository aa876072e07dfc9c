//! Checks and sanitizes a nickname.

use dexsmith_dex::{Species, rules};
use dexsmith_team::SetField;

use crate::{
    context::ValidationContext,
    problem::{ProblemCollector, TeamViolation},
    resolved_set::{MAX_NICKNAME_LENGTH, ResolvedSet},
};

/// A run of this many combining marks is removed.
const MIN_EXCESSIVE_MARK_COUNT: usize = 3;

#[inline(always)]
pub(super) fn check_nickname(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) {
    // Only the Pokéstar species, which have negative numbers, have a base name that is itself too long.
    if !set.input.nickname.is_empty() || set.species.number < 0 {
        resolve_nickname(context, set, problems);
    }
}

fn resolve_nickname(context: &ValidationContext, set: &mut ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    let dex = context.get_dex();
    let input = set.input;
    let is_gigantamax_name = input.species.get_id() != Some(set.species.id) && input.nickname.ends_with("-Gmax");
    let is_forme_name = input.nickname == dex.get_name(set.species.id) || is_gigantamax_name;
    let length = input.nickname.encode_utf16().count();
    if length > MAX_NICKNAME_LENGTH && !is_forme_name {
        problems.add_violation(SetField::Nickname, TeamViolation::NicknameTooLong { length });
    }
    let uses_base_name = input.nickname.is_empty() || is_forme_name;
    let name = sanitize_nickname(if uses_base_name { dex.get_name(set.species.base_species) } else { &input.nickname });
    if name.is_empty() {
        return;
    }
    if let Some(species) = dex.find_id(&name).and_then(|id| context.game.get_row::<Species>(id))
        && dex.get_name(species.id).to_lowercase() == name.to_lowercase()
    {
        if species.base_species == set.species.base_species {
            return;
        }
        if context.has_rule(rules::NICKNAME_CLAUSE) {
            problems
                .add_violation(SetField::Nickname, TeamViolation::MisleadingNickname { nickname_species: species.id });
        }
    }
    set.nickname = Some(name.into());
}

/// Removes the characters that could corrupt a battle log or overflow their line. Showdown's `Dex.getName`.
fn sanitize_nickname(name: &str) -> String {
    let words: Vec<_> = name.split(is_separator).filter(|word| !word.is_empty()).collect();
    let characters: Vec<char> = words.join(" ").chars().take(MAX_NICKNAME_LENGTH).collect();
    characters
        .strip_suffix(&[' '])
        .unwrap_or(&characters)
        .chunk_by(|&left, &right| is_combining_mark(left) == is_combining_mark(right))
        .filter(|run| run.len() < MIN_EXCESSIVE_MARK_COUNT || !is_combining_mark(run[0]))
        .flatten()
        .filter(|&&character| !is_bracket_piece(character))
        .collect()
}

/// JavaScript's `\s`, and the characters that delimit protocol fields or reverse the text direction.
fn is_separator(character: char) -> bool {
    (character.is_whitespace() && character != '\u{85}')
        || matches!(character, '|' | '[' | ']' | ',' | '\u{202e}' | '\u{feff}')
}

/// The Latin, Cyrillic, Arabic and Thai marks that stack on one letter.
fn is_combining_mark(character: char) -> bool {
    matches!(
        u32::from(character),
        0x300..=0x36f | 0x483..=0x489 | 0x610..=0x615 | 0x64b..=0x65f | 0x670 | 0x6d6..=0x6dc | 0x6df..=0x6ed
            | 0xe31 | 0xe34..=0xe3a | 0xe47..=0xe4e
    )
}

/// The segments of multi-line mathematical brackets.
fn is_bracket_piece(character: char) -> bool {
    ('\u{239b}'..='\u{23b9}').contains(&character)
}
