//! The displayed conditions of a Pokémon, a side or the field.

use super::labels::{get_effect_label, get_stat_label, truncate_name};
use crate::protocol::{Command, Line};

/// More than any battle has at once. This bounds the size of each step of a page.
const MAX_CONDITION_COUNT: usize = 24;

/// Moves whose `-activate` traps the target until an `-end`.
const BINDING_MOVES: [&str; 10] = [
    "Bind",
    "Clamp",
    "Fire Spin",
    "Infestation",
    "Magma Storm",
    "Sand Tomb",
    "Snap Trap",
    "Thunder Cage",
    "Whirlpool",
    "Wrap",
];

/// Conditions that Baton Pass does not transfer.
const UNPASSED_CONDITIONS: [&str; 10] =
    ["Attract", "Disable", "Dynamax", "Encore", "Flash Fire", "Imprison", "Salt Cure", "Torment", "Yawn", "typechange"];

/// How long a condition lasts if no line ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ConditionDuration {
    Indefinite,
    CurrentTurn,
    UntilNextAction,
}

#[derive(Clone, Debug)]
struct Condition {
    /// The name in the line that ends it.
    key: String,
    label: String,
    layer_count: usize,
    duration: ConditionDuration,
}

/// A list of conditions, oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Conditions(Vec<Condition>);

impl Conditions {
    pub fn list_labels(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(
            |Condition { label, layer_count, .. }| {
                if *layer_count > 1 { format!("{label} ×{layer_count}") } else { label.clone() }
            },
        )
    }

    pub fn start_condition(&mut self, key: &str, label: &str, duration: ConditionDuration) {
        let previous_layers = self.0.iter().find(|condition| condition.key == key && key.ends_with("Spikes"));
        let layer_count = previous_layers.map_or(1, |condition| condition.layer_count + 1);
        // A terrain replaces another without a line that ends it.
        let is_terrain = |key: &str| key.ends_with(" Terrain");
        self.0.retain(|condition| condition.key != key && !(is_terrain(&condition.key) && is_terrain(key)));
        if self.0.len() < MAX_CONDITION_COUNT && !label.is_empty() {
            self.0.push(Condition { key: key.into(), label: truncate_name(label).into(), layer_count, duration });
        }
    }

    pub fn end_condition(&mut self, key: &str) {
        self.0.retain(|condition| !condition.key.eq_ignore_ascii_case(key));
    }

    pub fn remove_by_duration(&mut self, duration: ConditionDuration) {
        self.0.retain(|condition| condition.duration != duration);
    }

    pub fn retain_passed_by_baton(&mut self) {
        self.0.retain(|condition| {
            condition.duration == ConditionDuration::Indefinite
                && !UNPASSED_CONDITIONS.contains(&condition.key.as_str())
        });
    }

    /// Applies a line whose subject is the Pokémon that has these conditions.
    pub fn apply_line(&mut self, line: &Line<'_>) {
        use ConditionDuration::{CurrentTurn, Indefinite, UntilNextAction};
        let name = get_effect_label(line.get_field(1));
        match line.command {
            // These are pending on the foe's side, although the line names their user.
            Command::Start if matches!(name, "Future Sight" | "Doom Desire") => {}
            Command::Start => self.start_condition(
                get_volatile_key(name),
                &format_volatile_label(name, line.get_field(2)),
                Indefinite,
            ),
            Command::End => self.end_condition(get_volatile_key(name)),
            Command::Activate if BINDING_MOVES.contains(&name) => self.start_condition(name, name, Indefinite),
            Command::SingleTurn => self.start_condition(name, name, CurrentTurn),
            Command::SingleMove => self.start_condition(name, name, UntilNextAction),
            Command::Prepare => self.start_condition("prepare", &format!("Readying {name}"), UntilNextAction),
            Command::MustRecharge => self.start_condition("recharge", "Recharging", UntilNextAction),
            Command::Anim => self.end_condition("prepare"),
            Command::Transform | Command::FormeChange | Command::DetailsChange => {
                self.0.retain(|condition| !condition.key.starts_with("type"))
            }
            Command::Status => self.end_condition("Yawn"),
            Command::Move | Command::Cant => self.remove_by_duration(UntilNextAction),
            Command::Faint => self.0.clear(),
            _ => {}
        }
    }
}

/// Splits a name such as `perish3` or `quarkdriveatk` into its key and its suffix.
fn split_volatile_suffix(name: &str) -> Option<(&'static str, &str)> {
    const PREFIXES: [(&str, &str); 5] = [
        ("perish", "Perish count"),
        ("stockpile", "Stockpile"),
        ("fallen", "Fallen allies"),
        ("protosynthesis", "Protosynthesis"),
        ("quarkdrive", "Quark Drive"),
    ];
    PREFIXES.iter().find_map(|&(prefix, key)| Some((key, name.strip_prefix(prefix)?)))
}

/// Returns the name that a volatile's `-start` and `-end` lines have in common.
pub(super) fn get_volatile_key(name: &str) -> &str {
    split_volatile_suffix(name).map_or(name, |(key, _)| key)
}

/// Returns the label for a `-start` line. `argument` is the field after `name`.
pub(super) fn format_volatile_label(name: &str, argument: &str) -> String {
    if let Some((key, suffix)) = split_volatile_suffix(name) {
        return if suffix.is_empty() { key.into() } else { format!("{key}: {}", get_stat_label(suffix)) };
    }
    let argument = if argument.starts_with('[') { "" } else { argument };
    match (name, argument) {
        ("confusion", _) => "Confused".into(),
        ("Dynamax", "Gmax") => "Gigantamax".into(),
        ("typechange" | "typeadd", "") => "New type".into(),
        ("typechange", _) => format!("{argument} type"),
        ("typeadd", _) => format!("Also {argument} type"),
        (_, "") => name.into(),
        _ => format!("{name}: {argument}"),
    }
}
