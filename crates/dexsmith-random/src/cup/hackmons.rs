//! Hackmons Cup: any species with any item, ability and moves, none of which occurs twice in a team.

use dexsmith_dex::{
    Ability, AbilityId, Item, ItemId, Move, MoveId, Nature, NatureId, NonstandardId, OptionalId, Species, TagId,
    abilities, nonstandard, tags,
};
use dexsmith_legality::{BanStatus, BanTarget, Rules};
use dexsmith_team::Set;

use super::{
    set_fields::{
        STANDARD_STAT_BONUS, compute_balanced_level, is_ineffective_item, randomize_appearance, sample_stat_values,
        should_resample_ineffective_item,
    },
    species_sampling::FormesByDexNumber,
};
use crate::{
    algorithm::{BattleHistory, PoolExhausted, TeamAlgorithm},
    rng::Rng,
    settings::Settings,
};

pub struct HackmonsCup {
    formes: FormesByDexNumber,
    items: Vec<ItemCandidate>,
    abilities: Vec<AbilityId>,
    moves: Vec<MoveId>,
    natures: Vec<NatureId>,
    /// Whether a member may have no ability once the ability pool is empty.
    allows_no_ability: bool,
}

#[derive(Clone, Copy)]
struct ItemCandidate {
    id: ItemId,
    is_ineffective: bool,
}

/// Decides which items, abilities, moves and natures are in the pools.
struct PoolFilter<'a> {
    rules: &'a Rules,
    /// Without custom bans, the pools have everything that is in the game.
    has_custom_bans: bool,
}

impl PoolFilter<'_> {
    /// `category` is the target that includes `target`, such as `AllItems` for an item.
    fn is_allowed(
        &self,
        target: BanTarget,
        category: BanTarget,
        nonstandard_reason: OptionalId<NonstandardId>,
        generation: u8,
    ) -> bool {
        if !self.has_custom_bans {
            return !nonstandard_reason.is_some() && generation <= self.rules.get_game().get_generation();
        }
        match self.rules.get_ban_status(target) {
            BanStatus::Unlisted => {
                self.rules.get_ban_status(category) != BanStatus::Banned
                    && nonstandard_reason.to_option().is_none_or(|reason| self.is_nonstandard_allowed(reason, category))
            }
            ban_status => ban_status == BanStatus::Unbanned,
        }
    }

    fn is_nonstandard_allowed(&self, reason: NonstandardId, category: BanTarget) -> bool {
        let dex = self.rules.get_game().get_dex();
        let tag_id = dex.find_exact_id::<TagId>(dex.get_id_name(reason));
        match tag_id.map_or(BanStatus::Unlisted, |tag_id| self.rules.get_ban_status(BanTarget::Tag(tag_id))) {
            BanStatus::Unlisted if reason == nonstandard::UNOBTAINABLE && category != BanTarget::AllAbilities => true,
            BanStatus::Unlisted => self.rules.get_ban_status(BanTarget::Tag(tags::NONEXISTENT)) == BanStatus::Unbanned,
            ban_status => ban_status == BanStatus::Unbanned,
        }
    }
}

fn is_species_allowed(species: &Species, rules: &Rules) -> bool {
    // Unbanning a base species does not unban its formes that are not in the game.
    let ignores_base_unban =
        rules.get_game().get_species(species.base_species).is_some_and(|base| base.nonstandard != species.nonstandard)
            && rules.get_ban_status(BanTarget::Species(species.base_species)) == BanStatus::Unbanned;
    let mut ban_subject = *species;
    if ignores_base_unban {
        ban_subject.base_species = species.id;
    }
    !rules.is_species_banned(&ban_subject)
}

impl HackmonsCup {
    pub fn new(rules: &Rules, has_custom_bans: bool, settings: &Settings) -> Self {
        let game = &settings.game;
        let filter = PoolFilter { rules, has_custom_bans };
        let items = game.list_rows::<Item>().filter(|item| {
            filter.is_allowed(BanTarget::Item(item.id), BanTarget::AllItems, item.nonstandard, item.generation)
        });
        let abilities = game.list_rows::<Ability>().filter(|ability| {
            filter.is_allowed(
                BanTarget::Ability(ability.id),
                BanTarget::AllAbilities,
                ability.nonstandard,
                ability.generation,
            )
        });
        let moves = game.list_rows::<Move>().filter(|move_data| {
            let target = BanTarget::Move(move_data.id);
            move_data.base_move == move_data.id
                && filter.is_allowed(target, BanTarget::AllMoves, move_data.nonstandard, move_data.generation)
        });
        let natures = game.list_rows::<Nature>().filter(|nature| {
            filter.is_allowed(BanTarget::Nature(nature.id), BanTarget::AllNatures, OptionalId::default(), 0)
        });
        let formes = if has_custom_bans {
            let is_allowed = |species: &Species| is_species_allowed(species, rules);
            FormesByDexNumber::new(settings, settings.forced_type, is_allowed, is_allowed)
        } else {
            FormesByDexNumber::from_game(settings, settings.forced_type, |_| true)
        };
        Self {
            formes,
            items: items
                .map(|item| ItemCandidate { id: item.id, is_ineffective: is_ineffective_item(item, game.get_dex()) })
                .collect(),
            abilities: abilities.map(|ability| ability.id).collect(),
            moves: moves.map(|move_data| move_data.id).collect(),
            natures: natures.map(|nature| nature.id).collect(),
            allows_no_ability: rules.get_ban_status(BanTarget::Ability(abilities::NO_ABILITY)) != BanStatus::Banned,
        }
    }
}

fn remove_random_item(
    item_pool: &mut Vec<ItemCandidate>,
    team_size: usize,
    rng: &mut Rng,
) -> Result<ItemId, PoolExhausted> {
    loop {
        let item = rng.remove_random_element(item_pool).ok_or(PoolExhausted)?;
        // Showdown compatibility: `randomHCTeam` advances the RNG before it checks the pool size.
        let is_rejected = item.is_ineffective && should_resample_ineffective_item(rng) && item_pool.len() > team_size;
        if !is_rejected {
            return Ok(item.id);
        }
    }
}

impl TeamAlgorithm for HackmonsCup {
    fn generate_team(
        &self,
        settings: &Settings,
        _history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted> {
        let mut item_pool = self.items.clone();
        let mut ability_pool = self.abilities.clone();
        let mut move_pool = self.moves.clone();
        for species in self.formes.sample_team_species(settings, rng)? {
            let set = settings.add_set(sets, species.id, species.base_species);
            set.item = Some(remove_random_item(&mut item_pool, settings.team_size, rng)?.into());
            set.ability = rng.remove_random_element(&mut ability_pool).map(Into::into);
            if set.ability.is_none() && !self.allows_no_ability {
                return Err(PoolExhausted);
            }
            for _ in 0..settings.max_move_count {
                set.moves.push(rng.remove_random_element(&mut move_pool).ok_or(PoolExhausted)?.into());
            }
            set.evs = sample_stat_values(256, rng);
            set.ivs = sample_stat_values(32, rng);
            set.nature = rng.choose_element(&self.natures).map(Into::into);
            set.level = settings
                .adjusted_level
                .unwrap_or_else(|| compute_balanced_level(&species.base_stats, STANDARD_STAT_BONUS));
            randomize_appearance(species, rng, set);
            if settings.game.get_generation() == 9 {
                let tera_type = settings.forced_tera_type.or_else(|| rng.choose_element(&settings.type_chart.type_ids));
                set.tera_type = tera_type.map(Into::into);
            }
        }
        Ok(())
    }
}
