//! Adds a file's formats to a dex as a layer.

use dexsmith_dex::{Dex, Rule, SpeciesId, games};
use dexsmith_diagnostic::{Diagnostic, Span};
use serde::{Serialize, Serializer};

use super::{
    codes,
    inheritance::{BaseResolver, ResolvedBase},
    parser::{FormatEntry, SpannedText},
    species_allowlist::{check_allowlist_availability, resolve_allowlist},
};
use crate::{custom_rule_parser::parse_custom_rule, rule_error::RuleError, rules::Rules};

/// Each pass finds one conflicting rule in each format.
const MAX_PASS_COUNT: usize = 10;

/// A format of the file, without the rules that have been reported as invalid.
pub(super) struct CustomFormat<'a> {
    name: &'a SpannedText,
    entry: &'a FormatEntry,
    base: ResolvedBase,
    rule_lines: Vec<&'a SpannedText>,
    species_allowlist: Vec<SpeciesId>,
    tera_captains: Vec<SpeciesId>,
}

/// The fields of a [`Rule`] row that a formats file sets.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FormatRow<'a> {
    from_file: bool,
    retired: bool,
    section: &'a str,
    game: &'a str,
    game_type: &'a str,
    generator: Option<&'a str>,
    base: Option<&'a str>,
    lines: Vec<&'a str>,
    only: Vec<&'a str>,
    tera_captains: Vec<&'a str>,
}

impl<'a> CustomFormat<'a> {
    pub fn from_entry(
        entry: &'a FormatEntry,
        resolver: &BaseResolver<'_>,
        dex: &Dex,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Self> {
        let base = resolver.resolve_base(entry, diagnostics)?;
        let Some(game) = dex.get_game(base.game) else {
            let message = format!("this base is not supported yet: it needs the game `{}`", dex.get_name(base.game));
            diagnostics.push(Diagnostic::error(codes::BASE, entry.base.as_ref()?.span, message));
            return None;
        };
        let mut rule_lines = Vec::new();
        for line in &entry.rule_lines {
            match parse_custom_rule(&line.text, &game) {
                // A line can name another format of the file, which `dex` does not have yet.
                Err(error) if resolver.find_entry(&line.text).is_none() => {
                    diagnostics.push(create_rule_diagnostic(error, line.span));
                }
                _ => rule_lines.push(line),
            }
        }
        let species_allowlist = resolve_allowlist(&entry.species_allowlist, &game, diagnostics);
        let tera_captains = resolve_allowlist(&entry.tera_captains, &game, diagnostics);
        Some(Self { name: entry.name.as_ref()?, entry, base, rule_lines, species_allowlist, tera_captains })
    }

    fn to_row(&self, dex: &'a Dex) -> FormatRow<'a> {
        FormatRow {
            from_file: true,
            retired: false,
            section: "Own formats",
            game: dex.get_name(self.base.game),
            game_type: dex.get_name(self.base.game_type),
            generator: self
                .base
                .external_base
                .and_then(|format| format.generator.to_option())
                .map(|id| dex.get_name(id)),
            base: self.entry.base.as_ref().map(|base| base.text.as_str()),
            lines: self.rule_lines.iter().map(|line| line.text.as_str()).collect(),
            only: self.species_allowlist.iter().map(|&id| dex.get_name(id)).collect(),
            tera_captains: self.tera_captains.iter().map(|&id| dex.get_name(id)).collect(),
        }
    }

    fn has_invalid_local_base(&self, layered_dex: &Dex) -> bool {
        let resolve_base = || resolve_rules(self.entry.base.as_ref()?, layered_dex);
        self.base.has_local_base && resolve_base().is_some_and(|result| result.is_err())
    }
}

fn create_rule_diagnostic(error: RuleError, span: Span) -> Diagnostic {
    match error {
        RuleError::Invalid(details) => {
            Diagnostic { hint: details.hint, ..Diagnostic::error(codes::RULE, span, details.reason) }
        }
        RuleError::Unsupported(needs) => {
            Diagnostic::error(codes::RULE, span, format!("this is not supported yet: it needs {needs}"))
        }
    }
}

fn build_layer(formats: &[CustomFormat<'_>], dex: &Dex) -> Result<Dex, String> {
    let rows = formats.iter().map(|format| (&format.name.text, format.to_row(dex)));
    let table = serde_json::value::Serializer.collect_map(rows).map_err(|error| error.to_string())?;
    dex.with_layer(games::GEN9, [("rules.json", table.to_string())].into_iter().collect())
        .map_err(|error| error.cause.to_string())
}

fn resolve_rules(name: &SpannedText, layered_dex: &Dex) -> Option<Result<Rules, RuleError>> {
    let format = layered_dex.get_current_row::<Rule>(layered_dex.find_id(&name.text)?)?;
    Some(Rules::resolve_format(&format.id.into(), format, layered_dex))
}

/// Adds `formats` to `dex` and resolves each. A conflicting rule is reported and removed, so that the next pass can
/// find further conflicts.
pub(super) fn resolve_custom_formats(
    formats: &mut [CustomFormat<'_>],
    dex: &Dex,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Dex> {
    for pass_number in 1..=MAX_PASS_COUNT {
        let layered_dex = match build_layer(formats, dex) {
            Ok(layered_dex) => layered_dex,
            Err(cause) => {
                // An earlier error, such as an invalid base, is the likely cause.
                if diagnostics.is_empty() {
                    diagnostics.push(Diagnostic::error(codes::LIMIT, Span::default(), cause));
                }
                return None;
            }
        };
        // These recur in every pass, so only the last pass reports them.
        let mut recurring_diagnostics = Vec::new();
        let mut has_removed_rule = false;
        for format in formats.iter_mut() {
            match resolve_rules(format.name, &layered_dex)? {
                Ok(rules) => {
                    check_allowlist_availability(&format.entry.species_allowlist, &rules, &mut recurring_diagnostics);
                }
                Err(_) if format.has_invalid_local_base(&layered_dex) => {}
                Err(error) => {
                    if let Some(index) = error.get_input_index().filter(|&index| index < format.rule_lines.len()) {
                        diagnostics.push(create_rule_diagnostic(error, format.rule_lines.remove(index).span));
                        has_removed_rule = true;
                    } else {
                        let span = format.entry.game_type.as_ref().unwrap_or(format.name).span;
                        recurring_diagnostics.push(create_rule_diagnostic(error, span));
                    }
                }
            }
        }
        if !has_removed_rule || pass_number == MAX_PASS_COUNT {
            diagnostics.append(&mut recurring_diagnostics);
            return Some(layered_dex);
        }
    }
    None
}
