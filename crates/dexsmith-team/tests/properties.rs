//! Properties of every team and every text.

use dexsmith_dex::{ByStat, Dex, Gender, Id, SpeciesId};
use dexsmith_team::{Layout, Name, ParseOutcome, Reader, Set, Splitter, Team, TeamMetadata, export, json, packed};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    test_runner::{Config, RngSeed},
};

fn create_config() -> Config {
    Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn generate_known_name<I: Id>() -> impl Strategy<Value = Name<I>> {
    // `???` is a type with no letters to write.
    let dex = Dex::builtin();
    prop::sample::select(dex.list_ids::<I>().filter(|&id| !dex.get_id_name(id).is_empty()).collect::<Vec<_>>())
        .prop_map(Name::Known)
}

fn generate_name<I: Id>() -> impl Strategy<Value = Name<I>> {
    prop_oneof![9 => generate_known_name(), 1 => "Zq[a-z]{3,6}".prop_map(|text| Name::Unknown(Box::new(text.into())))]
}

fn generate_stats(default_value: i32) -> impl Strategy<Value = ByStat<i32>> {
    let value =
        prop_oneof![4 => Just(default_value), 4 => 0..256, 1 => any::<i32>().prop_map(|value| value.max(-i32::MAX))];
    prop_oneof![Just(ByStat::from_value(default_value)), prop::array::uniform6(value).prop_map(ByStat)]
}

/// Any text without a `|`, a line break or surrounding spaces, which no format can represent.
const NICKNAME_PATTERN: &str =
    r#"([-a-zA-Z0-9é★ピ🙂()\[\]{}@:,=~"\\&<*#']([-a-zA-Z0-9 é★()\[\]{}@:,=>"'/`]{0,9}[a-z)\]}=@:★])?)?"#;

prop_compose! {
    /// A set with an ability, since packed text gives one to a set without.
    fn generate_set()(
        (nickname, species, item, ability, moves, nature) in
            (prop_oneof![Just(String::new()), NICKNAME_PATTERN], generate_name::<SpeciesId>(), option::of(generate_name()), generate_name(), vec(generate_name(), 0..6), option::of(generate_name())),
        (evs, ivs, gender) in (generate_stats(0), generate_stats(31), prop::sample::select(&[None, Some(Gender::Male), Some(Gender::Female)][..])),
        (level, happiness, dynamax_level) in (prop_oneof![Just(100), 1..200], prop_oneof![Just(255), 0..256], prop_oneof![Just(10), 0..11]),
        (ball, hidden_power, tera_type) in (option::of(generate_name()), option::of(generate_name()), option::of(generate_name())),
        [shiny, gigantamax] in any::<[bool; 2]>(),
    ) -> Set {
        Set {
            nickname: nickname.into(), item, ability: Some(ability), moves: moves.into(), nature, evs, ivs, gender, shiny,
            level, happiness, ball, hidden_power, gigantamax, dynamax_level, tera_type, ..Set::new(species)
        }
    }
}

prop_compose! {
    fn generate_labelled_team()(
        sets in vec(generate_set(), 0..4),
        format in "(gen[1-9](ou|-box)?)?",
        folder in "([a-z★]{1,4}(/[a-z]{1,4})?)?",
        name in "[A-Za-z0-9★(][-a-z =@:,)]{0,9}[a-z]",
    ) -> Team {
        Team { sets, metadata: TeamMetadata { name: name.into(), folder: folder.into(), format: format.into() } }
    }
}

fn collect_text(write: impl FnOnce(&mut String)) -> String {
    let mut output = String::new();
    write(&mut output);
    output
}

/// Concatenates random fragments of all the formats.
fn generate_fragments() -> impl Strategy<Value = String> {
    let fragments = [
        "Mew",
        " @ ",
        "(",
        ")",
        "\n",
        "\r",
        "\r\n",
        "|",
        "||||",
        "]",
        "[",
        "{",
        "}",
        ",",
        "\"",
        "\\",
        ":",
        "===",
        "- ",
        "> ",
        "é",
        "252",
        "EVs: ",
        " Atk",
        "/",
        "+",
        " Nature",
        "&#",
        ";",
        "<b>",
        "`",
        "\u{feff}",
        "|showteam|p1|",
        "\"species\":",
        "\"data\":",
        "\"paste\":",
        "Mew|||||||||||",
        "[{\"species\":\"Mew\"}]",
        "Level: ",
        " ",
        "*",
        "[B]",
        "[/B]",
        "&gt;",
        "&#64;",
        "- Surf",
        "Chansy",
        "\"pokemon\":",
        "/*",
        "*/",
        "<html>",
        "<pre>",
        "<br>",
        "Moves: ",
        "Surf",
        "1. ",
        "＠",
        "|start",
        "Item: ",
        "[gen9ou]",
    ];
    vec(prop::sample::select(fragments.to_vec()), 0..40).prop_map(|fragments| fragments.concat())
}

/// Parses `text` as it arrives `step` bytes at a time. A team with errors is `None`.
fn parse_in_steps(text: &str, layout: Layout, step: usize, dex: &Dex) -> Vec<Option<Team>> {
    let mut splitter = Splitter::new(layout);
    let mut reader = Reader::new(dex);
    let mut teams = Vec::new();
    let mut start = 0;
    for end in (0..text.len()).step_by(step).chain([text.len()]) {
        while let Some(chunk) = splitter.find_next_chunk(&text.as_bytes()[start..end], end == text.len()) {
            reader.read_chunk(&text.as_bytes()[start..], chunk, &mut |entry| match entry.outcome {
                ParseOutcome::Team(team) => teams.push(Some(team.clone())),
                ParseOutcome::Invalid(_) => teams.push(None),
                ParseOutcome::WarningsOnly => {}
            });
            start += chunk.length;
        }
    }
    teams
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn round_trips_every_format(sets in vec(generate_set(), 1..7)) {
        let dex = Dex::builtin();
        let team = Team::from(sets);
        let pretty = collect_text(|output| json::write_sets(&team.sets, json::JsonStyle::Pretty, &dex, output));
        for text in [team.pack(&dex), team.export(&dex), team.to_json(&dex), pretty] {
            let parsed = Team::parse_all(&text, &dex);
            prop_assert_eq!(&parsed.teams[..], std::slice::from_ref(&team), "{}", text);
            prop_assert_eq!(parsed.diagnostics.len(), team.check_names(&dex).len(), "{}", text);
        }
        prop_assert_eq!(&Team::unpack(&team.pack(&dex), &dex).unwrap(), &team);
        // Ids lose only the capitals of unknown names.
        let ids = |team: &Team| collect_text(|output| packed::write_sets(&team.sets, packed::NameForm::Id, &dex, output));
        prop_assert_eq!(ids(&Team::parse(&ids(&team), &dex).unwrap()), ids(&team));
    }

    #[test]
    fn round_trips_every_backup_format(teams in vec(generate_labelled_team(), 1..4)) {
        let dex = Dex::builtin();
        let mut exported = String::new();
        let mut packed = String::new();
        let mut listed = Vec::new();
        for team in &teams {
            export::write_header(&team.metadata, &mut exported);
            export::write_sets(&team.sets, &dex, &mut exported);
            packed::write_heading(&team.metadata, &mut packed);
            packed += &(team.pack(&dex) + "\n");
            listed.push(collect_text(|output| json::write_with_metadata(team, json::JsonStyle::Compact, &dex, output)));
        }
        for text in [exported, packed, format!("[\n{}\n]", listed.join(",\n"))] {
            prop_assert_eq!(&Team::parse_all(&text, &dex).teams, &teams, "{}", text);
        }
    }

    #[test]
    fn prevents_injection_through_names(nickname in "\\PC{0,8}[|\n\r]\\PC{0,8}", name in "[|\n\\]a=]{0,9}") {
        let dex = Dex::builtin();
        let mut team = Team::parse("Mew @ Leftovers\nAbility: Synchronize", &dex).unwrap();
        team.sets[0].nickname = format!("a{nickname}").into();
        team.metadata.name = name.into();
        let exported = collect_text(|output| export::write_header(&team.metadata, output)) + &team.export(&dex);
        for text in [collect_text(|output| packed::write_heading(&team.metadata, output)) + &team.pack(&dex), exported] {
            let parsed_team = Team::parse(&text, &dex).unwrap();
            prop_assert_eq!(&parsed_team.sets, &[Set { nickname: parsed_team.sets[0].nickname.clone(), ..team.sets[0].clone() }]);
            prop_assert_eq!(parsed_team.metadata.format, "");
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 5000, ..create_config() })]

    #[test]
    fn parses_independently_of_buffering(text in generate_fragments(), step in 1..9usize) {
        let dex = Dex::builtin();
        for layout in [Layout::Free, Layout::Lines] {
            prop_assert_eq!(parse_in_steps(&text, layout, step, &dex), parse_in_steps(&text, layout, usize::MAX, &dex));
        }
    }

    #[test]
    fn emits_one_entry_per_nonempty_line(text in generate_fragments()) {
        let lines = text.split(['\n', '\r']).filter(|line| !line.trim_matches([' ', '\u{feff}']).is_empty());
        prop_assert_eq!(parse_in_steps(&text, Layout::Lines, 7, &Dex::builtin()).len(), lines.count());
    }

    #[test]
    fn returns_a_team_or_an_error_with_a_valid_span(text in generate_fragments()) {
        let parsed = Team::parse_all(&text, &Dex::builtin());
        prop_assert!(!parsed.teams.is_empty() || parsed.diagnostics.iter().any(|diagnostic| diagnostic.is_error()));
        prop_assert!(parsed.diagnostics.iter().all(|diagnostic| text.get(diagnostic.span.start as usize..diagnostic.span.end as usize).is_some()));
    }
}
