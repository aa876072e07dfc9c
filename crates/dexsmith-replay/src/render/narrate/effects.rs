//! Abilities, items and volatile conditions.

use super::LineNarrator;
use crate::{
    protocol::Command,
    render::conditions::{format_volatile_label, get_volatile_key},
};

impl LineNarrator<'_, '_> {
    pub(super) fn narrate_effect(&self) -> Option<String> {
        let subject = &self.subject;
        let name = self.get_label(1);
        let sentence = match (self.line.command, name) {
            (Command::Start, _) => self.describe_start(name),
            (Command::End, _) => self.describe_end(name),
            (Command::Activate, _) => self.describe_activation(name),
            (Command::Block, _) => format!("{name} shields {subject}"),
            (Command::SingleTurn, "Protect") => format!("{subject} puts up its guard"),
            (Command::SingleTurn, _) => format!("{name} is in effect for {subject} this turn"),
            (Command::SingleMove, _) => format!("{name} is in effect for {subject} until its next move"),
            (Command::Ability, _) if self.has_tag("[from]") => format!("{subject} now has the ability {name}"),
            (Command::Ability, _) => format!("{subject}'s {name} takes effect"),
            (Command::EndAbility, _) => format!("{subject}'s ability stops working"),
            (Command::Item, _) if self.has_tag("[from]") && !self.has_tag("[identify]") => {
                format!("{subject} now holds the {name}")
            }
            (Command::Item, _) => format!("{subject} is seen to hold the {name}"),
            (Command::EndItem, _) if self.has_tag("[eat]") => format!("{subject} eats its {name}"),
            (Command::EndItem, _) if self.has_tag("[weaken]") => format!("The {name} softens the hit"),
            (Command::EndItem, _) => match self.line.find_tag("[from]") {
                Some("stealeat") => return Some(format!("{subject}'s {name} is taken and eaten")),
                Some("gem") => return Some(format!("{subject} spends its {name}")),
                Some(_) => format!("{subject} loses its {name}"),
                None => format!("{subject}'s {name} is gone"),
            },
            _ => return None,
        };
        Some(self.append_source(sentence))
    }

    fn describe_start(&self, name: &str) -> String {
        let subject = &self.subject;
        let argument = self.get_label(2);
        let label = format_volatile_label(name, argument);
        match (name, get_volatile_key(name)) {
            ("confusion", _) => format!("{subject} is now confused"),
            ("Substitute", _) => format!("{subject} hides behind a Substitute"),
            ("Dynamax", _) => format!("{subject} grows into its {label} form"),
            ("typechange" | "typeadd", _) if argument.is_empty() => format!("{subject} has a new type"),
            ("typechange", _) => format!("{subject} is now of the {argument} type"),
            ("typeadd", _) => format!("{subject} is now also of the {argument} type"),
            ("Disable", _) if !argument.is_empty() => format!("{subject} is barred from using {argument}"),
            ("Future Sight" | "Doom Desire", _) => format!("{subject}'s {name} will land later"),
            (_, "Perish count") => format!("{subject} has a perish count of {}", name.trim_start_matches("perish")),
            _ => format!("{subject} comes under the effect of {label}"),
        }
    }

    fn describe_end(&self, name: &str) -> String {
        let subject = &self.subject;
        match name {
            "confusion" => format!("{subject} is no longer confused"),
            "Substitute" => format!("{subject}'s Substitute breaks"),
            "Dynamax" => format!("{subject} shrinks to its usual size"),
            "Illusion" => format!("{subject}'s Illusion is over"),
            "typechange" | "typeadd" => format!("{subject} has its own type again"),
            "Future Sight" | "Doom Desire" => format!("{name} lands on {subject}"),
            _ => format!("{} ends for {subject}", get_volatile_key(name)),
        }
    }

    fn describe_activation(&self, name: &str) -> String {
        let subject = &self.subject;
        let field = self.line.get_field(1);
        match name {
            "" => "An effect comes into play".into(),
            _ if self.format_name(self.line.get_field(0)).is_none() => format!("{name} comes into play"),
            "Protect" | "Max Guard" | "Wide Guard" | "Quick Guard" => format!("{name} shields {subject}"),
            "Substitute" => format!("{subject}'s Substitute takes the hit"),
            "confusion" => format!("{subject} is still confused"),
            "trapped" => format!("{subject} is trapped"),
            _ if field.starts_with("ability:") || field.starts_with("item:") => {
                format!("{subject}'s {name} takes effect")
            }
            _ => match self.format_owner() {
                Some(owner) if !self.has_tag("[from]") => {
                    format!("{name} comes into play between {subject} and {owner}")
                }
                _ => format!("{name} comes into play for {subject}"),
            },
        }
    }
}
