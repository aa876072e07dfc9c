//! Problem fields, alternatives, validation options, format definitions and option lists.

#![cfg(test)]

use dexsmith_dex::{Dex, abilities, moves, species};
use dexsmith_diagnostic::Span;
use dexsmith_legality::{FormatDefinition, Problem, SkippedSet, ValidateOptions, Validator, Verdict};
use dexsmith_team::{Alternative, AlternativeValue, Name, SetField, Team};

/// Parses export text in which `; ` represents a line break.
fn parse_team(text: &str) -> Team {
    Team::parse(&text.replace("; ", "\n"), &Dex::builtin()).unwrap()
}

fn create_validator(format: &str) -> Validator {
    Validator::new(format, &Dex::builtin()).unwrap()
}

fn list_codes(verdict: &Verdict) -> Vec<&'static str> {
    verdict.problems.iter().map(Problem::get_code).collect()
}

fn create_name<I: dexsmith_dex::Id>(text: &str) -> Name<I> {
    Name::new(text, &Dex::builtin())
}

/// Adds an alternative to the first set, and returns its span, which no other field has.
fn add_alternative(team: &mut Team, value: AlternativeValue) -> Span {
    let alternatives = &mut team.sets[0].source.alternatives;
    let span = Span::new(10_000 + alternatives.len(), 10_001 + alternatives.len());
    alternatives.push(Alternative { value, span });
    span
}

const GARCHOMP: &str = "Garchomp @ Leftovers; Ability: Rough Skin; EVs: 4 HP; - Earthquake; - Outrage";

#[test]
fn reports_field_without_source_text() {
    let mut team =
        parse_team("Pikachu @ King's Rock; Ability: Levitate; EVs: 256 HP; - Surf; - Spore; Pikachu; EVs: 4 HP");
    for set in &mut team.sets {
        set.source = Default::default();
    }
    let verdict = create_validator("gen9ou@@@Min Team Size = 3").validate(&team);
    let actual: Vec<_> =
        verdict.problems.iter().map(|problem| (problem.get_code(), problem.slot, problem.field)).collect();
    let expected = [
        ("team-too-small", None, None),
        ("banned-item", Some(0), Some(SetField::Item)),
        ("wrong-ability", Some(0), Some(SetField::Ability)),
        ("ev-out-of-range", Some(0), Some(SetField::Evs)),
        ("cannot-learn", Some(0), Some(SetField::Move(1))),
        ("banned-by-clause", Some(0), Some(SetField::Move(1))),
        ("no-moves", Some(1), Some(SetField::Species)),
        ("species-clause", Some(1), Some(SetField::Species)),
    ];
    assert_eq!(actual, expected);
}

#[test]
fn reports_illegal_alternative_at_its_span() {
    let validator = create_validator("gen9ou");
    for (value, expected_code) in [
        (AlternativeValue::Move(1, create_name("Moonblast")), "cannot-learn"),
        (AlternativeValue::Move(0, create_name("Earthquke")), "unknown-move"),
        (AlternativeValue::Item(create_name("King's Rock")), "banned-item"),
        (AlternativeValue::Ability(create_name("Levitate")), "wrong-ability"),
        (AlternativeValue::Nature(create_name("Joly")), "unknown-nature"),
        (AlternativeValue::TeraType(create_name("Steal")), "bad-tera-type"),
        (AlternativeValue::HiddenPower(create_name("Fairy")), "bad-hidden-power-type"),
    ] {
        let mut team = parse_team(GARCHOMP);
        let field = value.get_field();
        let span = add_alternative(&mut team, value);
        let verdict = validator.validate(&team);
        assert_eq!(list_codes(&verdict), [expected_code]);
        assert_eq!((verdict.problems[0].span, verdict.problems[0].field), (span, Some(field)));
    }
}

#[test]
fn keeps_first_values_when_alternatives_are_legal() {
    let validator = create_validator("gen9ou");
    let mut team = parse_team(GARCHOMP);
    let expected = validator.validate(&team);
    add_alternative(&mut team, AlternativeValue::Move(0, create_name("Stone Edge")));
    add_alternative(&mut team, AlternativeValue::Move(0, create_name("Outrage")));
    add_alternative(&mut team, AlternativeValue::Item(create_name("Life Orb")));
    assert!(expected.is_legal());
    assert_eq!(validator.validate(&team).get_normalized_team(), expected.get_normalized_team());
}

