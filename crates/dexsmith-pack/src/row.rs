//! The row types: the data of one species, move, item, ability, nature, type or rule in one game.

use serde_json::Value;
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout};

use crate::{
    ByStat, Flag, Gender, IdMask, ListRef, MoveEffect, OptionalEnum, OptionalId, Stat, TextRef,
    decode::{DecodeField, TableBuilder, define_row, expect_object},
    error::{DecodeErrorKind, DecodeResult},
    id::*,
};

/// The tags by which a ban list can refer to an entry, such as `Uber`, `Mythical` and `Past`.
pub type Tags = IdMask<TagId, 16>;

/// A species' abilities in slots 0, 1, Hidden and Special.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(transparent)]
pub struct AbilitySlots(pub [OptionalId<AbilityId>; 4]);

impl DecodeField for AbilitySlots {
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        let mut slots = Self::new_zeroed();
        for (key, name) in expect_object(value)? {
            let Some(slot_index) = ["0", "1", "H", "S"].iter().position(|slot_key| slot_key == key) else {
                let expected = "the slot 0, 1, H or S".into();
                return Err(DecodeErrorKind::UnexpectedValue { expected, actual: key.clone() }.into());
            };
            slots.0[slot_index] = builder.decode_value(name)?;
        }
        Ok(slots)
    }
}

/// One entry of a small map.
#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C, packed)]
pub struct MapEntry<K, V> {
    /// The key.
    pub key: K,
    /// The value.
    pub value: V,
}

impl<K: Id, V: DecodeField> DecodeField for ListRef<MapEntry<K, V>>
where
    MapEntry<K, V>: IntoBytes + Immutable,
{
    fn decode_field(object: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        let mut pairs = Vec::new();
        for (name, value) in expect_object(object)? {
            pairs.push(MapEntry { key: builder.resolve_id(name)?, value: builder.decode_value(value)? });
        }
        builder.intern_list(&pairs)
    }
}

