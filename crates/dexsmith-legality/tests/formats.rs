//! Format lookup, and the properties of every format.

use dexsmith_dex::{ByStat, Dex, Gender, Id, Rule, VALIDATOR_FINGERPRINT};
use dexsmith_legality::{FormatError, Problem, Validator, Verdict};
use dexsmith_team::{Name, Set, Team};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

#[test]
fn matches_fingerprint_of_compared_validator() {
    assert_eq!(VALIDATOR_FINGERPRINT, "80c12bdd", "Showdown's validator has changed: compare again, then update this");
}

#[test]
fn finds_format_by_id_name_or_alias() {
    let dex = Dex::builtin();
    for name in ["gen9ou", "[Gen 9] OU", " Gen 9 ou ", "OU"] {
        assert_eq!(dex.get_id_name(Validator::new(name, &dex).unwrap().get_format_id()), "gen9ou");
    }
}

#[test]
fn applies_inherited_rules_and_repeals() {
    let dex = Dex::builtin();
    let list_rules =
        |format| Validator::new(format, &dex).unwrap().list_rule_lines().map(|line| line.text).collect::<Vec<_>>();
    for rule in ["Species Clause", "EV Limit = Auto", "-Uber", "-OU", "-Baton Pass"] {
        assert!(list_rules("gen9uu").iter().any(|line| line == rule), "{rule}");
    }
    let has_sleep_clause = |format| list_rules(format).iter().any(|line| line == "Sleep Clause Mod");
    assert!(has_sleep_clause("gen9ubers") && !has_sleep_clause("gen9ou"));
}

#[test]
fn supports_every_named_rule_in_every_game() {
    let dex = Dex::builtin();
    for format in
        ["gen9customgame", "gen8customgame", "gen3frlgou", "gen2customgame", "gen1japaneseou", "gen1stadiumou"]
    {
        let game = Validator::new(format, &dex).unwrap().get_game().clone();
        for rule in game.list_rows::<Rule>().filter(|rule| !rule.game.is_some()) {
            let value = if rule.takes_value.is_set() { "=3" } else { "" };
            let result = Validator::new(&format!("{format}@@@{}{value}", dex.get_name(rule.id)), &dex);
            assert!(!matches!(result, Err(FormatError::Unsupported { .. })), "{result:?}");
        }
    }
}

#[test]
fn skips_omitted_fields_in_sheet_mode() {
    let dex = Dex::builtin();
    let list_codes = |validator: &Validator, text| -> Vec<_> {
        validator.validate(&Team::parse(text, &dex).unwrap()).problems.iter().map(Problem::get_code).collect()
    };
    let sheet = "Raikou\nAbility: Pressure\nLevel: 50\n- Aura Sphere";
    let validator = Validator::new("gen7ou", &dex).unwrap();
    let sheet_validator = validator.clone().with_sheet_mode();
    assert_eq!(list_codes(&validator, sheet), ["no-evs", "level-50", "move-source-mismatch"]);
    assert_eq!(list_codes(&sheet_validator, sheet), [""; 0]);
    assert_eq!(list_codes(&sheet_validator, "Raikou\n- Moonblast"), ["cannot-learn"]);
}

fn generate_name<I: Id>() -> impl Strategy<Value = Name<I>> {
    (1..=Dex::builtin().list_ids::<I>().len() as u16).prop_map(|index| I::from_index(index).into())
}

fn generate_number() -> impl Strategy<Value = i32> {
    prop_oneof![4 => 0..32, 1 => -300..300, 1 => Just(i32::MIN), 1 => Just(i32::MAX)]
}

fn generate_set() -> impl Strategy<Value = Set> {
    let names = (
        generate_name(),
        prop::option::of(generate_name()),
        prop::option::of(generate_name()),
        prop::collection::vec(generate_name(), 0..6),
    );
    let numbers =
        (prop::array::uniform6(generate_number()), prop::array::uniform6(generate_number()), generate_number());
    let other_fields = (".{0,20}", any::<[bool; 3]>(), prop::option::of(generate_name()));
    (names, numbers, other_fields).prop_map(
        |((species, item, ability, moves), (evs, ivs, level), (nickname, flags, hidden_power))| Set {
            nickname: nickname.into(),
            item,
            ability,
            moves: moves.into(),
            evs: ByStat(evs),
            ivs: ByStat(ivs),
            level,
            shiny: flags[0],
            gigantamax: flags[1],
            gender: flags[2].then_some(Gender::Female),
            hidden_power,
            ..Set::new(species as Name<_>)
        },
    )
}

#[test]
fn describes_every_problem_of_any_team_in_every_format() {
    let dex = Dex::builtin();
    let validators: Vec<_> = dex.list_formats().filter_map(|format| Validator::from_id(format.id, &dex).ok()).collect();
    assert_eq!(validators.len(), dex.list_formats().count());
    let config = Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    proptest!(config, |(sets in prop::collection::vec(generate_set(), 0..4))| {
        let team = Team::from(sets);
        let mut verdict = Verdict::default();
        for validator in &validators {
            validator.validate_into(&team, &mut verdict);
            prop_assert_eq!(&verdict, &validator.validate(&team));
            for problem in &verdict.problems {
                let message = validator.describe(problem).to_string();
                prop_assert_eq!(problem.slot.is_some(), problem.field.is_some());
                prop_assert!(!message.contains('\n') && problem.slot.is_none_or(|slot| slot < team.sets.len()), "{message}");
            }
        }
    });
}
