//! The type chart, and moves' effects, chances, ranges and flags.

use dexsmith_dex::{Move, Type, move_flags, moves, tags, types};
use dexsmith_hack::Changes;
use serde_json::{Value, json};

use crate::fixture::CheckoutFixture;

const BATTLE_SOURCE: &str = "src/battle/battle_lib.c";
const TACKLE_PATH: &str = "res/moves/tackle/data.json";

fn create_chart_fixture(rows: &str) -> CheckoutFixture {
    let source = format!(
        "extern const u8 sTypeMatchupMultipliers[][3];\n\
         static const u8 sTypeMatchupMultipliers[][3] = {{\n{rows}\n{{ 0xFF, 0xFF, TYPE_MULTI_IMMUNE }},\n}};\n"
    );
    CheckoutFixture::new()
        .add_constants("pokemon_types", &["TYPE_GHOST", "TYPE_SOUND"])
        .write_file(BATTLE_SOURCE, source)
}

fn create_tackle_fixture(effect: &str, chance: u8) -> CheckoutFixture {
    let fixture = CheckoutFixture::new()
        .add_constants("moves", &["MOVE_TACKLE"])
        .copy_file("res/moves/nudge/data.json", TACKLE_PATH);
    fixture.set_field(TACKLE_PATH, "/effect", json!({"type": format!("BATTLE_EFFECT_{effect}"), "chance": chance}))
}

#[track_caller]
fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected {expected:?} in:\n{text}");
}

#[test]
fn applies_type_chart_to_dex_and_mod() {
    let fixture = create_chart_fixture(
        "{ TYPE_SOUND, TYPE_WATER, TYPE_MULTI_SUPER_EFF }, /* { TYPE_GRASS, TYPE_WATER, 20 }, */\n\
         {TYPE_NORMAL,TYPE_WATER,0,}, { TYPE_GRASS, TYPE_SOUND, TYPE_MULTI_NOT_VERY_EFF },\n\
         { TYPE_GROUND, TYPE_WATER, 20 }, { TYPE_GROUND, TYPE_WATER, 5 },",
    );
    let game = fixture.apply_hack().game;
    let water = game.get_row::<Type>(types::WATER).unwrap();
    assert!(
        water.weak_to.contains(game.get_dex().find_id("Sound").unwrap()) && water.immune_to.contains(types::NORMAL)
    );
    assert!(!water.weak_to.contains(types::GRASS) && !water.weak_to.contains(types::GROUND));

    let type_chart = fixture.export_table("typechart.json");
    assert_eq!(type_chart["sound"], json!({"damageTaken": {"Grass": 2}}));
    let get_damage_taken = |attacker: &str| type_chart["water"]["damageTaken"][attacker].as_u64();
    // The fixture has no Electric type, so Electric against Water keeps Showdown's value.
    assert_eq!(["Sound", "Normal", "Grass", "Electric"].map(get_damage_taken), [Some(1), Some(3), None, Some(1)]);
}

#[test]
fn reads_type_chart_with_any_encoding_and_line_ending() {
    let fixture = create_chart_fixture("{ TYPE_SOUND, TYPE_WATER, STRONG }, // COMMENT");
    let fixture = fixture.write_file("include/constants/battle.h", "#define STRONG (2 * 10)");
    let source = fixture.get_text(BATTLE_SOURCE);
    let (before_comment, after_comment) = source.split_once("COMMENT").unwrap();
    for bytes in [
        format!("\u{feff}{}", source.replace('\n', "\r\n")).into_bytes(),
        source.replace('\n', "\r").into_bytes(),
        [before_comment.as_bytes(), b"Pok\xe9mon", after_comment.as_bytes()].concat(),
    ] {
        assert_eq!(
            fixture.clone().write_file(BATTLE_SOURCE, bytes).export_table("typechart.json")["water"]["damageTaken"]["Sound"],
            1
        );
    }
}

