//! Formats in which players build their teams.

#![cfg(test)]

use std::collections::HashSet;

use dexsmith_dex::{Dex, Move, Nature, Stat, categories, items};
use dexsmith_legality::{Rules, Validator};
use dexsmith_random::{Generator, Seed};
use dexsmith_team::Team;

/// 283 current formats and 39 retired formats.
const PLAYER_TEAM_FORMAT_COUNT: usize = 322;

fn generate_teams(format_name: &str, team_count: u64) -> Vec<Team> {
    let generator = Generator::new(format_name, &Dex::builtin()).unwrap();
    (0..team_count).map(|index| generator.generate(&Seed::from([1, 2, 3, 4]).derive_seed(index)).unwrap()).collect()
}

/// Validates the teams after a round trip through the packed format, as a server would receive them.
fn assert_generates_legal_teams(format_name: &str, expected_size: usize) {
    let dex = Dex::builtin();
    let validator = Validator::new(format_name, &dex).unwrap_or_else(|error| panic!("{format_name}: {error}"));
    for packed_team in generate_teams(format_name, 2).iter().map(|team| team.pack(&dex)) {
        let team = Team::unpack(&packed_team, &dex).unwrap();
        assert_eq!(team.sets.len(), expected_size, "{format_name}: {packed_team}");
        assert!(validator.validate(&team).is_legal(), "{format_name}: {packed_team}");
    }
}

#[test]
fn generates_full_legal_teams_for_every_format() {
    let dex = Dex::builtin();
    let formats = dex.list_formats().filter(|format| !format.generator.is_some());
    let format_ids: Vec<_> = formats.map(|format| dex.get_id_name(format.id)).collect();
    assert_eq!(format_ids.len(), PLAYER_TEAM_FORMAT_COUNT);
    for format_id in format_ids {
        assert_generates_legal_teams(format_id, Rules::new(format_id, &dex).unwrap().get_limits().max_team_size.min(6));
    }
}

#[test]
fn generates_largest_legal_team_under_custom_rules() {
    for (format_name, expected_size) in [
        ("gen9ou@@@Force Select = Pikachu", 6),
        ("gen9ou@@@Force Monotype = Ice", 6),
        ("gen9ou@@@-All Items,-No Item,+Air Balloon", 6),
        ("gen9ou@@@-All Moves,+Tackle", 6),
        ("gen9ou@@@Max Total Level = 200", 6),
        ("gen3ou@@@Default Level = 50", 6),
        ("gen9ou@@@Min Team Size = 12,Max Team Size = 12", 12),
        ("gen9ou@@@-All Pokemon,+Pikachu,!Species Clause", 6),
        ("gen9ou@@@-All Pokemon,+Pikachu,+Mew", 2),
    ] {
        assert_generates_legal_teams(format_name, expected_size);
    }
}

#[test]
fn generates_full_teams_when_some_species_have_no_legal_ability() {
    assert!(generate_teams("gen9convergence", 100).iter().all(|team| team.sets.len() == 6));
}

#[test]
fn uses_many_distinct_species() {
    let teams = generate_teams("gen9ou", 200);
    let species_ids: HashSet<_> = teams.iter().flat_map(|team| &team.sets).map(|set| set.species.get_id()).collect();
    assert!(species_ids.len() > 250, "{} distinct species", species_ids.len());
}

#[test]
fn matches_item_nature_and_evs_to_moves() {
    let dex = Dex::builtin();
    // Doubles has no set templates, which bring their own item, nature and EVs.
    let sets: Vec<_> = generate_teams("gen9doublesou", 100).into_iter().flat_map(|team| team.sets).collect();
    let complete_set_count = sets.iter().filter(|set| set.moves.len() == 4 && set.item.is_some()).count();
    assert!(complete_set_count * 100 > sets.len() * 98, "{complete_set_count} of {} sets are complete", sets.len());
    for set in &sets {
        let count_moves = |category| {
            set.moves
                .iter()
                .filter(|name| dex.get_current_row::<Move>(name.get_id().unwrap()).unwrap().category == category)
                .count()
        };
        let nature = dex.get_current_row::<Nature>(set.nature.as_ref().unwrap().get_id().unwrap()).unwrap();
        let packed_set = Team::from(vec![set.clone()]).pack(&dex);
        for (stat, category, choice_item) in [
            (Stat::Atk, categories::PHYSICAL, items::CHOICE_BAND),
            (Stat::SpA, categories::SPECIAL, items::CHOICE_SPECS),
        ] {
            assert!(set.evs[stat] == 0 || count_moves(category) > 0, "{packed_set}");
            assert!(nature.decreased_stat.to_option() != Some(stat) || count_moves(category) <= 1, "{packed_set}");
            assert!(set.item != Some(choice_item.into()) || count_moves(category) >= 3, "{packed_set}");
        }
        assert!(set.item != Some(items::ASSAULT_VEST.into()) || count_moves(categories::STATUS) == 0, "{packed_set}");
    }
}