#[test]
fn reports_each_problem_once_across_alternatives() {
    let mut team = parse_team("Garchomp; Ability: Rough Skin; - Earthquake; - Outrage");
    add_alternative(&mut team, AlternativeValue::Move(0, create_name("Moonblast")));
    add_alternative(&mut team, AlternativeValue::Move(1, create_name("Moonblast")));
    assert_eq!(list_codes(&create_validator("gen9ou").validate(&team)), ["no-evs", "cannot-learn"]);
}

#[test]
fn checks_alternative_against_other_moves_and_sets() {
    let mut team = parse_team("Skarmory; EVs: 4 HP; - Drill Peck; - Spikes");
    add_alternative(&mut team, AlternativeValue::Move(1, create_name("Whirlwind")));
    assert_eq!(list_codes(&create_validator("gen3ou").validate(&team)), ["no-father"]);

    let mut team = parse_team(&format!("{GARCHOMP}; Eevee @ Life Orb; EVs: 4 HP; - Tackle"));
    let span = add_alternative(&mut team, AlternativeValue::Item(create_name("Life Orb")));
    let verdict = create_validator("gen9ou@@@Item Clause = 1").validate(&team);
    assert_eq!((list_codes(&verdict), verdict.problems[0].span), (vec!["item-clause"], span));
}

#[test]
fn limits_alternative_count_to_256() {
    let validator = create_validator("gen9ou");
    let mut team = parse_team(GARCHOMP);
    for _ in 0..256 {
        add_alternative(&mut team, AlternativeValue::Move(0, create_name("Stone Edge")));
    }
    assert!(validator.validate(&team).is_legal());
    add_alternative(&mut team, AlternativeValue::Move(0, create_name("Stone Edge")));
    assert_eq!(list_codes(&validator.validate(&team)), ["too-many-alternatives"]);
}

#[test]
fn resolves_blank_ability_from_generation_9_in_every_team_format() {
    let validator = create_validator("gen6ou");
    for text in [
        "Gengar||||Thunderbolt||4,,,,,|||||",
        "Gengar|||0|Thunderbolt||4,,,,,|||||",
        "Gengar; EVs: 4 HP; - Thunderbolt",
        r#"[{"species":"Gengar","evs":{"hp":4},"moves":["Thunderbolt"]}]"#,
    ] {
        let verdict = validator.validate(&parse_team(text));
        assert_eq!(list_codes(&verdict), ["wrong-ability"], "{text}");
        assert_eq!(validator.describe(&verdict.problems[0]).hint.unwrap(), "in this game it has Levitate");
        assert_eq!(verdict.warnings[0].get_code(), "ability-assumed");
    }
    let mut team = parse_team("Gengar||||Thunderbolt||4,,,,,|||||");
    team.sets[0].ability = Some(abilities::LEVITATE.into());
    assert!(validator.validate(&team).is_legal());
}

#[test]
fn reports_empty_ability_slot() {
    let mut team = parse_team("Gengar; EVs: 4 HP; - Thunderbolt");
    team.sets[0].source.ability_slot = Some(dexsmith_team::AbilitySlot::Hidden);
    assert_eq!(list_codes(&create_validator("gen9ou").validate(&team)), ["empty-ability-slot"]);
}

#[test]
fn reports_evs_in_champions_once_for_team() {
    let sets = ["Pikachu", "Garchomp", "Gengar", "Snorlax", "Dragonite", "Gyarados"]
        .map(|species| format!("{species}; EVs: 4 HP / 252 SpA / 252 Spe; IVs: 0 Atk; - Protect"));
    let verdict = create_validator("gen9championsvgc2026regma").validate(&parse_team(&sets.join("; ")));
    assert_eq!(list_codes(&verdict), ["evs-in-champions"]);
}

#[test]
fn removes_nicknames_before_team_clauses() {
    let dex = Dex::builtin();
    let options = ValidateOptions { remove_nicknames: true, ..ValidateOptions::default() };
    let validate = |format, text| create_validator(format).validate_with_options(&parse_team(text), &options);
    let list_names = |verdict: Verdict| -> Vec<String> {
        let sets = &verdict.get_normalized_team().unwrap().sets;
        sets.iter().map(|set| format!("{}|{}", set.nickname, set.species.get_text(&dex))).collect()
    };
    let duplicates = "Pip (Rotom-Wash); EVs: 4 HP; - Thunderbolt; Pip (Unown-B); EVs: 4 HP; - Hidden Power";
    assert_eq!(list_names(validate("gen7ou", duplicates)), ["Rotom|Rotom-Wash", "|Unown"]);
    let fusion = "gyarados (Eevee); Ability: Intimidate; EVs: 4 HP; - Tackle";
    assert_eq!(list_names(validate("gen9franticfusions", fusion)), ["Gyarados|Eevee"]);
    let too_long = "Nineteen characters (Eevee); EVs: 4 HP; - Tackle";
    assert_eq!(list_codes(&validate("gen9ou", too_long)), ["nickname-too-long"]);
}

