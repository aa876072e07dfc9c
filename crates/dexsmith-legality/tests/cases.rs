//! Runs each line of the files in `cases/` as a test, and keeps a snapshot of each file's messages.
//!
//! A case is `format | expected | team`. `expected` lists the codes of the problems, or `legal`, and any warnings to
//! check. In the team, `; ` represents a line break, and a set with no EVs is given one.
//!
//! A case is named by its file and line: `cargo test --test cases -- --exact stats::12`.

#![cfg(test)]

use std::{collections::BTreeSet, fmt::Write, fs, path::Path, process::ExitCode};

use dexsmith_dex::{Dex, Stat};
use dexsmith_legality::{Problem, Validator, Verdict, problem::CODES};
use dexsmith_team::Team;
use libtest_mimic::{Arguments, Trial};

/// No team text produces these in a built-in format. `layers.rs`, `validator.rs` and the command line's
/// `bulk.rs` cover them.
const CODES_TESTED_ELSEWHERE: [&str; 5] =
    ["ability-too-new", "empty-ability-slot", "hidden-ability-too-new", "not-tera-captain", "too-many-alternatives"];

#[derive(Clone)]
struct Case {
    format: String,
    expected_codes: BTreeSet<String>,
    team_line: String,
}

impl Case {
    fn parse_line(line: &str) -> Self {
        let [format, codes, team] = line.splitn(3, " | ").collect::<Vec<_>>()[..] else {
            panic!("invalid case: {line}")
        };
        Self {
            format: format.into(),
            expected_codes: codes.split(' ').map(String::from).collect(),
            team_line: team.into(),
        }
    }

    fn get_team_text(&self) -> String {
        self.team_line.replace("; ", "\n")
    }

    fn build_inputs(&self) -> (Validator, Team) {
        let dex = Dex::builtin();
        let validator = Validator::new(&self.format, &dex).unwrap();
        let mut team = Team::parse(&self.get_team_text(), &dex).unwrap();
        for set in &mut team.sets {
            if set.source.evs.is_empty() && validator.get_game().get_generation() > 2 {
                set.evs[Stat::Hp] = 1;
            }
        }
        (validator, team)
    }

    /// Lists every problem, and the expected warnings.
    fn list_checked_problems<'a>(&'a self, verdict: &'a Verdict) -> impl Iterator<Item = &'a Problem> {
        let warnings = verdict.warnings.iter().filter(|warning| self.expected_codes.contains(warning.get_code()));
        verdict.problems.iter().chain(warnings)
    }

    fn assert_codes(&self) {
        let (validator, team) = self.build_inputs();
        let verdict = validator.validate(&team);
        let codes =
            self.list_checked_problems(&verdict).map(Problem::get_code).chain(verdict.is_legal().then_some("legal"));
        let actual_codes: BTreeSet<_> = codes.map(String::from).collect();
        assert_eq!(actual_codes, self.expected_codes, "{}: {}", self.format, self.team_line);
    }
}

/// Also checks that a reused verdict keeps nothing from an earlier case.
fn assert_messages(snapshot_name: &str, cases: &[Case]) {
    let mut output = String::new();
    let mut verdict = Verdict::default();
    for case in cases {
        let (validator, team) = case.build_inputs();
        validator.validate_into(&team, &mut verdict);
        assert_eq!(verdict, validator.validate(&team), "{}", case.team_line);
        writeln!(output, "{}: {}", case.format, case.team_line).unwrap();
        for problem in case.list_checked_problems(&verdict) {
            let source_text = &case.get_team_text()[problem.span.start as usize..problem.span.end as usize];
            writeln!(output, "    at {source_text:?}: {}", validator.describe(problem)).unwrap();
        }
        if let Some(team) = verdict.get_normalized_team() {
            writeln!(output, "    {}", team.pack(&Dex::builtin())).unwrap();
        }
    }
    insta::assert_snapshot!(snapshot_name, output);
}

fn create_trial(name: String, run_test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        run_test();
        Ok(())
    })
}

fn main() -> ExitCode {
    let mut trials = Vec::new();
    let mut tested_codes = BTreeSet::from(CODES_TESTED_ELSEWHERE.map(String::from));
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap() {
        let path = entry.unwrap().path();
        let file_name = path.file_stem().unwrap().display().to_string();
        let mut cases = Vec::new();
        for (line_number, line) in (1..).zip(fs::read_to_string(&path).unwrap().lines()) {
            if !line.starts_with('#') {
                let case = Case::parse_line(line);
                tested_codes.extend(case.expected_codes.clone());
                cases.push(case.clone());
                trials.push(create_trial(format!("{file_name}::{line_number}"), move || case.assert_codes()));
            }
        }
        trials.push(create_trial(format!("{file_name}::messages"), move || assert_messages(&file_name, &cases)));
    }
    trials.push(create_trial("covers_every_code".into(), move || {
        let codes = CODES.iter().flat_map(|(_, codes)| *codes).map(|code| code.name);
        assert_eq!(codes.filter(|code| !tested_codes.contains(*code)).collect::<Vec<_>>(), [""; 0]);
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
