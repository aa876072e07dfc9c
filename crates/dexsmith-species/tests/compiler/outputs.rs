//! The bytes that valid input produces.

use serde_json::json;

use crate::{
    build_result::edit_mossling,
    fixture::{CheckoutFixture, MOSSLING_PATH, SPRITE_PATH},
};

const GIRATINA_PATH: &str = "res/pokemon/giratina/data.json";
const REGISTRY_PATH: &str = "res/pokemon/form_registry.json";
/// Members of the Pokédex's archives.
const REGIONAL: usize = 12;
const BY_NAME: usize = 13;
const INITIALS_DEF: usize = 19;
const INITIALS_YZ: usize = 26;
const GRASS: usize = 28;
const WATER: usize = 30;

/// Species 3 is Grass, and Grass/Water in its Origin Forme.
fn create_giratina_fixture() -> CheckoutFixture {
    CheckoutFixture::new()
        .add_species_copy("giratina")
        .copy_file("res/pokemon/oakhorn/forms/marsh/data.json", "res/pokemon/giratina/forms/origin/data.json")
        .edit_json(REGISTRY_PATH, |forms| forms["giratina"] = json!({"origin": "data"}))
        .edit_json(GIRATINA_PATH, |data| {
            let mut origin = data["pokedex_data"].clone();
            (origin["height_inches"], origin["weight_pounds"]) = (json!(272), json!(1433.0));
            data["pokedex_data"]["origin_forme"] = origin;
        })
}

#[test]
fn builds_example_without_diagnostics() {
    let fixture = CheckoutFixture::new();
    let outputs = CheckoutFixture::new().build_outputs();
    assert_eq!((fixture.describe_result().as_str(), outputs.0.len()), ("succeeded", 40));
    let personal =
        [50, 40, 60, 25, 45, 55, 1, 1, 190, 58, 16, 0, 0, 0, 0, 0, 127, 20, 70, 0, 1, 2, 1, 0, 0, 0, 0, 0, 0b101];
    assert_eq!(outputs.get_member("pl_personal", 1), [&personal[..], &[0; 15]].concat());
    assert_eq!(outputs.get_u16_values("wotbl", 1), [1 << 9 | 1, 9 << 9 | 2, 0xffff, 0]);
    assert_eq!(outputs.get_u16_values("evo", 1), [&[1, 24, 2][..], &[0; 19]].concat());
    assert_eq!(outputs.get_member("height", 4), [22]);
    assert_eq!(outputs.get_message("species_height", 2), "\u{2009}\u{2009}5’11”");
    assert_eq!(outputs.get_message("species_pokedex_entry_en", 1), "It naps on the shady side\\nof old stones.");
    assert!(
        outputs
            .get_text("species_egg_moves.h")
            .contains("SPECIES_MOSSLING + EGG_MOVES_SPECIES_OFFSET,\n    MOVE_DOZE,")
    );
}

#[test]
fn ignores_line_endings_bom_whitespace_and_key_order() {
    let expected_outputs = CheckoutFixture::new().build_outputs();
    let transforms: [fn(&str) -> String; 3] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| format!("\n{}", text.replace('\n', " \t\n\n")),
    ];
    for transform in transforms {
        let fixture = CheckoutFixture(
            CheckoutFixture::new()
                .0
                .keys()
                .map(|path| (path.clone(), transform(&CheckoutFixture::new().get_text(path)).into()))
                .collect(),
        );
        assert_eq!(fixture.describe_result(), "succeeded");
        assert_eq!(fixture.build_outputs(), expected_outputs);
    }
    let reversed = CheckoutFixture::new()
        .edit_json(MOSSLING_PATH, |data| *data = data.as_object().unwrap().clone().into_iter().rev().collect());
    assert_eq!(reversed.build_outputs(), expected_outputs);
    assert_eq!(edit_mossling("\"catch_rate\":", "\"catch_\\u0072ate\" :").build_outputs(), expected_outputs);
}

#[test]
fn lists_species_after_giratina_under_both_types() {
    let fixture = create_giratina_fixture().add_species_copy("sprig").replace_text(
        "res/pokemon/sprig/data.json",
        "TYPE_GRASS",
        "TYPE_WATER",
    );
    let outputs = fixture.build_outputs();
    assert_eq!(outputs.get_u16_values("zukan_data", GRASS), [1, 2, 3, 4]);
    assert_eq!(outputs.get_u16_values("zukan_data", WATER), [3, 4]);
    assert_eq!(outputs.get_u16_values("zukan_data_gira", WATER), [4]);
}

#[test]
fn pads_giratina_formes_independently() {
    let outputs = create_giratina_fixture()
        .replace_text(GIRATINA_PATH, "14.3", "99.0")
        .replace_text(GIRATINA_PATH, "es\": 12", "es\": 100")
        .build_outputs();
    assert_eq!(outputs.get_message("species_weight", 3), "1433.0 lbs.");
    assert_eq!(outputs.get_message("species_weight_gira", 3), "\u{2009}\u{2009}99.0 lbs.");
    assert_eq!(outputs.get_message("species_height", 3), "\u{2009}22’08”");
    assert_eq!(outputs.get_message("species_height_gira", 3), "\u{2009}\u{2009}8’02”");
}

