//! Generation 1 Random Battle, which has no roles, items or abilities.

use dexsmith_dex::{
    ByStat, Move, MoveId, Stat, TypeId, abilities, categories, moves, random::SpeciesEntry, set_lists, traits, types,
};
use dexsmith_team::{Name, Set};
use smallvec::SmallVec;

use crate::{
    algorithm::{BattleHistory, PoolExhausted, TeamAlgorithm, check_team_size},
    rng::Rng,
    settings::Settings,
    stats::{HpTarget, StatSystem, adjust_hp},
    type_chart::{TypeCounter, TypeMask},
};

/// The attack types for which a team limits its weaknesses.
const LIMITED_WEAKNESS_TYPES: [TypeId; 6] =
    [types::ELECTRIC, types::FIRE, types::GROUND, types::ICE, types::PSYCHIC, types::WATER];

pub struct Gen1Battle {
    candidates: Vec<SpeciesCandidate>,
}

struct SpeciesCandidate {
    entry: SpeciesEntry,
    types: TypeMask,
    /// A subset of [`LIMITED_WEAKNESS_TYPES`].
    weaknesses: TypeMask,
}

impl Gen1Battle {
    pub fn new(settings: &Settings) -> Option<Self> {
        let dex = settings.get_dex();
        let limited_types = settings.type_chart.get_combined_mask(&LIMITED_WEAKNESS_TYPES);
        let create_candidate = |&entry: &SpeciesEntry| {
            let matchups = settings.type_chart.get_species_matchups(settings.game.get_species(entry.species)?);
            let weaknesses = (matchups.weaknesses - matchups.immunities) & limited_types;
            Some(SpeciesCandidate { entry, types: matchups.types, weaknesses })
        };
        let entries = dex.get_list(dex.get_set_list(set_lists::GEN1)?.entries);
        Some(Self { candidates: entries.iter().filter_map(create_candidate).collect() })
    }
}

impl TeamAlgorithm for Gen1Battle {
    fn generate_team(
        &self,
        settings: &Settings,
        history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted> {
        let mut pool: Vec<_> = self.candidates.iter().collect();
        if let Some(team_type) = settings.sample_team_type(rng) {
            pool.retain(|candidate| candidate.types.intersects(settings.type_chart.get_mask(team_type)));
        }
        let limit_factor = settings.get_limit_factor();
        let mut type_counts = TypeCounter::new(2 * limit_factor);
        let mut weakness_counts = TypeCounter::new(2 * limit_factor);
        let mut level_100_count = 0;
        let mut rejected_candidates = Vec::new();
        while sets.len() < settings.team_size
            && let Some(candidate) = rng.remove_random_element(&mut pool)
        {
            if history.excluded_species.contains(&candidate.entry.species) {
                continue;
            }
            let is_level_100 = settings.adjusted_level.is_none() && candidate.entry.level == 100;
            if (!settings.is_monotype && candidate.types.intersects(type_counts.get_types_at_limit()))
                || candidate.weaknesses.intersects(weakness_counts.get_types_at_limit())
                || (is_level_100 && level_100_count >= limit_factor)
            {
                rejected_candidates.push(candidate);
                continue;
            }
            sets.push(generate_set(&candidate.entry, settings, rng));
            type_counts.add_types(candidate.types);
            weakness_counts.add_types(candidate.weaknesses);
            level_100_count += usize::from(is_level_100);
        }
        while sets.len() < settings.team_size
            && let Some(candidate) = rng.remove_random_element(&mut rejected_candidates)
        {
            sets.push(generate_set(&candidate.entry, settings, rng));
        }
        let required_size = settings.get_required_team_size();
        check_team_size(sets, if settings.is_monotype { required_size.min(1) } else { required_size })
    }
}

/// Distinct moves, up to a maximum count. A move pool can list a move twice to make it more likely.
struct Moveset {
    move_ids: SmallVec<MoveId, 8>,
    max_count: usize,
}

impl Moveset {
    /// Stops reading `source` when the moveset is full, because reading it may advance the RNG.
    fn fill_from(&mut self, mut source: impl Iterator<Item = MoveId>) {
        while self.move_ids.len() < self.max_count
            && let Some(move_id) = source.next()
        {
            if !self.move_ids.contains(&move_id) {
                self.move_ids.push(move_id);
            }
        }
    }
}

fn sample_moves(entry: &SpeciesEntry, settings: &Settings, rng: &mut Rng) -> SmallVec<MoveId, 8> {
    let dex = settings.get_dex();
    let mut moveset = Moveset { move_ids: SmallVec::new(), max_count: settings.max_move_count };
    let combo_moves = dex.get_list(entry.combo_moves);
    if (1..=settings.max_move_count).contains(&combo_moves.len()) && rng.sample_bool(1, 2) {
        moveset.fill_from(combo_moves.iter().copied());
    }
    moveset.fill_from(std::iter::once_with(|| rng.choose_element(dex.get_list(entry.exclusive_moves))).flatten());
    moveset.fill_from(dex.get_list(entry.essential_moves).iter().copied());
    let mut pool = SmallVec::<MoveId, 16>::from(dex.get_list(entry.moves));
    moveset
        .fill_from(std::iter::from_fn(|| (!pool.is_empty()).then(|| pool.swap_remove(rng.sample_index(pool.len())))));
    moveset.move_ids
}

fn needs_attack_stat(move_data: &Move) -> bool {
    (move_data.category == categories::PHYSICAL && !move_data.traits.contains(traits::FIXED_DAMAGE))
        || [moves::MIMIC, moves::TRANSFORM].contains(&move_data.id)
}

fn generate_set(entry: &SpeciesEntry, settings: &Settings, rng: &mut Rng) -> Set {
    let mut move_ids = sample_moves(entry, settings, rng);
    let mut set = Set::new(entry.species);
    set.level = settings.adjusted_level.unwrap_or(entry.level.into());
    set.ability = Some(abilities::NO_ABILITY.into());
    set.evs = ByStat::from_value(255);
    set.ivs = ByStat::from_value(30);
    if move_ids.contains(&moves::SUBSTITUTE)
        && let Some(species) = settings.game.get_species(entry.species)
    {
        adjust_hp(HpTarget::NotMultipleOf(4), StatSystem::StatExperience, species.base_stats[Stat::Hp], &mut set);
        set.evs[Stat::Hp] = set.evs[Stat::Hp].max(3);
    }
    let mut move_data = move_ids.iter().filter_map(|&move_id| settings.game.get_row(move_id));
    if !settings.inherits_moves && !move_data.any(needs_attack_stat) {
        set.evs[Stat::Atk] = 0;
        // An odd Attack DV keeps the HP DV at its maximum.
        set.ivs[Stat::Atk] = 2;
    }
    rng.shuffle_elements(&mut move_ids);
    set.moves.extend(move_ids.into_iter().map(Name::Known));
    set
}
