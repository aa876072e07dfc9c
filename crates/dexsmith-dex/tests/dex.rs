//! The built-in data, and layers over them.

use dexsmith_dex::{
    Dex, Item, ItemId, LearnSourceMethod, Move, MoveId, Row, Species, SpeciesId, Tags, Type, categories, games, items,
    moves, species, tags, targets, types,
};
use serde_json::{Map, Value};

#[test]
fn finds_every_species_by_each_name_form() {
    let dex = Dex::builtin();
    assert!(dex.list_ids::<SpeciesId>().len() > 1500);
    for id in dex.list_ids::<SpeciesId>() {
        for name in [dex.get_name(id), dex.get_packed_name(id), dex.get_id_name(id), &dex.get_name(id).to_uppercase()] {
            assert_eq!(dex.find_id(name), Some(id), "{name}");
        }
    }
}

#[test]
fn finds_names_in_user_input() {
    let dex = Dex::builtin();
    for (user_input, id) in [
        ("Nidoran♂", species::NIDORAN_M),
        ("Flabébé", species::FLABEBE),
        ("Farfetch'd", species::FARFETCHD),
        ("Giratina-O", species::GIRATINA_ORIGIN),
        ("Galarian Slowking", species::SLOWKING_GALAR),
        ("Mega Ttar", species::TYRANITAR_MEGA),
        ("Pikachu ♀", species::PIKACHU),
    ] {
        assert_eq!(dex.find_id(user_input), Some(id), "{user_input}");
    }
    assert_eq!(dex.find_id("Hidden Power [Ice] 70"), Some(moves::HIDDEN_POWER_ICE));
    assert_eq!(dex.find_id("Poké Ball"), Some(items::POKE_BALL));
    assert_eq!(dex.find_id("sitrus"), Some(items::SITRUS_BERRY));
    assert_eq!(
        (dex.find_id::<ItemId>("Surf"), dex.find_id::<MoveId>(""), dex.find_id::<MoveId>(&"x".repeat(999))),
        (None, None, None)
    );
    // Long names that differ only in the middle.
    assert_eq!(dex.find_id::<SpeciesId>("Tauros-Pxxxxxxa-Combat"), None);
}

#[test]
fn stores_data_by_game() {
    let dex = Dex::builtin();
    let gen1 = dex.get_game(games::GEN1).unwrap();
    let gen9 = dex.get_game(games::GEN9).unwrap();
    let get_bite = |game: &dexsmith_dex::Game| {
        game.get_row::<Move>(moves::BITE).map(|bite| (bite.move_type, bite.category, bite.target))
    };
    assert_eq!(get_bite(&gen1), Some((types::NORMAL, categories::PHYSICAL, targets::NORMAL)));
    assert_eq!(get_bite(&gen9), Some((types::DARK, categories::PHYSICAL, targets::NORMAL)));
    assert!(gen1.get_row::<Type>(types::PSYCHIC).unwrap().immune_to.contains(types::GHOST));
    assert!(gen9.get_row::<Type>(types::PSYCHIC).unwrap().weak_to.contains(types::GHOST));
    assert!(gen1.get_row::<Item>(items::LEFTOVERS).unwrap().nonstandard.is_some());
    assert!(
        dex.get_game(games::CHAMPIONSREGMA).unwrap().is_based_on(games::CHAMPIONS) && !gen1.is_based_on(games::GEN2)
    );
    assert_eq!(gen9.list_rows::<Species>().next().map(|species| species.id), Some(species::BULBASAUR));
}

