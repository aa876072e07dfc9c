use dexsmith_hack::Changes;
use serde_json::{Value, json};

use crate::fixture::CheckoutFixture;

const MOSS_TOSS_PATH: &str = "res/moves/moss_toss/data.json";

/// The example, with a second member in each list that has only one.
fn create_old_fixture() -> CheckoutFixture {
    let lists = [
        ("abilities", "ABILITY_LEVITATE"),
        ("exp_rates", "EXP_RATE_SLUGGISH"),
        ("pokemon_colors", "MON_COLOR_TEAL"),
        ("pokemon_body_shapes", "SHAPE_FLAT"),
        ("evolution_methods", "EVO_FULL_MOON"),
    ];
    lists.into_iter().fold(CheckoutFixture::new(), |fixture, (list, name)| fixture.add_constants(list, &[name]))
}

fn compare_with_old(new: &CheckoutFixture) -> Changes {
    Changes::between(&create_old_fixture().read_hack(), &new.read_hack())
}

#[track_caller]
fn assert_lines(new: &CheckoutFixture, heading: &str, lines: &str) {
    let markdown = compare_with_old(new).to_markdown().replace("**", "");
    let actual_lines: Vec<_> = markdown.lines().filter(|line| !line.is_empty() && !line.starts_with("## ")).collect();
    assert_eq!(actual_lines.join("\n"), format!("### {heading}\n- {}", lines.replace('\n', "\n- ")));
}

#[test]
fn finds_no_change_between_equivalent_checkouts() {
    let equivalent_fixture = create_old_fixture()
        .set_species_field("mossling", "/learnset/by_tm", json!(["TM03", "TM1"]))
        .replace_text("generated/moves.txt", "MOVE_DOZE", "MOVE_DOZE # nap");
    let changes = compare_with_old(&equivalent_fixture.edit_json("res/pokemon/mossling/data.json", |data| {
        data["pokedex_data"].as_object_mut().unwrap().remove("weight_pounds");
        data["pokedex_data"]["weight_kilograms"] = json!(6.5);
    }));
    assert!(changes.is_empty());
    assert_eq!(changes.to_markdown(), "");
    assert_eq!(
        serde_json::from_str::<Value>(&changes.to_json()).unwrap(),
        json!({"species": [], "moves": [], "teaching": [], "type_chart": []})
    );
    assert!(changes.to_html().contains("Nothing changed."));
}

#[test]
fn lists_each_species_field() {
    for (path, value, lines) in [
        ("/base_stats/speed", json!(15), "Stats: Speed 25 → 15 (-10), Total 275 → 265 (-10)"),
        ("/base_stats/special_attack", json!(50), "Stats: Sp. Atk 45 → 50 (+5), Total 275 → 280 (+5)"),
        ("/types/1", json!("TYPE_WATER"), "Types: Grass → Grass/Water"),
        ("/abilities/1", json!("ABILITY_LEVITATE"), "Abilities: Damp Coat → Damp Coat or Levitate"),
        ("/gender_ratio", json!("GENDER_RATIO_NO_GENDER"), "Gender: 50% female → genderless"),
        ("/egg_groups/1", json!("EGG_GROUP_GRASS"), "Egg groups: Grass and Field → Grass"),
        ("/catch_rate", json!(3), "Catch rate: 190 → 3"),
        ("/exp_rate", json!("EXP_RATE_SLUGGISH"), "Growth rate: Medium Fast → Sluggish"),
        ("/ev_yields/speed", json!(2), "EV yield: 1 Defense → 1 Defense, 2 Speed"),
        ("/held_items/rare", json!("ITEM_TM02"), "Wild held items: none → TM02 (5%)"),
        ("/base_exp_reward", json!(60), "Base experience: 58 → 60"),
        ("/base_friendship", json!(0), "Base friendship: 70 → 0"),
        ("/hatch_cycles", json!(5), "Egg cycles: 20 → 5"),
        ("/safari_flee_rate", json!(9), "Great Marsh flee rate: 0 → 9"),
        ("/body_color", json!("MON_COLOR_TEAL"), "Colour: Green → Teal"),
        ("/offspring", json!("SPECIES_OAKHORN"), "Eggs hatch into: Mossling → Oakhorn"),
        ("/footprint/has", json!(false), "Footprint: Small, Cute → none"),
        ("/catching_show/rarity", json!(1), "Pal Park rarity: 30 → 1"),
        ("/pokedex_data/height_inches", json!(39), "Height: 0.3 m → 1.0 m"),
        ("/pokedex_data/weight_pounds", json!(22), "Weight: 6.5 kg → 10.0 kg"),
        ("/pokedex_data/body_shape", json!("SHAPE_FLAT"), "Shape: Round → Flat"),
        ("/pokedex_data/en/name", json!("MOSSY"), "Name in the game: MOSSLING → MOSSY"),
        ("/pokedex_data/de/category", json!("Stein"), "German Pokédex category: Moos → Stein"),
        (
            "/pokedex_data/en/entry_text/1",
            json!("of oaks."),
            "Pokédex entry: It naps on the shady side of old stones. → It naps on the shady side of oaks.",
        ),
        ("/evolutions/0/1", json!(18), "Evolutions changed: Oakhorn (at level 24 → at level 18)"),
        (
            "/evolutions/0",
            json!(["EVO_USE_ITEM", "ITEM_ACORN", "SPECIES_OAKHORN"]),
            "Evolutions changed: Oakhorn (at level 24 → with Acorn)",
        ),
        (
            "/evolutions/0",
            json!(["EVO_FULL_MOON", "MOVE_DOZE", "SPECIES_MOSSLING"]),
            "Evolutions gained: Mossling (by full moon: Doze)\nEvolutions lost: Oakhorn (at level 24)",
        ),
        ("/learnset/by_level/1/0", json!(7), "Level-up moves moved: Moss Toss (level 9 → level 7)"),
        (
            "/learnset/by_level/1/1",
            json!("MOVE_DOZE"),
            "Level-up moves gained: Doze (level 9)\nLevel-up moves lost: Moss Toss (level 9)",
        ),
        (
            "/learnset/by_tm/1",
            json!("HM01"),
            "Machine moves gained: Sap Sip (HM01)\nMachine moves lost: Moss Toss (TM03)",
        ),
        ("/learnset/by_tutor", json!([]), "Tutor moves lost: Sap Sip"),
        ("/learnset/egg_moves/0", json!("MOVE_ROOT_RAM"), "Egg moves gained: Root Ram\nEgg moves lost: Doze"),
    ] {
        assert_lines(&create_old_fixture().set_species_field("mossling", path, value), "Mossling", lines);
    }
    assert_lines(
        &create_old_fixture().set_species_field("oakhorn/forms/marsh", "/catch_rate", json!(1)),
        "Oakhorn-Marsh",
        "Catch rate: 60 → 1",
    );
}

