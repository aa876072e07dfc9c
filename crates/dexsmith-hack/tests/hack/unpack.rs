//! Archives back to JSON.

use dexsmith_hack::{ImportFile, UNPACKED_FILE_NAMES, unpack_species_archives};
use dexsmith_species::{Output, SequentialRunner, compile};
use serde_json::json;

use crate::fixture::{CheckoutFixture, MOSSLING_PATH};

fn build_archives(fixture: &CheckoutFixture) -> Vec<Output> {
    let mut outputs = compile(&fixture.0).outputs.unwrap();
    outputs.retain(|output| UNPACKED_FILE_NAMES.contains(&output.name.as_str()));
    outputs
}

fn unpack_archives(fixture: &CheckoutFixture, archives: &[Output]) -> Result<(CheckoutFixture, String), String> {
    let files: Vec<_> =
        archives.iter().map(|archive| ImportFile { path: &archive.name, bytes: &archive.bytes }).collect();
    fixture.apply_import(unpack_species_archives(&fixture.0, &files, &SequentialRunner))
}

#[test]
fn own_archives_change_nothing() {
    let fixture = CheckoutFixture::new();
    let (unpacked, messages) = unpack_archives(&fixture, &build_archives(&fixture)).unwrap();
    assert!(unpacked.0 == fixture.0 && messages.is_empty(), "{messages}");
}

#[test]
fn rebuilds_archives_of_hack_with_new_species() {
    let hack = CheckoutFixture::new()
        .add_species(&["fernling"])
        .replace_text(MOSSLING_PATH, "14.3", "99.9")
        .set_species_field("mossling", "/ev_yields/speed", json!(3))
        .set_species_field("oakhorn", "/learnset/by_tm", json!(["HM01"]))
        .set_species_field("oakhorn", "/evolutions", json!([["EVO_USE_ITEM", "ITEM_ACORN", "SPECIES_FERNLING"]]))
        .set_level_up_moves("oakhorn/forms/marsh", &["MOVE_DOZE"])
        .set_field("res/pokemon/oakhorn/sprite_data.json", "/shadow/x_offset", json!(-7));
    let checkout = CheckoutFixture::new().write_file("generated/species.txt", hack.get_text("generated/species.txt"));
    let archives = build_archives(&hack);
    let (unpacked, messages) = unpack_archives(&checkout, &archives).unwrap();
    assert_eq!(build_archives(&unpacked), archives);
    assert!(messages.contains("this file is new") && messages.lines().count() == 1, "{messages}");
}

#[test]
fn rejects_damaged_archive() {
    let fixture = CheckoutFixture::new();
    let archives = build_archives(&fixture);
    let describe_damage = |damage: fn(&mut Vec<u8>)| {
        let mut archive = archives[0].clone();
        damage(&mut archive.bytes);
        unpack_archives(&fixture, &[archive]).err().unwrap()
    };
    assert!(describe_damage(|bytes| bytes.clear()).contains("NARC header"));
    assert!(describe_damage(|bytes| bytes.truncate(100)).contains("it is truncated"));
    assert!(describe_damage(|bytes| bytes[35] = 1).contains("member 0 of 6 is out of bounds"));
    assert!(describe_damage(|bytes| bytes[24] = 5).contains("it has 5 records"));
    assert!(describe_damage(|bytes| bytes[100 + 44 + 6] = 99).contains("(`mossling`): type number 99 has no constant"));
}
