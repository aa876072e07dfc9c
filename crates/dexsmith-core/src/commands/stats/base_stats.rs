//! The rules that change base stats in battle.

use dexsmith_dex::{ByStat, Game, Item, ItemId, Species, SpeciesId, Stat, abilities, items, rules};
use dexsmith_legality::{Rules, get_crowned_forme, get_starting_forme};
use dexsmith_team::Set;

type BaseStats = ByStat<u16>;

/// Tier Shift's tiers below OU, in descending order, with their boosts in generation 9 and in earlier generations.
const TIER_BOOSTS: [(&str, i32, i32); 11] = [
    ("uu", 15, 10),
    ("rubl", 15, 10),
    ("ru", 20, 20),
    ("nubl", 20, 20),
    ("nu", 25, 30),
    ("publ", 25, 30),
    ("pu", 30, 40),
    ("zubl", 30, 40),
    ("zu", 30, 40),
    ("nfe", 30, 40),
    ("lc", 30, 40),
];

#[derive(Clone, Debug)]
pub(super) enum BaseStatModifier {
    /// Before generation 9, a god is a species that these OU rules ban. From generation 9, it is a restricted species.
    GodlyGift {
        ou_rules: Option<Box<Rules>>,
    },
    Cup350,
    Flipped,
    BadNBoosted,
    Scalemons,
    TierShift,
    ReEvolution,
    FranticFusions,
    CrossEvolution,
}

impl BaseStatModifier {
    /// Lists the modifiers of `rules`, in the order in which a battle applies them.
    pub(super) fn list_active(rules: &Rules) -> Vec<Self> {
        let godly_gift =
            rules.has_rule(rules::GODLY_GIFT_MOD).then(|| Self::GodlyGift { ou_rules: resolve_ou_rules(rules) });
        let other_modifiers = [
            (rules::_350_CUP_MOD, Self::Cup350),
            (rules::FLIPPED_MOD, Self::Flipped),
            (rules::BAD_N_BOOSTED_MOD, Self::BadNBoosted),
            (rules::SCALEMONS_MOD, Self::Scalemons),
            (rules::TIER_SHIFT_MOD, Self::TierShift),
            (rules::RE_EVOLUTION_MOD, Self::ReEvolution),
            (rules::FRANTIC_FUSIONS_MOD, Self::FranticFusions),
            (rules::GEN_9_CROSS_EVOLUTION, Self::CrossEvolution),
        ];
        let is_active = |id| rules.has_rule(id) || rules.get_root_format().id == id;
        let active_modifiers =
            other_modifiers.into_iter().filter(|&(id, _)| is_active(id)).map(|(_, modifier)| modifier);
        godly_gift.into_iter().chain(active_modifiers).collect()
    }

    /// Returns the new base stats of `sets[slot]`. `stats` are those of `species` after the earlier modifiers.
    pub(super) fn modify_base_stats(
        &self,
        stats: BaseStats,
        species: &Species,
        sets: &[Set],
        slot: usize,
        rules: &Rules,
    ) -> BaseStats {
        let game = rules.get_game();
        let set = &sets[slot];
        let has_one_special = game.get_generation() == 1;
        let total: i32 = stats
            .iter()
            .filter(|&(stat, _)| !(has_one_special && stat == Stat::SpD))
            .map(|(_, value)| i32::from(value))
            .sum();
        let modified_stats = match self {
            Self::GodlyGift { ou_rules } => apply_godly_gift(stats, sets, slot, rules, ou_rules.as_deref()),
            Self::Cup350 => (total <= 350).then(|| map_stats(stats, |_, value| 2 * value)),
            Self::Flipped => {
                let [hp, atk, def, spa, spd, spe] = stats.0;
                Some(ByStat(if has_one_special {
                    [spe, spa, def, atk, atk, hp]
                } else {
                    [spe, spd, spa, def, atk, hp]
                }))
            }
            Self::BadNBoosted => Some(map_stats(stats, |_, value| if value <= 70 { 2 * value } else { value })),
            Self::Scalemons => {
                let hp = i32::from(stats[Stat::Hp]);
                let target_total = if has_one_special { 500 } else { 600 };
                Some(map_stats_except_hp(stats, |_, value| value * (target_total - hp) / (total - hp).max(1)))
            }
            Self::TierShift => {
                find_tier_boost(species, set, rules).map(|boost| map_stats_except_hp(stats, |_, value| value + boost))
            }
            Self::ReEvolution => apply_re_evolution(stats, species, game),
            Self::FranticFusions => find_nickname_species(set, species, game)
                .map(|donor| map_stats_except_hp(stats, |stat, value| value + i32::from(donor.base_stats[stat] / 4))),
            Self::CrossEvolution => apply_cross_evolution(stats, species, set, game),
        };
        modified_stats.unwrap_or(stats)
    }
}

/// Clamps each result of `compute_value` to `1..=255`.
fn map_stats(stats: BaseStats, compute_value: impl Fn(Stat, i32) -> i32) -> BaseStats {
    ByStat(Stat::ALL.map(|stat| compute_value(stat, stats[stat].into()).clamp(1, 255) as u16))
}

fn map_stats_except_hp(stats: BaseStats, compute_value: impl Fn(Stat, i32) -> i32) -> BaseStats {
    let mut new_stats = map_stats(stats, compute_value);
    new_stats[Stat::Hp] = stats[Stat::Hp];
    new_stats
}

