//! Packing data files and layers.

#![cfg(test)]

mod fixture;

use std::assert_matches;

use dexsmith_pack::*;
use fixture::{DATA_FILES, create_tables, visit_all_rows};

fn get_game<'a>(tables: &'a Tables, name: &str) -> &'a GameRow {
    tables.get_game(tables.find_id(name).unwrap()).unwrap()
}

fn get_row<'a, R: Row>(tables: &'a Tables, game_name: &str, name: &str) -> Option<&'a R> {
    tables.get_row(get_game(tables, game_name), tables.find_id(name).unwrap())
}

fn pack_with_file(path: &str, json: &str) -> Result<Tables, PackError> {
    pack_data_files(DATA_FILES.into_iter().chain([(path, json)]).collect(), &Tables::default())
}

#[test]
fn finds_each_name_form_and_alias() {
    let tables = create_tables();
    let id: SpeciesId = tables.find_id("Lakelord-Mega").unwrap();
    assert_eq!(["LakelordMega", "lakelordmega"].map(|name| tables.find_id(name)), [Some(id); 2]);
    assert_eq!(tables.get_display_name(tables.find_id::<SpeciesId>("lord").unwrap()), "Lakelord");
    assert_eq!(tables.find_id::<MoveId>("Lakelord"), None);
    // The first and last eight bytes, and the length, are those of a name in the index.
    assert_eq!(tables.find_id::<ItemId>("Lakelordxxxxxxxxxe Depths"), None);
}

#[test]
fn inherits_clears_removes_and_reorders_entries() {
    let tables = create_tables();
    let lakelord = get_row::<Species>(&tables, "gen8", "Lakelord").unwrap();
    assert_eq!((lakelord.gender.to_option(), lakelord.tier.to_option()), (Some(Gender::Male), None));
    assert!(get_row::<Species>(&tables, "gen8", "Lakelord-Mega").is_none());
    let ordered_ids = tables.list_ordered_ids::<Species>(get_game(&tables, "gen8"));
    assert_eq!(ordered_ids.map(|id| tables.get_display_name(id)).collect::<Vec<_>>(), ["Lakelord", "Puddlet"]);
}

