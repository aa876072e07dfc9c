use dexsmith_dex::{Dex, Gender, Move, Stat, games, moves, species};
use dexsmith_hack::check_format;
use dexsmith_legality::Validator;
use serde_json::json;

use crate::fixture::CheckoutFixture;

#[test]
fn applies_species_data() {
    let applied_hack = CheckoutFixture::new()
        .set_species_field("oakhorn", "/gender_ratio", json!("GENDER_RATIO_FEMALE_ONLY"))
        .apply_hack();
    let mossling = applied_hack.get_species("Mossling");
    let oakhorn = applied_hack.get_species("Oakhorn");
    assert_eq!(mossling.base_stats.0, [50, 40, 60, 45, 55, 25]);
    assert_eq!(mossling.types.map(|id| applied_hack.get_name(id.to_option())), ["Grass", ""]);
    assert_eq!((mossling.weight_hectograms, mossling.female_per_mille, mossling.gender.to_option()), (65, 500, None));
    assert_eq!((oakhorn.gender.to_option(), oakhorn.evo_level), (Some(Gender::Female), 24));
    let marsh = applied_hack.get_species("Oakhorn-Marsh");
    assert_eq!(
        (marsh.base_species, marsh.base_stats[Stat::Atk], marsh.weight_hectograms),
        (oakhorn.id, 85, oakhorn.weight_hectograms)
    );
}

#[test]
fn accepts_every_learn_method() {
    let applied_hack = CheckoutFixture::new().apply_hack();
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Oakhorn-Marsh/- Root Ram/- Moss Toss/- Sap Sip/- Doze"), "");
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Mossling/- Root Ram"), "cannot-learn");
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Oakhorn/Level: 23/- Nudge"), "underleveled");
    assert_eq!(applied_hack.list_problem_codes("gen4lc", "Mossling/Level: 5/- Nudge"), "");
}

#[test]
fn applies_to_exactly_the_supported_formats() {
    let applied_hack = CheckoutFixture::new().apply_hack();
    let dex = Dex::builtin();
    let supported_formats: Vec<_> = dex
        .list_formats()
        .map(|format| dex.get_name(format.id))
        .filter(|name| check_format(name, &dex).is_ok())
        .collect();
    assert!(supported_formats.len() >= 17 && supported_formats.contains(&"[Gen 4] VGC 2009"), "{supported_formats:?}");
    for format in supported_formats {
        let validator = Validator::new(format, applied_hack.game.get_dex()).unwrap();
        assert!(validator.get_game().get_species(applied_hack.get_species("Oakhorn").id).is_some(), "{format}");
    }
    assert!(check_format("gen5ou@@@+Uber", &dex).is_err());
}

#[test]
fn removes_events_and_transfers_and_keeps_tiers() {
    let fixture = CheckoutFixture::new()
        .add_constants("moves", &["MOVE_WISH", "MOVE_SEISMIC_TOSS"])
        .add_species(&["blissey", "darkrai", "reshiram"]);
    let applied_hack = fixture.apply_hack();
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Blissey/- Wish/- Seismic Toss"), "cannot-learn cannot-learn");
    assert_eq!(applied_hack.list_problem_codes("gen4ubers", "Darkrai/Level: 1/- Nudge"), "");
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Darkrai/- Nudge"), "banned-species");
    assert_eq!(applied_hack.list_problem_codes("gen4zu", "Reshiram/- Nudge"), "");
}

#[test]
fn removes_species_and_moves_absent_from_hack() {
    let applied_hack = CheckoutFixture::new()
        .add_constants("moves", &["MOVE_SKETCH", "MOVE_SURF"])
        .set_level_up_moves("oakhorn", &["MOVE_SKETCH"])
        .apply_hack();
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Oakhorn/- Surf/- Spore"), "not-in-game");
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Unown-B/- Nudge"), "not-in-game");
    // This format unbans Mew by name.
    assert!(applied_hack.list_problem_codes("gen4doublesou", "Mew/- Surf").contains("cannot-learn"));
    let gen5 = applied_hack.game.get_dex().get_game(games::GEN5).unwrap();
    assert!(!gen5.get_species(species::UNOWN).unwrap().nonstandard.is_some());
}

