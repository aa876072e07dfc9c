//! Converts rows to objects with Showdown's field names. `src/dex-table.ts` replaces null with undefined.

use dexsmith::{
    commands::{AbilityInfo, FormeRequirements, ItemInfo, MoveInfo, NatureInfo, SpeciesInfo},
    dex::{
        Ability, Dex, Game, Id, Item, ListRef, Move, Nature, OptionalId, Row, Species, Stat, TagId, species, tags,
        traits,
    },
};
use serde_json::{Map, Value, json};

/// The tags that Showdown stores in `Species.tags`. It derives the others from other fields.
const SPECIES_TAGS: [TagId; 8] = [
    tags::MYTHICAL,
    tags::SUB_LEGENDARY,
    tags::RESTRICTED_LEGENDARY,
    tags::ULTRA_BEAST,
    tags::PARADOX,
    tags::POKESTAR,
    tags::TRUE_PAST,
    tags::PAST_UNOBTAINABLE,
];
const BOOST_KEYS: [&str; 7] = ["atk", "def", "spa", "spd", "spe", "accuracy", "evasion"];

pub trait ShowdownRecord: Row {
    fn create_record(&self, game: &Game) -> Value;

    fn is_cosmetic(&self) -> bool {
        false
    }
}

impl ShowdownRecord for Species {
    fn create_record(&self, game: &Game) -> Value {
        let dex = game.get_dex();
        let mut info = SpeciesInfo::from_row(self, dex);
        let requirements = FormeRequirements::from_row(self, dex);
        let female_per_mille = f64::from(self.female_per_mille);
        // In generation 1, every species is genderless, but one with an uneven ratio keeps it.
        let has_no_ratio = info.gender == Some("N") && self.female_per_mille == 0;
        let male_per_mille = if has_no_ratio { 0.0 } else { 1000.0 - female_per_mille };
        // Showdown compatibility: `getByID` counts generation 1's Special once, except for a cosmetic forme.
        let has_one_special = game.get_generation() == 1 && !self.is_cosmetic.is_set();
        let is_counted = |&(stat, _): &(Stat, u16)| !(has_one_special && stat == Stat::SpD);
        // Showdown compatibility: Arceus has only `requiredItems`, even where that list has one element.
        let has_required_item = requirements.items.len() == 1 && self.base_species != species::ARCEUS;
        info.abilities.first.get_or_insert_default();
        let tag_names = SPECIES_TAGS.into_iter().filter(|&tag| self.tags.contains(tag)).map(|tag| dex.get_name(tag));
        json!({
            "id": info.id,
            "name": info.name,
            "num": info.number,
            "gen": info.generation,
            "isNonstandard": info.nonstandard,
            "baseSpecies": info.base_species,
            "forme": info.forme.unwrap_or_default(),
            "cosmeticFormes": list_names_if_any(self.cosmetic_formes, dex),
            "otherFormes": list_names_if_any(self.other_formes, dex),
            "isCosmeticForme": self.is_cosmetic.is_set().then_some(true),
            "types": info.types,
            "abilities": info.abilities,
            "baseStats": self.base_stats.0,
            "bst": self.base_stats.iter().filter(is_counted).map(|(_, value)| u32::from(value)).sum::<u32>(),
            "maxHP": (self.id == species::SHEDINJA).then_some(1),
            "gender": info.gender.unwrap_or_default(),
            "genderRatio": { "M": male_per_mille / 1000.0, "F": female_per_mille / 1000.0 },
            "weightkg": info.kilograms,
            "weighthg": self.weight_hectograms,
            "heightm": f64::from(self.height_centimetres) / 100.0,
            "color": get_name(self.colour, dex).unwrap_or_default(),
            "tags": tag_names.collect::<Vec<_>>(),
            "eggGroups": info.egg_groups,
            "canHatch": self.can_hatch.is_set(),
            "prevo": info.prevo.unwrap_or_default(),
            "evos": info.evos,
            "evoLevel": (self.evo_level > 0).then_some(self.evo_level),
            "nfe": self.can_evolve.is_set(),
            "tier": info.tier,
            "doublesTier": info.doubles_tier,
            "natDexTier": get_name(self.nat_dex_tier, dex),
            "unreleasedHidden": if self.has_past_hidden_ability.is_set() { json!("Past") } else { json!(self.has_unreleased_hidden_ability.is_set()) },
            "maleOnlyHidden": self.has_male_only_hidden_ability.is_set(),
            "isMega": self.is_mega.is_set().then_some(true),
            "isPrimal": self.is_primal.is_set().then_some(true),
            "gmaxUnreleased": self.is_gigantamax_unreleased.is_set(),
            "battleOnly": if self.starting_formes.is_empty() { json!(requirements.starting_formes.first()) } else { json!(requirements.starting_formes) },
            "changesFrom": get_name(self.changes_from, dex),
            "requiredItem": has_required_item.then_some(requirements.items.first()),
            "requiredItems": list_names_if_any(self.required_items, dex),
            "requiredAbility": requirements.ability,
            "requiredMove": requirements.required_move,
            "requiredTeraType": requirements.tera_type,
        })
    }

