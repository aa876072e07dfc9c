//! Challenge Cup: random species, each with a random item and with abilities and moves that it can have.

use std::sync::OnceLock;

use dexsmith_dex::{
    Ability, AbilityId, Game, Id, Item, Move, MoveId, Nature, NatureId, Species, TypeId, set_lists, species, traits,
};
use dexsmith_team::Set;
use smallvec::SmallVec;

use super::{
    move_pools::{MovePools, add_random_moves},
    set_fields::{
        STANDARD_STAT_BONUS, compute_balanced_level, generate_random_evs, is_ineffective_item, randomize_appearance,
        sample_stat_values, should_resample_ineffective_item,
    },
    species_sampling::FormesByDexNumber,
};
use crate::{
    algorithm::{BattleHistory, PoolExhausted, TeamAlgorithm},
    rng::Rng,
    settings::Settings,
    species_properties::has_type,
};

pub struct ChallengeCup {
    move_pools: MovePools,
    sketch_moves: OnceLock<Vec<MoveId>>,
    /// Indexed by the ID of the team's type. Index 0 is for a team that is not monotype.
    formes_by_team_type: Vec<OnceLock<FormesByDexNumber>>,
    items: Vec<ItemCandidate>,
    natures: Vec<NatureId>,
}

struct ItemCandidate {
    item: Item,
    is_in_game: bool,
    is_ineffective: bool,
}

fn is_item_in_game(item: &Item, game: &Game) -> bool {
    item.generation <= game.get_generation() && item.nonstandard.is_none()
}

impl ChallengeCup {
    pub fn new(settings: &Settings) -> Option<Self> {
        let game = &settings.game;
        let create_candidate = |item: &Item| ItemCandidate {
            item: *item,
            is_in_game: is_item_in_game(item, game),
            is_ineffective: is_ineffective_item(item, game.get_dex()),
        };
        let items: Vec<_> = game.list_rows().map(create_candidate).collect();
        // `sample_item` terminates only if an item is acceptable for every species.
        if !items.iter().any(|candidate| candidate.is_in_game && !candidate.item.forced_forme.is_some()) {
            return None;
        }
        Some(Self {
            move_pools: MovePools::new(set_lists::GEN9_CHALLENGE_CUP, game.get_dex())?,
            sketch_moves: OnceLock::new(),
            formes_by_team_type: (0..=game.get_dex().list_ids::<TypeId>().len()).map(|_| OnceLock::new()).collect(),
            items,
            natures: game.list_rows::<Nature>().map(|nature| nature.id).collect(),
        })
    }

    /// Samples items until one is in the game and satisfies `is_acceptable`.
    fn sample_item(&self, rng: &mut Rng, is_acceptable: impl Fn(&ItemCandidate, &mut Rng) -> bool) -> &Item {
        loop {
            let candidate = &self.items[rng.sample_index(self.items.len())];
            if candidate.is_in_game && is_acceptable(candidate, rng) {
                return &candidate.item;
            }
        }
    }