define_row! {
    /// A species or forme.
    Species {
        /// Its ID.
        pub id: SpeciesId,
        /// The species that this is a forme of, or itself.
        pub base_species: SpeciesId = "base",
        /// Its tags.
        pub tags: Tags = "tags",
        /// Why it is not available in this game, if it is not.
        pub nonstandard: OptionalId<NonstandardId> = "nonstandard",
        /// The National Pokédex number; negative for fan-made species.
        pub number: i16 = "number",
        /// Its one or two types.
        pub types: [OptionalId<TypeId>; 2] = "types",
        /// Its abilities.
        pub abilities: AbilitySlots = "abilities",
        /// The species that it evolves from.
        pub prevo: OptionalId<SpeciesId> = "prevo",
        /// The move it must know to evolve from its prevo.
        pub evo_move: OptionalId<MoveId> = "evoMove",
        /// The species that it evolves into in any game.
        pub evos: ListRef<SpeciesId> = "evos",
        /// The forme that it changes from, in or out of battle.
        pub changes_from: OptionalId<SpeciesId> = "changesFrom",
        /// For a forme that exists only in battle, the forme that starts the battle.
        pub battle_only: OptionalId<SpeciesId> = "battleOnly",
        /// Every forme that can start the battle as it, where there are several.
        pub starting_formes: ListRef<SpeciesId> = "battleOnlyFrom",
        /// Its formes that differ only in appearance.
        pub cosmetic_formes: ListRef<SpeciesId> = "cosmeticFormes",
        /// Its other formes.
        pub other_formes: ListRef<SpeciesId> = "otherFormes",
        /// It must hold one of these to be in this forme.
        pub required_items: ListRef<ItemId> = "requiredItems",
        /// The ability that triggers this forme.
        pub required_ability: OptionalId<AbilityId> = "requiredAbility",
        /// The move that triggers this forme.
        pub required_move: OptionalId<MoveId> = "requiredMove",
        /// The only Tera type it can have.
        pub required_tera_type: OptionalId<TypeId> = "requiredTeraType",
        /// Its `-Gmax` entry.
        pub gigantamax_forme: OptionalId<SpeciesId> = "gigantamaxForme",
        /// For a `-Gmax` entry, the species that Gigantamaxes.
        pub gigantamax_base: OptionalId<SpeciesId> = "gigantamaxOf",
        /// For a male-only species, the one that lays its eggs.
        pub mother: OptionalId<SpeciesId> = "mother",
        /// Its egg groups.
        pub egg_groups: IdMask<EggGroupId, 4> = "eggGroups",
        /// Its kinds of encounter in Pokémon GO.
        pub go_encounters: IdMask<GoEncounterId, 4> = "go",
        /// The Let's Go moves that one from GO can get in HOME, in order, with their levels (0 for never).
        pub lets_go_move_levels: ListRef<MapEntry<MoveId, u16>> = "letsGoChain",
        /// Its base stats.
        pub base_stats: ByStat<u16> = "stats",
        /// The proportion that is female, in thousandths.
        pub female_per_mille: u16 = "femalePerMille",
        /// Its weight.
        pub weight_hectograms: u16 = "hectograms",
        /// Its height.
        pub height_centimetres: u16 = "centimetres",
        /// The forme's name, such as `Wash`.
        pub forme: OptionalId<LabelId> = "forme",
        /// Its Pokédex colour.
        pub colour: OptionalId<LabelId> = "colour",
        /// Its singles tier.
        pub tier: OptionalId<LabelId> = "tier",
        /// Its doubles tier.
        pub doubles_tier: OptionalId<LabelId> = "doublesTier",
        /// Its National Dex tier.
        pub nat_dex_tier: OptionalId<LabelId> = "natDexTier",
        /// The generation that introduced it.
        pub generation: u8 = "generation",
        /// The level at which its prevo evolves into it, or 0.
        pub evo_level: u8 = "evoLevel",
        /// Its only possible gender, if it has just one.
        pub gender: OptionalEnum<Gender> = "gender",
        /// It differs from its base species only in appearance.
        pub is_cosmetic: Flag = "cosmetic",
        /// Its Hidden Ability has not been released.
        pub has_unreleased_hidden_ability: Flag = "unreleasedHidden",
        /// Its Hidden Ability was released only in an earlier generation.
        pub has_past_hidden_ability: Flag = "pastHidden",
        /// Only males were released with the Hidden Ability.
        pub has_male_only_hidden_ability: Flag = "maleOnlyHidden",
        /// It can hatch from an egg.
        pub can_hatch: Flag = "canHatch",
        /// It can evolve in this game.
        pub can_evolve: Flag = "canEvolve",
        /// Its prevo becomes this forme only in Alola.
        pub evolves_in_alola: Flag = "evolvesInAlola",
        /// It is a Mega Evolution.
        pub is_mega: Flag = "mega",
        /// It is a Primal Reversion.
        pub is_primal: Flag = "primal",
        /// It has a Gigantamax forme.
        pub can_gigantamax: Flag = "canGigantamax",
        /// Its Gigantamax factor has not been released.
        pub is_gigantamax_unreleased: Flag = "gigantamaxUnreleased",
    }
}

impl Species {
    /// Returns the ability in slot 0.
    #[inline]
    pub fn get_first_ability(&self) -> Option<AbilityId> {
        self.abilities.0[0].to_option()
    }

    /// Returns the ability in slot 1.
    #[inline]
    pub fn get_second_ability(&self) -> Option<AbilityId> {
        self.abilities.0[1].to_option()
    }

    /// Returns the Hidden Ability.
    #[inline]
    pub fn get_hidden_ability(&self) -> Option<AbilityId> {
        self.abilities.0[2].to_option()
    }

    /// Returns `true` if `ability` is in any slot.
    #[inline]
    pub fn has_ability(&self, ability: AbilityId) -> bool {
        self.abilities.0.contains(&ability.into())
    }
}

/// Stat stage changes, in the order Atk, Def, SpA, SpD, Spe, accuracy, evasion.
pub type Boosts = [i8; 7];

