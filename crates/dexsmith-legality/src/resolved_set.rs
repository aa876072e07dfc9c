//! A set with its names resolved in one game. Checks modify this copy, never the input set.

use std::cell::Cell;

use compact_str::CompactString;
use dexsmith_dex::{
    AbilityId, ByStat, Gender, Item, ItemId, Move, MoveId, NatureId, Species, SpeciesId, TypeId, abilities,
};
use dexsmith_team::{Name, Set, SetField};
use smallvec::SmallVec;

use crate::context::ValidationContext;

/// Replaces an ability that has been reported as invalid, so that later checks do not report it again.
pub(crate) const UNKNOWN_ABILITY: AbilityId = AbilityId::constant(0);

/// The maximum length of a nickname in UTF-16 code units, so an emoji counts as two.
pub(crate) const MAX_NICKNAME_LENGTH: usize = 18;

/// The field that a move was read from. It is an eighth of the size of a `SetField`.
#[derive(Clone, Copy)]
enum MoveField {
    Move(u8),
    Item,
    Ability,
    /// The format supplies the move.
    Species,
}

#[derive(Clone, Copy)]
pub(crate) struct ResolvedMove<'a> {
    pub data: &'a Move,
    /// The move that the input names. It differs from `data` for a Crowned forme's signature move.
    pub input_id: MoveId,
    field: MoveField,
}

impl<'a> ResolvedMove<'a> {
    #[inline(always)]
    pub fn new(data: &'a Move, field: SetField) -> Self {
        let field = match field {
            // Only the first `MAX_LIST_LENGTH + 1` moves are ever resolved.
            SetField::Move(move_index) => MoveField::Move(move_index as u8),
            SetField::Item => MoveField::Item,
            SetField::Ability => MoveField::Ability,
            _ => MoveField::Species,
        };
        Self { data, input_id: data.id, field }
    }

    pub fn get_field(&self) -> SetField {
        match self.field {
            MoveField::Move(move_index) => SetField::Move(move_index.into()),
            MoveField::Item => SetField::Item,
            MoveField::Ability => SetField::Ability,
            MoveField::Species => SetField::Species,
        }
    }
}

/// In Inheritance, a species that can have the set's ability and moves.
#[derive(Clone, Copy)]
pub(crate) struct Donor {
    pub species: SpeciesId,
    pub is_only_family: bool,
}

/// The state that only Other Metagames use.
#[derive(Clone, Default)]
pub(crate) struct MetagameState {
    /// Sketchmons: the move that has been granted.
    pub sketched_move: Cell<Option<MoveId>>,
    /// Pokebilities: the set has all the abilities of its species.
    pub has_innate_abilities: bool,
    /// Pokemoves: the species in its move slots reach the battle.
    pub keeps_pokemoves: bool,
    /// Cross Evolution: the species that it evolves into.
    pub cross_species: Option<SpeciesId>,
    pub donor: Option<Donor>,
    /// Inheritance: replaces the nickname while a donor is checked.
    pub nickname_species_override: Option<SpeciesId>,
    /// The IVs at the start of the current `SetChecker` pass, which an earlier pass may have changed.
    pub pass_ivs: Option<ByStat<i32>>,
}

#[derive(Clone)]
pub(crate) struct ResolvedSet<'a> {
    /// The index of `input` in its team.
    pub slot: usize,
    pub input: &'a Set,
    /// `None` if it has the name of its base species.
    pub nickname: Option<CompactString>,
    /// The forme that starts the battle.
    pub species: &'a Species,
    /// The forme whose learnset and events apply: Showdown's `outOfBattleSpecies`. It differs from `species` for
    /// Battle Bond Greninja and Own Tempo Rockruff.
    pub learnset_species: &'a Species,
    /// The forme whose tier applies, such as the Mega for its Mega Stone: Showdown's `tierSpecies`.
    pub tier_species: &'a Species,
    pub item: Option<&'a Item>,
    pub ability: AbilityId,
    pub moves: SmallVec<ResolvedMove<'a>, 4>,
    /// The number of moves, including unknown ones.
    pub move_count: usize,
    pub nature: Option<NatureId>,
    pub evs: ByStat<i32>,
    pub ivs: ByStat<i32>,
    pub gender: Option<Gender>,
    pub is_shiny: bool,
    /// The level that the checks use.
    pub level: i32,
    /// The level in battle, if the format adjusts it.
    pub battle_level: Option<i32>,
    pub hidden_power: Option<TypeId>,
    pub is_gigantamax: bool,
    pub tera_type: Option<TypeId>,
    pub metagame: MetagameState,
}

