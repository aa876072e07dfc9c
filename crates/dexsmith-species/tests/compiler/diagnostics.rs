//! A value that cannot be stored is an error, and one that exceeds a limit of the game is a warning.

use dexsmith_species::{BuildOptions, MAX_FILE_BYTES, SequentialRunner, codes, compile, prepare};
use insta::assert_snapshot;
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use crate::{
    build_result::{describe_build, edit_mossling},
    fixture::{CheckoutFixture, MOSSLING_PATH, SPRITE_PATH},
};

fn describe_results<const N: usize>(fixtures: [CheckoutFixture; N]) -> String {
    fixtures.map(|fixture| fixture.describe_result()).join("\n\n")
}

fn repeat_element(text: &str, count: usize) -> String {
    vec![text; count].join(", ")
}

fn create_frames_fixture(count: usize) -> CheckoutFixture {
    CheckoutFixture::new().edit_json(SPRITE_PATH, |sprite| {
        sprite["front"]["frames"] = vec![sprite["front"]["frames"][0].clone(); count].into()
    })
}

#[test]
fn rejects_level_up_move_that_overflows_its_bits() {
    let create_fixture = |number: usize, level: &str| {
        edit_mossling("9, \"MOVE_MOSS_TOSS", &format!("{level}, \"MOVE_LATE")).add_constant(
            "moves",
            number - 6,
            "MOVE_LATE",
        )
    };
    assert_snapshot!(describe_results([
        edit_mossling("[9,", "[130,"),
        create_fixture(513, "9"),
        create_fixture(511, "127"),
        create_fixture(511, "9")
    ]));
}

#[test]
fn rejects_egg_moves_on_form() {
    let form = "res/pokemon/oakhorn/forms/marsh/data.json";
    assert_snapshot!(
        CheckoutFixture::new()
            .replace_text(form, "\"by_tm\"", "\"egg_moves\": [\"MOVE_DOZE\"], \"by_tm\"")
            .describe_result()
    );
}

#[test]
fn rejects_array_with_wrong_length() {
    let evolution = "[\"EVO_LEVEL\", 24, \"SPECIES_OAKHORN\"]";
    assert_snapshot!(describe_results([
        create_frames_fixture(11),
        edit_mossling("\"TYPE_GRASS\"]", "\"TYPE_GRASS\", \"TYPE_WATER\"]"),
        edit_mossling(", \"TYPE_GRASS\"]", "]"),
        edit_mossling("24,", "24, 30,"),
        edit_mossling("EVO_LEVEL", "EVO_TRADE"),
        edit_mossling(evolution, &repeat_element(evolution, 8)),
        edit_mossling("[1, \"MOVE_NUDGE\"]", &repeat_element("[1, \"MOVE_NUDGE\"]", 20)),
    ]));
}

#[test]
fn rejects_value_out_of_range() {
    assert_snapshot!(describe_results([
        CheckoutFixture::new().replace_text(SPRITE_PATH, "\"x_offset\": 0", "\"x_offset\": 4294967297"),
        edit_mossling("ABILITY_NONE", "ABILITY_LATE").add_constant("abilities", 254, "ABILITY_LATE"),
        edit_mossling("\"defense\": 1", "\"defense\": 4"),
        edit_mossling("190", "-1"),
    ]));
}

#[test]
fn rejects_mismatched_species_variable() {
    let describe_with = |list| {
        describe_build(&prepare(
            &CheckoutFixture::new().0,
            BuildOptions { species_variable: Some(list) },
            &SequentialRunner,
        ))
    };
    let lists = ["none;oakhorn;mossling;egg;bad_egg", "none;mossling", "none;mossling;oakhorn;egg;bad_egg"];
    assert_snapshot!(lists.map(describe_with).join("\n\n"));
}