    fn is_cosmetic(&self) -> bool {
        self.is_cosmetic.is_set()
    }
}

impl ShowdownRecord for Move {
    fn create_record(&self, game: &Game) -> Value {
        let dex = game.get_dex();
        let info = MoveInfo::from_row(self, dex);
        let boosts = BOOST_KEYS.into_iter().zip(self.boosts).filter(|&(_, stage_count)| stage_count != 0);
        let boosts: Map<_, _> = boosts.map(|(key, stage_count)| (key.into(), stage_count.into())).collect();
        json!({
            // Showdown compatibility: each typed Hidden Power has the ID `hiddenpower`.
            "id": dex.get_id_name(self.base_move),
            "name": info.name,
            "num": info.number,
            "gen": info.generation,
            "isNonstandard": info.nonstandard,
            "type": info.move_type,
            "category": info.category,
            "basePower": info.base_power,
            "accuracy": info.accuracy.map_or(json!(true), Value::from),
            "pp": info.pp,
            "priority": info.priority,
            "target": info.target,
            "flags": info.flags.into_iter().map(|flag| (flag, 1.into())).collect::<Map<_, _>>(),
            "boosts": (!boosts.is_empty()).then_some(boosts),
        })
    }
}

impl ShowdownRecord for Item {
    fn create_record(&self, game: &Game) -> Value {
        let dex = game.get_dex();
        let info = ItemInfo::from_row(self, dex);
        json!({
            "id": info.id,
            "name": info.name,
            "num": info.number,
            "gen": info.generation,
            "isNonstandard": info.nonstandard,
            "megaStone": (!info.mega_evolutions.is_empty()).then_some(info.mega_evolutions),
            "forcedForme": info.forced_forme,
            "itemUser": list_names_if_any(self.user_species, dex),
            "zMoveType": get_name(self.z_move_type, dex),
            "isGem": info.is_gem,
            "isPokeball": info.is_ball,
            "isPrimalOrb": self.traits.contains(traits::PRIMAL_ORB),
        })
    }
}

impl ShowdownRecord for Ability {
    fn create_record(&self, game: &Game) -> Value {
        let info = AbilityInfo::from_row(self, game.get_dex());
        json!({
            "id": info.id,
            "name": info.name,
            "num": info.number,
            "gen": info.generation,
            "isNonstandard": info.nonstandard,
            "rating": info.rating,
        })
    }
}

impl ShowdownRecord for Nature {
    fn create_record(&self, game: &Game) -> Value {
        let info = NatureInfo::from_row(self, game.get_dex());
        json!({
            "id": info.id,
            "name": info.name,
            "num": 0,
            "gen": 3,
            "isNonstandard": (game.get_generation() < 3).then_some("Future"),
            "plus": info.increased_stat,
            "minus": info.decreased_stat,
        })
    }
}

pub fn get_name<I: Id>(id: OptionalId<I>, dex: &Dex) -> Option<&str> {
    id.to_option().map(|id| dex.get_name(id))
}

fn list_names_if_any<I: Id>(ids: ListRef<I>, dex: &Dex) -> Option<Vec<&str>> {
    (!ids.is_empty()).then(|| dex.get_list(ids).iter().map(|&id| dex.get_name(id)).collect())
}