#[test]
fn rejects_type_chart_that_cannot_be_evaluated() {
    for (rows, expected) in [
        (
            "{ TYPE_WATR, TYPE_GRASS, 5 },",
            ":3:3: error[bad-constant-list]: `TYPE_WATR` cannot be evaluated (did you mean TYPE_WATER?)",
        ),
        ("{ TYPE_WATER, TYPE_GRASS },", "is not a row of the type chart"),
        ("{ TYPE_WATER, TYPE_GRASS, 300 },", "`300` is 300, which is out of range"),
        (
            "#ifdef HARD_MODE\n{ TYPE_WATER, TYPE_GRASS, 5 },\n#endif",
            "`#ifdef HARD_MODE` inside sTypeMatchupMultipliers",
        ),
    ] {
        assert_contains(&create_chart_fixture(rows).try_read_hack().unwrap_err(), expected);
    }
}

#[test]
fn reports_matchups_that_showdown_cannot_represent() {
    let rows = "{ TYPE_WATER, TYPE_GRASS, 15 }, { 0xFE, 0xFE, 0 }, { TYPE_NORMAL, TYPE_GHOST, 0 }, { TYPE_SOUND, TYPE_GHOST, 0 },";
    let warnings = create_chart_fixture(rows).get_export_warnings();
    assert_contains(&warnings, "Showdown cannot represent: Water against Grass (1.5×) (");
    assert_contains(&warnings, "rows: Foresight, Odor Sleuth and Scrappy for Sound against Ghost (");
    CheckoutFixture::new()
        .write_file(BATTLE_SOURCE, "int x;")
        .apply_hack()
        .assert_warning_contains("has no sTypeMatchupMultipliers");
}

#[test]
fn lists_changed_matchups() {
    let old_hack = create_chart_fixture("{ TYPE_WATER, TYPE_GRASS, 5 }, { TYPE_GRASS, TYPE_WATER, 20 },").read_hack();
    let new_hack = create_chart_fixture("{ TYPE_GRASS, TYPE_WATER, 20 }, { TYPE_WATER, TYPE_SOUND, 0 },").read_hack();
    let changes = Changes::between(&old_hack, &new_hack);
    assert_eq!(
        changes.to_markdown(),
        "## Type chart\n\n### Water\n\n- **Against Grass:** 0.5× → 1×\n- **Against Sound:** 1× → 0×\n"
    );
    let json: Value = serde_json::from_str(&changes.to_json()).unwrap();
    assert_eq!(json["type_chart"][0]["against_grass"], json!({"old": 0.5, "new": 1.0}));
}

#[test]
fn takes_effect_and_chance_from_retail_move() {
    let get_exported_effect =
        |effect, chance| create_tackle_fixture(effect, chance).export_table("move-effects.json")["tackle"].clone();
    assert_eq!(get_exported_effect("HIT", 0), json!({"chance": 0, "kingsRock": false}));
    assert_eq!(get_exported_effect("BURN_HIT", 40), json!({"effectOf": "firepunch", "chance": 40, "kingsRock": false}));
    assert_eq!(create_tackle_fixture("RECHARGE_AFTER", 0).export_table("moves.json")["tackle"]["flags"]["recharge"], 1);
}

#[test]
fn ignores_upstream_rename_of_effect() {
    let [old_fixture, new_fixture] = ["PSYWAVE", "MAGNITUDE"].map(|effect| create_tackle_fixture(effect, 0));
    assert_eq!(old_fixture.export_table("move-effects.json")["tackle"]["effectOf"], "magnitude");
    assert!(Changes::between(&old_fixture.read_hack(), &new_fixture.read_hack()).is_empty());
}

