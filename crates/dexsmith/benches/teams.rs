//! The library's calls on one team, with no files or processes. Run with `cargo bench`.

use std::{error::Error, hint::black_box};

use criterion::Criterion;
use dexsmith::{Dex, Team, Validator};

fn main() -> Result<(), Box<dyn Error>> {
    let dex = &Dex::builtin();
    let exported = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/sand.txt"))?;
    let team = Team::parse(&exported, dex)?;
    let packed = team.pack(dex);
    let json = team.to_json(dex);
    let validator = Validator::new("gen9ou", dex)?;

    Criterion::default()
        .configure_from_args()
        .bench_function("read export", |bench| bench.iter(|| Team::parse(black_box(&exported), dex)))
        .bench_function("read packed", |bench| bench.iter(|| Team::unpack(black_box(&packed), dex)))
        .bench_function("read json", |bench| bench.iter(|| Team::parse(black_box(&json), dex)))
        .bench_function("write export", |bench| bench.iter(|| black_box(&team).export(dex)))
        .bench_function("write packed", |bench| bench.iter(|| black_box(&team).pack(dex)))
        .bench_function("write json", |bench| bench.iter(|| black_box(&team).to_json(dex)))
        .bench_function("validate", |bench| bench.iter(|| validator.validate(black_box(&team))))
        .bench_function("build a validator", |bench| bench.iter(|| Validator::new(black_box("gen9ou"), dex)))
        .final_summary();
    Ok(())
}
