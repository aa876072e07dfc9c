//! Computed stats. The expected values are those of Showdown's battles.

#![cfg(test)]

use dexsmith_core::{TeamInput, Workspace};

fn compute_stats(format: &str, team: &str) -> Vec<[u32; 6]> {
    let calculator = Workspace::default().create_stat_calculator(Some(format.into())).unwrap();
    let (team_stats, _) = calculator.compute_input_stats(TeamInput::Text(team)).unwrap();
    team_stats.iter().map(|set_stats| set_stats.stats.0).collect()
}

#[test]
fn applies_the_formula_and_the_level_of_each_format() {
    let pikachu = "Pikachu||||Thunderbolt|Timid|32,,,,,32|||||";
    for (format, expected) in [
        ("gen9ou", [219, 131, 116, 136, 136, 246]),
        ("gen9vgc2025regi", [114, 67, 60, 70, 70, 125]),
        ("gen9lc", [20, 10, 10, 11, 11, 16]),
        ("gen9championsou", [142, 67, 60, 70, 70, 156]),
        ("gen7letsgoou", [142, 68, 61, 71, 71, 123]),
        ("gen1ou", [218, 145, 95, 135, 135, 223]),
        ("gen9natureswap", [219, 216, 116, 136, 136, 169]),
        ("gen9350cup", [289, 230, 196, 236, 236, 444]),
    ] {
        assert_eq!(compute_stats(format, pikachu), [expected], "{format}");
    }
}

#[test]
fn fills_in_the_evs_and_the_hidden_power_dvs_of_generation_2() {
    assert_eq!(compute_stats("gen2ou", "Zapdos||||HiddenPowerIce|||||||"), [[383, 278, 264, 348, 278, 298]]);
}

#[test]
fn gives_shedinja_one_hp() {
    assert_eq!(compute_stats("gen7ou", "Shedinja||||Protect||252,,,,,|||||")[0][0], 1);
}

#[test]
fn takes_one_base_stat_from_the_god_in_godly_gift() {
    let team_stats = compute_stats("gen9godlygift", "Pikachu||||Surf|||||||]Lugia||||Surf|||||||");
    assert_eq!(team_stats[0][0], team_stats[1][0]);
}
