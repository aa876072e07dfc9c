//! Validation with a dex that has a layer of additional game data.

use dexsmith_dex::{Dex, games};
use dexsmith_legality::{FormatError, Validator};
use dexsmith_team::Team;

fn add_layer(files: &[(&str, &str)]) -> Result<Dex, dexsmith_dex::PackError> {
    Dex::builtin().with_layer(games::GEN4, files.iter().copied().collect())
}

fn list_codes(format: &str, text: &str, dex: &Dex) -> Result<Vec<&'static str>, Box<dyn std::error::Error>> {
    let verdict = Validator::new(format, dex)?.validate(&Team::parse(text, dex)?);
    Ok(verdict.problems.iter().map(|problem| problem.get_code()).collect())
}

#[test]
fn allows_added_species_only_in_its_game() {
    let species = r#"{
        "Gloomeon": {"number": 2001, "generation": 4, "types": ["Ghost"], "abilities": {"0": "Levitate"},
                     "eggGroups": ["Field"], "prevo": "Eevee", "evoLevel": 30}
    }"#;
    let moves = r#"{"Gloom Ray": {"generation": 4, "type": "Ghost", "category": "Special", "power": 80}}"#;
    let learnsets = r#"{"Gloomeon": {"teaches": true, "moves": {"gloomray": "4L40", "shadowball": "4M"}}}"#;
    let dex = add_layer(&[("species.json", species), ("moves.json", moves), ("learnsets.json", learnsets)]).unwrap();
    let create_team = |lines: &str| format!("gloomeon\nAbility: Levitate\nEVs: 1 HP\n{lines}");

    // Wish is Eevee's egg move.
    let legal = create_team("- Gloom Ray\n- Shadow Ball\n- Wish");
    assert!(list_codes("gen4ou", &legal, &dex).unwrap().is_empty());
    assert_eq!(
        Team::parse(&legal, &dex).unwrap().pack(&dex),
        "Gloomeon|||Levitate|GloomRay,ShadowBall,Wish||1,,,,,|||||"
    );
    assert_eq!(
        list_codes("gen4ou", &create_team("Level: 35\n- Gloom Ray\n- Surf"), &dex).unwrap(),
        ["cannot-learn"; 2]
    );
    assert_eq!(list_codes("gen4ou", &create_team("Level: 20\n- Shadow Ball"), &dex).unwrap(), ["underleveled"]);
    // The server resolves a blank ability from generation 9, which does not have the species.
    assert_eq!(list_codes("gen4ou", "Gloomeon\nEVs: 1 HP\n- Shadow Ball", &dex).unwrap(), ["wrong-ability"]);
    assert_eq!(list_codes("gen5ou", &create_team("- Shadow Ball"), &dex).unwrap(), ["unknown-species"]);
    assert_eq!(list_codes("gen4ou", &create_team("- Shadow Ball"), &Dex::builtin()).unwrap(), ["unknown-species"]);

    // A validator without the layer rejects the layer's IDs, and does not panic.
    let verdict = Validator::new("gen4ou", &Dex::builtin()).unwrap().validate(&Team::parse(&legal, &dex).unwrap());
    assert!(!verdict.is_legal());
}

#[test]
fn reads_bans_from_layer() {
    let rules = r#"{"[Gen 4] OU": {"lines": ["standard", "-tag:allpokemon", "+pokemon:ditto", "-nature:bold", "-item:noitem"]}}"#;
    let dex = add_layer(&[("rules.json", rules)]).unwrap();
    assert!(list_codes("gen4ou", "Ditto @ Leftovers\nEVs: 1 HP\n- Transform", &dex).unwrap().is_empty());
    let problems = list_codes("gen4ou", "Mew\nEVs: 1 HP\nBold Nature\n- Transform", &dex).unwrap();
    assert_eq!(problems, ["banned-species", "banned-item", "banned-nature"]);
}

#[test]
fn rejects_ability_newer_than_moves() {
    let rules = r#"{"[Gen 4] UU": {"lines": ["standard", "!obtainableabilities"]}}"#;
    let species = r#"{"Ditto": {"abilities": {"0": "Limber", "H": "Trace"}}}"#;
    let dex = add_layer(&[("rules.json", rules), ("species.json", species)]).unwrap();
    assert_eq!(
        list_codes("gen4uu", "Pinsir\nAbility: Mold Breaker\nEVs: 1 HP\n- Mimic", &dex).unwrap(),
        ["ability-too-new"]
    );
    assert_eq!(
        list_codes("gen4ou", "Ditto\nAbility: Trace\nEVs: 1 HP\n- Transform", &dex).unwrap(),
        ["hidden-ability-too-new"]
    );
}

#[test]
fn rejects_format_with_changed_logic() {
    let dex = add_layer(&[("rules.json", r#"{"Species Clause": {"logic": "00000000"}}"#)]).unwrap();
    let needs = "a changed version of Species Clause".into();
    assert_eq!(
        Validator::new("gen4ou", &dex).unwrap_err(),
        FormatError::Unsupported { name: "[Gen 4] OU".into(), needs }
    );
    assert!(Validator::new("gen4anythinggoes", &dex).is_ok());
}

#[test]
fn rejects_include_cycle() {
    let dex = add_layer(&[("rules.json", r#"{"Species Clause": {"lines": ["standard"]}}"#)]).unwrap();
    assert!(Validator::new("gen4ou", &dex).unwrap_err().to_string().contains("includes itself"));
}