#[test]
fn reports_missing_or_malformed_file() {
    let mut missing = CheckoutFixture::new();
    missing.0.remove(MOSSLING_PATH);
    let jsonc_fixture = edit_mossling("\"TM03\"],", "\"TM03\",], // for now");
    assert_eq!(jsonc_fixture.build_outputs(), CheckoutFixture::new().build_outputs());
    assert_snapshot!(describe_results([
        missing,
        jsonc_fixture,
        edit_mossling("{", "/* mine */ {"),
        edit_mossling("190,", "190"),
        CheckoutFixture::new().write_file(MOSSLING_PATH, b"{\n\"name\": \"Pok\xe9mon\"}"),
        CheckoutFixture::new().write_file(MOSSLING_PATH, ""),
        CheckoutFixture::new().write_file(MOSSLING_PATH, " ".repeat(MAX_FILE_BYTES + 1)),
        CheckoutFixture::new().write_file(MOSSLING_PATH, "[".repeat(100_000)),
    ]));
}

#[test]
fn reports_size_out_of_range() {
    assert_snapshot!(describe_results([
        edit_mossling("14.3", "10001.0"),
        edit_mossling("14.3", "-1.0"),
        edit_mossling("es\": 12", "es\": 12000")
    ]));
}

#[test]
fn rejects_value_of_wrong_type() {
    assert_snapshot!(describe_results([
        edit_mossling("\"name\": \"MOSSLING\",", ""),
        edit_mossling("\"of old stones.\"", "7"),
        edit_mossling("\"icon_palette\": 1", "\"icon_palette\": [[3, 1]]"),
        edit_mossling("\"icon_palette\": 1", "\"icon_palette\": [[\"x] = 0, [0\", 1]]"),
        create_frames_fixture(40),
        edit_mossling("TYPE_GRASS", "NUM_POKEMON_TYPES"),
        edit_mossling("190", "\"190\""),
    ]));
}

#[test]
fn reports_unknown_and_duplicate_keys() {
    assert_snapshot!(describe_results([
        edit_mossling("egg_moves", "egg_move"),
        edit_mossling("\"height_inches\"", "\"height_metres\": 2.0, \"height_inches\""),
        edit_mossling("\"height_inches\"", "\"height_meters\": 2.0, \"height_inches\""),
        edit_mossling("catch_rate", "catchRate"),
        edit_mossling("\"catch_rate\"", "\"egg_moves\": [], \"catch_rate\""),
        edit_mossling("\"catch_rate\"", "\"notes\": \"nerf it\", \"catch_rate\""),
        edit_mossling("\"catch_rate\"", "\"catch_rate\": 3, \"catch_rate\""),
    ]));
}

#[test]
fn rejects_unknown_constant_or_machine() {
    assert_snapshot!(describe_results([
        edit_mossling("MOVE_NUDGE", "MAX_MOVES"),
        edit_mossling("TM01", "TM +1"),
        edit_mossling("TM01", "TM04"),
        edit_mossling("MOVE_NUDGE", "MOVE_NUGDE"),
        edit_mossling("MOVE_MOSS_TOSS", "Moss Toss"),
        edit_mossling("MOVE_NUDGE", "ITEM_ACORN"),
    ]));
}

#[test]
fn warns_of_game_limits() {
    assert_snapshot!(describe_results([
        edit_mossling("[9,", "[101,"),
        edit_mossling("24,", "999,"),
        edit_mossling("[1,", "[12,"),
        edit_mossling("[1, \"MOVE_NUDGE\"], [9, \"MOVE_MOSS_TOSS\"]", ""),
        edit_mossling("\"hp\": 50", "\"hp\": 0"),
        edit_mossling("\"MOVE_DOZE\"", &repeat_element("\"MOVE_DOZE\"", 17)),
        edit_mossling("\"MOSSLING\"", "\"MOSSLINGLING\""),
        edit_mossling("\"MOSSLING\"", "\"\""),
        edit_mossling("\"MOSSLING\"", "\"OAKHORN\""),
        edit_mossling("MOSSLING\",\n            \"cat", "MOSS\\n\",\"cat"),
        edit_mossling("stones.", "stones 🌿"),
        edit_mossling("stones.", "stones.\\n3\\n4"),
        edit_mossling("\"icon_palette\": 1", "\"icon_palette\": 300"),
        edit_mossling("\"icon_palette\": 1", "\"icon_palette\": [[\"base\", 1], [\"dry\", 2]]"),
        edit_mossling("MOVE_SAP_SIP", "MOVE_DOZE"),
        CheckoutFixture::new().replace_text("res/pokemon/sinnoh_pokedex.json", "OAKHORN", "MOSSLING"),
    ]));
}

