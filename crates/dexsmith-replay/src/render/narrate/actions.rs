//! Moves and their outcomes, switches, and forme changes.

use super::LineNarrator;
use crate::{
    protocol::{Command, Status},
    render::labels::{HpFraction, format_full_name, get_status_label, truncate_name},
};

impl LineNarrator<'_, '_> {
    pub(super) fn narrate_action(&self) -> Option<String> {
        let subject = &self.subject;
        let label = self.get_label(1);
        let sentence = match self.line.command {
            Command::Move => return Some(self.describe_move()),
            Command::Cant => return Some(self.describe_skipped_action()),
            Command::Switch | Command::Drag => {
                return Some(
                    self.describe_switch()
                        + &self.format_source().map(|source| format!(", after {source}")).unwrap_or_default(),
                );
            }
            Command::Replace => {
                format!("The disguise falls away, and it is {}", format_full_name(self.find_subject()?))
            }
            Command::Swap => {
                // The swap has been applied, so the slot in the line now contains the other Pokémon.
                let subject = truncate_name(&self.previous.subject.as_ref()?.name);
                match label.parse().ok().and_then(|slot: usize| ["first", "second", "third"].get(slot)) {
                    Some(position) => format!("{subject} moves to the {position} position"),
                    None => format!("{subject} changes places"),
                }
            }
            Command::Faint => format!("{subject} is knocked out"),
            Command::Miss => match (self.format_name(self.line.get_field(0)), self.format_name(self.line.get_field(1)))
            {
                (_, Some(target)) => format!("It misses {target}"),
                (Some(_), None) => format!("{subject} misses"),
                (None, None) => "It misses".into(),
            },

            Command::Immune => format!("{subject} is immune"),

            Command::Fail => match (label, Status::from_name(label)) {
                ("unboost", _) => format!("{subject} keeps its stats from falling"),
                ("heal", _) => format!("{subject} has no HP to regain"),
                (_, Some(status)) => format!("{subject} cannot be left {}", get_status_label(status)),
                _ => "The attempt fails".into(),
            },
            Command::NoTarget => "Nobody is there to be hit".into(),
            Command::Nothing => "Nothing comes of it".into(),
            Command::Ohko => "One hit is all it takes".into(),
            Command::Combine => "The two moves are joined".into(),

            Command::Prepare => format!("{subject} gets {label} ready"),
            Command::Anim => format!("{subject} lets {label} loose"),
            Command::Waiting => format!("{subject} holds back for {}", self.format_target()),
            Command::MustRecharge => format!("{subject} will have to recharge"),
            Command::ZPower => format!("{subject} calls on its Z-Power"),
            Command::ZBroken => format!("The move breaks through {subject}'s guard"),
            Command::DetailsChange | Command::FormeChange => {
                format!("{subject} becomes {}", label.split(',').next().unwrap_or_default())
            }
            Command::Mega if self.get_label(2).is_empty() => format!("{subject} is now Mega Evolved"),
            Command::Mega => format!("{subject} is now Mega Evolved, by its {}", self.get_label(2)),
            Command::Primal => format!("{subject} is now in its Primal form"),
            Command::Burst => format!("{subject} goes through Ultra Burst"),
            Command::Terastallize => format!("{subject} Terastallizes, taking the {label} type"),
            Command::Transform => format!("{subject} takes the shape of {}", self.format_target()),
            _ => return None,
        };
        Some(self.append_source(sentence))
    }

    fn describe_move(&self) -> String {
        let line = self.line;
        let subject = &self.subject;
        let has_single_target =
            line.get_field(2) != line.get_field(0) && !self.has_tag("[spread]") && !self.has_tag("[notarget]");
        let target_name = if has_single_target { self.format_name(line.get_field(2)) } else { None };
        let target = target_name.map(|name| format!(" on {name}")).unwrap_or_default();
        match line.find_tag("[from]") {
            Some("lockedmove") => format!("{subject} carries on with {}{target}", line.get_field(1)),
            _ => self.append_source(format!("{subject} uses {}{target}", line.get_field(1))),
        }
    }

    fn describe_skipped_action(&self) -> String {
        let subject = &self.subject;
        let reason = self.get_label(1);
        let move_name = self.get_label(2);
        match (reason, Status::from_name(self.line.get_field(1))) {
            (_, Some(Status::Paralysis)) => format!("{subject} loses its turn to paralysis"),
            (_, Some(status)) => format!("{subject} stays {}", get_status_label(status)),
            ("flinch", _) => format!("{subject} flinches"),
            ("recharge", _) => format!("{subject} spends the turn recharging"),
            ("partiallytrapped", _) => format!("{subject} is held too tightly to act"),
            ("nopp", _) => format!("{subject} is out of PP"),
            ("", _) => format!("{subject} cannot act"),
            _ if move_name.is_empty() || move_name == reason => format!("{subject} cannot act ({reason})"),
            // With `[of]`, the subject is the Pokémon that blocks the move.
            _ => match self.format_owner() {
                Some(user) => format!("{user} cannot use {move_name} ({subject}'s {reason})"),
                None => format!("{subject} cannot use {move_name} ({reason})"),
            },
        }
    }

    fn describe_switch(&self) -> String {
        let battler = self.get_battler_name();
        let incoming = match self.find_subject() {
            Some(pokemon) => match HpFraction::from_pokemon(pokemon) {
                HpFraction::FULL => format_full_name(pokemon),
                hp => format!("{} at {hp}", format_full_name(pokemon)),
            },
            None => self.subject.clone(),
        };
        let Some(outgoing) = self.previous.subject.as_ref().filter(|pokemon| !pokemon.has_fainted) else {
            return format!("{battler} sends in {incoming}");
        };
        let name = truncate_name(&outgoing.name);
        let hp = HpFraction::from_pokemon(outgoing);
        if self.line.command == Command::Drag {
            format!("{battler}'s {name} is forced out at {hp}, for {incoming}")
        } else {
            format!("{battler} recalls {name} at {hp} and sends in {incoming}")
        }
    }
}
