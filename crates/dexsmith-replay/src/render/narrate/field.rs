//! The weather, the field, the two sides and the result.

use dexsmith_diagnostic::format_list;

use super::LineNarrator;
use crate::{
    protocol::{Command, GameType, Weather},
    render::labels::{get_weather_label, truncate_name},
};

impl LineNarrator<'_, '_> {
    pub(super) fn narrate_field(&self) -> Option<String> {
        let has_weather = self.line.get_field(0) != Weather::NONE;
        let battler = self.get_battler_name();
        let format_weather = |name| truncate_name(get_weather_label(name)).to_lowercase();
        let sentence = match self.line.command {
            // The field's state already shows that the weather continues.
            Command::Weather if has_weather && self.has_tag("[upkeep]") => String::new(),
            Command::Weather if has_weather => format!("The {} sets in", format_weather(self.line.get_field(0))),
            Command::Weather if self.previous.weather.is_empty() => "The weather is clear".into(),
            Command::Weather => format!("The {} is over", format_weather(&self.previous.weather)),
            Command::FieldStart => format!("{} takes hold of the field", self.get_label(0)),
            Command::FieldEnd => format!("{} is over", self.get_label(0)),
            Command::FieldActivate => format!("{} comes into play across the field", self.get_label(0)),
            Command::SideStart => format!("{battler}'s side gets {}", self.get_label(1)),
            Command::SideEnd => format!("{battler}'s side no longer has {}", self.get_label(1)),
            Command::SwapSideConditions if self.display.battle.game_type == GameType::FreeForAll => {
                "Each side's conditions move to another side".into()
            }
            Command::SwapSideConditions => "The two sides trade their conditions".into(),
            Command::Center => "The remaining Pokémon move to the middle".into(),
            Command::TeamPreview if self.display.preview_count == 1 => self.describe_previews(),
            Command::Win if self.display.battle.game_type == GameType::Multi => {
                return Some(format!("{} are the winners", self.line.get_text_from(0)));
            }
            Command::Win => return Some(format!("{} is the winner", self.line.get_text_from(0))),
            Command::Tie => "The battle is a draw".into(),
            _ => return None,
        };
        Some(self.append_source(sentence))
    }

    fn describe_previews(&self) -> String {
        let sides = self.display.sides.iter().filter(|side| !side.unsent_species.is_empty());
        sides
            .map(|side| format!("{} shows {}", side.battler_name, format_list(&side.unsent_species, "and")))
            .collect::<Vec<_>>()
            .join(". ")
    }
}
