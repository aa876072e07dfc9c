//! Finds evolutions that cannot happen.

use dexsmith_dex::Gender;
use dexsmith_species::{
    Files,
    constants::lists,
    data::{Evolution, ParameterKind},
};
use serde_json::Value;

use super::learnable::LearnableMoves;
use crate::{edit::parse_json, hack::Hack};

/// Retail's items have lower numbers than this.
const RETAIL_ITEM_COUNT: u16 = 468;
const RETAIL_STONES: [&str; 10] = ["SUN", "MOON", "FIRE", "THUNDER", "WATER", "LEAF", "SHINY", "DUSK", "DAWN", "OVAL"];

/// Returns the contents of an item's file, if it exists.
pub(super) fn read_item_file(files: &dyn Files, item_constant: &str) -> Option<(String, Value)> {
    let path = format!("res/items/data/{}.json", item_constant.strip_prefix("ITEM_")?.to_ascii_lowercase());
    let value = parse_json(&String::from_utf8_lossy(&files.read(&path).ok()?)).ok()?;
    Some((path, value))
}

pub(super) struct EvolutionChecker<'a> {
    pub hack: &'a Hack,
    pub files: &'a dyn Files,
    pub learnable_moves: &'a LearnableMoves<'a>,
}

impl EvolutionChecker<'_> {
    /// Returns the reason that an evolution never happens, and a hint.
    pub fn find_obstacle(&self, species_index: usize, evolution_index: usize) -> Option<(String, &'static str)> {
        let species = &self.hack.species[species_index];
        let evolutions = &species.data.evolutions.0;
        let evolution = &evolutions[evolution_index];
        let method = self.get_method(evolution);
        let required_gender = match method {
            "LEVEL_MALE" | "USE_ITEM_MALE" => Some((Gender::Male, "male")),
            "LEVEL_FEMALE" | "USE_ITEM_FEMALE" => Some((Gender::Female, "female")),
            _ => None,
        };
        if let Some((gender, gender_name)) = required_gender
            && species.get_gender_ratio().fixed_gender.is_some_and(|fixed_gender| fixed_gender != gender)
        {
            return Some((format!("it is never {gender_name}"), "change the method or gender_ratio"));
        }
        if !evolution.is_reachable(&self.hack.checkout) {
            return Some((format!("{} exceeds the game's maximum", evolution.parameter), "lower it"));
        }
        if method == "LEVEL_KNOW_MOVE" && !self.learnable_moves.can_learn(species_index, evolution.parameter) {
            let move_name = self.hack.moves.find_name(evolution.parameter).unwrap_or("MOVE_NONE");
            return Some((format!("it never learns {move_name}"), "add the move to its learnset"));
        }
        if method == "LEVEL_SHEDINJA" && evolutions.iter().all(|other| self.get_method(other) != "LEVEL_NINJASK") {
            return Some(("it has no EVO_LEVEL_NINJASK evolution".into(), "add one before this evolution"));
        }
        if evolution.parameter_list == Some(&lists::ITEMS)
            && let Some(obstacle) = self.find_item_obstacle(method, evolution.parameter)
        {
            return Some(obstacle);
        }
        let mut earlier_evolutions = evolutions[..evolution_index].iter();
        let earlier = earlier_evolutions
            .find(|earlier| earlier.target != evolution.target && self.is_implied_by(earlier, evolution))?;
        let reason = format!(
            "the earlier evolution into {} always applies first",
            self.hack.describe_species(earlier.target.value)
        );
        Some((reason, "the game takes the first evolution that applies; list this one first"))
    }

    fn get_method(&self, evolution: &Evolution) -> &str {
        evolution.method.get_name(self.hack.get_constants()).trim_start_matches("EVO_")
    }

    fn find_item_obstacle(&self, method: &str, item_number: u16) -> Option<(String, &'static str)> {
        let is_used = matches!(method, "USE_ITEM" | "USE_ITEM_MALE" | "USE_ITEM_FEMALE");
        let Some(item) = self.hack.items.find_entry(item_number) else {
            return is_used.then(|| ("ITEM_NONE cannot be used".into(), "name an item"));
        };
        let name = self.hack.describe_item(item_number)?;
        let item_file = read_item_file(self.files, &item.constant).map(|(_, value)| value);
        let is_evolution_item = match &item_file {
            Some(file) => file["fieldUseFunc"] == "ITEM_USE_FUNC_EVO_STONE" || file["itemUseParams"]["evolve"] == true,
            None => {
                let is_new_item = item_number >= RETAIL_ITEM_COUNT || item.constant.contains("UNUSED");
                is_new_item
                    || item.constant.ends_with("STONE")
                        && RETAIL_STONES.iter().any(|stone| item.constant.contains(stone))
            }
        };
        if is_used && !is_evolution_item {
            return Some((
                format!("{name} cannot be used as an evolution item"),
                "set the item's fieldUseFunc to ITEM_USE_FUNC_EVO_STONE",
            ));
        }
        let prevents_evolution = match &item_file {
            Some(file) => file["holdEffect"] == "HOLD_EFFECT_NO_EVOLVE" || file["fieldPocket"] == "POCKET_KEY_ITEMS",
            None => item.constant == "ITEM_EVERSTONE",
        };
        (method.contains("HELD_ITEM") && prevents_evolution)
            .then(|| (format!("it cannot evolve while holding {name}"), "name another item"))
    }

    /// Returns `true` if the condition of `earlier` holds whenever that of `later` does.
    fn is_implied_by(&self, earlier: &Evolution, later: &Evolution) -> bool {
        let get_kind = |evolution: &Evolution| {
            ParameterKind::from_method_name(evolution.method.get_name(self.hack.get_constants()))
        };
        let has_minimum = matches!(get_kind(later), Some(ParameterKind::Level | ParameterKind::Beauty));
        match (self.get_method(earlier), self.get_method(later)) {
            // The shell is created in addition to another evolution.
            (_, "LEVEL_SHEDINJA") => false,
            ("LEVEL" | "LEVEL_NINJASK", _) if get_kind(later) == Some(ParameterKind::Level) => {
                earlier.parameter <= later.parameter
            }
            ("LEVEL_HAPPINESS", "LEVEL_HAPPINESS_DAY" | "LEVEL_HAPPINESS_NIGHT")
            | ("TRADE", "TRADE_WITH_HELD_ITEM") => true,
            ("USE_ITEM", "USE_ITEM_MALE" | "USE_ITEM_FEMALE") => earlier.parameter == later.parameter,
            // A method that the hack added may be random.
            _ if earlier.method != later.method || get_kind(later).is_none() => false,
            _ => earlier.parameter == later.parameter || has_minimum && earlier.parameter < later.parameter,
        }
    }
}