#[test]
fn includes_formes_and_prevos_in_lineage() {
    let dex = Dex::builtin();
    let get_lineage =
        |game, id| dex.get_game(game).unwrap().list_lineage(id).map(|(entry, _)| entry.species).collect::<Vec<_>>();
    assert_eq!(
        get_lineage(games::GEN9, species::VENUSAUR_MEGA),
        [species::VENUSAUR, species::IVYSAUR, species::BULBASAUR]
    );
    assert_eq!(get_lineage(games::GEN9, species::ROTOM_WASH), [species::ROTOM_WASH, species::ROTOM]);
    assert_eq!(get_lineage(games::GEN3, species::ROSELIA), [species::ROSELIA]);
    assert_eq!(get_lineage(games::CHAMPIONS, species::VENUSAUR), [species::VENUSAUR]);

    let game = dex.get_game(games::GEN1).unwrap();
    let (_, learnset) = game.list_lineage(species::PIKACHU).next().unwrap();
    assert!(game.get_learn_sources(learnset, moves::THUNDERBOLT).iter().any(|source| (
        source.get_generation(),
        source.get_method()
    ) == (
        1,
        LearnSourceMethod::Machine
    )));
    assert!(game.get_learn_sources(learnset, moves::EARTHQUAKE).is_empty());
}