/// Adds the difference between `evolution` and `prevo` to `stats`.
fn add_evolution_gain(stats: BaseStats, evolution: BaseStats, prevo: &Species) -> BaseStats {
    map_stats(stats, |stat, value| value + i32::from(evolution[stat]) - i32::from(prevo.base_stats[stat]))
}

fn get_item_id(set: &Set) -> Option<ItemId> {
    set.item.as_ref()?.get_id()
}

/// Showdown compatibility: a set with no nickname has the name of its base species, so a forme names that species.
fn find_nickname_species<'a>(set: &Set, species: &Species, game: &'a Game) -> Option<&'a Species> {
    let id: SpeciesId =
        if set.nickname.is_empty() { species.base_species } else { game.get_dex().find_id(&set.nickname)? };
    game.get_species(id).filter(|named_species| named_species.id != species.id)
}

fn apply_cross_evolution(stats: BaseStats, species: &Species, set: &Set, game: &Game) -> Option<BaseStats> {
    let evolution = find_nickname_species(set, species, game)?;
    let prevo = game.get_prevo(evolution)?;
    let is_same_stage = prevo.prevo.is_some() == species.prevo.is_some();
    let has_battle_forme = species.battle_only.is_some() || evolution.battle_only.is_some();
    (species.can_evolve.is_set() && is_same_stage && !has_battle_forme)
        .then(|| add_evolution_gain(stats, evolution.base_stats, prevo))
}

fn apply_re_evolution(stats: BaseStats, species: &Species, game: &Game) -> Option<BaseStats> {
    if let Some(prevo) = game.get_prevo(species) {
        return Some(add_evolution_gain(stats, stats, prevo));
    }
    let base_forme = game.get_species(species.battle_only.to_option().or(species.changes_from.to_option())?)?;
    let evolved_stats = add_evolution_gain(base_forme.base_stats, base_forme.base_stats, game.get_prevo(base_forme)?);
    Some(add_evolution_gain(evolved_stats, stats, base_forme))
}

fn find_tier_boost(species: &Species, set: &Set, rules: &Rules) -> Option<i32> {
    let game = rules.get_game();
    let is_current_generation = game.get_generation() >= 9;
    let uses_national_dex = is_current_generation && rules.has_rule(rules::NATDEX_MOD);
    let tier = if uses_national_dex { species.nat_dex_tier } else { species.tier }.to_option()?;
    let find_tier = |tier_id: &str| TIER_BOOSTS.into_iter().find(|&(id, ..)| id == tier_id);
    let (_, boost, earlier_boost) = find_tier(game.get_dex().get_id_name(tier))?;
    if !is_current_generation {
        return Some(earlier_boost);
    }
    // An item or an ability that a tier bans limits the boost to that of the tier's ban list.
    let lowest_tier_id = match get_item_id(set) {
        _ if uses_national_dex => return Some(boost),
        Some(items::LIGHT_CLAY) => "rubl",
        Some(items::QUICK_CLAW) => "nubl",
        _ if set.ability == Some(abilities::DROUGHT.into()) => "nubl",
        Some(items::DAMP_ROCK) => "publ",
        _ => return Some(boost),
    };
    find_tier(lowest_tier_id).map(|(_, max_boost, _)| boost.min(max_boost))
}

fn resolve_ou_rules(rules: &Rules) -> Option<Box<Rules>> {
    let game = rules.get_game();
    let format_id = match game.get_generation() {
        9.. => return None,
        8 if rules.has_rule(rules::NATDEX_MOD) => "gen8nationaldex".into(),
        generation => format!("gen{generation}ou"),
    };
    Rules::new(&format_id, game.get_dex()).ok().map(Box::new)
}

/// Replaces the stat that corresponds to `slot` with that of the team's first god, or else of its first set.
fn apply_godly_gift(
    mut stats: BaseStats,
    sets: &[Set],
    slot: usize,
    rules: &Rules,
    ou_rules: Option<&Rules>,
) -> Option<BaseStats> {
    let game = rules.get_game();
    let stat = *Stat::ALL.get(slot)?;
    let is_power_construct_god =
        ou_rules.is_some() || rules.get_bans().abilities.is_restricted(abilities::POWER_CONSTRUCT);
    let is_god = |set: &&Set| {
        let has_god_forme = find_item_forme(set, game).is_some_and(|forme| match ou_rules {
            Some(ou_rules) => ou_rules.is_species_banned(forme),
            None => rules.get_bans().is_species_restricted(forme),
        });
        has_god_forme || is_power_construct_god && set.ability == Some(abilities::POWER_CONSTRUCT.into())
    };
    let god_set = sets.iter().find(is_god).or(sets.first())?;
    let god = game.get_species(get_starting_forme(game.get_species(god_set.species.get_id()?)?))?;
    stats[stat] = god.base_stats[stat];
    if game.get_generation() == 1 && matches!(stat, Stat::SpA | Stat::SpD) {
        stats[Stat::SpA] = god.base_stats[stat];
        stats[Stat::SpD] = god.base_stats[stat];
    }
    Some(stats)
}

/// Returns the forme that `set` takes in battle because of its item, or else its own species.
fn find_item_forme<'a>(set: &Set, game: &'a Game) -> Option<&'a Species> {
    let species_id = set.species.get_id()?;
    let item = get_item_id(set).and_then(|id| game.get_row::<Item>(id));
    let crowned_forme = item.and_then(|item| get_crowned_forme(species_id, item.id));
    item.and_then(|item| game.find_mega_forme(species_id, item))
        .or(game.get_species(crowned_forme.unwrap_or(species_id)))
}