define_row! {
    /// A move.
    Move {
        /// Its ID.
        pub id: MoveId,
        /// Hidden Power for each of its typed names, and otherwise the move itself.
        pub base_move: MoveId = "variantOf",
        /// Its tags.
        pub tags: Tags = "tags",
        /// Why it is not available in this game, if it is not.
        pub nonstandard: OptionalId<NonstandardId> = "nonstandard",
        /// Its number in the games.
        pub number: i16 = "number",
        /// Its type.
        pub move_type: TypeId = "type",
        /// Physical, special or status.
        pub category: CategoryId = "category",
        /// The positions that it can target.
        pub target: TargetId = "target",
        /// Its flags, such as `contact` and `nosketch`.
        pub flags: IdMask<MoveFlagId, 8> = "flags",
        /// Its other effects, such as `recoil` and `drain`.
        pub traits: IdMask<TraitId, 4> = "traits",
        /// What it does besides its damage. An older data directory may omit it.
        pub effects: ListRef<MoveEffect> = "effects",
        /// Its base power.
        pub base_power: u16 = "power",
        /// The stat stages that it changes.
        pub boosts: Boosts = "boosts",
        /// The stat stages that it changes as a Z-Move.
        pub z_boosts: Boosts = "zBoosts",
        /// The generation that introduced it.
        pub generation: u8 = "generation",
        /// Its accuracy, or 0 if it never misses.
        pub accuracy: u8 = "accuracy",
        /// Its PP before PP Ups.
        pub pp: u8 = "pp",
        /// Its priority.
        pub priority: i8 = "priority",
        /// It knocks out in one hit.
        pub is_ohko: Flag = "ohko",
        /// Its main effect is sleep.
        pub causes_sleep: Flag = "causesSleep",
        /// It always lowers accuracy.
        pub lowers_accuracy: Flag = "lowersAccuracy",
        /// Its secondary effect can lower accuracy, flinch or freeze.
        pub has_disruptive_secondary: Flag = "hampers",
        /// It has its own damage calculation, as Counter does.
        pub has_damage_callback: Flag = "ownDamage",
        padding: u8,
    }
}

impl Move {
    /// Returns the number of stages by which it changes `stat`, which is 0 for HP.
    #[inline]
    pub fn get_boost(&self, stat: Stat) -> i8 {
        (stat as usize).checked_sub(1).map_or(0, |index| self.boosts[index])
    }
}

define_row! {
    /// An item.
    Item {
        /// Its ID.
        pub id: ItemId,
        /// Its tags.
        pub tags: Tags = "tags",
        /// Why it is not available in this game, if it is not.
        pub nonstandard: OptionalId<NonstandardId> = "nonstandard",
        /// Its number in the games.
        pub number: i16 = "number",
        /// Its kinds, such as `z-crystal` and `primal orb`.
        pub traits: IdMask<TraitId, 4> = "traits",
        /// Each holder that it Mega Evolves, with the result.
        pub mega_evolutions: ListRef<MapEntry<SpeciesId, SpeciesId>> = "megaStone",
        /// The forme that its holder takes outside battle.
        pub forced_forme: OptionalId<SpeciesId> = "forcedForme",
        /// The species that it has an effect on, if it is specific to some.
        pub user_species: ListRef<SpeciesId> = "users",
        /// The move that a Technical Record teaches.
        pub record_move: OptionalId<MoveId> = "record",
        /// The type of move that it turns into a Z-Move.
        pub z_move_type: OptionalId<TypeId> = "zMoveType",
        /// For a berry, the type that it gives Natural Gift. An older data directory may omit it.
        pub natural_gift_type: OptionalId<TypeId> = "naturalGiftType",
        /// The generation that introduced it.
        pub generation: u8 = "generation",
        /// It is a Gem.
        pub is_gem: Flag = "gem",
        /// It is a Poké Ball.
        pub is_ball: Flag = "ball",
        padding: u8,
    }
}

define_row! {
    /// An ability.
    Ability {
        /// Its ID.
        pub id: AbilityId,
        /// Its tags.
        pub tags: Tags = "tags",
        /// Why it is not available in this game, if it is not.
        pub nonstandard: OptionalId<NonstandardId> = "nonstandard",
        /// Its number in the games.
        pub number: i16 = "number",
        /// The generation that introduced it.
        pub generation: u8 = "generation",
        /// Showdown's rating of it, in tenths, from -10 to 50.
        pub rating: i8 = "rating",
    }
}

