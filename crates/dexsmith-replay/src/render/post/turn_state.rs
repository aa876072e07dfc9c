//! The lines that end each turn of a post: the Pokémon on the field, the bench and the conditions.

use dexsmith_dex::{AbilityId, Dex, MoveId, TypeId};

use super::{
    format::{PostFormat, ZERO_WIDTH_SPACE},
    turns_left::DurationTracker,
};
use crate::{
    protocol::PokemonIndex,
    render::{
        display_state::DisplayState,
        labels::{HpFraction, format_full_name, get_gender_symbol, list_stage_labels, truncate_name},
    },
    state::Pokemon,
};

/// The maximum number of Pokémon listed on a bench, which bounds the size of each turn.
const MAX_BENCH_LENGTH: usize = 12;

/// The first words of the labels that the renderer composes.
const LABEL_PREFIXES: [&str; 10] =
    ["Also", "As", "Confused", "Dynamax", "Fallen", "Gigantamax", "Perish", "Readying", "Recharging", "Tera"];

pub(super) fn format_turn_state(
    display: &DisplayState,
    durations: &DurationTracker<'_>,
    format: PostFormat,
    dex: &Dex,
) -> Vec<String> {
    let mut lines = Vec::new();
    for (side, side_state) in display.sides.iter().enumerate() {
        let battler_name = &side_state.battler_name;
        for index in display.battle.list_slot_occupants(side) {
            lines.push(format.format_entry(battler_name, &describe_active_pokemon(index, display, format, dex)));
        }
        lines.extend(format.format_list(&format!("{battler_name}'s bench"), list_bench(side, display, format)));
        // Partners share their conditions, which follow the second of them.
        if display.list_team_sides(side).max() == Some(side) {
            let first_side = display.list_team_sides(side).min().unwrap_or(side);
            let owners: Vec<_> =
                display.list_team_sides(first_side).map(|side| display.sides[side].battler_name.as_str()).collect();
            let labels = side_state
                .conditions
                .list_labels()
                .map(|label| format.escape_text(&durations.describe_condition(label, Some(side))));
            lines.extend(format.format_list(&format!("{}'s side", owners.join(" & ")), labels));
        }
    }
    let weather_label = display.get_weather_label().map(|label| durations.describe_weather(label));
    let field_labels = display.field_conditions.list_labels().map(|label| durations.describe_condition(label, None));
    lines.extend(
        format.format_list(
            "Field",
            weather_label.into_iter().chain(field_labels).map(|label| format.escape_text(&label)),
        ),
    );
    lines
}

/// Returns text such as `Rocky (Tyranitar) ♀ 63.86% [Atk +1] [PAR] [Substitute]`.
fn describe_active_pokemon(index: PokemonIndex, display: &DisplayState, format: PostFormat, dex: &Dex) -> String {
    let pokemon = &display.battle[index];
    let gender = get_gender_symbol(pokemon).map(|symbol| format!(" {symbol}")).unwrap_or_default();
    let mut text =
        format.escape_text(&format!("{}{gender} {}", format_full_name(pokemon), HpFraction::from_pokemon(pokemon)));
    for label in list_stage_labels(pokemon).chain(get_status_code(pokemon)) {
        text.extend([" [", &label, "]"]);
    }
    let displayed_species = pokemon.get_displayed_species();
    let forme_label = (displayed_species != pokemon.species).then(|| format!("As {displayed_species}"));
    for label in forme_label.into_iter().chain(display.list_pokemon_conditions(index)) {
        text.push_str(" [");
        // A script can name a condition `b` or `spoiler`, which the brackets would make a BBCode tag.
        if !is_known_label(&label, dex) {
            text.push(ZERO_WIDTH_SPACE);
        }
        text.extend([&format.escape_text(&label), "]"]);
    }
    text
}

fn is_known_label(label: &str, dex: &Dex) -> bool {
    let name = label.split_once(": ").map_or(label, |(name, _)| name);
    let first_word = name.split([' ', '/']).next().unwrap_or_default();
    // A look-up ignores punctuation, so the display name is compared.
    LABEL_PREFIXES.contains(&first_word)
        || dex.find_id::<TypeId>(first_word).is_some_and(|id| dex.get_name(id) == first_word)
        || dex.find_id::<MoveId>(name).is_some_and(|id| dex.get_name(id) == name)
        || dex.find_id::<AbilityId>(name).is_some_and(|id| dex.get_name(id) == name)
}

fn get_status_code(pokemon: &Pokemon) -> Option<String> {
    if pokemon.has_fainted {
        Some("KO".into())
    } else {
        pokemon.health.status.map(|status| status.get_code().to_uppercase())
    }
}

/// Lists the Pokémon off the field. One that has been neither sent nor previewed is secret, so it is only counted.
fn list_bench(side: usize, display: &DisplayState, format: PostFormat) -> Vec<String> {
    let side_state = &display.battle.sides[side];
    let benched_pokemon =
        side_state.team.iter().enumerate().filter(|&(member, _)| !side_state.slots.contains(&Some(member)));
    let sent_entries = benched_pokemon.map(|(_, pokemon)| {
        let hp = if pokemon.has_fainted { String::new() } else { format!(" {}", HpFraction::from_pokemon(pokemon)) };
        let status = get_status_code(pokemon).map(|code| format!(" [{code}]")).unwrap_or_default();
        format.escape_text(&format!("{}{hp}", truncate_name(&pokemon.name))) + &status
    });
    let mut entries: Vec<_> = sent_entries.take(MAX_BENCH_LENGTH).collect();
    let omitted_count =
        side_state.team.len().saturating_sub(display.battle.list_slot_occupants(side).count() + entries.len());
    if omitted_count > 0 {
        entries.push(format!("{omitted_count} more"));
    }
    let unsent_count = display.get_team_size(side).saturating_sub(side_state.team.len());
    let previewed_species = &display.sides[side].unsent_species;
    if previewed_species.len() == unsent_count && unsent_count <= MAX_BENCH_LENGTH {
        entries.extend(
            previewed_species
                .iter()
                .map(|species| format.escape_text(&format!("{} {}", truncate_name(species), HpFraction::FULL))),
        );
    } else if unsent_count > 0 {
        entries.push(format!("{unsent_count} not sent"));
    }
    entries
}