#[test]
fn stacks_layers_and_keeps_builtin_ids() {
    let add_layer =
        |dex: &Dex, json| dex.with_layer(games::GEN4, [("species.json", json)].into_iter().collect()).unwrap();
    let first =
        add_layer(&Dex::builtin(), r#"{"Gloomeon": {"types": ["Shadow"]}, "Ditto": {"stats": [1, 2, 3, 4, 5, 6]}}"#);
    let second = add_layer(&first, r#"{"Gloomeon": {"number": 2001}, "Mew": null}"#);
    let game = second.get_game(games::GEN4).unwrap();
    let id = first.find_id("gloomeon").unwrap();
    let gloomeon = game.get_species(id).unwrap();
    assert_eq!((gloomeon.number, second.get_name(gloomeon.types[0].to_option().unwrap())), (2001, "Shadow"));
    assert_eq!(game.list_rows::<Species>().last().map(|species| species.id), Some(id));
    assert_eq!(
        game.get_species(species::DITTO).map(|ditto| (ditto.base_stats.0, ditto.number)),
        Some(([1, 2, 3, 4, 5, 6], 132))
    );
    assert!(
        game.get_species(species::MEW).is_none() && second.get_game(games::GEN3).unwrap().get_species(id).is_none()
    );
}

#[test]
fn reports_location_of_layer_error() {
    let get_error = |file, json| {
        Dex::builtin().with_layer(games::GEN4, [(file, json)].into_iter().collect()).unwrap_err().to_string()
    };
    for (file, json, expected) in [
        ("species.json", r#"{"Mew": {"colr": "Pink"}}"#, "species.json: Mew: colr: there is no such field"),
        (
            "species.json",
            r#"{"Mew": {"prevo": "Mewzero"}}"#,
            "species.json: Mew: prevo: there is no species called `Mewzero`",
        ),
        (
            "species.json",
            r#"{"Mew": {"evoLevel": 300}}"#,
            "species.json: Mew: evoLevel: expected an integer from 0 to 255, not 300",
        ),
        ("species.json", r#"{"Ekans": {"prevo": "Arbok"}}"#, "species.json: Ekans: its prevos form a loop"),
        ("species.json", r#"{"Ttar": {}}"#, "species.json: Ttar: that is an alias of Tyranitar"),
        (
            "learnsets.json",
            r#"{"Mew": {"moves": {"surf": "4X"}}}"#,
            "learnsets.json: Mew: moves: `4X` is not a way to learn a move",
        ),
        ("specie.json", "{}", "specie.json: a layer has no such table"),
    ] {
        assert_eq!(get_error(file, json), expected);
    }
    assert!(get_error("moves.json", r#"{"A|B": {}}"#).contains("a bar"));
}

#[test]
fn checks_id_set_membership() {
    use dexsmith_dex::{Id, IdSet, MoveId};

    for indexes in [&[][..], &[0], &[1, 63], &[64, 700]] {
        let set: IdSet<MoveId> = indexes.iter().map(|&index| MoveId::from_index(index)).collect();
        assert_eq!(
            (0..=u16::MAX).filter(|&index| set.contains(MoveId::from_index(index))).collect::<Vec<_>>(),
            indexes
        );
    }
}

#[test]
fn derives_same_tags_as_showdown() {
    fn assert_derived_tags<R: Row>(json: &str, get_id_and_tags: fn(&R) -> (R::Id, Tags)) {
        const UNDERIVED_TAGS: &str = "gigantamax mythical sublegendary restrictedlegendary ultrabeast paradox pokestar \
            zmove maxmove gmaxmove truepast pastunobtainable";
        let add_layer = |dex: &Dex, entries: Map<String, Value>| {
            let files = [(format!("{}.json", R::FILE_STEM), Value::from(entries).to_string())].into_iter().collect();
            dex.with_layer(games::GEN9, files).unwrap()
        };
        let mut entries: Map<String, Value> = serde_json::from_str(json).unwrap();
        for entry in entries.values_mut() {
            entry.as_object_mut().unwrap().shift_remove("tags");
        }
        let emptied_dex = add_layer(&Dex::builtin(), entries.keys().map(|name| (name.clone(), Value::Null)).collect());
        let dex = add_layer(&emptied_dex, entries);
        for (id, mut expected_tags) in Dex::builtin().get_game(games::GEN9).unwrap().list_rows().map(get_id_and_tags) {
            for tag_name in UNDERIVED_TAGS.split_whitespace() {
                expected_tags.remove(dex.find_id(tag_name).unwrap());
            }
            assert_eq!(get_id_and_tags(dex.get_current_row(id).unwrap()).1, expected_tags, "{}", dex.get_name(id));
        }
    }
    assert_derived_tags::<Species>(include_str!("../data/gen9/species.json"), |species| (species.id, species.tags));
    assert_derived_tags::<Move>(include_str!("../data/gen9/moves.json"), |move_data| (move_data.id, move_data.tags));
    assert_derived_tags::<Item>(include_str!("../data/gen9/items.json"), |item| (item.id, item.tags));
}

#[test]
fn updates_tags_when_layer_changes_tier() {
    let json =
        r#"{"Mew": {"tier": "UU"}, "Ditto": {"tier": "Uber", "tags": ["ou"]}, "Pidgey": {"nonstandard": "Past"}}"#;
    let dex = Dex::builtin().with_layer(games::GEN4, [("species.json", json)].into_iter().collect()).unwrap();
    let game = dex.get_game(games::GEN4).unwrap();
    let has_tag = |species_id, tag_id| game.get_species(species_id).unwrap().tags.contains(tag_id);
    assert!(has_tag(species::MEW, tags::UU) && has_tag(species::MEW, tags::MYTHICAL));
    assert!(!has_tag(species::MEW, tags::UBER));
    assert!(has_tag(species::DITTO, tags::OU) && !has_tag(species::DITTO, tags::UBER));
    assert!(has_tag(species::PIDGEY, tags::NONEXISTENT));
}

#[test]
fn matches_fingerprints_of_compared_showdown() {
    assert_eq!(
        [dexsmith_dex::VALIDATOR_MODULES_FINGERPRINT, dexsmith_dex::GENERATOR_MODULES_FINGERPRINT],
        ["480af32f7c97b9b5", "f8cded2061136712"],
        "Showdown's logic has changed: run the comparisons in tests/parity, then update these values"
    );
}

#[test]
fn distinguishes_tier_in_parentheses() {
    let dex = Dex::builtin();
    let get_doubles_tier =
        |id| dex.get_name(dex.get_current_row::<Species>(id).unwrap().doubles_tier.to_option().unwrap());
    assert_eq!([species::NINETALES, species::ARBOK].map(get_doubles_tier), ["DUU", "(DUU)"]);
}
