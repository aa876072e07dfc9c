//! Directories, records, reports, sheets, usage, tables and teams from replays.

use serde_json::{Value, json};

use crate::common::{LEGAL_TEAM, TestDirectory, encode_utf16, parse_json_lines, run_dexsmith};

const GARCHOMP: &str =
    "Garchomp @ Leftovers\nAbility: Rough Skin\nEVs: 252 Atk / 252 Spe\nJolly Nature\n- Earthquake\n";

/// Returns the values of `keys` in each line, joined by spaces.
fn select_values(text: &str, keys: &[&str]) -> Vec<String> {
    let select = |line: Value| {
        let get_text = |key: &&str| line.pointer(key).map_or("-".into(), |value| value.to_string().replace('"', ""));
        keys.iter().map(get_text).collect::<Vec<_>>().join(" ")
    };
    parse_json_lines(text).into_iter().map(select).collect()
}

fn create_entries() -> TestDirectory {
    let directory = TestDirectory::new();
    directory.write_file("entries/alder.txt", format!("=== [gen9ubers] Secret plan ===\n{GARCHOMP}"));
    directory.write_file("entries/late/birch.txt", GARCHOMP.replace("Earthquake", "Spore"));
    directory.write_file("entries/cedar.txt", "");
    directory.write_file("entries/.hidden", "Mew");
    directory
}

#[test]
fn gives_each_row_of_spreadsheet_one_result() {
    let expected =
        ["4 Alder true -", "6 Birch false unsupported-input", "7 Row 7 false empty-input", "8 Elm false bad-record"];
    for delimiter in [",", ";", "\t"] {
        let rows = format!(
            "Spring Cup¦¦\r\n\r\nTime¦Player¦Your team\r\n1¦Alder¦\"{GARCHOMP}\"\r\n¦¦\r\n2¦Birch¦https://example.org/1\r\n3¦¦\r\n4¦Elm¦\"Mew"
        );
        let table = rows.replace('¦', delimiter);
        for input in [table.clone().into_bytes(), encode_utf16(&table, u16::to_le_bytes)] {
            let output = run_dexsmith(&["validate-team", "gen9ou", "--json", "--keep-fields", "TIME"], input);
            assert_eq!(select_values(&output.stdout, &["/row", "/name", "/legal", "/problems/0/code"]), expected);
            assert_eq!(parse_json_lines(&output.stdout)[0]["fields"], json!({"TIME": "1"}));
        }
    }
}

#[test]
fn rejects_ambiguous_and_unknown_fields() {
    let table = format!("Player,First team,Second team\nAlder,\"{GARCHOMP}\",\"{LEGAL_TEAM}\"\n");
    run_dexsmith(&["pack-team"], &table).assert_message(2, "select one with --team-field");
    run_dexsmith(&["pack-team", "--team-field", "third"], &table).assert_message(2, "no field `third`");
    assert_eq!(
        run_dexsmith(&["pack-team", "--team-field", "second team"], &table).into_stdout().trim_end(),
        LEGAL_TEAM
    );
}

#[test]
fn keeps_json_values_and_reports_malformed_line() {
    let lines = format!("{}\n{{\"id\": 8, \"te\n\n{}\n", json!({"id": 7, "text": GARCHOMP}), json!({"id": 9}));
    let output = run_dexsmith(&["json-team", "--keep-fields", "id"], lines);
    let values = select_values(&output.stdout, &["/row", "/fields/id", "/team/0/species", "/problems/0/code"]);
    assert_eq!(values, ["1 7 Garchomp -", "2 null - bad-record", "4 9 - empty-input"]);
}

#[test]
fn reads_json_lines_with_any_terminator_and_comments() {
    for terminator in ["\n", "\r\n", "\r"] {
        let record = json!({"id": "A", "text": GARCHOMP}).to_string();
        let lines = [&record, "// comment", &record, ""].join(terminator);
        let output = run_dexsmith(&["json-team", "--keep-fields", "id"], lines).into_stdout();
        assert_eq!(select_values(&output, &["/row", "/name"]), ["1 A", "3 A"]);
    }
}

#[test]
fn decompresses_gzip() {
    // One stored block that contains `Mew`.
    let archive = b"\x1f\x8b\x08\0\0\0\0\0\0\xff\x01\x03\0\xfc\xffMew\xfc\xbc\xe8\x51\x03\0\0\0";
    assert_eq!(run_dexsmith(&["pack-team"], archive).into_stdout(), "Mew|||||||||||\n");
    run_dexsmith(&["pack-team"], &archive[..12]).assert_message(2, "cannot read");
}

