//! Proposes values for the fields of one set, from a preset of its species if there is one.

use dexsmith_dex::{Ability, AbilityId, Move, MoveId, Species, abilities, games};
use dexsmith_legality::{SetEdit, get_starting_forme};
use dexsmith_team::{Set, SetField};
use smallvec::SmallVec;

use super::{
    item_selection::rank_items,
    move_selection::{is_redundant_move, rank_pool_moves, rank_preset_moves},
    moveset_profile::MovesetProfile,
    spread::{compute_evs, compute_level, select_stat_priorities},
};
use crate::{catalog::SpeciesCatalog, context::FormatContext, move_pool::MovePool, presets::Preset, rng::Rng};

/// The fields, other than the moves, that a complete set specifies. Each depends on the moves and the earlier fields.
pub const PROPOSED_FIELDS: [SetField; 5] =
    [SetField::Ability, SetField::Item, SetField::Nature, SetField::Evs, SetField::TeraType];

/// The exclusive upper bound of the random amount added to an ability's rating, in tenths.
const RATING_NOISE_BOUND: usize = 15;

pub struct SetProposal<'a> {
    context: &'a FormatContext,
    species: &'a Species,
    pub move_pool: &'a MovePool,
    preset: Option<&'a Preset>,
}

impl<'a> SetProposal<'a> {
    /// Selects randomly among the presets of `species` that have the most moves of `set`.
    pub fn new(species: &'a Species, set: &Set, catalog: &'a SpeciesCatalog, rng: &mut Rng) -> Self {
        let move_pool = catalog.get_move_pool(species);
        let count_shared_moves = |preset: &Preset| {
            set.moves.iter().filter(|name| name.get_id().is_some_and(|id| preset.moves.contains(&id))).count()
        };
        let preset = move_pool.presets.iter().max_by_key(|preset| (count_shared_moves(preset), rng.sample_index(256)));
        Self { context: &catalog.context, species, move_pool, preset }
    }

    /// Creates a set that has the first proposed value in each field.
    pub fn create_set(species: &'a Species, teammates: &[Set], catalog: &'a SpeciesCatalog, rng: &mut Rng) -> Set {
        let context = &catalog.context;
        let mut set = Set::new(species.id);
        set.level = compute_level(&context.limits, context.team_size);
        let proposal = Self::new(species, &set, catalog, rng);
        set.moves = proposal.rank_moves(&set, rng).into_iter().take(context.move_count).map(Into::into).collect();
        for field in PROPOSED_FIELDS {
            if let Some(edit) = proposal.rank_values(field, &set, teammates, rng).first() {
                edit.apply_edit(&mut set);
            }
        }
        set
    }

    /// Lists moves to add to `set`, best first. Each complements the set's moves and the earlier ones in the list.
    pub fn rank_moves(&self, set: &Set, rng: &mut Rng) -> SmallVec<MoveId, 16> {
        let game = &self.context.game;
        let mut selected_moves: SmallVec<&Move, 16> =
            set.moves.iter().filter_map(|name| game.get_row(name.get_id()?)).collect();
        let given_count = selected_moves.len();
        let mut select_moves = |move_ids: &[MoveId], allows_redundancy: bool| {
            for move_data in move_ids.iter().filter_map(|&id| game.get_row::<Move>(id)) {
                let is_known = selected_moves.iter().any(|other| other.base_move == move_data.base_move);
                if !is_known && (allows_redundancy || !is_redundant_move(move_data, &selected_moves)) {
                    selected_moves.push(move_data);
                }
            }
            selected_moves.len() >= self.context.move_count
        };
        let preset_moves = rank_preset_moves(self.species, self.preset, self.move_pool, self.context, rng);
        let is_template = self.preset.is_some_and(|preset| preset.template.is_some());
        let mut is_complete = select_moves(&preset_moves, is_template && given_count == 0);
        is_complete = is_complete || select_moves(&preset_moves, true);
        if !is_complete {
            let pool_moves = rank_pool_moves(self.species, self.move_pool, rng);
            is_complete = select_moves(&pool_moves, false) || select_moves(&pool_moves, true);
        }
        for pool_move in &self.move_pool.moves {
            if is_complete {
                break;
            }
            is_complete = select_moves(&[pool_move.data.id], true);
        }
        selected_moves[given_count..].iter().map(|move_data| move_data.id).collect()
    }

