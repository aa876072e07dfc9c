//! Formats that have a team generator in Showdown.

#![cfg(test)]

use std::collections::HashSet;

use dexsmith_dex::Dex;
use dexsmith_legality::FormatError;
use dexsmith_random::{GenerateError, Generator, Seed};
use dexsmith_team::Team;

/// Each line has a format, a seed and the team that Pokémon Showdown 0.11.11 generates.
const RECORDED_TEAMS: &str = include_str!("recorded.tsv");

const UNSUPPORTED_FORMAT_IDS: [&str; 5] = [
    "gen9woomodrandombattle",
    "gen9ccapm2025randombattle",
    "gen9chatbats",
    "gen9superstaffbrosultimate",
    "gen9livepatchbattlesver100",
];

fn list_recorded_teams() -> impl Iterator<Item = [&'static str; 3]> {
    RECORDED_TEAMS.lines().map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn reproduces_recorded_showdown_teams() {
    let dex = Dex::builtin();
    for [format, seed, packed] in list_recorded_teams() {
        let team = Generator::new(format, &dex).unwrap().generate(&seed.parse().unwrap()).unwrap();
        assert_eq!(team.pack(&dex), Team::unpack(packed, &dex).unwrap().pack(&dex), "{format} {seed}");
    }
}

#[test]
fn has_recording_or_named_error_for_every_format() {
    let dex = Dex::builtin();
    let recorded_formats: HashSet<_> = list_recorded_teams().map(|[format, ..]| format).collect();
    for format in dex.list_formats().filter(|format| format.generator.is_some()) {
        let id = dex.get_id_name(format.id);
        match Generator::new(id, &dex) {
            Ok(generator) => assert!(recorded_formats.contains(id) && !generator.has_logic_changed(), "{id}"),
            Err(GenerateError::Format(FormatError::Unsupported { name, .. })) => {
                assert!(UNSUPPORTED_FORMAT_IDS.contains(&id) && name == dex.get_name(format.id), "{id}");
            }
            Err(error) => panic!("{id}: {error}"),
        }
    }
}

/// A generator compiles and caches each species' plan on first use, which must not affect its teams.
#[test]
fn generates_same_team_with_warm_and_cold_cache() {
    let dex = Dex::builtin();
    for format in
        ["gen9randombattle", "gen9monotyperandombattle", "gen8bdsprandombattle", "gen7battlefactory", "gen4ou"]
    {
        let warm_generator = Generator::new(format, &dex).unwrap();
        let mut team = Team::default();
        for seed in (0..200).map(|index| Seed::from([9, 9, 9, 9]).derive_seed(index)) {
            warm_generator.generate_into(&seed, &mut team).unwrap();
        }
        let last_seed = Seed::from([9, 9, 9, 9]).derive_seed(199);
        assert_eq!(team, Generator::new(format, &dex).unwrap().generate(&last_seed).unwrap(), "{format}");
    }
}

#[test]
fn rejects_unsupported_and_unsatisfiable_rules() {
    for (format, expected_text) in [
        ("gen9randombattle@@@-Pikachu", "does not support custom bans or unbans"),
        ("gen9draftfactory@@@-Uber", "does not support custom bans or unbans"),
        ("gen9hackmonscup@@@-Drizzle + Swift Swim", "does not support custom bans of combinations"),
        ("gen9hackmonscup@@@-All Moves,+Tackle", "its rules allow too few species, moves, items or abilities"),
        ("gen9ou@@@-All Pokemon", "its rules allow no species"),
        ("gen9ou@@@-All Moves", "has no moves"),
        ("gen9ou@@@-All Pokemon,+Mew,Min Team Size = 2", "Species Clause"),
    ] {
        let result = Generator::new(format, &Dex::builtin()).and_then(|generator| generator.generate(&Seed::Gen5(1)));
        let message = result.unwrap_err().to_string();
        assert!(message.contains(expected_text), "{format}: {message}");
    }
}
