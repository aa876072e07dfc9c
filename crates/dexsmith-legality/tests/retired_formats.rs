//! Formats that Showdown has removed, and the formats files that define the same regulations.

#![cfg(test)]

use dexsmith_dex::{Dex, Rule, SpeciesId};
use dexsmith_legality::{Rules, Validator, with_formats};
use dexsmith_team::Team;

#[track_caller]
fn is_banned(format: &str, species_name: &str, dex: &Dex) -> bool {
    let rules = Rules::new(format, dex).unwrap();
    rules.is_species_banned(rules.get_game().get_species(dex.find_id::<SpeciesId>(species_name).unwrap()).unwrap())
}

#[test]
fn applies_the_bans_and_the_game_of_each_regulation() {
    let dex = &Dex::builtin();
    for (format, allowed_species, banned_species) in [
        ("[Gen 9] VGC 2023 Series 1", "Garchomp", "Flutter Mane"),
        ("gen9vgc2023series2", "Flutter Mane", "Chi-Yu"),
        ("gen9vgc2023regulationd", "Urshifu", "Ogerpon"),
        ("gen9vgc2023regulationebo3", "Ogerpon", "Incineroar"),
        ("vgc2026regf", "Incineroar", "Koraidon"),
        ("gen9vgc2024reghbo3", "Archaludon", "Raging Bolt"),
        ("gen9bssregj", "Arceus", "Pidgey"),
        ("gen8vgc2021series10", "Zacian", "Mew"),
    ] {
        assert!(!is_banned(format, allowed_species, dex) && is_banned(format, banned_species, dex), "{format}");
    }
}

#[test]
fn limits_sketch_before_the_indigo_disk() {
    let dex = Dex::builtin();
    let team = Team::unpack(&["Smeargle|||OwnTempo|Protect,RageFist||4,,,,,|||||"; 4].join("]"), &dex).unwrap();
    let is_legal = |format: &str| {
        let format = format!("{format}@@@+Smeargle,!!Min Source Gen=1");
        let verdict = Validator::new(&format, &dex).unwrap().validate(&team);
        verdict.problems.iter().all(|problem| problem.field != Some(dexsmith_team::SetField::Move(1)))
    };
    assert!(is_legal("gen9vgc2024regf") && !is_legal("gen9vgc2023regulatione"));
}

#[test]
fn lets_a_formats_file_use_the_name_of_a_retired_format() {
    let file = r#"
        [[format]]
        name = "[Gen 9] VGC 2023 Regulation E"
        base = "gen9vgc2023regd"
        bans = ["Garchomp"]
        [[format]]
        name = "VGC 2024 Reg H"
        base = "gen9ou"
    "#;
    let dex = &with_formats(&Dex::builtin(), file).unwrap();
    assert!(is_banned("gen9vgc2023regulatione", "Garchomp", dex));
    assert!(!is_banned("vgc2024regh", "Great Tusk", dex) && is_banned("gen9vgc2024regh", "Great Tusk", dex));
    assert!(!dex.get_current_row::<Rule>(dex.find_id("gen9vgc2023regulatione").unwrap()).unwrap().is_retired.is_set());
}

#[test]
fn extends_the_paradox_tag_only_in_a_formats_file() {
    let file = r#"
        [[format]]
        name = "League"
        base = "gen9ubers"
        bans = ["Paradox"]
        unbans = ["Iron Crown"]
        [[format]]
        name = "Open League"
        base = "League"
        unbans = ["Paradox"]
        [[format]]
        name = "Other League"
        base = "gen9ubers"
    "#;
    let dex = &with_formats(&Dex::builtin(), file).unwrap();
    for name in ["Gouging Fire", "Raging Bolt", "Iron Boulder"] {
        assert!(is_banned("league", name, dex), "{name}");
        for format in ["openleague", "league@@@+Paradox", "otherleague@@@-Paradox", "gen9ubers@@@-Paradox"] {
            assert!(!is_banned(format, name, dex), "{name} in {format}");
        }
    }
    assert!(is_banned("league", "Great Tusk", dex) && !is_banned("league", "Iron Crown", dex));
}
