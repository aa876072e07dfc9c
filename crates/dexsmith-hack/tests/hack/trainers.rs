//! Trainers as teams, in the change list and on the site.

use dexsmith_hack::{Changes, ImportFile, TrainerFormat};
use serde_json::{Value, json};

use crate::fixture::{CheckoutFixture, ENCOUNTER_PATH, MOSSLING_PATH, TRAINER_PATH};

fn export_trainers(fixture: &CheckoutFixture, format: TrainerFormat) -> String {
    let world = fixture.read_world();
    world.export_trainers(&[], format, &world.hack.lay_over().unwrap().dex).unwrap()
}

fn import_trainers(fixture: &CheckoutFixture, text: &str) -> Result<(CheckoutFixture, String), String> {
    let world = fixture.read_world();
    let input = ImportFile { path: "a.txt", bytes: text.as_bytes() };
    fixture.apply_import(world.import_trainers(&fixture.0, &[input], &world.hack.lay_over().unwrap().dex))
}

#[test]
fn derives_set_as_game_does() {
    // The seed is 50 + 12 + 1 + 1, and class 2 advances the generator twice, which gives nature 14.
    let sets: Value = serde_json::from_str(&export_trainers(&CheckoutFixture::new(), TrainerFormat::Calc)).unwrap();
    let expected_set = json!({
        "level": 12, "ability": "Damp Coat", "nature": "Naive", "gender": "M", "moves": ["Nudge", "Moss Toss"],
        "ivs": {"hp": 6, "at": 6, "df": 6, "sa": 6, "sd": 6, "sp": 6},
    });
    assert_eq!(sets, json!({"Mossling": {"hiker_alder": expected_set}}));
}

#[test]
fn rewrites_only_the_edited_value() {
    let fixture = CheckoutFixture::new();
    let text = export_trainers(&fixture, TrainerFormat::Export);
    for (old_line, new_line, old_json, new_json) in [
        ("", "", "", ""),
        ("Level: 12", "Level: 13", "12", "13"),
        ("(M)", "(M) @ Acorn", "\"item\": null", "\"item\": \"ITEM_ACORN\""),
        (
            "- Nudge  \n- Moss Toss",
            "- Doze",
            "\"moves\": null",
            "\"moves\": [\n                \"MOVE_DOZE\"\n            ]",
        ),
        (" 6 ", " 31 ", "50", "255"),
    ] {
        let (imported, _) = import_trainers(&fixture, &text.replace(old_line, new_line)).unwrap();
        assert_eq!(imported.get_text(TRAINER_PATH), fixture.get_text(TRAINER_PATH).replace(old_json, new_json));
    }
}

#[test]
fn new_member_with_item_gives_every_member_an_item_field() {
    let fixture = CheckoutFixture::new();
    let text = export_trainers(&fixture, TrainerFormat::Export) + "Oakhorn-Marsh @ Acorn\nLevel: 30\nEVs: 4 HP\n- Doze";
    let (imported, messages) = import_trainers(&fixture, &text).unwrap();
    let party = &serde_json::from_str::<Value>(&imported.get_text(TRAINER_PATH)).unwrap()["party"];
    assert_eq!(
        [&party[0]["item"], &party[0]["moves"][1], &party[1]["form"]],
        [&json!("ITEM_NONE"), &json!("MOVE_MOSS_TOSS"), &json!(1)]
    );
    assert!(messages.contains("will have no EVs"), "{messages}");
}

#[test]
fn rejects_team_that_cannot_be_stored() {
    for (text, expected_message) in [
        ("=== hiker_aldre ===\nMossling", "did you mean hiker_alder?"),
        ("=== hiker_alder ===\nPikachu\n- Nudge", "has no species called `Pikachu`"),
        ("=== hiker_alder ===\nMossling\n- Surf", "has no move called `Surf`"),
        ("=== hiker_alder ===\nMossling\nLevel: 101", "level 101 is not from 1 to 100"),
        ("=== hiker_alder ===\nMossling\nIVs: 0 Atk", "one IV from 0 to 31"),
    ] {
        let messages = import_trainers(&CheckoutFixture::new(), text).err().unwrap();
        assert!(messages.contains(expected_message), "{messages}");
    }
}

#[test]
fn change_list_has_trainers_and_encounters() {
    let hack = CheckoutFixture::new().replace_text(TRAINER_PATH, "12", "15").replace_text(
        ENCOUNTER_PATH,
        "\"night\"",
        "\"swarms\"",
    );
    let markdown = Changes::between_worlds(&CheckoutFixture::new().read_world(), &hack.read_world()).to_markdown();
    for expected_line in [
        "- **Pokémon 1:** Mossling, level 12, IVs 6 → Mossling, level 15, IVs 6",
        "- **Swarm:** none → Oakhorn 20% (level 3)",
        "- **Walking, night:** Mossling 90% (level 3–5), Oakhorn 10% (level 5) → none",
    ] {
        assert!(markdown.contains(expected_line), "{markdown}");
    }
}

#[test]
fn change_list_states_blanket_change_once() {
    let directories: Vec<_> = ('a'..='y').map(|letter| format!("fern{letter}")).collect();
    let base = CheckoutFixture::new().add_species(&directories.iter().map(String::as_str).collect::<Vec<_>>());
    let hack =
        directories.iter().fold(base.clone(), |hack, name| hack.set_species_field(name, "/base_friendship", json!(0)));
    assert_eq!(
        Changes::between(&base.read_hack(), &hack.read_hack()).to_markdown().trim_end(),
        "## Species\n\n### Base friendship: 25 species\n\n- **Base friendship:** 70 → 0\n\
        - **Applies to:** all except Mossling, Oakhorn, Oakhorn-Marsh"
    );
}

#[test]
fn site_keeps_markup_as_text() {
    let world = CheckoutFixture::new().replace_text(MOSSLING_PATH, "\"MOSSLING\"", "\"</script>\"").read_world();
    let site = world.build_site(None, "<b>");
    assert_eq!(
        (site.len(), site["index.html"].matches("</script>").count(), site["index.html"].contains("<b>")),
        (1, 2, false)
    );
}

#[test]
fn reads_older_key_and_named_form() {
    let fixture = CheckoutFixture::new()
        .replace_text(TRAINER_PATH, "iv_scale", "power")
        .replace_text(TRAINER_PATH, "MOSSLING", "OAKHORN")
        .set_field(TRAINER_PATH, "/party/0/form", json!("OAKHORN_FORM_MARSH"));
    let text = export_trainers(&fixture, TrainerFormat::Export);
    assert!(text.contains("Oakhorn-Marsh") && text.contains("IVs: 6 HP"), "{text}");
    let (imported, _) = import_trainers(&fixture, &text.replace(" 6 ", " 31 ")).unwrap();
    assert_eq!(imported.get_text(TRAINER_PATH), fixture.get_text(TRAINER_PATH).replace("50", "255"));
}
