//! Maps the fingerprint of each of Showdown's hooks to the function that reproduces it.

use dexsmith_dex::{RuleId, rules::*};

use super::{
    baton_pass, cups, hackmons, learnset_extensions,
    metagame::{
        bio_mech, convergence, cross_evolution, fortemons, frantic_fusions, impersonation, inheritance, mix_and_mega,
        pokemoves, rentals, trademarked,
    },
    move_slots, national_dex,
    registration::HookRegistrar,
    restricted, shared_attribute, species_pool, strategy_bans, uniqueness,
};

type RegisterFunction = fn(&mut HookRegistrar<'_>);

/// A rule, the fingerprint of its logic, and the implementation. Any other rule with that fingerprint shares it.
const IMPLEMENTATIONS: &[(RuleId, &str, RegisterFunction)] = &[
    (OBTAINABLE, "44d3f719", uniqueness::register_fusion_limit),
    (OBTAINABLE, "83b2aa2b", cups::register_frlg_obtainable),
    (OBTAINABLE_MISC, "f7c0a6ce", uniqueness::register_duplicate_move_check),
    (SPECIES_CLAUSE, "a9e1a2ce", uniqueness::register_species_clause),
    (FORME_CLAUSE, "e193f17e", uniqueness::register_forme_clause),
    (NICKNAME_CLAUSE, "713063ce", uniqueness::register_nickname_clause),
    (ITEM_CLAUSE, "aab4aa75", uniqueness::register_item_clause),
    (ABILITY_CLAUSE, "c9023b56", uniqueness::register_ability_clause),
    (GEN_9_THE_LOSERS_GAME, "63e952f9", uniqueness::register_family_clause),
    (OHKO_CLAUSE, "5a6f284f", strategy_bans::register_ohko_clause),
    (SLEEP_MOVES_CLAUSE, "3bbe3f36", strategy_bans::register_sleep_moves_clause),
    (GRAVITY_SLEEP_CLAUSE, "d2534d36", strategy_bans::register_gravity_sleep_clause),
    (ACCURACY_TRAP_CLAUSE, "d47f7542", strategy_bans::register_accuracy_trap_clause),
    (DYNAMAX_CLAUSE, "aa479c95", strategy_bans::register_dynamax_clause),
    (GEMS_CLAUSE, "2e699933", strategy_bans::register_gems_clause),
    (Z_MOVE_CLAUSE, "5f16a786", strategy_bans::register_z_move_clause),
    (CHIMERA_1V1_RULE, "293008dc", strategy_bans::register_signature_item_ban),
    (GEN_9_NATIONAL_DEX_35_POKES, "bc820d2f", strategy_bans::register_mega_stone_and_z_crystal_ban),
    (BATON_PASS_CLAUSE, "16171c3f", baton_pass::register_speed_and_stat_ban),
    (BATON_PASS_STAT_CLAUSE, "81a7a73a", baton_pass::register_listed_effect_ban),
    (BATON_PASS_STAT_TRAP_CLAUSE, "8ea95a5a", baton_pass::register_listed_effect_ban),
    (BATON_PASS_TRAP_CLAUSE, "8231df83", baton_pass::register_listed_effect_ban),
    (SPEED_PASS_CLAUSE, "e206c291", baton_pass::register_listed_effect_ban),
    (ONE_BOOST_PASSER_CLAUSE, "3de797fe", baton_pass::register_one_boost_passer_clause),
    (LITTLE_CUP, "776f6108", species_pool::register_little_cup),
    (NOT_FULLY_EVOLVED, "aa688a4f", species_pool::register_not_fully_evolved),
    (NFE_CLAUSE, "bb85c4b0", species_pool::register_nfe_clause),
    (GEN_9_CCAPM2025, "b98a018d", species_pool::register_cap_only),
    (SAME_TYPE_CLAUSE, "dc4f330e", shared_attribute::register_same_type_clause),
    (SAME_COLOR_CLAUSE, "52386322", shared_attribute::register_same_color_clause),
    (SAME_LETTER_CLAUSE, "85d1d80e", shared_attribute::register_same_letter_clause),
    (FORCE_MONOTYPE, "6a4769d9", shared_attribute::register_force_monotype),
    (FORCE_MONOCOLOR, "4a8fbe84", shared_attribute::register_force_monocolor),
    (FORCE_TERA_TYPE, "cd809fa9", shared_attribute::register_force_tera_type),
    (FORCE_SELECT, "69d99b56", species_pool::register_force_select),
    (LIMIT_ONE_RESTRICTED, "d8cab514", restricted::register_restricted_limit::<1>),
    (LIMIT_TWO_RESTRICTED, "284cd32d", restricted::register_restricted_limit::<2>),
    (GEN_4_VGC_2010, "ca24001a", restricted::register_vgc_2010),
    (GEN_9_NATIONAL_DEX_BH, "4f724cd2", restricted::register_restricted_species_clause),
    (GODLY_GIFT_MOD, "fb539cd4", restricted::register_godly_gift),
    (GODLY_GIFT_MOD, "a8846a98", restricted::register_tier_based_godly_gift),
    (NATDEX_MOD, "8fd8a6f7", national_dex::register_national_dex),
    (GEN_9_CHAMPIONS_NATDEX_DRAFT, "5a4376a7", national_dex::register_champions_draft),
    (MAX_TOTAL_LEVEL, "0d17ca83", cups::register_max_total_level),
    (EV_LIMITS, "88663829", cups::register_ev_limits),
    (EVENT_MOVES_CLAUSE, "b10ad5a3", cups::register_event_moves_clause),
    (NC_1997_MOVE_LEGALITY, "1123a1ba", cups::register_nintendo_cup_1997),
    (NC_2000_MOVE_LEGALITY, "ae574c6e", cups::register_nintendo_cup_2000),
    (STADIUM_POKE_CUP_RENTALS, "07867320", rentals::register_hooks),
    (HACKMONS_FORME_LEGALITY, "455bc48f", hackmons::register_forme_legality),
    (GEN_9_FORMEMONS, "60726be3", hackmons::register_formemons),
    (GEN_9_METRONOME_BATTLE, "71667685", hackmons::register_metronome_battle),
    (AAA_RESTRICTED_ABILITIES, "95702eb8", hackmons::register_restricted_abilities),
    (GEN_9_POKEBILITIES, "5c2a3830", hackmons::register_pokebilities),
    (GEN_9_FORESIGHTERS, "a596eb0a", move_slots::register_foresighters),
    (GEN_9_LINKED, "abf8bfed", move_slots::register_linked),
    (REVELATIONMONS_MOD, "49b30cc9", move_slots::register_revelationmons),
    (FORCE_OF_THE_FALLEN_MOD, "5d750862", move_slots::register_force_of_the_fallen),
    (BROKEN_RECORD_MOD, "87f4589f", move_slots::register_broken_record),
    (STABMONS_MOVE_LEGALITY, "a1ac1921", learnset_extensions::register_stabmons),
    (ALPHABET_CUP_MOVE_LEGALITY, "6463bbcf", learnset_extensions::register_alphabet_cup),
    (SKETCHMONS_MOVE_LEGALITY, "e5ddfef0", learnset_extensions::register_sketchmons),
    (CONVERGENCE_LEGALITY, "40cec74e", convergence::register_hooks),
    (FRANTIC_FUSIONS_MOD, "3fe74965", frantic_fusions::register_hooks),
    (FERVENT_IMPERSONATION_MOD, "0b60b0e9", impersonation::register_hooks),
    (GEN_9_MIX_AND_MEGA, "80d1952f", mix_and_mega::register_hooks),
    (GEN_9_BIO_MECH_MONS, "170d5c2e", bio_mech::register_hooks),
    (GEN_9_CROSS_EVOLUTION, "a2343abd", cross_evolution::register_hooks),
    (GEN_9_FORTEMONS, "4f4fcd1f", fortemons::register_hooks),
    (GEN_9_INHERITANCE, "96f25f88", inheritance::register_hooks),
    (GEN_9_POKEMOVES, "9da1f670", pokemoves::register_hooks),
    (UNIQUE_POKEMOVES, "cbebb567", pokemoves::register_unique_pokemoves),
    (GEN_9_TRADEMARKED, "eb7ff71e", trademarked::register_hooks),
];

/// Registers the logic of `registrar.rule`, or marks the rule as unsupported.
pub(super) fn register_rule(registrar: &mut HookRegistrar<'_>) {
    let rule = registrar.rule;
    let dex = registrar.context.get_dex();
    let fingerprint = dex.get_text(rule.logic_fingerprint);
    if !rule.pokedex.is_empty() {
        return species_pool::register_regional_pokedex(registrar);
    }
    if fingerprint.is_empty() {
        return;
    }
    if let Some((.., register)) = IMPLEMENTATIONS.iter().find(|(_, key, _)| *key == fingerprint) {
        return register(registrar);
    }
    let name = dex.get_name(rule.id);
    registrar.unsupported_reason = Some(if IMPLEMENTATIONS.iter().any(|&(id, ..)| id == rule.id) {
        format!("a changed version of {name}")
    } else if registrar.is_root_format() {
        "logic of its own".into()
    } else {
        name.into()
    });
}