    /// Samples an item, and returns it with the forme of `sampled_species` that can start a battle holding it.
    fn sample_forme_and_item<'a>(
        &'a self,
        sampled_species: &'a Species,
        team_type: Option<TypeId>,
        game: &'a Game,
        rng: &mut Rng,
    ) -> Option<(&'a Species, &'a Item)> {
        let dex = game.get_dex();
        let find_itemless_forme = |species: &Species| game.get_species(species.changes_from.to_option()?);
        let mut species = if sampled_species.nonstandard.is_some() {
            game.get_species(sampled_species.base_species)?
        } else {
            sampled_species
        };
        let mut item =
            self.sample_item(rng, |candidate, rng| !candidate.is_ineffective || !should_resample_ineffective_item(rng));
        if let Some(team_type) = team_type
            && !species.required_items.is_empty()
            && !has_type(find_itemless_forme(species)?, team_type)
        {
            let required_items =
                dex.get_list(species.required_items).iter().filter_map(|&item_id| game.get_row::<Item>(item_id));
            let required_items: SmallVec<_, 2> = required_items.filter(|item| is_item_in_game(item, game)).collect();
            item = rng.choose_element(&required_items)?;
        }
        let mut forme_id = sampled_species.id;
        if let Some(starting_forme_id) = species.battle_only.to_option() {
            forme_id = rng.choose_element(dex.get_list(species.starting_formes)).unwrap_or(starting_forme_id);
            species = game.get_species(forme_id)?;
        }
        if !species.required_items.is_empty() && !dex.get_list(species.required_items).contains(&item.id) {
            species = find_itemless_forme(species)?;
            forme_id = species.id;
        }
        let changes_forme = |item: &Item| {
            let forced_forme = item.forced_forme.to_option().and_then(|forced_id| game.get_species(forced_id));
            forced_forme.is_some_and(|forced_forme| forced_forme.base_species == forme_id)
        };
        if changes_forme(item) {
            item = self.sample_item(rng, |candidate, _| !changes_forme(&candidate.item));
        }
        Some((species, item))
    }

    fn get_move_pool<'a>(&'a self, species: &Species, game: &'a Game) -> &'a [MoveId] {
        if species.id != species::SMEARGLE {
            return self.move_pools.get_moves(species, game.get_dex());
        }
        self.sketch_moves.get_or_init(|| {
            let is_sketchable = |move_data: &&Move| {
                move_data.nonstandard.is_none()
                    && !move_data.traits.contains(traits::Z_OR_MAX)
                    && move_data.base_move == move_data.id
            };
            game.list_rows().filter(is_sketchable).map(|move_data| move_data.id).collect()
        })
    }

    /// Sets every field of `set` except the species and the item.
    fn populate_set(
        &self,
        species: &Species,
        settings: &Settings,
        rng: &mut Rng,
        set: &mut Set,
    ) -> Result<(), PoolExhausted> {
        let game = &settings.game;
        let is_ability_in_game = |&ability_id: &AbilityId| {
            game.get_row::<Ability>(ability_id).is_some_and(|ability| ability.generation <= game.get_generation())
        };
        let abilities: SmallVec<_, 4> =
            species.abilities.0.iter().filter_map(|slot| slot.to_option()).filter(is_ability_in_game).collect();
        set.ability = Some(rng.choose_element(&abilities).ok_or(PoolExhausted)?.into());
        add_random_moves(self.get_move_pool(species, game), settings.max_move_count, rng, set);
        set.evs = generate_random_evs(rng);
        set.ivs = sample_stat_values(32, rng);
        set.nature = rng.choose_element(&self.natures).map(Into::into);
        // These species change to a much stronger forme in battle.
        let battle_forme = match species.base_species {
            species::WISHIWASHI => game.get_species(species::WISHIWASHI_SCHOOL).ok_or(PoolExhausted)?,
            species::TERAPAGOS => game.get_species(species::TERAPAGOS_TERASTAL).ok_or(PoolExhausted)?,
            _ => species,
        };
        set.level = settings
            .adjusted_level
            .unwrap_or_else(|| compute_balanced_level(&battle_forme.base_stats, STANDARD_STAT_BONUS));
        randomize_appearance(species, rng, set);
        let fixed_tera_type = species.required_tera_type.to_option().or(settings.forced_tera_type);
        set.tera_type = fixed_tera_type.or_else(|| rng.choose_element(&settings.type_chart.type_ids)).map(Into::into);
        Ok(())
    }
}

impl TeamAlgorithm for ChallengeCup {
    fn generate_team(
        &self,
        settings: &Settings,
        _history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted> {
        let team_type = if settings.is_monotype { settings.sample_team_type(rng) } else { None };
        let has_moves = |species: &Species| !self.move_pools.get_moves(species, settings.get_dex()).is_empty();
        let formes = self.formes_by_team_type.get(team_type.map_or(0, Id::to_index)).ok_or(PoolExhausted)?;
        let formes = formes.get_or_init(|| FormesByDexNumber::from_game(settings, team_type, has_moves));
        for sampled_species in formes.sample_team_species(settings, rng)? {
            let (species, item) =
                self.sample_forme_and_item(sampled_species, team_type, &settings.game, rng).ok_or(PoolExhausted)?;
            let set = settings.add_set(sets, species.id, species.base_species);
            set.item = Some(item.id.into());
            self.populate_set(species, settings, rng, set)?;
        }
        Ok(())
    }
}