#[test]
fn formats_dex_numbers_above_999() {
    let outputs = (3..=1001)
        .fold(CheckoutFixture::new(), |fixture, number| fixture.add_species_copy(&format!("s{number}")))
        .build_outputs();
    assert_eq!(outputs.get_message("species_name_with_natdex_number_jp", 1001), "１００１  コケマル");
    assert_eq!(outputs.get_message("species_name_with_natdex_number_en", 1001), "1001  S1001");
    assert_eq!(outputs.get_message("species_name_with_natdex_number_en", 7), "007  S7");
}

#[test]
fn sorts_names_by_unaccented_capitals() {
    for name in ["elm", "ÉLM"] {
        let outputs = edit_mossling("\"MOSSLING\"", &format!("\"{name}\"")).build_outputs();
        assert_eq!(outputs.get_u16_values("zukan_data", BY_NAME), [1, 2]);
        assert_eq!(outputs.get_u16_values("zukan_data", INITIALS_DEF), [1]);
        assert!(outputs.get_member("zukan_data", INITIALS_YZ).is_empty());
        assert_eq!(outputs.get_message("species_name_with_articles", 1), format!("an {{COLOR 255}}{name}{{COLOR 0}}"));
    }
}

#[test]
fn encodes_empty_entry_as_empty_message() {
    assert_eq!(
        edit_mossling("[\"Duerme a la sombra.\"]", "[]").build_outputs().get_message("species_pokedex_entry_es", 1),
        ""
    );
}

#[test]
fn escapes_long_name_without_truncation() {
    let name = "MOSSLING_PATH \"THE\" \\ELDER";
    let outputs = edit_mossling("\"MOSSLING\"", &json!(name).to_string()).build_outputs();
    assert_eq!(outputs.get_message("species_name_with_articles", 1), format!("a {{COLOR 255}}{name}{{COLOR 0}}"));
}

#[test]
fn omits_arceus_only_from_regional_slot_0() {
    let list = r#"["SPECIES_ARCEUS", "SPECIES_OAKHORN", "SPECIES_ARCEUS"]"#;
    let fixture = CheckoutFixture::new().add_species_copy("arceus").write_file("res/pokemon/sinnoh_pokedex.json", list);
    assert_eq!(fixture.build_outputs().get_u16_values("zukan_data", REGIONAL), [2, 3]);
}

#[test]
fn adds_form_from_registry() {
    let form = "res/pokemon/mossling/forms/dry/data.json";
    let outputs = CheckoutFixture::new()
        .copy_file("res/pokemon/oakhorn/forms/marsh/data.json", form)
        .replace_text(form, "90", "77")
        .edit_json(REGISTRY_PATH, |forms| forms["mossling"] = json!({"dry": "data"}))
        .build_outputs();
    assert_eq!((outputs.get_member("pl_personal", 5)[0], outputs.get_member("pl_personal", 6)[0]), (90, 77));
    assert!(outputs.get_text("species_icon_palettes.h").contains("    ICON_MOSSLING_DRY,\n"));
    assert!(outputs.get_text("species_icon_palettes.h").contains("[ICON_MOSSLING_DRY] = 2"));
}

/// Retail's ROM needs the adjustment, and a fixture's weight cannot be distinguished from retail's.
#[test]
fn applies_retail_pound_adjustment() {
    let get_weight_text = |directory: &str| {
        let data = format!("res/pokemon/{directory}/data.json");
        let fixture = CheckoutFixture::new().add_species_copy(directory).replace_text(
            &data,
            "weight_pounds\": 14.3",
            "weight_kilograms\": 10.0",
        );
        fixture.build_outputs().get_message("species_weight", 3)
    };
    assert_eq!(
        [get_weight_text("mr_mime"), get_weight_text("sprig")],
        ["\u{2009}\u{2009}21.9 lbs.", "\u{2009}\u{2009}22.0 lbs."]
    );
}

#[test]
fn accepts_integer_weight() {
    assert_eq!(edit_mossling("14.3", "15").build_outputs(), edit_mossling("14.3", "15.0").build_outputs());
}

#[test]
fn changes_only_personal_archive_for_catch_rate() {
    assert_eq!(
        edit_mossling("190", "45").build_outputs().list_changed_names(&CheckoutFixture::new().build_outputs()),
        ["pl_personal.narc"]
    );
}

#[test]
fn reads_constants_and_limits_from_checkout() {
    let outputs = edit_mossling("[\"EVO_LEVEL\", 24,", "[\"EVO_DUSK\", \"MOVE_DOZE\",")
        .add_constant("evolution_methods", 0, "EVO_DUSK")
        .add_constant("pokemon_types", 0, "TYPE_FAIRY")
        .replace_text(MOSSLING_PATH, "TYPE_GRASS", "TYPE_FAIRY")
        .replace_text("include/struct_defs/species.h", "EVOLUTIONS 7", "EVOLUTIONS (1 + 1) // was 7")
        .replace_text("generated/items.txt", "ITEM_HM01", "ITEM_TM04\nITEM_HM01")
        .replace_text("include/struct_defs/sprite_animation_frame.h", "10", "2")
        .replace_text(SPRITE_PATH, "\"x_offset\": 0", "\"x_offset\": -2")
        .build_outputs();
    assert_eq!(outputs.get_u16_values("evo", 1), [4, 3, 2, 0, 0, 0]);
    assert_eq!(outputs.get_u16_values("zukan_data", WATER + 1), [1]);
    assert_eq!(outputs.get_member("pl_personal", 2)[28], 0b10011);
    assert_eq!(outputs.get_member("pl_poke_data", 0)[47..50], [0, 0xfe, 1]);
}