#[test]
fn derives_formes_without_data_from_base_species() {
    let applied_hack = CheckoutFixture::new().add_species(&["arceus", "unown", "cherrim", "sawsbuck"]).apply_hack();
    for (forme, first_type) in
        [("Arceus-Fire", "Fire"), ("Unown-Z", "Grass"), ("Cherrim-Sunshine", "Grass"), ("Sawsbuck-Winter", "Grass")]
    {
        let forme_data = applied_hack.get_species(forme);
        assert_eq!(
            (forme_data.base_stats[Stat::Hp], applied_hack.get_name(forme_data.types[0].to_option())),
            (50, first_type),
            "{forme}"
        );
    }
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Sawsbuck-Winter/- Nudge"), "");
}

#[test]
fn merges_learnsets_of_interchangeable_formes() {
    let fixture =
        CheckoutFixture::new().add_constants("moves", &["MOVE_HYDRO_PUMP"]).add_species(&["rotom", "wormadam"]);
    let applied_hack = fixture.add_form("rotom", "wash").add_form("wormadam", "trash").apply_hack();
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Rotom-Wash/- Hydro Pump/- Moss Toss"), "");
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Rotom/- Root Ram/- Hydro Pump"), "cannot-learn");
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Wormadam/- Root Ram"), "cannot-learn");
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Rotom-Mow/- Nudge"), "not-in-game");
}

#[test]
fn includes_hardcoded_learnset_moves() {
    let moves = ["MOVE_DRACO_METEOR", "MOVE_BLAST_BURN", "MOVE_VOLT_TACKLE", "MOVE_AGILITY"];
    let fixture = CheckoutFixture::new().add_constants("moves", &moves).add_species(&[
        "charizard",
        "pichu",
        "nincada",
        "ninjask",
        "shedinja",
    ]);
    let fixture = fixture.add_constants("pokemon_types", &["TYPE_DRAGON"]).set_species_field(
        "charizard",
        "/types/1",
        json!("TYPE_DRAGON"),
    );
    let evolutions =
        json!([["EVO_LEVEL_NINJASK", 20, "SPECIES_NINJASK"], ["EVO_LEVEL_SHEDINJA", 20, "SPECIES_SHEDINJA"]]);
    let fixture = fixture
        .add_constants("evolution_methods", &["EVO_LEVEL_NINJASK", "EVO_LEVEL_SHEDINJA"])
        .set_species_field("nincada", "/evolutions", evolutions);
    let applied_hack = fixture
        .set_species_field("ninjask", "/learnset/by_level", json!([[1, "MOVE_ROOT_RAM"], [38, "MOVE_AGILITY"]]))
        .apply_hack();
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Charizard/- Draco Meteor/- Blast Burn"), "");
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Pichu/- Volt Tackle/- Draco Meteor"), "cannot-learn");
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Shedinja/- Agility/- Root Ram"), "cannot-learn");
}

#[test]
fn reads_machines_from_files_then_c_table_then_retail() {
    let fixture = CheckoutFixture::new().add_constants("moves", &["MOVE_FOCUS_PUNCH", "MOVE_SURF"]);
    let set = "Mossling/- Focus Punch/- Surf";
    assert_eq!(fixture.apply_hack().list_problem_codes("gen4ou", set), "cannot-learn cannot-learn");

    let fixture_without_items = fixture.remove_files("res/items");
    let applied_hack = fixture_without_items.apply_hack();
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Mossling/- Focus Punch"), "");
    applied_hack.assert_warning_contains("machines with no file teach their retail move: TM01 (");
    applied_hack.assert_warning_contains("teach nothing: TM02, TM03, HM01 (");

    fixture_without_items
        .clone()
        .write_file("src/item.c", "[TMHM_ID(TM01)] = MAX_MOVES,")
        .apply_hack()
        .assert_warning_contains("retail move: TM01 (");

    let table =
        "u16 sTMHMMoves[] = {\r\n  // [TMHM_ID(TM01)] = MOVE_FOCUS_PUNCH,\r\n  [TMHM_ID(TM01)]  = MOVE_SURF\r\n};";
    let applied_hack = fixture_without_items.write_file("src/item.c", table).apply_hack();
    assert_eq!(
        [set, "Mossling/- Surf"].map(|set| applied_hack.list_problem_codes("gen4ou", set)),
        ["cannot-learn", ""]
    );
}