#[test]
fn lists_each_move_machine_and_tutor_field() {
    for (path, value, line) in [
        ("/power", json!(65), "Power: 50 → 65"),
        ("/accuracy", json!(0), "Accuracy: 95 → never misses"),
        ("/pp", json!(20), "PP: 25 → 20"),
        ("/type", json!("TYPE_WATER"), "Type: Grass → Water"),
        ("/class", json!("CLASS_PHYSICAL"), "Category: Special → Physical"),
        ("/priority", json!(-1), "Priority: 0 → -1"),
        ("/effect/chance", json!(10), "Effect: lower speed hit (30%) → lower speed hit (10%)"),
        ("/range", json!("RANGE_ALL_ADJACENT"), "Range: single target → all adjacent"),
        ("/flags", json!([]), "Flags: can protect → none"),
    ] {
        assert_lines(&create_old_fixture().set_field(MOSS_TOSS_PATH, path, value), "Moss Toss", line);
    }
    assert_lines(
        &create_old_fixture().set_field("res/items/data/tm01.json", "/teachesMove", json!("MOVE_DOZE")),
        "Machines",
        "TM01: Nudge → Doze",
    );
    let discounted_fixture = create_old_fixture().set_field("res/pokemon/move_tutors.json", "/0/greenCost", json!(0));
    assert_lines(
        &discounted_fixture,
        "Tutors",
        "Moves changed: Sap Sip (Old Grove, 2 blue and 6 green shards → Old Grove, 2 blue shards)",
    );
}

#[test]
fn lists_added_and_removed_species() {
    let new = create_old_fixture().add_species(&["sylveon"]).write_file("res/pokemon/form_registry.json", "{}");
    let new = new.set_species_field("mossling", "/base_stats/hp", json!(55)).set_species_field(
        "mossling",
        "/learnset/by_level/1/0",
        json!(7),
    );
    insta::assert_snapshot!("markdown", compare_with_old(&new).to_markdown());
    insta::assert_snapshot!("json", compare_with_old(&new).to_json());
}

#[test]
fn escapes_markup_in_names() {
    let changes = compare_with_old(&create_old_fixture().set_species_field(
        "mossling",
        "/pokedex_data/en/name",
        json!("<script>*[a](http://b)\n# c"),
    ));
    assert!(
        changes.to_markdown().ends_with("MOSSLING → \\<script\\>\\*\\[a\\](http:\\//b) \\# c\n"),
        "{}",
        changes.to_markdown()
    );
    assert_eq!(changes.to_html().matches("<script>").count(), 1);
}

#[test]
fn escapes_control_and_bidirectional_characters_in_every_format() {
    let hostile_text = json!("A\u{1b}[2J\u{9b}\u{202e}B");
    let edited = create_old_fixture().set_species_field("mossling", "/pokedex_data/en/name", hostile_text.clone());
    let edited = ["/name", "/effect/type", "/range", "/flags/0"]
        .into_iter()
        .fold(edited, |edited, pointer| edited.set_field(MOSS_TOSS_PATH, pointer, hostile_text.clone()));
    let changes = compare_with_old(&edited);
    for output in [changes.to_markdown(), changes.to_json(), changes.to_html(), edited.get_export_warnings()] {
        assert!(output.contains("202e") && !output.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{output}");
    }
    assert_eq!(
        serde_json::from_str::<Value>(&changes.to_json()).unwrap()["species"][0]["name_in_the_game"]["new"],
        hostile_text
    );
}
