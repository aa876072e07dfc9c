//! One use of a move.

use dexsmith_dex::{Move, categories, targets};

use super::effect::Effect;
use crate::{protocol::PokemonIndex, script::EventKey};

#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveUse {
    pub data: Move,
    pub user: PokemonIndex,
}

impl MoveUse {
    pub fn affects_side_or_field(&self) -> bool {
        matches!(self.data.target, targets::ALL | targets::ALLYSIDE | targets::ALLYTEAM | targets::FOESIDE)
    }

    pub fn is_attack(&self) -> bool {
        self.data.category != categories::STATUS
    }

    pub fn create_failure(&self) -> Effect {
        Effect::for_pokemon(self.user, EventKey::Fail, true)
    }
}