#[test]
fn applies_clauses_to_changed_effects() {
    for (effect, chance, clause, expected_codes) in [
        ("ONE_HIT_KO", 0, "OHKO Clause", "banned-by-clause"),
        ("HIT", 0, "OHKO Clause", ""),
        ("STATUS_SLEEP", 0, "Sleep Moves Clause", "banned-by-clause"),
        ("LOWER_ACCURACY_HIT", 100, "Accuracy Trap Clause", "accuracy-trap-clause"),
        ("LOWER_ACCURACY_HIT", 30, "Accuracy Trap Clause", ""),
    ] {
        let applied_hack = create_tackle_fixture(effect, chance)
            .add_constants("moves", &["MOVE_BLOCK"])
            .set_level_up_moves("oakhorn", &["MOVE_TACKLE", "MOVE_BLOCK"])
            .apply_hack();
        let problems =
            applied_hack.list_problem_codes(&format!("gen4anythinggoes@@@{clause}"), "Oakhorn/- Tackle/- Block");
        assert_eq!(problems, expected_codes, "{effect} {chance}");
    }
}

#[test]
fn applies_range_that_effect_supports() {
    for (effect, range, expected_target, is_reported) in [
        ("HIT", "RANGE_ALL_ADJACENT", Some("allAdjacent"), false),
        ("HIT", "RANGE_ALLY", Some("adjacentAlly"), false),
        ("HIT", "RANGE_FIELD", None, true),
        ("ATK_UP_2", "RANGE_USER", Some("self"), false),
        ("ATK_UP_2", "RANGE_SINGLE_TARGET", Some("self"), true),
        ("SET_SPIKES", "RANGE_OPPONENT_SIDE", Some("foeSide"), false),
    ] {
        let fixture = create_tackle_fixture(effect, 0).set_field(TACKLE_PATH, "/range", json!(range));
        assert_eq!(
            fixture.export_table("moves.json")["tackle"]["target"].as_str(),
            expected_target,
            "{effect} {range}"
        );
        assert_eq!(
            fixture.get_export_warnings().contains("support their range: Tackle"),
            is_reported,
            "{effect} {range}"
        );
    }
}

#[test]
fn applies_flags_from_move_file_and_c_lists() {
    let fixture = create_tackle_fixture("HIT", 0).set_field(
        TACKLE_PATH,
        "/flags",
        json!(["MOVE_FLAG_CAN_SNATCH", "MOVE_FLAG_TRIGGERS_KINGS_ROCK"]),
    );
    let edited = fixture.clone().write_file(BATTLE_SOURCE, "static u16 sSoundMoves[] = { MOVE_DOZE, MOVE_TACKLE };");
    assert_eq!(edited.export_table("moves.json")["tackle"]["flags"], json!({"metronome": 1, "snatch": 1, "sound": 1}));
    assert_eq!(edited.export_table("move-effects.json")["tackle"]["kingsRock"], true);
    let game = edited.apply_hack().game;
    let tackle = game.get_row::<Move>(moves::TACKLE).unwrap();
    assert!(tackle.flags.contains(move_flags::SOUND) && !tackle.flags.contains(move_flags::CONTACT));
    assert!(tackle.tags.contains(tags::BYPASS_PROTECT) && !tackle.tags.contains(tags::CONTACT));
    assert_contains(
        &Changes::between(&fixture.read_hack(), &edited.read_hack()).to_markdown(),
        "### Tackle\n\n- **Sound move:** no → yes",
    );
}

#[test]
fn reports_moves_and_abilities_whose_behavior_is_not_exported() {
    for (effect, expected) in [
        ("METEOR_SHOWER", "no retail move has are ignored: `BATTLE_EFFECT_METEOR_SHOWER` for Tackle ("),
        ("BIDE", "only on its retail move: Tackle ("),
        ("STATUS_BURN", "conflicts with their effect: Tackle ("),
        ("40_DAMAGE_FLAT", "without the new power: Tackle ("),
    ] {
        assert_contains(&create_tackle_fixture(effect, 0).get_export_warnings(), expected);
    }
    let warnings = CheckoutFixture::new().add_constants("abilities", &["ABILITY_PIXILATE"]).get_export_warnings();
    assert_contains(&warnings, "new abilities have no effect: Damp Coat (");
    assert_contains(&warnings, "have Showdown's effects: Pixilate (");
}