    /// Lists values for `field`, which is one of [`PROPOSED_FIELDS`], best first.
    pub fn rank_values(&self, field: SetField, set: &Set, teammates: &[Set], rng: &mut Rng) -> Vec<SetEdit> {
        let Self { context, species, .. } = *self;
        let dex = context.get_dex();
        let game = &context.game;
        // A template's item and spread suit only its own moves.
        let has_preset_moves =
            |preset: &&Preset| set.moves.iter().all(|name| name.get_id().is_some_and(|id| preset.moves.contains(&id)));
        let template = self.preset.filter(has_preset_moves).and_then(|preset| preset.template.as_ref());
        let create_profile = || MovesetProfile::new(set, species, game);
        match field {
            SetField::Ability => {
                self.rank_abilities(rng).into_iter().map(|id| SetEdit::Ability(Some(id.into()))).collect()
            }
            SetField::Item => {
                let template_item =
                    template.and_then(|template| rng.choose_element(dex.get_list(template.item.values)));
                let preset_item = template_item.and_then(|item| item.to_option());
                let preset_item = preset_item.or(self.preset.and_then(|preset| preset.forme_item));
                let item_ids = rank_items(species, preset_item, &create_profile(), teammates, context, rng);
                item_ids.into_iter().rev().map(|id| SetEdit::Item(Some(id.into()))).collect()
            }
            SetField::Nature => {
                let nature = template.and_then(|template| rng.choose_element(dex.get_list(template.nature.values)));
                let select_nature =
                    || select_stat_priorities(set, species, &create_profile(), game, rng).find_nature(game);
                nature.or_else(select_nature).map(|id| SetEdit::Nature(Some(id.into()))).into_iter().collect()
            }
            SetField::Evs => {
                let priorities = select_stat_priorities(set, species, &create_profile(), game, rng);
                let template_evs = template.map(|template| dexsmith_dex::ByStat(template.evs.0.map(i32::from)));
                template_evs
                    .into_iter()
                    .chain([compute_evs(&priorities, set.level, context)])
                    .map(SetEdit::Evs)
                    .collect()
            }
            SetField::TeraType if context.has_tera_types => {
                let preset_type = self.preset.and_then(|preset| rng.choose_element(&preset.tera_types));
                let required_type = species.required_tera_type.to_option();
                let type_ids =
                    [required_type, preset_type, create_profile().first_attack_type, species.types[0].to_option()];
                type_ids.into_iter().flatten().map(|id| SetEdit::TeraType(Some(id.into()))).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Lists the abilities of the starting forme: the preset's first, then by Showdown's rating with random noise.
    fn rank_abilities(&self, rng: &mut Rng) -> SmallVec<AbilityId, 4> {
        let game = &self.context.game;
        if game.get_generation() <= 2 || game.get_id() == games::GEN7LETSGO {
            return [abilities::NO_ABILITY].into_iter().collect();
        }
        let species = game.get_species(get_starting_forme(self.species)).unwrap_or(self.species);
        let abilities = species.abilities.0.iter().filter_map(|slot| game.get_row::<Ability>(slot.to_option()?));
        let mut scored_abilities: SmallVec<_, 4> = abilities
            .map(|ability| {
                let is_in_preset = self.preset.is_some_and(|preset| preset.abilities.contains(&ability.id));
                let rating = i32::from(ability.rating) + rng.sample_index(RATING_NOISE_BOUND) as i32;
                ((is_in_preset, rating), ability.id)
            })
            .collect();
        scored_abilities.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
        scored_abilities.into_iter().map(|(_, ability_id)| ability_id).collect()
    }
}
