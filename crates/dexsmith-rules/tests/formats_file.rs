//! The errors of a formats file.

use std::fmt::Write;

use dexsmith_dex::Dex;
use dexsmith_rules::{formats_file::codes, with_formats};

#[test]
fn reports_every_error_with_its_span() {
    let base_chain =
        (1..18).map(|index| format!("[[format]]\nname = 'F{index}'\nbase = 'F{}'\n", index - 1)).collect::<String>();
    let create_including_format = |index: usize| {
        format!("{{name = 'N{}', game = 'gen9', rules = [{}]}},", index + 1, format!("'N{index}',").repeat(3))
    };
    let nested = (0..9).map(create_including_format).collect::<String>();
    let files = [
        "# Nothing yet",
        "[[format]]\nname = “Cup”\nbase\u{a0}= 'ou'",
        "[[format]]\nname ＝ 'Cup'",
        "[[format]]\nname = 'Cup'\nbase\u{3000}= 'ou'\n\u{200b}bans = []",
        "[[format]]\nname = 'Cup'\nbase = 'ou'\ngame-type = 'ｄｏｕｂｌｅｓ'\nrules = ['Max Level ＝ 50']",
        "format = [{name = 'Liga Pokémon', base = 'ou'}, {name = 'Cup', base = 'Liga Pokemon'}]",
        "[[format]]\nname = League\nbans = ['Mew'",
        "[format]\nname = 'A'\n[[formats]]",
        "[[format]]\nbanlist = ['Mew']\ncolour = 1\nrules = 'Standard'\nbans = [1, '', '+Mew']\nonly = []",
        "format = [{name = 'OU', base = 'ou'}, {name = 'A|B', base = 'ou'}, {name = 'Auto', base = 'ou', game = 'gen9'},
            {name = 'My Cup', base = 'ou'}, {name = 'mycup', base = 'ou', game-type = 'singles', game_type = 'x'}]",
        "format = [{name = 'A1', base = 'gen9oi'}, {name = 'B1', base = 'A1'}, {name = 'C1', base = 'gen4'},
            {name = 'D1', game = 'gen10'}, {name = 'E1', base = 'Standard'}, {name = 'F1', base = 'ou@@@-Mew'},
            {name = 'G1', base = 'H1'}, {name = 'H1', base = 'G1'}, {name = 'I1', base = 'ou', game-type = 'rotation'}]",
        "[[format]]\nname = 'Cup'\nbase = 'ou'\nrules = ['Speces Clause', 'Item Clause = 9', 'Force Monotype = Wter']
            bans = ['Mew, Mewtwo', 'Psychic', 'Garchmop']\nonly = ['Pikachew', 'Beedrill']
            [[format]]\nname = 'Cup Two'\nbase = 'Cup'\nrules = ['Max Level = 0']",
        "[[format]]\nname = 'Cup'\nbase = 'gen9sharedpower'\ngame-type = 'triples'\nrules = ['Cup']",
        "[[format]]\nname = 'Cup'\nbase = 'gen91v1'\ngame-type = 'triples'",
        &format!("[[format]]\nname = 'F0'\ngame = 'gen9'\n{base_chain}"),
        &format!("format = [{{name = 'N0', game = 'gen9'}}, {nested}]"),
        &"[[format]]\n".repeat(1001),
        &format!("[[format]]\nname = 'Cup'\nbase = 'ou'\nbans = [{}]", "'Mew',".repeat(5001)),
        &" ".repeat(1 << 21),
    ];
    let mut output = String::new();
    for file in files {
        for error in with_formats(&Dex::builtin(), file).unwrap_err() {
            writeln!(output, "at {:?}: {error}", &file[error.span.start as usize..error.span.end as usize]).unwrap();
        }
        output.push('\n');
    }
    assert!(codes::ALL.iter().all(|code| output.contains(code.name)));
    insta::assert_snapshot!(output);
}