#[test]
fn applies_only_team_rules_to_skipped_sets() {
    let validate = |text, name: &str, ban_keys: &[&str]| {
        let ban_keys = ban_keys.iter().map(|key| key.to_string()).collect();
        let skip_sets = vec![SkippedSet { name: name.into(), ban_keys }];
        let options = ValidateOptions { skip_sets, ..ValidateOptions::default() };
        create_validator("gen5ou").validate_with_options(&parse_team(text), &options)
    };
    let text = "Pip (Mewtwo); Ability: Drizzle; - Spore; Kingdra; Ability: Swift Swim; EVs: 4 HP; - Surf";
    assert_eq!(validate(text, "Pip", &[]).get_normalized_team().unwrap().sets[0], parse_team(text).sets[0]);
    assert_eq!(list_codes(&validate(text, "Pip", &["ability:drizzle"])), ["banned-combination"]);
    assert_eq!(list_codes(&validate("Pip (Mew); - Spore; Mew; EVs: 4 HP; - Surf", "Pip", &[])), ["species-clause"]);
    let unknown = validate("Pip (Nothing); - Spore; Mew; EVs: 4 HP; - Surf", "Pip", &[]);
    assert_eq!(unknown.get_normalized_team().unwrap().sets[1].species, species::MEW.into());
}

#[test]
fn uses_lists_of_format_definition() {
    let dex = Dex::builtin();
    let validate = |definition: &FormatDefinition, text| {
        list_codes(&Validator::from_definition(definition, &dex).unwrap().validate(&parse_team(text)))
    };
    let mut definition = FormatDefinition {
        name: "gen9ou".into(),
        ruleset: vec!["Standard".into()],
        banlist: vec!["Garchomp".into(), "Surf".into()],
        unbanlist: vec!["Surf".into()],
        ..FormatDefinition::default()
    };
    assert_eq!(validate(&definition, GARCHOMP), ["banned-species"]);
    assert_eq!(validate(&definition, "Kyogre; EVs: 4 HP; - Surf"), [""; 0]);

    definition.name = "gen9inheritance".into();
    assert_eq!(validate(&definition, "Eevee; Ability: Regenerator; EVs: 4 HP; - Scald"), [""; 0]);

    definition.name = "My Cup".into();
    definition.game = Some("gen4".into());
    definition.game_type = Some("doubles".into());
    assert_eq!(
        validate(&definition, "Victini; EVs: 0 HP; - Rest"),
        ["team-too-small", "not-in-game", "not-in-game", "no-evs"]
    );

    definition.banlist.push("Garchmop".into());
    let message = Validator::from_definition(&definition, &dex).unwrap_err().to_string();
    assert!(message.contains("My Cup") && message.contains("`-Garchmop`"), "{message}");
}

#[test]
fn lists_no_moves_for_species_outside_game() {
    for (format, species) in [
        ("gen9ou", species::PIDGEY),
        ("gen3ou", species::LUCARIO),
        ("gen9purehackmons", species::RATICATE_ALOLA_TOTEM),
        ("gen9randombattle", species::DITTO),
    ] {
        assert_eq!(create_validator(format).list_species_moves(species), [], "{format}");
    }
    assert!(create_validator("gen9nationaldex").list_species_moves(species::PIDGEY).contains(&moves::TACKLE));
    assert!(create_validator("gen9ou").list_species_moves(species::MEWTWO).contains(&moves::PSYSTRIKE));
}

#[test]
fn lists_event_move_only_if_format_allows_event_level() {
    assert!(create_validator("gen7ou").list_species_moves(species::RAIKOU).contains(&moves::AURA_SPHERE));
    assert!(create_validator("gen7ou").list_species_moves(species::EEVEE).contains(&moves::CELEBRATE));
    assert!(!create_validator("gen7lc").list_species_moves(species::EEVEE).contains(&moves::CELEBRATE));
}

#[test]
fn omits_moves_banned_by_clause_from_allowed_moves() {
    let is_allowed = |format, move_id| create_validator(format).list_allowed_moves().any(|id| id == move_id);
    assert!(!is_allowed("gen9ou", moves::FISSURE) && !is_allowed("gen9ou", moves::SPORE));
    assert!(is_allowed("gen9anythinggoes", moves::FISSURE) && is_allowed("gen9ou", moves::SURF));
}