#[test]
fn patches_learnset_moves() {
    let tables = create_tables();
    let list_sources = |game_name, move_name| {
        let learnset = get_row(&tables, game_name, "Puddlet").unwrap();
        let sources = tables.get_learn_sources(learnset, tables.find_id(move_name).unwrap());
        sources.iter().map(LearnSource::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(list_sources("gen9", "raindance"), "9E 8S0");
    assert_eq!(list_sources("gen8", "raindance"), "");
    assert_eq!(list_sources("gen8", "surf"), "9L36 8M");

    let view = tables.get_learnset_view(get_row(&tables, "gen9", "Puddlet").unwrap());
    let surf = tables.find_id("surf").unwrap();
    let is_learnable = |(generation, level)| view.is_directly_learnable(surf, generation, level);
    assert_eq!([(9, 100), (9, 5), (8, 5), (7, 100)].map(is_learnable), [true, false, true, false]);
}

#[test]
fn builds_lineage_from_base_forme_and_prevos() {
    let tables = create_tables();
    let list_lineage = |game_name, name| {
        let lineage = tables.get_lineage(get_game(&tables, game_name), tables.find_id(name).unwrap());
        lineage
            .iter()
            .map(|entry| (tables.get_display_name(entry.species), entry.is_prevo.is_set()))
            .collect::<Vec<_>>()
    };
    assert_eq!(list_lineage("gen9", "Lakelord-Mega"), [("Lakelord", false), ("Puddlet", true)]);
    assert_eq!(list_lineage("gen8", "Lakelord"), [("Lakelord", false)]);
}

#[test]
fn decodes_nested_fields() {
    let tables = create_tables();
    assert_eq!(tables.get_text(get_row::<Rule>(&tables, "gen9", "gen9pond").unwrap().lookup_table), "a b\nc");
    let events = tables.get_list(get_row::<Learnset>(&tables, "gen9", "Puddlet").unwrap().events);
    assert_eq!(events[0].ivs.to_options().0, [Some(0), None, None, None, None, Some(31)]);
    let entries = tables.get_list(tables.get_set_list(tables.find_id("gen9").unwrap()).unwrap().entries);
    let move_slots = tables.get_list(tables.get_list(entries[0].sets)[0].moves);
    assert_eq!(move_slots.iter().map(|move_slot| move_slot.is_sampled()).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn keeps_ids_of_earlier_tables() {
    let earlier_tables = create_tables();
    let files =
        [("games.json", r#"{"gen9": {"generation": 9}}"#), ("gen9/species.json", r#"{"Newt": {}, "LAKELORD": {}}"#)];
    let tables = pack_data_files(files.into_iter().collect(), &earlier_tables).unwrap();
    assert_eq!(tables.find_id::<SpeciesId>("lakelord"), earlier_tables.find_id("lakelord"));
    assert_eq!(tables.find_id::<SpeciesId>("puddlet"), None);
    assert_eq!(tables.find_id::<SpeciesId>("newt").unwrap().to_index(), 4);
}

#[test]
fn applies_layer_to_one_game_only() {
    let tables = create_tables();
    let layer = [("species.json", r#"{"Lakelord": {"tier": "Uber"}, "Newt": {}}"#)].into_iter().collect();
    let layered_tables = apply_layer(&tables, tables.find_id("gen9").unwrap(), layer).unwrap();
    let is_uber = |game_name| {
        get_row::<Species>(&layered_tables, game_name, "Lakelord")
            .unwrap()
            .tags
            .contains(tables.find_id("uber").unwrap())
    };
    assert_eq!(["gen9", "gen8"].map(is_uber), [true, false]);
    assert_eq!(visit_all_rows(&layered_tables), visit_all_rows(&tables) + 1);
}

#[test]
fn reports_file_entry_and_field_of_error() {
    let error = pack_with_file("gen8/learnsets.json", r#"{"Puddlet": {"events": [{"nature": "Soggy"}]}}"#).unwrap_err();
    assert_eq!(error.file, "gen8/learnsets.json");
    assert_eq!(error.cause.entry.as_deref(), Some("Puddlet"));
    assert_eq!(error.cause.field_path, ["events", "nature"]);
    assert_eq!(error.cause.kind, DecodeErrorKind::UnknownName { noun: "nature", name: "Soggy".into() });
    assert_eq!(error.to_string(), "gen8/learnsets.json: Puddlet: events: nature: there is no nature called `Soggy`");
}

#[test]
fn reports_kind_of_each_error() {
    use DecodeErrorKind::*;

    let get_kind = |path, json: &str| pack_with_file(path, json).unwrap_err().cause.kind;
    let get_species_kind = |json: &str| get_kind("gen8/species.json", json);
    assert_matches!(get_species_kind("{"), InvalidJson(_));
    assert_matches!(get_species_kind(r#"{"Newt": {"color": 1}}"#), UnknownField);
    assert_matches!(get_species_kind(r#"{"A|B": {}}"#), InvalidName);
    assert_matches!(get_species_kind(r#"{"ー": {}}"#), NameWithoutId);
    assert_matches!(get_species_kind(&format!(r#"{{"{}": {{}}}}"#, "a".repeat(256))), NameTooLong(256));
    assert_matches!(get_species_kind(r#"{"Puddlet": {"prevo": "Lakelord"}}"#), PrevoCycle);
    for fields in [r#""evoLevel": 256"#, r#""stats": [1]"#, r#""abilities": {"2": "Damp"}"#, r#""gender": "X""#] {
        assert_matches!(get_species_kind(&format!(r#"{{"Newt": {{{fields}}}}}"#)), UnexpectedValue { .. });
    }
    let egg_groups: Vec<_> = (0..32).map(|index| format!("Group {index}")).collect();
    assert_matches!(
        get_species_kind(&format!(r#"{{"Newt": {{"eggGroups": {egg_groups:?}}}}}"#)),
        MaskFull("egg group")
    );
    let too_many_evos = vec!["Puddlet"; 65536];
    assert_matches!(
        get_species_kind(&format!(r#"{{"Newt": {{"evos": {too_many_evos:?}}}}}"#)),
        CapacityExceeded(65536)
    );
    assert_matches!(
        get_kind("gen8/learnsets.json", r#"{"Puddlet": {"moves": {"surf": "9Z"}}}"#),
        InvalidLearnSource(_)
    );
    assert_matches!(get_kind("games.json", r#"{"gen9": {"generation": 9, "parent": "gen9"}}"#), UndefinedParent(_));
    assert_matches!(get_kind("games.json", r#"{"gen9": {"generation": 16}}"#), UnexpectedValue { .. });
    let parent_cycle = r#"{"Pond": {"generation": 9}, "pond": {"generation": 9, "parent": "Pond"}}"#;
    assert_matches!(get_kind("games.json", parent_cycle), AliasAsName(_));
}
