//! Compares dexsmith's results with those of a Showdown whose logic has changed.

use std::{collections::BTreeMap, fs, io};

use dexsmith_dex::{Dex, Rule};
use dexsmith_legality::Validator;
use dexsmith_random::Generator;
use dexsmith_team::Team;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::showdown::Showdown;
use crate::error::{Error, IoResultExt};

/// The value of `mismatch` for a format in which Showdown throws for every case.
const NO_RESULTS: &str = "Showdown gives no results";

/// Which formats depend on modules that have changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ComparisonScope {
    /// The formats that generate their teams.
    Generators,
    AllFormats,
}

/// One input with Showdown's result, as `record-results.mjs` writes it.
#[derive(Deserialize, Serialize)]
struct TestCase {
    format: String,
    /// A packed team to validate, or a seed.
    input: String,
    /// The normalized or generated team in packed format; `None` for an illegal team.
    expected: Option<String>,
}

enum Implementation {
    Validator(Box<Validator>),
    Generator(Generator),
}

impl Implementation {
    /// Returns `None` for a format that is outside `scope`, or that is already rejected for another reason.
    fn from_format(format: &Rule, scope: ComparisonScope, dex: &Dex) -> Option<Self> {
        if format.generator.is_some() {
            Generator::new(dex.get_id_name(format.id), dex).ok().map(Self::Generator)
        } else if scope == ComparisonScope::AllFormats {
            Validator::from_id(format.id, dex).ok().map(|validator| Self::Validator(Box::new(validator)))
        } else {
            None
        }
    }

    fn matches_case(&self, case: &TestCase, dex: &Dex) -> bool {
        let actual_team = match self {
            Self::Validator(validator) => Team::unpack(&case.input, dex)
                .ok()
                .and_then(|team| validator.validate(&team).get_normalized_team().cloned()),
            Self::Generator(generator) => case.input.parse().ok().and_then(|seed| generator.generate(&seed).ok()),
        };
        // Showdown's side was unpacked and packed again, which writes out default values such as the ability.
        let canonicalize = |packed: &str| Team::unpack(packed, dex).ok().map(|team| team.pack(dex));
        match (actual_team, &case.expected) {
            (None, None) => true,
            (Some(actual_team), Some(expected)) => {
                canonicalize(expected).is_some_and(|expected| Some(expected) == canonicalize(&actual_team.pack(dex)))
            }
            _ => false,
        }
    }
}

/// Returns the ID of each format in which `showdown` and dexsmith differ, with an input that shows it.
pub(super) fn find_mismatches(
    showdown: &Showdown,
    scope: ComparisonScope,
    dex: &Dex,
) -> Result<BTreeMap<String, String>, Error> {
    let mut implementations: BTreeMap<_, _> = dex
        .list_formats()
        .filter_map(|format| Some((dex.get_id_name(format.id), Implementation::from_format(format, scope, dex)?)))
        .collect();
    let is_mismatch = |implementations: &BTreeMap<&str, Implementation>, case: &TestCase| {
        implementations.get(case.format.as_str()).is_some_and(|implementation| !implementation.matches_case(case, dex))
    };

    let mut cases = record_results(showdown, implementations.keys(), &[])?;
    let mut mismatches: BTreeMap<_, _> = implementations.keys().map(|&id| (id.into(), NO_RESULTS.into())).collect();
    for case in &cases {
        mismatches.remove(&case.format);
    }
    cases.retain(|case| is_mismatch(&implementations, case));

    implementations.retain(|&format_id, _| cases.iter().all(|case| case.format != format_id));
    if !cases.is_empty() && !implementations.is_empty() {
        let adapted_cases = record_results(showdown, implementations.keys(), &cases)?;
        cases.extend(adapted_cases.into_iter().filter(|case| is_mismatch(&implementations, case)));
    }
    for case in cases {
        mismatches.entry(case.format).or_insert(case.input);
    }
    Ok(mismatches)
}

/// Runs Showdown in each of `format_ids`, on new cases or, if there are any `mismatches`, on adaptations of them.
fn record_results<'a>(
    showdown: &Showdown,
    format_ids: impl Iterator<Item = &'a &'a str>,
    mismatches: &[TestCase],
) -> Result<Vec<TestCase>, Error> {
    let request_path = showdown.get_temporary_path("request.json");
    let results_path = showdown.get_temporary_path("results.json");
    let request = json!({"formats": format_ids.collect::<Vec<_>>(), "mismatches": mismatches});
    fs::write(&request_path, request.to_string()).with_write_path(&request_path)?;
    showdown.run_script("record-results.mjs", &[&request_path, &results_path, &showdown.get_previous_rules_path()])?;
    fs::read(&results_path)
        .and_then(|bytes| serde_json::from_slice(&bytes).map_err(io::Error::from))
        .with_read_path(&results_path)
}
