//! The legal values of a field.

#![cfg(test)]

use dexsmith_dex::Dex;
use dexsmith_legality::Validator;
use dexsmith_repair::{OptionField, OptionsError, list_options};
use dexsmith_team::Team;

const TEAM: &str = "Garchomp||Leftovers|Levitate|Earthquake||4,,,,,|||||]Pikachu||LightBall|Static|Surf||4,,,,,|||||";

#[test]
fn reports_the_problem_that_each_value_adds() {
    let dex = Dex::builtin();
    let validator = Validator::new("gen9ou@@@Item Clause = 1", &dex).unwrap();
    let team = Team::parse(TEAM, &dex).unwrap();
    for (slot, field, name, expected_code) in [
        (0, OptionField::NewMove, "Outrage", None),
        (0, OptionField::NewMove, "Earthquake", Some("duplicate-move")),
        (1, OptionField::NewMove, "Outrage", Some("cannot-learn")),
        (0, OptionField::Move(0), "Earthquake", None),
        (0, OptionField::Item, "Leftovers", None),
        (0, OptionField::Item, "Light Ball", Some("item-clause")),
        (0, OptionField::Ability, "Rough Skin", None),
        (0, OptionField::Ability, "Levitate", Some("wrong-ability")),
        (1, OptionField::Species, "Raichu", None),
        (2, OptionField::Species, "Ogerpon-Wellspring", None),
        (2, OptionField::Species, "Garchomp", Some("species-clause")),
        (2, OptionField::Species, "Mewtwo", Some("banned-species")),
        (0, OptionField::TeraType, "Steel", None),
    ] {
        let options = list_options(&validator, &team, slot, field).unwrap();
        let option = options.iter().find(|option| option.edit.format_value(&dex).as_deref() == Some(name)).unwrap();
        assert_eq!(option.problem.as_ref().map(|problem| problem.get_code()), expected_code, "{field:?} {name}");
    }
    let error = list_options(&validator, &team, 2, OptionField::Item).unwrap_err();
    assert_eq!(error, OptionsError::SlotOutOfRange { slot: 2, set_count: 2 });
}

#[test]
fn allows_no_move_for_a_species_that_the_game_lacks() {
    let dex = Dex::builtin();
    let team = Team::parse("Pidgey|||KeenEye|Gust||4,,,,,|||||", &dex).unwrap();
    let options = list_options(&Validator::new("gen9ou", &dex).unwrap(), &team, 0, OptionField::NewMove).unwrap();
    assert!(!options.is_empty() && options.iter().all(|option| option.problem.is_some()));
}
