//! HP, status and stat stages.

use super::LineNarrator;
use crate::{
    protocol::{Command, Effectiveness, PokemonIndex, Status},
    render::{
        labels::{HpFraction, get_stat_label, get_status_label},
        paragraph::{HitQuality, HpChange, Sentence, StageChange},
    },
    state::MAX_STAGE,
};

impl LineNarrator<'_, '_> {
    pub(super) fn narrate_health(&self) -> Option<String> {
        let subject = &self.subject;
        let stat = get_stat_label(self.line.get_field(1));
        let amount = self.get_label(2);
        let status = Status::from_name(self.line.get_field(1)).map(get_status_label);

        let sentence = match self.line.command {
            Command::SetHp if let Some(pokemon) = self.find_subject() => {
                format!("{subject} is now at {}", HpFraction::from_pokemon(pokemon))
            }
            Command::Damage | Command::Heal | Command::SetHp => format!("{subject}'s HP changes"),
            Command::Status => format!("{subject} is now {}", status.unwrap_or(self.line.get_field(1))),
            Command::CureStatus => match status {
                Some(status) => format!("{subject} is no longer {status}"),
                None => format!("{subject} is rid of its status"),
            },
            Command::CureTeam => format!("{subject} rids its whole team of status"),
            Command::Boost if amount == "0" => format!("{subject}'s {stat} is already at its highest"),
            Command::Unboost if amount == "0" => format!("{subject}'s {stat} is already at its lowest"),
            Command::Boost | Command::Unboost => format!("{subject}'s {stat} changes"),
            Command::SetBoost => match amount.parse::<i64>() {
                Ok(stage) => format!("{subject}'s {stat} is set to {:+}", stage.clamp(-MAX_STAGE, MAX_STAGE)),
                Err(_) => format!("{subject}'s {stat} changes"),
            },
            Command::ClearBoost => format!("{subject}'s stat stages go back to 0"),
            Command::ClearNegativeBoost => format!("{subject}'s lowered stats go back to 0"),
            Command::ClearPositiveBoost => format!("{subject}'s raised stats go back to 0"),
            Command::ClearAllBoost => "Every Pokémon's stat stages go back to 0".into(),
            Command::InvertBoost => format!("{subject}'s stat stages are turned upside down"),
            Command::CopyBoost => format!("{subject} takes on the stat stages of {}", self.format_target()),
            Command::SwapBoost => format!("{subject} trades stat stages with {}", self.format_target()),
            _ => return None,
        };
        Some(self.append_source(sentence))
    }

    /// Returns the sentence for a well-formed line of a kind that a paragraph merges.
    pub(super) fn create_mergeable_sentence(&self) -> Option<Sentence> {
        let subject = self.subject.clone();
        let pokemon = self.display.battle.find_by_protocol_name(self.line.get_field(0));
        let quality = match self.line.command {
            Command::SuperEffective => HitQuality { effectiveness: Some(Effectiveness::Super), critical_count: 0 },
            Command::Resisted => HitQuality { effectiveness: Some(Effectiveness::Resisted), critical_count: 0 },
            Command::Crit => HitQuality { effectiveness: None, critical_count: 1 },
            Command::HitCount => return self.line.get_field(1).parse().ok().map(Sentence::HitCount),
            Command::Damage | Command::Heal => return self.create_hp_change(pokemon?).map(Sentence::Hp),
            Command::Boost | Command::Unboost => {
                let stage_count = i64::from(self.line.get_field(2).parse::<i32>().ok().filter(|&count| count != 0)?);
                let amount = if self.line.command == Command::Boost { stage_count } else { -stage_count };
                let stats = vec![get_stat_label(self.line.get_field(1)).into()];
                return Some(Sentence::Stages(StageChange { subject, source: self.format_source(), stats, amount }));
            }
            _ => return None,
        };
        Some(Sentence::Hit { pokemon, subject, quality })
    }

    fn create_hp_change(&self, pokemon: PokemonIndex) -> Option<HpChange> {
        let source = match self.line.find_tag("[from]") {
            Some("drain") => Some(self.format_owner().unwrap_or_else(|| "draining".into())),
            _ => self.format_source(),
        };
        Some(HpChange {
            pokemon,
            subject: self.subject.clone(),
            source,
            old_health: self.previous.subject.as_ref()?.health,
            new_health: self.display.battle[pokemon].health,
            hit_count: 1,
            quality: HitQuality::default(),
        })
    }
}
