//! Compares each hand-written fast path with the library that it replaces, on one team.

#![allow(missing_docs, clippy::unwrap_used, reason = "benchmarks are not API, and may panic")]

use core::fmt::NumBuffer;
use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use dexsmith_dex::{Dex, Id};
use dexsmith_json::{DelimiterScanner, ParseError, Peek, Tokenizer};
use dexsmith_team::{Name, Set, Team, TeamFormat};
use jiter::{Jiter, JiterError};

const EXAMPLE_TEAM: &str = include_str!("../../../examples/sand.txt");

/// Visits every key and value, and returns the total length of the strings.
fn visit_with_tokenizer(tokenizer: &mut Tokenizer<'_>, peek: Peek) -> Result<usize, ParseError> {
    let mut length = 0;
    match peek {
        Peek::Array => tokenizer
            .for_each_element(|tokenizer, peek| visit_with_tokenizer(tokenizer, peek).map(|added| length += added))?,
        Peek::Object => tokenizer.for_each_entry(|tokenizer, key| {
            let peek = tokenizer.peek_value()?;
            visit_with_tokenizer(tokenizer, peek).map(|added| length += key.len() + added)
        })?,
        Peek::String => length = tokenizer.read_string()?.len(),
        _ => length = usize::from(tokenizer.read_literal()?.is_empty()),
    }
    Ok(length)
}

fn visit_with_jiter(parser: &mut Jiter<'_>, peek: Peek) -> Result<usize, JiterError> {
    let mut length = 0;
    match peek {
        Peek::Array => {
            let mut element = parser.known_array()?;
            while let Some(peek) = element {
                length += visit_with_jiter(parser, peek)?;
                element = parser.array_step()?;
            }
        }
        Peek::Object => {
            let mut key_length = parser.known_object()?.map(str::len);
            while let Some(added) = key_length {
                let peek = parser.peek()?;
                length += added + visit_with_jiter(parser, peek)?;
                key_length = parser.next_key()?.map(str::len);
            }
        }
        Peek::String => length = parser.known_str()?.len(),
        _ => parser.known_skip(peek)?,
    }
    Ok(length)
}

/// Writes the fields that the example team has in export format, with one `push_str` for each part.
fn export_with_string(sets: &[Set], dex: &Dex, output: &mut String) {
    fn push_name<I: Id>(output: &mut String, dex: &Dex, prefix: &str, name: Option<&Name<I>>, suffix: &str) {
        if let Some(name) = name {
            output.push_str(prefix);
            output.push_str(name.get_text(dex));
            output.push_str(suffix);
        }
    }
    for set in sets {
        push_name(output, dex, "", Some(&set.species), "");
        push_name(output, dex, " @ ", set.item.as_ref(), "  \n");
        push_name(output, dex, "Ability: ", set.ability.as_ref(), "  \n");
        push_name(output, dex, "Tera Type: ", set.tera_type.as_ref(), "  \n");
        for (mut prefix, values, default_value) in [("EVs: ", set.evs, 0), ("IVs: ", set.ivs, 31)] {
            for (stat, value) in values.iter().filter(|&(_, value)| value != default_value) {
                output.push_str(std::mem::replace(&mut prefix, " / "));
                output.push_str(value.format_into(&mut NumBuffer::new()));
                output.push(' ');
                output.push_str(stat.get_name());
            }
            output.push_str("  \n");
        }
        push_name(output, dex, "", set.nature.as_ref(), " Nature  \n");
        for name in &set.moves {
            push_name(output, dex, "- ", Some(name), "  \n");
        }
    }
}

fn compare_fast_paths(criterion: &mut Criterion) {
    let dex = Dex::builtin();
    let team = Team::parse(EXAMPLE_TEAM, &dex).unwrap();
    let json_text = team.to_json(&dex);
    let export_text = team.export(&dex);
    let mut output = String::new();
    let mut run_benchmark = |name, routine: &mut dyn FnMut() -> usize| {
        criterion.bench_function(name, |bencher| bencher.iter(&mut *routine));
    };
    run_benchmark("json/Tokenizer", &mut || {
        visit_with_tokenizer(&mut Tokenizer::new(black_box(&json_text)), Peek::Array).unwrap()
    });
    run_benchmark("json/jiter", &mut || {
        visit_with_jiter(&mut Jiter::new(black_box(json_text.as_bytes())), Peek::Array).unwrap()
    });
    run_benchmark("lines/DelimiterScanner", &mut || DelimiterScanner::new(black_box(&export_text), *b"\n\r").sum());
    run_benchmark("lines/memchr", &mut || memchr::memchr2_iter(b'\n', b'\r', black_box(export_text.as_bytes())).sum());
    run_benchmark("export/TextBuffer", &mut || {
        output.clear();
        black_box(&team).write_text(TeamFormat::Export, &dex, &mut output);
        output.len()
    });
    run_benchmark("export/String", &mut || {
        output.clear();
        export_with_string(black_box(&team.sets), &dex, &mut output);
        output.len()
    });
}

criterion_group!(benches, compare_fast_paths);
criterion_main!(benches);
