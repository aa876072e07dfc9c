//! Explanations agree with the validator, and give a valid learn method for each move.

use dexsmith::{
    Dex, Set, Team, Validator,
    dex::{Move, Species},
    legality::{Explanation, Violation},
    team::Name,
};

fn explain_moves(format: &str, species: &str, moves: &[&str]) -> Explanation {
    let dex = Dex::builtin();
    let moves: Vec<_> = moves.iter().map(|name| Name::new(name, &dex)).collect();
    Validator::new(format, &dex).unwrap().explain_moves(&Name::new(species, &dex), &moves)
}

#[test]
fn describes_each_kind_of_learn_method() {
    for (format, species, name, method) in [
        ("gen9ou", "Garchomp", "Earthquake", "TM or HM"),
        ("gen5ou", "Breloom", "Spore", "level 45, as Shroomish"),
        ("gen6ou", "Clefable", "Soft-Boiled", "tutor in generation 3, then transferred"),
        ("gen3ou", "Skarmory", "Whirlwind", "egg move from a Pidgeot father"),
        ("gen3ou", "Blissey", "Wish", "known by the level 5 event Chansey"),
        ("gen9ou", "Smeargle", "Spore", "Sketch"),
        ("gen7ou", "Machamp", "Fissure", "in the Virtual Console games, then transferred"),
        ("gen8ou", "Clefable", "Teleport", "in Let's Go, then transferred"),
        ("gen1tradebacksou", "Alakazam", "Fire Punch", "TM or HM in generation 2, then traded back"),
        ("gen3lc", "Bulbasaur", "Solar Beam", "TM or HM"),
        ("gen4lc", "Bulbasaur", "Razor Leaf", "inherited from two parents that know it"),
        ("gen9customgame", "Magikarp", "Spore", "allowed by this format's rules"),
    ] {
        let explanation = explain_moves(format, species, &[name]);
        assert!(explanation.is_possible(), "{}", explanation.summary);
        assert_eq!(explanation.learn_methods[0].1, method, "{species} {name}");
    }
}

#[test]
fn reports_event_constraints_as_requirements() {
    assert_eq!(
        explain_moves("gen4ou", "Raikou", &["Aura Sphere"]).requirements,
        ["Its nature must be Rash.", "It must be shiny."]
    );
    let demands = explain_moves("gen6ou", "Clefable", &["Soft-Boiled"]).requirements;
    assert_eq!(demands, ["Its ability must be Cute Charm or Magic Guard."]);
}

#[test]
fn lists_only_incompatible_moves_as_conflict() {
    let explanation = explain_moves("gen3ou", "Skarmory", &["Spikes", "Drill Peck", "Surf", "Whirlwind", "spikes"]);
    assert_eq!(explanation.summary, "Skarmory cannot have Surf, nor Drill Peck and Whirlwind together, in [Gen 3] OU.");
    assert_eq!(
        explanation.problems.iter().map(|problem| problem.code.name).collect::<Vec<_>>(),
        ["cannot-learn", "no-father"]
    );
    assert_eq!((explanation.learn_methods.len(), explanation.conflicting_moves.len()), (3, 2));
}

#[test]
fn reports_ban_as_warning() {
    let explanation = explain_moves("gen9ou", "Mewtwo", &["Psystrike"]);
    assert!(explanation.is_possible());
    assert_eq!(explanation.warnings[0].code.name, "banned-species");
}

#[test]
fn finds_learn_method_for_every_accepted_moveset() {
    let dex = Dex::builtin();
    for format in
        ["gen1ubers", "gen2ubers", "gen3lc", "gen4ubers", "gen5ubers", "gen6lc", "gen7ubers", "gen8ubers", "gen9ubers"]
    {
        let validator = Validator::new(format, &dex).unwrap();
        let game = validator.get_game();
        let mut method_count = 0;
        for (species_index, species) in
            game.list_rows::<Species>().filter(|species| species.nonstandard.is_none()).enumerate().step_by(3)
        {
            let is_learnable = |move_data: &&Move| {
                game.list_lineage(species.id)
                    .any(|(_, learnset)| !game.get_learn_sources(learnset, move_data.id).is_empty())
            };
            let learnable_moves: Vec<Name<_>> =
                game.list_rows::<Move>().filter(is_learnable).map(|move_data| move_data.id.into()).collect();
            for moves in learnable_moves.chunks(2).skip(species_index % 4).step_by(4) {
                let explanation = validator.explain_moves(&species.id.into(), moves);
                let set = Set { moves: moves.iter().cloned().collect(), ..Set::new(species.id) };
                let problems = validator.validate(&Team::from(vec![set])).problems;
                let is_accepted = problems.iter().all(|problem| matches!(problem.violation, Violation::Stat(_)));
                assert!(explanation.is_possible() || !is_accepted, "{}", explanation.summary);
                assert!(
                    !explanation.is_possible() || explanation.learn_methods.len() == moves.len(),
                    "{}",
                    explanation.summary
                );
                for (_, method) in &explanation.learn_methods {
                    let is_home = method.contains("HOME") && game.get_generation() < 9;
                    assert!(!method.contains("rules") && !is_home, "{}: {method}", explanation.summary);
                    method_count += 1;
                }
            }
        }
        assert!(method_count > 200, "{format}: {method_count}");
    }
}

#[test]
fn rejects_moves_that_conflict_with_other_fields() {
    for (format, species, moves, code) in [
        ("gen7ou", "Magearna", &["Hidden Power Fighting"][..], "three-perfect-ivs"),
        ("gen4ou", "Zapdos", &["Hidden Power Ice", "Hidden Power Grass"], "two-hidden-power-types"),
        ("gen7ou", "Keldeo-Resolute", &["Hydro Pump", "Surf", "Scald", "Icy Wind"], "forme-needs-move"),
        ("gen6ubers", "Rayquaza-Mega", &["Outrage", "Earthquake", "Protect", "Dragon Dance"], "forme-needs-move"),
    ] {
        let explanation = explain_moves(format, species, moves);
        assert!(explanation.problems.iter().any(|problem| problem.code.name == code), "{species}: {explanation:?}");
    }
    assert_eq!(explain_moves("gen7ou", "Keldeo-Resolute", &["Surf"]).requirements, ["It must also know Secret Sword."]);
}

#[test]
fn lists_method_under_requested_move() {
    let ways = explain_moves("gen9ubers", "Zacian-Crowned", &["Behemoth Blade"]).learn_methods;
    assert_eq!(ways[0].0, dexsmith::dex::moves::BEHEMOTH_BLADE);
}