#[test]
fn writes_report_for_each_entry_of_directory() {
    let directory = create_entries();
    // The second run must not read the reports of the first.
    for _ in 0..2 {
        let output =
            directory.run_dexsmith(&["validate-team", "gen9ou", "entries", "--json", "--report-dir", "entries/out"]);
        assert_eq!(
            select_values(&output.stdout, &["/name", "/legal"]),
            ["Secret plan true", "cedar false", "late/birch false"]
        );
    }
    assert!(
        directory.read_file("entries/out/report-alder.txt").starts_with("alder: your team is legal in [Gen 9] OU.")
    );
    assert!(directory.read_file("entries/out/report-late-birch.txt").contains("Suggested fix: "));
    assert!(directory.read_file("entries/out/index.html").contains("Legal: 1 of 3."));
    directory
        .run_dexsmith(&["validate-team", "gen9ou", "entries", "--report-dir", "entries"])
        .assert_message(2, "is an input");
}

#[test]
fn validates_each_entry_against_its_roster() {
    let directory = create_entries();
    let league = "[[format]]\nname = 'Alder'\nbase = 'ou'\nonly = ['Garchomp', 'Mew']\ntera-captains = ['Mew']\n\
        [[format]]\nname = 'Birch'\nbase = 'Alder'\ntera-captains = ['Garchomp']";
    directory.write_file("league.toml", league);
    for name in ["alder", "late/birch", "cedar"] {
        directory.write_file(&format!("entries/{name}.txt"), format!("=== [birch] A ===\n{GARCHOMP}Tera Type: Fire\n"));
    }
    let output = directory.run_dexsmith(&["validate-team", "roster", "entries", "--json", "--formats", "league.toml"]);
    let values = select_values(&output.stdout, &["/format", "/problems/0/code"]);
    assert_eq!(values, ["alder not-tera-captain", "- no-format", "birch -"]);
}

#[test]
fn names_sheets_after_entries_and_hides_closed_fields() {
    let directory = create_entries();
    let export_sheets =
        |options: &[&str]| directory.run_dexsmith(&[&["export-team", "--sheet", "entries"], options].concat()).stdout;
    for options in [&[][..], &["--format", "gen9ou"], &["--format", "gen9ou", "--to", "html"]] {
        let sheets = export_sheets(options);
        assert!(["alder", "cedar", "birch"].iter().all(|name| sheets.contains(name)), "{sheets}");
        assert!(["Secret", "Jolly", "252", "359"].iter().all(|text| !sheets.contains(text)), "{sheets}");
    }
    assert!(export_sheets(&["--format", "gen9championsou"]).contains("Jolly Nature"));
    let closed_sheets = export_sheets(&["--format", "gen9ou", "--closed"]);
    assert!(closed_sheets.contains("357 HP / 359 Atk / 226 Def / 176 SpA / 206 SpD / 333 Spe"));
    let imported = run_dexsmith(&["pack-team"], closed_sheets);
    assert!(imported.stdout.starts_with("Garchomp||Leftovers|RoughSkin|Earthquake|Jolly|"), "{imported:?}");
}

#[test]
fn keeps_names_as_text() {
    let table = "Player,Team\n<b>=x</b>,\"=1+1 (Garchomp)\n- Earthquake\"\n@A1,\"Mew\n- Surf\"\n";
    let page = run_dexsmith(&["export-team", "--sheet", "--closed", "--to", "html"], table).into_stdout();
    assert!(page.contains("=x") && !page.contains("<b>"));
    let rows = run_dexsmith(&["tabulate-teams"], table).into_stdout();
    assert!(rows.contains(",'=1+1,") && rows.contains("\n2,'@A1,"), "{rows}");
}

#[test]
fn tabulates_each_set_and_each_invalid_team() {
    let input =
        format!("=== [gen9bssregi] A ===\n{GARCHOMP}\n=== B ===\nMew\nLevel: x\n\n=== [gen2ou] C ===\nMew\n- Surf");
    let output = run_dexsmith(&["tabulate-teams", "--to", "jsonl"], &input);
    let values = select_values(&output.stdout, &["/team", "/name", "/level", "/spe", "/tera_type", "/error"]);
    assert_eq!(values, ["1 A 50 169 Dragon ", "2 B null null  the level `x` is not an integer", "3 C 100 298  "]);
    let table = run_dexsmith(&["tabulate-teams"], &input).stdout;
    assert!(table.lines().all(|line| line.split(',').count() == 40), "{table}");
}

#[test]
fn numbers_teams_across_batches() {
    let table = run_dexsmith(&["tabulate-teams"], format!("{LEGAL_TEAM}\n").repeat(5000)).into_stdout();
    assert!((1..=5000).eq(table.lines().skip(1).map(|line| line.split(',').next().unwrap().parse::<i32>().unwrap())));
}

