use std::iter::successors;

use dexsmith_dex::egg_groups;
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::json;

use crate::fixture::CheckoutFixture;

#[test]
fn keeps_first_prevo_that_forms_no_cycle() {
    let fixture = CheckoutFixture::new()
        .add_species(&["anna", "bert", "cleo"])
        .set_evolutions("oakhorn", &["mossling", "oakhorn", "anna"]);
    let applied_hack = fixture
        .set_evolutions("anna", &["mossling"])
        .set_evolutions("bert", &["anna", "mossling"])
        .set_evolutions("cleo", &["mossling"])
        .apply_hack();
    assert_eq!(
        ["Mossling", "Oakhorn", "Anna", "Bert"].map(|name| applied_hack.get_prevo_name(name)),
        ["Bert", "Mossling", "Oakhorn", ""]
    );
    applied_hack.assert_warning_contains(
        "form a cycle are ignored: Oakhorn into Mossling, Oakhorn into Oakhorn, Anna into Mossling (",
    );
    applied_hack.assert_warning_contains("has a pre-evolution are ignored: Bert into Anna, Cleo into Mossling (");
}

#[test]
fn uses_lowest_level_of_several_evolutions() {
    let evolutions = json!([["EVO_LEVEL", 40, "SPECIES_OAKHORN"], ["EVO_USE_ITEM", "ITEM_ACORN", "SPECIES_OAKHORN"]]);
    let applied_hack = CheckoutFixture::new().set_species_field("mossling", "/evolutions", evolutions).apply_hack();
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Oakhorn/Level: 1/- Nudge"), "");
    assert!(!applied_hack.warnings.contains("dropped-evolution"));
}

#[test]
fn links_forms_with_equal_names() {
    let applied_hack = CheckoutFixture::new()
        .add_form("mossling", "marsh")
        .set_evolutions("mossling/forms/marsh", &["oakhorn"])
        .apply_hack();
    assert_eq!(
        ["Oakhorn", "Oakhorn-Marsh"].map(|name| applied_hack.get_prevo_name(name)),
        ["Mossling", "Mossling-Marsh"]
    );
}

#[test]
fn truncates_evolution_chain_at_60_stages() {
    let names: Vec<_> = (0..70).map(|number| format!("stage{number}")).collect();
    let fixture = names.iter().fold(CheckoutFixture::new(), |fixture, name| fixture.add_species(&[name]));
    let applied_hack =
        names.windows(2).fold(fixture, |fixture, pair| fixture.set_evolutions(&pair[0], &[&pair[1]])).apply_hack();
    applied_hack.assert_warning_contains("chain length are ignored: Stage59 into Stage60 (");
}

#[test]
fn ignores_egg_moves_of_species_that_never_hatches() {
    let fixture = CheckoutFixture::new().add_constants("moves", &["MOVE_WISH"]).edit_json(
        "res/pokemon/oakhorn/data.json",
        |data| {
            data["learnset"]["egg_moves"] = json!(["MOVE_WISH"]);
        },
    );
    fixture.apply_hack().assert_warning_contains("species that never hatch: Oakhorn (");
    assert_eq!(fixture.apply_hack().list_problem_codes("gen4ou", "Oakhorn/- Wish"), "cannot-learn");
    assert_eq!(
        fixture
            .set_species_field("oakhorn", "/offspring", json!("SPECIES_OAKHORN"))
            .apply_hack()
            .list_problem_codes("gen4ou", "Oakhorn/- Wish"),
        ""
    );
}

#[test]
fn uses_egg_groups_of_mother_for_species_that_cannot_breed() {
    let fixture = CheckoutFixture::new().add_constants("egg_groups", &["EGG_GROUP_UNDISCOVERED"]);
    let applied_hack =
        fixture.set_species_field("oakhorn", "/egg_groups/0", json!("EGG_GROUP_UNDISCOVERED")).apply_hack();
    assert!(applied_hack.get_species("Oakhorn").egg_groups.contains(egg_groups::GRASS));
    applied_hack.assert_warning_contains("use their mother's egg groups: Oakhorn (");
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn reduces_any_evolution_graph_to_forest(graph in vec(vec(0..6usize, 0..4), 8)) {
        const DIRECTORIES: [&str; 8] =
            ["mossling", "oakhorn", "eevee", "sylveon", "rotom", "mime_jr", "rotom/forms/fan", "oakhorn/forms/marsh"];
        let fixture = CheckoutFixture::new().add_species(&DIRECTORIES[2..6]).add_form("rotom", "fan");
        let fixture = DIRECTORIES.iter().zip(&graph).fold(fixture, |fixture, (directory, targets)| {
            fixture.set_evolutions(directory, &targets.iter().map(|&index| DIRECTORIES[index]).collect::<Vec<_>>())
        });
        let game = fixture.apply_hack().game;
        for row in game.get_dex().list_ids().filter_map(|id| game.get_species(id)).filter(|row| row.nonstandard.is_none()) {
            let find_parent = |row: &&_| game.get_prevo(row).or_else(|| game.get_species(row.changes_from.to_option()?));
            prop_assert!(successors(Some(row), find_parent).nth(DIRECTORIES.len()).is_none());
            let evos = game.get_dex().get_list(row.evos).iter().filter_map(|&id| game.get_species(id));
            prop_assert!(evos.filter(|evo| evo.nonstandard.is_none()).all(|evo| evo.prevo.contains(row.id)));
        }
    }
}