#[test]
fn reads_moves_from_either_directory_or_showdown() {
    let fixture = CheckoutFixture::new().add_constants("moves", &["MOVE_SURF"]);
    let get_power =
        |fixture: &CheckoutFixture| fixture.apply_hack().game.get_row::<Move>(moves::SURF).unwrap().base_power;
    assert_eq!(get_power(&fixture), 95);
    fixture.apply_hack().assert_warning_contains("moves with no file use Showdown's data: Surf (");
    for directory in ["res/moves", "res/battle/moves"] {
        assert_eq!(
            get_power(&fixture.clone().copy_file("res/moves/nudge/data.json", &format!("{directory}/surf/data.json"))),
            35
        );
    }
}

#[test]
fn reports_errors_from_all_file_kinds() {
    let fixture = CheckoutFixture::new().set_species_field("oakhorn", "/abilities/0", json!("ABILITY_DAMP_COT"));
    let fixture = fixture.set_field("res/moves/doze/data.json", "/class", json!("STATUS")).set_field(
        "res/moves/nudge/data.json",
        "/power",
        json!(300),
    );
    let fixture = fixture.replace_text("res/moves/sap_sip/data.json", "\"priority\"", "\"priorty\"");
    insta::assert_snapshot!(
        fixture.set_field("res/items/data/tm02.json", "/teachesMove", json!("MOVE_SURF")).try_read_hack().unwrap_err()
    );
}

#[test]
fn reports_unknown_range_or_flag() {
    const NUDGE_PATH: &str = "res/moves/nudge/data.json";
    let flags = json!(["MOVE_FLAG_HIDES_SHADOWS", "MOVE_FLAG_MAKE_CONTACT"]);
    let fixture = CheckoutFixture::new()
        .set_field(NUDGE_PATH, "/range", json!("RANGE_USR"))
        .set_field(NUDGE_PATH, "/flags", flags);
    let expected_warning = "are ignored: `RANGE_USR` for Nudge, `MOVE_FLAG_MAKE_CONTACT` for Nudge (";
    fixture.apply_hack().assert_warning_contains(expected_warning);

    let ranges = "RANGE_SINGLE_TARGET\nRANGE_USER = 16\nRANGE_ADJACENT_OPPONENTS\n";
    let flags = "MOVE_FLAG_MAKES_CONTACT\nMOVE_FLAG_CAN_PROTECT\nMOVE_FLAG_HIDES_SHADOWS\n";
    let add_lists = |range: &str, flag: &str| {
        let fixture = fixture.clone().write_file("generated/move_ranges.txt", [ranges, range].concat());
        fixture.write_file("generated/move_flags.txt", [flags, flag].concat())
    };
    insta::assert_snapshot!(add_lists("", "").try_read_hack().unwrap_err());
    add_lists("RANGE_USR", "MOVE_FLAG_MAKE_CONTACT").apply_hack().assert_warning_contains(expected_warning);
}

#[test]
fn ignores_egg_moves_past_the_games_limit() {
    let mut egg_moves = vec!["MOVE_DOZE"; 16];
    egg_moves.push("MOVE_ROOT_RAM");
    let fixture = CheckoutFixture::new().set_species_field("mossling", "/learnset/egg_moves", json!(egg_moves));
    assert_eq!(fixture.apply_hack().list_problem_codes("gen4ou", "Mossling/- Root Ram/- Doze"), "cannot-learn");
    let fixture = fixture.write_file("include/constants/daycare.h", "#define MAX_EGG_MOVES 17");
    assert_eq!(fixture.apply_hack().list_problem_codes("gen4ou", "Mossling/- Root Ram/- Doze"), "");
}

#[test]
fn ignores_evolution_above_the_maximum_level() {
    assert_eq!(
        CheckoutFixture::new()
            .set_species_field("mossling", "/evolutions/0/1", json!(100))
            .apply_hack()
            .get_prevo_name("Oakhorn"),
        "Mossling"
    );
    assert_eq!(
        CheckoutFixture::new()
            .set_species_field("mossling", "/evolutions/0/1", json!(101))
            .apply_hack()
            .get_prevo_name("Oakhorn"),
        ""
    );
}