#[test]
fn reports_each_error_once_without_outputs() {
    let fixture = edit_mossling("\"hp\": 50", "\"hp\": 256")
        .replace_text(MOSSLING_PATH, "TM03", "TM3O")
        .replace_text("res/pokemon/move_tutors.json", "MOVE_SAP_SIP", "MOVE_SAPSIP")
        .edit_json("res/pokemon/oakhorn/sprite_data.json", |sprite| sprite["shadow"] = json!(null));
    assert_snapshot!(fixture.describe_result());
}

#[test]
fn rejects_invalid_constant_list_or_registry() {
    assert_snapshot!(describe_results([
        CheckoutFixture::new().replace_text("generated/moves.txt", "MOVE_DOZE", "MOVE_NUDGE"),
        CheckoutFixture::new().replace_text(
            "generated/species.txt",
            "SPECIES_BAD_EGG",
            "SPECIES_BAD_EGG\nSPECIES_SPRIG"
        ),
        CheckoutFixture::new().replace_text("include/constants/items.h", "NUM_HMS 1", "NUM_HMS NUM_HMS"),
        CheckoutFixture::new().replace_text("res/pokemon/form_registry.json", "marsh", "../marsh"),
    ]));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn handles_arbitrary_edit_consistently(
        file_index: prop::sample::Index,
        offset: prop::sample::Index,
        deleted_count in 0..4usize,
        inserted_text in r#"[\[\]{},:"=#()/*\n\\0-9A-Zé.-]{0,3}"#,
    ) {
        let mut fixture = CheckoutFixture::new();
        let path = (*file_index.get(&fixture.0.keys().collect::<Vec<_>>())).clone();
        let bytes = fixture.0.get_mut(&path).unwrap();
        let offset = offset.index(bytes.len());
        bytes.splice(offset..(offset + deleted_count).min(bytes.len()), inserted_text.bytes());

        let build = compile(&fixture.0);
        for file in &build.reports {
            for diagnostic in &file.diagnostics {
                let range = diagnostic.span.start as usize..diagnostic.span.end as usize;
                prop_assert!(file.text.get(range).is_some(), "span outside {}: {:?}", file.path, diagnostic);
            }
        }
        let has_errors = build.reports.iter().any(|file| file.has_errors());
        prop_assert_eq!(build.outputs.is_none(), has_errors);

        // serde_json is the reference for the syntax and the meaning of an edited JSON file.
        if path.ends_with(".json") && build.input_paths.contains(&path) {
            let has_syntax_diagnostic = build.reports.iter().flat_map(|file| &file.diagnostics).any(|diagnostic| {
                [codes::NOT_JSON, codes::LOOSE_JSON, codes::BAD_FILE].contains(&diagnostic.code)
            });
            let is_valid_json = serde_json::from_slice::<serde_json::Value>(&fixture.0[&path]).is_ok();
            prop_assert_eq!(has_syntax_diagnostic, !is_valid_json, "{}", describe_build(&build));
            if is_valid_json && !has_errors {
                let reformatted_fixture = fixture.edit_json(&path, |_| {});
                prop_assert!(compile(&reformatted_fixture.0).outputs == build.outputs, "reformatting {} changed the outputs", path);
            }
        }
    }
}
