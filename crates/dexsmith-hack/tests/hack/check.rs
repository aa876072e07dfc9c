//! Checks across species, trainers and encounters.

use dexsmith_hack::remove_base_warnings;
use dexsmith_species::SequentialRunner;
use serde_json::{Value, json};

use crate::fixture::{CheckoutFixture, ENCOUNTER_PATH, TRAINER_PATH, format_diagnostics};

fn check_hack(fixture: &CheckoutFixture) -> String {
    format_diagnostics(&fixture.read_world().check_files(&fixture.0, &SequentialRunner))
}

#[track_caller]
fn assert_single_message(fixture: &CheckoutFixture, expected_text: &str) {
    let messages = check_hack(fixture);
    assert!(messages.contains(expected_text) && messages.lines().count() == 1, "{messages}");
}

fn set_evolutions(evolutions: Value) -> CheckoutFixture {
    CheckoutFixture::new()
        .add_constants("evolution_methods", &["EVO_LEVEL_KNOW_MOVE", "EVO_LEVEL_FEMALE"])
        .set_species_field("mossling", "/evolutions", evolutions)
}

#[test]
fn reports_impossible_evolutions() {
    assert_eq!(check_hack(&set_evolutions(json!([["EVO_LEVEL_KNOW_MOVE", "MOVE_DOZE", "SPECIES_OAKHORN"]]))), "");
    let unlearned = set_evolutions(json!([["EVO_LEVEL_KNOW_MOVE", "MOVE_DOZE", "SPECIES_OAKHORN"]]))
        .set_species_field("mossling", "/learnset/egg_moves", json!([]))
        .set_species_field("mossling", "/learnset/by_tm", json!([]));
    assert_single_message(&unlearned, "it never learns Doze");
    assert_single_message(
        &set_evolutions(json!([["EVO_USE_ITEM", "ITEM_TM01", "SPECIES_OAKHORN"]])),
        "TM01 cannot be used",
    );
    let male_only = set_evolutions(json!([["EVO_LEVEL_FEMALE", 9, "SPECIES_OAKHORN"]])).replace_text(
        "generated/gender_ratios.txt",
        "FEMALE_50 = 127",
        "FEMALE_50 = 0",
    );
    assert_single_message(&male_only, "it is never female");
}

#[test]
fn reports_hidden_evolution_and_its_unobtainable_target() {
    let create_fixture = |level| {
        let evolutions = json!([["EVO_LEVEL", 20, "SPECIES_OAKHORN"], ["EVO_LEVEL", level, "SPECIES_FERNLING"]]);
        CheckoutFixture::new().add_species(&["fernling"]).set_species_field("mossling", "/evolutions", evolutions)
    };
    assert_eq!(check_hack(&create_fixture(19)), "");
    let messages = check_hack(&create_fixture(20));
    assert!(
        messages.contains("into Oakhorn always applies first") && messages.contains("Fernling cannot be obtained"),
        "{messages}"
    );
}

#[test]
fn finds_gifts_trades_and_eggs() {
    let fixture = CheckoutFixture::new().add_species(&["fernling"]);
    assert_single_message(&fixture, "warning[unobtainable-species]");
    for (path, text) in [
        ("res/field/scripts/scripts_lab.s", "    GivePokemon SPECIES_FERNLING, 5"),
        ("res/field/maps/lab/scripts.s", "    StartWildBattle SPECIES_FERNLING, 5"),
        ("res/npc_trades/fern.json", r#"{"species": "SPECIES_FERNLING", "requestedSpecies": "SPECIES_OAKHORN"}"#),
    ] {
        assert_eq!(check_hack(&fixture.clone().write_file(path, text)), "", "{path}");
    }
    assert_eq!(check_hack(&fixture.set_species_field("oakhorn", "/offspring", json!("SPECIES_FERNLING"))), "");
}

#[test]
fn reports_impossible_parties_and_misspelled_constants() {
    for (path, old_text, new_text, expected_text) in [
        (TRAINER_PATH, "12", "101", "hiker_alder.json:11:22: warning[impossible-party]: Mossling's level 101"),
        (TRAINER_PATH, "\"form\": 0", "\"form\": 1", "Mossling has no form 1"),
        (TRAINER_PATH, "false", "true", "party size 1 is not from 2 to 6"),
        (TRAINER_PATH, "CLASS_HIKER", "CLASS_HIKRE", "did you mean TRAINER_CLASS_HIKER?"),
        (ENCOUNTER_PATH, "OAKHORN", "OAKHRON", "did you mean SPECIES_OAKHORN?"),
    ] {
        assert_single_message(&CheckoutFixture::new().replace_text(path, old_text, new_text), expected_text);
    }
    let fixture = CheckoutFixture::new().add_constants("moves", &["MOVE_SPORE"]);
    assert_single_message(
        &fixture.set_field(TRAINER_PATH, "/party/0/moves", json!(["MOVE_SPORE"])),
        "Mossling cannot learn Spore",
    );
    let fixture = CheckoutFixture::new()
        .write_file("generated/move_battle_effects.txt", "BATTLE_EFFECT_HIT\nBATTLE_EFFECT_REST")
        .edit_json("res/moves/nudge/data.json", |data| {
            data["effect"] = json!({"type": "BATTLE_EFFECT_HITT", "chance": 0})
        });
    assert!(check_hack(&fixture).contains("unknown move effect `BATTLE_EFFECT_HITT`"));
}

#[test]
fn omits_warnings_of_base() {
    let list_diagnostics = |fixture: &CheckoutFixture| fixture.read_world().check_files(&fixture.0, &SequentialRunner);
    let base = CheckoutFixture::new().add_species(&["fernling"]);
    let mut diagnostics = list_diagnostics(&base.clone().replace_text(TRAINER_PATH, "12", "0"));
    remove_base_warnings(&mut diagnostics, &list_diagnostics(&base));
    assert_eq!(diagnostics.iter().map(|file| &file.path).collect::<Vec<_>>(), [TRAINER_PATH]);
}
