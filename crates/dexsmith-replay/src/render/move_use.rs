//! The user and the targets of a move, which the viewer marks on the field.

use compact_str::CompactString;
use smallvec::SmallVec;

use super::labels::truncate_name;
use crate::{
    protocol::{Command, Line, PokemonIndex},
    state::BattleState,
};

pub(super) struct MoveUse {
    pub move_name: CompactString,
    pub user: PokemonIndex,
    pub targets: SmallVec<PokemonIndex, 3>,
    is_spread: bool,
}

impl MoveUse {
    /// Returns `None` unless `line` is a move of a Pokémon on the field.
    pub fn from_line(line: &Line<'_>, battle: &BattleState) -> Option<Self> {
        if line.command != Command::Move {
            return None;
        }
        let spread_tag = line.find_tag("[spread]");
        let mut move_use = Self {
            move_name: truncate_name(line.get_field(1)).into(),
            user: battle.find_by_protocol_name(line.get_field(0))?,
            targets: SmallVec::new(),
            is_spread: spread_tag.is_some(),
        };
        if line.find_tag("[notarget]").is_none() {
            move_use.add_target(line.get_field(2), battle);
        }
        for position in spread_tag.unwrap_or_default().split_terminator(',') {
            move_use.add_target(&format!("{position}: "), battle);
        }
        Some(move_use)
    }

    /// Adds a Pokémon that a spread move does not hit, because the `[spread]` tag omits it.
    pub fn add_unhit_target(&mut self, line: &Line<'_>, battle: &BattleState) {
        match line.command {
            _ if !self.is_spread => {}
            Command::Miss => self.add_target(line.get_field(1), battle),
            Command::Immune => self.add_target(line.get_field(0), battle),
            Command::Activate if line.get_field(1) == "move: Protect" => self.add_target(line.get_field(0), battle),
            _ => {}
        }
    }

    fn add_target(&mut self, protocol_name: &str, battle: &BattleState) {
        if let Some(target) = battle.find_by_protocol_name(protocol_name)
            && battle.find_slot(target).is_some()
            && !self.targets.contains(&target)
        {
            self.targets.push(target);
        }
    }
}