#[test]
fn counts_each_value_once_for_each_team() {
    let teams = "Mew||Leftovers||Surf|||||||]Abra||Leftovers||Surf|||||||]Mew||||Surf|||||||\nMew||||Toxic|||||||\nAbra||||Toxic|||||||\n";
    let count_usage = |category| run_dexsmith(&["count-usage", "--to", "csv", "--by", category], teams).into_stdout();
    assert_eq!(count_usage("species"), "name,teams,percent\nAbra,2,66.67\nMew,2,66.67\n");
    assert_eq!(count_usage("move"), "name,teams,percent\nToxic,2,66.67\nSurf,1,33.33\n");
    assert_eq!(count_usage("teammate"), "name,teams,percent\nAbra + Mew,1,33.33\n");
    let markdown = run_dexsmith(&["count-usage"], teams).into_stdout();
    assert!(
        markdown.ends_with("## Mew\n\n- Items: Leftovers 50%\n- Abilities: Synchronize 100%\n- Moves: Surf 50%, Toxic 50%\n- Teammates: Abra 50%\n"),
        "{markdown}"
    );
}

#[test]
fn removes_only_cosmetic_differences() {
    let teams = "=== A ===\nPip (Gastrodon-East)\nShiny: Yes\nHappiness: 3\nTera Type: Water\nHardy Nature\n- Surf\n- Recover\n\nMew\n- Cut\n\n\
        === B ===\nMew\n- Cut\n\nGastrodon\n- Recover\n- Surf\n\n=== C ===\nMew\nHappiness: 3\n- Return\n";
    let expected = "Gastrodon||||Recover,Surf|||||||]Mew||||Cut|||||||\nMew||||Return|||||||3\n";
    assert_eq!(run_dexsmith(&["pack-team", "--canonical", "--unique"], teams).into_stdout(), expected);
}

#[test]
fn extracts_only_what_each_set_has() {
    let log = "|player|p1|Alder|1|1500\n|player|p2|Birch|2|\n|gen|9\n|tier|[Gen 9] OU\n\
        |poke|p1|Gardevoir|\n|poke|p1|Ditto|\n|poke|p2|Hatterene|\n|poke|p2|Zoroark|\n|start\n\
        |switch|p1a: Gardevoir|Gardevoir|100/100\n|switch|p2a: Hatterene|Hatterene|100/100\n|turn|1\n\
        |move|p2a: Hatterene|Dark Pulse|p1a: Gardevoir\n|move|p1a: Gardevoir|Moonblast|p2a: Hatterene\n\
        |-damage|p2a: Hatterene|10/100\n|replace|p2a: Zoroark|Zoroark\n|turn|2\n\
        |switch|p2a: Hatterene|Hatterene|100/100\n|move|p1a: Gardevoir|Taunt|p2a: Hatterene\n\
        |move|p2a: Hatterene|Taunt|p1a: Gardevoir|[from] ability: Magic Bounce\n|turn|3\n\
        |move|p1a: Gardevoir|Trick|p2a: Hatterene\n|-activate|p1a: Gardevoir|move: Trick|[of] p2a: Hatterene\n\
        |-item|p2a: Hatterene|Choice Scarf|[from] move: Trick\n|-item|p1a: Gardevoir|Leftovers|[from] move: Trick\n\
        |-heal|p1a: Gardevoir|100/100|[from] item: Leftovers\n|turn|4\n|switch|p1a: Ditto|Ditto|100/100\n\
        |-transform|p1a: Ditto|p2a: Hatterene|[from] ability: Imposter\n|move|p1a: Ditto|Psychic|p2a: Hatterene\n|win|Alder\n";
    let expected = "Gardevoir||ChoiceScarf||Moonblast,Taunt,Trick|||||||]Ditto|||Imposter||||||||\n\
        Hatterene||Leftovers|MagicBounce||||||||]Zoroark|||Illusion|DarkPulse|||||||\n";
    let page = format!("<!DOCTYPE html>\n<script type=\"text/plain\" class=\"battle-log-data\">{log}</script>");
    for input in [log, &json!({"log": log}).to_string(), &page] {
        assert_eq!(run_dexsmith(&["extract-teams", "--to", "packed"], input).into_stdout(), expected);
    }
    let with_sheet = log.replace("|start\n", "|showteam|p2|Mew||||Surf|||||||\n|start\n");
    let output = run_dexsmith(&["extract-teams", "--to", "jsonl"], format!("{}\n{{}}\n", json!({"log": with_sheet})));
    let values = select_values(&output.stdout, &["/row", "/player", "/rating", "/format", "/result", "/source"]);
    assert_eq!(values, ["1 Alder 1500 gen9ou win revealed", "1 Birch 0 gen9ou loss sheet", "2  0   "]);
    assert_eq!(output.status, 1);
}