impl<'a> ResolvedSet<'a> {
    /// Copies the numbers and flags of `input`. Its other names are resolved later.
    #[inline]
    pub fn new(slot: usize, input: &'a Set, species: &'a Species) -> Self {
        Self {
            slot,
            input,
            nickname: None,
            species,
            learnset_species: species,
            tier_species: species,
            item: None,
            ability: abilities::NO_ABILITY,
            moves: SmallVec::new(),
            move_count: input.moves.len(),
            nature: None,
            evs: input.evs,
            ivs: input.ivs,
            gender: input.gender.filter(|&gender| gender != Gender::Genderless),
            is_shiny: input.shiny,
            level: input.level,
            battle_level: None,
            hidden_power: None,
            is_gigantamax: input.gigantamax,
            tera_type: None,
            metagame: MetagameState::default(),
        }
    }

    #[inline]
    pub fn holds_item(&self, id: ItemId) -> bool {
        self.item.is_some_and(|item| item.id == id)
    }

    /// Finds the move whose base move is `id`, so Hidden Power matches every type.
    #[inline]
    pub fn find_move(&self, id: MoveId) -> Option<&ResolvedMove<'a>> {
        self.moves.iter().find(|move_slot| move_slot.data.base_move == id)
    }

    #[inline]
    pub fn has_move(&self, id: MoveId) -> bool {
        self.find_move(id).is_some()
    }

    /// Lists the abilities that the set also has in Pokebilities. A set with its special ability has no others.
    pub fn list_innate_abilities(&self) -> impl Iterator<Item = AbilityId> {
        let Species {
            abilities,
            has_unreleased_hidden_ability: unreleased_hidden,
            has_past_hidden_ability: past_hidden,
            ..
        } = self.species;
        let slot_count = if abilities.0[3].contains(self.ability) {
            0
        } else if unreleased_hidden.is_set() || past_hidden.is_set() {
            2
        } else {
            3
        };
        abilities.0[..slot_count].iter().filter_map(|ability| ability.to_option())
    }

    pub fn has_hidden_ability(&self) -> bool {
        self.species.get_hidden_ability() == Some(self.ability)
    }

    pub fn count_perfect_ivs(&self) -> usize {
        self.ivs.0.iter().filter(|&&iv| iv >= 31).count()
    }

    /// Returns the nickname that a battle receives, which is empty if it equals the species' name.
    #[inline]
    pub fn get_battle_nickname(&self, context: &ValidationContext) -> CompactString {
        match &self.nickname {
            Some(nickname) => nickname.clone(),
            None if self.species.base_species == self.species.id => CompactString::default(),
            None => context.get_dex().get_name(self.species.base_species).into(),
        }
    }

    /// Overwrites `output` with the set that a battle receives.
    #[inline]
    pub fn write_normalized_set(&self, context: &ValidationContext, output: &mut Set) {
        // The pattern is exhaustive, so that a new field cannot silently keep an earlier team's value.
        let Set {
            nickname,
            species,
            item,
            ability,
            moves,
            nature,
            evs,
            ivs,
            gender,
            shiny,
            level,
            happiness,
            ball,
            hidden_power,
            gigantamax,
            dynamax_level,
            tera_type,
            source: _,
        } = output;
        *nickname = self.get_battle_nickname(context);
        *species = self.species.id.into();
        *item = self.item.map(|item| item.id.into());
        *ability = Some(self.ability.into());
        *nature = self.nature.map(Name::Known);
        *evs = self.evs;
        *ivs = self.ivs;
        *gender = self.gender.or(get_default_gender(context));
        *shiny = self.is_shiny;
        *level = self.battle_level.unwrap_or(self.level);
        *happiness = self.input.happiness;
        *gigantamax = self.is_gigantamax;
        *dynamax_level = self.input.dynamax_level;
        *hidden_power = self.hidden_power.map(Name::Known);
        *tera_type = self.tera_type.map(Name::Known);
        ball.clone_from(&self.input.ball);
        // The length is usually unchanged, so resizing is faster than clearing and extending.
        moves.resize(self.moves.len(), Name::Known(MoveId::default()));
        for (name, move_slot) in moves.iter_mut().zip(&self.moves) {
            *name = move_slot.data.id.into();
        }
    }
}

/// From generation 6, a set with no gender is genderless unless `Obtainable Misc` is active.
#[inline]
pub(crate) fn get_default_gender(context: &ValidationContext) -> Option<Gender> {
    (context.generation > 5 && !context.obtainable.misc).then_some(Gender::Genderless)
}
