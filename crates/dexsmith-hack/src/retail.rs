//! Data of retail Platinum that is not in its data files, or that differs from Showdown's.

use dexsmith_dex::{MoveId, SpeciesId, moves::*, species};

use crate::learn_method::LearnMethod;

#[rustfmt::skip]
const TM_MOVES: [MoveId; 92] = [
    FOCUS_PUNCH, DRAGON_CLAW, WATER_PULSE, CALM_MIND, ROAR, TOXIC, HAIL, BULK_UP, BULLET_SEED, HIDDEN_POWER,
    SUNNY_DAY, TAUNT, ICE_BEAM, BLIZZARD, HYPER_BEAM, LIGHT_SCREEN, PROTECT, RAIN_DANCE, GIGA_DRAIN, SAFEGUARD,
    FRUSTRATION, SOLAR_BEAM, IRON_TAIL, THUNDERBOLT, THUNDER, EARTHQUAKE, RETURN, DIG, PSYCHIC, SHADOW_BALL,
    BRICK_BREAK, DOUBLE_TEAM, REFLECT, SHOCK_WAVE, FLAMETHROWER, SLUDGE_BOMB, SANDSTORM, FIRE_BLAST, ROCK_TOMB, AERIAL_ACE,
    TORMENT, FACADE, SECRET_POWER, REST, ATTRACT, THIEF, STEEL_WING, SKILL_SWAP, SNATCH, OVERHEAT,
    ROOST, FOCUS_BLAST, ENERGY_BALL, FALSE_SWIPE, BRINE, FLING, CHARGE_BEAM, ENDURE, DRAGON_PULSE, DRAIN_PUNCH,
    WILL_O_WISP, SILVER_WIND, EMBARGO, EXPLOSION, SHADOW_CLAW, PAYBACK, RECYCLE, GIGA_IMPACT, ROCK_POLISH, FLASH,
    STONE_EDGE, AVALANCHE, THUNDER_WAVE, GYRO_BALL, SWORDS_DANCE, STEALTH_ROCK, PSYCH_UP, CAPTIVATE, DARK_PULSE, ROCK_SLIDE,
    X_SCISSOR, SLEEP_TALK, NATURAL_GIFT, POISON_JAB, DREAM_EATER, GRASS_KNOT, SWAGGER, PLUCK, U_TURN, SUBSTITUTE,
    FLASH_CANNON, TRICK_ROOM,
];
const HM_MOVES: [MoveId; 8] = [CUT, FLY, SURF, STRENGTH, DEFOG, ROCK_SMASH, WATERFALL, ROCK_CLIMB];

/// Returns the retail move of a machine such as `TM26`.
pub(crate) fn find_machine_move(machine_name: &str) -> Option<MoveId> {
    let (prefix, digits) = machine_name.split_at_checked(2)?;
    let moves = if prefix == "HM" { &HM_MOVES[..] } else { &TM_MOVES };
    moves.get(digits.parse::<usize>().ok()?.checked_sub(1)?).copied()
}

/// The IDs of names that later games changed, with their current IDs.
pub(crate) const RENAMED_IDS: [(&str, &str); 4] = [
    ("faintattack", "feintattack"),
    ("hijumpkick", "highjumpkick"),
    ("smellingsalt", "smellingsalts"),
    ("vicegrip", "visegrip"),
];

/// Moves that the game's code teaches: Rotom's appliances, the Light Ball, and the tutors that charge no shards.
pub(crate) const HARDCODED_LEARNSET_MOVES: [(MoveId, LearnMethod, &[SpeciesId]); 10] = [
    (OVERHEAT, LearnMethod::Restricted, &[species::ROTOM_HEAT]),
    (HYDRO_PUMP, LearnMethod::Restricted, &[species::ROTOM_WASH]),
    (BLIZZARD, LearnMethod::Restricted, &[species::ROTOM_FROST]),
    (AIR_SLASH, LearnMethod::Restricted, &[species::ROTOM_FAN]),
    (LEAF_STORM, LearnMethod::Restricted, &[species::ROTOM_MOW]),
    (VOLT_TACKLE, LearnMethod::Egg, &[species::PICHU]),
    (FRENZY_PLANT, LearnMethod::Tutor, &[species::VENUSAUR, species::MEGANIUM, species::SCEPTILE, species::TORTERRA]),
    (BLAST_BURN, LearnMethod::Tutor, &[species::CHARIZARD, species::TYPHLOSION, species::BLAZIKEN, species::INFERNAPE]),
    (
        HYDRO_CANNON,
        LearnMethod::Tutor,
        &[species::BLASTOISE, species::FERALIGATR, species::SWAMPERT, species::EMPOLEON],
    ),
    // Arceus is a Dragon when it holds the Draco Plate. Other Dragons are identified by their type.
    (DRACO_METEOR, LearnMethod::Tutor, &[species::ARCEUS]),
];

/// The move whose priority differs in Showdown, with the retail value.
pub(crate) const PRIORITY_OVERRIDE: (MoveId, i8) = (ENDURE, 3);

/// The moves whose target differs in Showdown, with the retail value.
pub(crate) const RANGE_OVERRIDES: [(MoveId, &str); 2] = [(STRUGGLE, "normal"), (CONVERSION_2, "self")];

/// Moves whose `MOVE_FLAG_CAN_PROTECT` is the opposite of Showdown's `protect` flag, with the retail value.
pub(crate) const PROTECT_FLAG_OVERRIDES: [(MoveId, bool); 4] =
    [(COUNTER, false), (MIRROR_COAT, false), (METAL_BURST, false), (HAIL, true)];

/// The hold effects that do nothing in a battle between players.
pub(crate) const NON_BATTLE_HOLD_EFFECTS: [&str; 8] = [
    "HOLD_EFFECT_NONE",
    "HOLD_EFFECT_ENCOUNTERS_DOWN",
    "HOLD_EFFECT_EXP_SHARE",
    "HOLD_EFFECT_EXP_UP",
    "HOLD_EFFECT_FLEE",
    "HOLD_EFFECT_FRIENDSHIP_UP",
    "HOLD_EFFECT_MONEY_UP",
    "HOLD_EFFECT_NO_EVOLVE",
];
