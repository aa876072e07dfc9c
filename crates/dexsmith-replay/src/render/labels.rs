//! The display text for the values in a log.

use std::{borrow::Cow, fmt};

use dexsmith_diagnostic::replace_control_characters;

use crate::{
    protocol::{BOOST_IDS, Health, Status},
    state::Pokemon,
};

/// In the order of [`BOOST_IDS`].
const STAT_LABELS: [&str; 7] = ["Attack", "Defense", "Sp. Atk", "Sp. Def", "Speed", "accuracy", "evasion"];
const SHORT_STAT_LABELS: [&str; 7] = ["Atk", "Def", "SpA", "SpD", "Spe", "Acc", "Eva"];

/// A fraction of a Pokémon's maximum HP, in hundredths of a percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct HpFraction(pub u32);

impl HpFraction {
    pub const ZERO: Self = Self(0);
    pub const FULL: Self = Self(10_000);

    /// Rounds to the nearest unit, but gives 0% only for 0 HP and 100% only for `max_hp`.
    pub fn new(hp: u32, max_hp: u32) -> Self {
        match hp {
            0 => Self::ZERO,
            _ if hp >= max_hp => Self::FULL,
            _ => Self(((u64::from(hp) * 20_000 / u64::from(max_hp)).div_ceil(2) as u32).clamp(1, 9_999)),
        }
    }

    /// HP that the log has not shown counts as full.
    pub fn from_health(health: Health) -> Self {
        if health.max_hp == 0 { Self::FULL } else { Self::new(health.hp, health.max_hp) }
    }

    pub fn from_pokemon(pokemon: &Pokemon) -> Self {
        if pokemon.has_fainted { Self::ZERO } else { Self::from_health(pokemon.health) }
    }
}

impl fmt::Display for HpFraction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{:02}%", self.0 / 100, self.0 % 100)
    }
}

/// Returns an effect's name without a prefix such as `move:`, and with ids expanded.
pub(super) fn get_effect_label(field: &str) -> &str {
    let prefixes = ["move:", "item:", "ability:", "pokemon:"];
    let name = prefixes.iter().find_map(|prefix| field.strip_prefix(prefix)).unwrap_or(field).trim();
    match name {
        "brn" => "its burn",
        "psn" | "tox" => "poison",
        "par" => "paralysis",
        "slp" => "sleep",
        "frz" => "freezing",
        "Recoil" => "recoil",
        "highjumpkick" => "High Jump Kick",
        "mindblown" => "Mind Blown",
        "steelbeam" => "Steel Beam",
        "Sandstorm" | "sandstorm" => "the sandstorm",
        "Hail" | "hail" => "the hail",
        "RainDance" => "the rain",
        "SunnyDay" => "the sunshine",
        "Snow" | "Snowscape" => "the snow",
        _ => name,
    }
}

pub(super) fn get_weather_label(protocol_name: &str) -> &str {
    match protocol_name {
        "RainDance" => "Rain",
        "SunnyDay" => "Sunshine",
        "Snowscape" => "Snow",
        "DesolateLand" => "Extreme sunshine",
        "PrimordialSea" => "Extreme rain",
        "DeltaStream" => "Strong wind",
        _ => protocol_name,
    }
}

/// Returns the adjective for a Pokémon with `status`.
pub(super) fn get_status_label(status: Status) -> &'static str {
    match status {
        Status::Burn => "burned",
        Status::Paralysis => "paralyzed",
        Status::Poison => "poisoned",
        Status::Toxic => "badly poisoned",
        Status::Sleep => "asleep",
        Status::Freeze => "frozen",
    }
}

pub(super) fn get_stat_label(boost_id: &str) -> &str {
    match BOOST_IDS.iter().position(|&id| id == boost_id) {
        Some(index) => STAT_LABELS[index],
        None if boost_id == "spc" => "Special",
        None => boost_id,
    }
}

/// Returns a label such as `Atk +2` for each stat stage that is not 0.
pub(super) fn list_stage_labels(pokemon: &Pokemon) -> impl Iterator<Item = String> {
    let changed_stages = SHORT_STAT_LABELS.into_iter().zip(pokemon.stages).filter(|&(_, stage)| stage != 0);
    changed_stages.map(|(label, stage)| format!("{label} {stage:+}"))
}

pub(super) fn get_gender_symbol(pokemon: &Pokemon) -> Option<char> {
    pokemon.details_suffix.split(", ").find_map(|detail| match detail {
        "F" => Some('♀'),
        "M" => Some('♂'),
        _ => None,
    })
}

/// Returns the nickname, with the species if that differs: `Sparky (Jolteon)`.
pub(super) fn format_full_name(pokemon: &Pokemon) -> String {
    format_name_and_species(&pokemon.name, &pokemon.species)
}

pub(super) fn format_name_and_species(name: &str, species: &str) -> String {
    let name = truncate_name(name);
    let species = truncate_name(species);
    match species.strip_prefix(&*name) {
        Some(forme) if forme.is_empty() || forme.starts_with('-') => species.into_owned(),
        _ if species.is_empty() => name.into_owned(),
        _ => format!("{name} ({species})"),
    }
}

/// Replaces control and bidirectional characters with spaces.
pub(super) fn to_printable(text: String) -> String {
    match replace_control_characters(&text, " ") {
        Cow::Borrowed(_) => text,
        Cow::Owned(printable_text) => printable_text,
    }
}

/// Shortens a name or a label that every line can repeat, which bounds the size of the output.
pub(super) fn truncate_name(name: &str) -> Cow<'_, str> {
    const MAX_DISPLAYED_BYTES: usize = 64;
    const ELLIPSIS: &str = "…";
    if name.len() <= MAX_DISPLAYED_BYTES {
        return name.into();
    }
    [&name[..name.floor_char_boundary(MAX_DISPLAYED_BYTES - ELLIPSIS.len())], ELLIPSIS].concat().into()
}