define_row! {
    /// A nature.
    Nature {
        /// Its ID.
        pub id: NatureId,
        /// The stat that it raises.
        pub increased_stat: OptionalEnum<Stat> = "plus",
        /// The stat that it lowers.
        pub decreased_stat: OptionalEnum<Stat> = "minus",
    }
}

define_row! {
    /// A type, with its column of the type chart.
    Type {
        /// Its ID.
        pub id: TypeId,
        /// Why it is not available in this game, if it is not.
        pub nonstandard: OptionalId<NonstandardId> = "nonstandard",
        /// Attacking types that do double damage to it.
        pub weak_to: IdMask<TypeId, 8> = "weakTo",
        /// Attacking types that do half damage.
        pub resists: IdMask<TypeId, 8> = "resists",
        /// Attacking types that do no damage.
        pub immune_to: IdMask<TypeId, 8> = "immuneTo",
        /// The default IVs for Hidden Power of this type.
        pub hidden_power_ivs: ByStat<u8> = "hiddenPowerIvs",
        /// The default DVs for Hidden Power of this type in generation 2.
        pub hidden_power_dvs: ByStat<u8> = "hiddenPowerDvs",
    }
}

define_row! {
    /// A format, or a rule that formats include.
    Rule {
        /// Its ID.
        pub id: RuleId,
        /// The game that a format is played in. Rules have none.
        pub game: OptionalId<GameId> = "game",
        /// The heading that a format is listed under.
        pub section: OptionalId<LabelId> = "section",
        /// Singles, doubles and so on.
        pub game_type: OptionalId<GameTypeId> = "gameType",
        /// The team generator, if players do not bring their own teams.
        pub generator: OptionalId<LabelId> = "generator",
        /// A rule that cannot be active together with this one.
        pub mutually_exclusive_rule: OptionalId<RuleId> = "excludes",
        /// For a regional Pokédex, the species in it.
        pub pokedex: ListRef<SpeciesId> = "pokedex",
        /// For a format from a formats file, the format whose rules it changes.
        pub base_format: OptionalId<RuleId> = "base",
        /// For such a format, the only species allowed; empty for no such limit.
        pub species_allowlist: ListRef<SpeciesId> = "only",
        /// For such a format, the only species that can choose a Tera type; empty for no such limit.
        pub tera_captains: ListRef<SpeciesId> = "teraCaptains",
        /// The rules that it includes or repeals, and its bans, one per line.
        pub lines: TextRef = "lines",
        /// The fingerprint of its logic in Showdown; empty if it has none.
        pub logic_fingerprint: TextRef = "logic",
        /// The lists of names that its logic uses, one list per line.
        pub name_lists: TextRef = "lists",
        /// The lookup table that its logic uses, one row per line.
        pub lookup_table: TextRef = "table",
        /// The fingerprint of its `onValidateRule`, which checks its value and the other active rules; empty if it has none.
        pub rule_check_fingerprint: TextRef = "conditions",
        /// A packed team or a seed for which the imported Showdown and dexsmith give different results; empty if
        /// `import-data` found none.
        pub mismatch: TextRef = "mismatch",
        /// It is written with a value, as in `Max Level = 50`.
        pub takes_value: Flag = "takesValue",
        /// The value is an integer.
        pub has_integer_value: Flag = "wholeValue",
        /// The value is above 0.
        pub has_positive_value: Flag = "positiveValue",
        /// It decides which moves can be learned, as only one rule of a format may.
        pub overrides_learn_check: Flag = "decidesMoves",
        /// It decides which Pokémon may be picked for a battle, as only one rule of a format may.
        pub overrides_team_selection: Flag = "decidesPicks",
        /// It changes species in battle.
        pub changes_species: Flag = "changesSpecies",
        /// It comes from a formats file, and its lines are unresolved user input.
        pub is_from_file: Flag = "fromFile",
        /// A format for testing, which skips the checks for probable typing errors.
        pub is_debug: Flag = "debug",
        /// Showdown has removed the format.
        pub is_retired: Flag = "retired",
        #[doc(hidden)]
        pub padding: u8,
    }
}
