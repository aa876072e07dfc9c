use dexsmith_dex::Dex;
use dexsmith_hack::Destination;
use serde_json::json;

use crate::fixture::{CheckoutFixture, format_diagnostics};

/// Ditto as Showdown has it.
fn create_ditto_fixture() -> CheckoutFixture {
    let fixture = CheckoutFixture::new()
        .add_species(&["ditto"])
        .add_constants("abilities", &["ABILITY_LIMBER"])
        .add_constants("egg_groups", &["EGG_GROUP_DITTO"]);
    fixture.edit_json("res/pokemon/ditto/data.json", |data| {
        for stat in data["base_stats"].as_object_mut().unwrap().values_mut() {
            *stat = json!(48);
        }
        data["types"] = json!(["TYPE_NORMAL", "TYPE_NORMAL"]);
        data["abilities"][0] = json!("ABILITY_LIMBER");
        data["egg_groups"] = json!(["EGG_GROUP_DITTO", "EGG_GROUP_DITTO"]);
        data["gender_ratio"] = json!("GENDER_RATIO_NO_GENDER");
        data["pokedex_data"]["weight_pounds"] = json!(8.8);
    })
}

#[test]
fn exports_only_differences_and_every_learnset() {
    assert_eq!(create_ditto_fixture().export_table("pokedex.json").get("ditto"), None);
    assert_eq!(create_ditto_fixture().export_table("formats-data.json").get("ditto"), None);
    let fixture = create_ditto_fixture().set_species_field("ditto", "/types/1", json!("TYPE_WATER"));
    assert_eq!(fixture.export_table("pokedex.json")["ditto"], json!({"inherit": true, "types": ["Normal", "Water"]}));
    let learnset = json!({"mosstoss": ["4M", "4L9"], "nudge": ["4M", "4L1"], "sapsip": ["4T"]});
    assert_eq!(fixture.export_table("learnsets.json")["ditto"], json!({"learnset": learnset}));
}

#[test]
fn exports_changed_move_properties() {
    let tackle = "res/moves/tackle/data.json";
    let fixture = CheckoutFixture::new()
        .add_constants("moves", &["MOVE_TACKLE"])
        .copy_file("res/moves/nudge/data.json", tackle)
        .set_field(tackle, "/accuracy", json!(95));
    let retail_flags = json!(["MOVE_FLAG_MAKES_CONTACT", "MOVE_FLAG_CAN_PROTECT", "MOVE_FLAG_CAN_MIRROR_MOVE"]);
    let fixture = fixture.set_field(tackle, "/flags", retail_flags);
    assert_eq!(fixture.export_table("moves.json").get("tackle"), None);
    let changes = [("/power", json!(50)), ("/accuracy", json!(0)), ("/pp", json!(5)), ("/type", json!("TYPE_WATER"))];
    let fixture = changes.into_iter().fold(fixture, |fixture, (path, value)| fixture.set_field(tackle, path, value));
    let entry = json!({"inherit": true, "type": "Water", "basePower": 50, "accuracy": true, "pp": 5});
    assert_eq!(fixture.export_table("moves.json")["tackle"], entry);
}

#[test]
fn exports_new_entries_and_lists_unsupported_features() {
    let fixture = CheckoutFixture::new()
        .add_constants("moves", &["MOVE_RETURN", "MOVE_SCALD"])
        .add_constants("pokemon_types", &["TYPE_FAIRY", "TYPE_SOUND"]);
    let fixture = fixture.copy_file("res/moves/doze/data.json", "res/moves/return/data.json").set_field(
        "res/moves/return/data.json",
        "/power",
        json!(102),
    );
    let fixture = fixture.set_species_field("oakhorn", "/pokedex_data/en/name", json!("<b>*OAK*"));
    let exported =
        fixture.read_hack().export(&Destination::new("marsh", &["gen4vgc2010"], &Dex::builtin()).unwrap()).unwrap();
    // The example has no retail species or moves, and the entries that remove them are omitted.
    let is_relevant = |line: &&str| !line.contains("\"Past\"") && !line.contains("{\"learnset\":{}}");
    let format_file = |(name, file): &(_, String)| {
        format!("{name}\n{}\n", file.lines().filter(is_relevant).collect::<Vec<_>>().join("\n"))
    };
    insta::assert_snapshot!(
        exported
            .files
            .iter()
            .filter(|(_, file)| !file.contains("exports.Scripts"))
            .map(format_file)
            .collect::<Vec<_>>()
            .join("\n")
            + &format_diagnostics(&exported.warnings)
    );
}

#[test]
fn generates_valid_format_names() {
    let dex = Dex::builtin();
    let names = |directory: &str, formats: &[&str]| match Destination::new(directory, formats, &dex) {
        Ok(destination) => destination.list_format_names().collect::<Vec<_>>().join(", "),
        Err(error) => error.to_string(),
    };
    assert_eq!(names("gen4dark-marsh", &[]), "[Gen 4] Dark Marsh OU");
    assert_eq!(names("platinum", &["gen4ou", "[Gen 4] OU", "gen4uu"]), "[Gen 4] Platinum Hack OU, [Gen 4] Platinum UU");
    assert_eq!(names(&"long".repeat(20), &["gen4ou"]).len(), 50);
    for (directory, formats, messages) in [
        ("gen4", &["gen4ou"][..], "Showdown already has a mod named `gen4`"),
        ("it's", &["gen4ou"], "a mod is named after its directory"),
        ("marsh", &["gen9ou"], "a hack does not apply to [Gen 9] OU"),
        ("marsh", &["Sleep Clause Mod"], "unknown format"),
        ("marsh", &["gen4ou", "gen4platinumou"], "have different tiers"),
    ] {
        assert!(names(directory, formats).contains(messages), "{}", names(directory, formats));
    }
}
