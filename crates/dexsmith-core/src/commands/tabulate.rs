//! `tabulate-teams`.

use core::fmt::NumBuffer;
use std::sync::atomic::{AtomicUsize, Ordering};

use dexsmith_dex::{Dex, Id, Stat, natures};
use dexsmith_diagnostic::push_json_string;
use dexsmith_legality::Rules;
use dexsmith_table::{is_same_field_name, push_text_cell};
use dexsmith_team::{Name, Set, Team, TeamMetadata};
use strum::{EnumString, VariantNames};

use super::{
    format_cache::FormatCache,
    set_defaults::{find_species, get_default_tera_type},
    sheet::select_format_fields,
    stats::{SetStats, StatCalculator},
};
use crate::{
    error::CommandError,
    format_specifier::FormatSpecifier,
    stream::{
        job::{BatchOutput, JobContext, ResultKind, TeamJob, TeamOutcome},
        records::{FieldValue, RecordOptions},
    },
    workspace::{TeamKind, Workspace},
};

/// The columns that describe a team. The kept fields follow them.
const TEAM_COLUMNS: [&str; 5] = ["team", "name", "format", "file", "row"];
#[rustfmt::skip]
const SET_COLUMNS: [&str; 35] = [
    "slot", "species", "nickname", "item", "ability", "nature", "tera_type", "gender",
    "move1", "move2", "move3", "move4", "other_moves", "shiny", "happiness", "level",
    "hp", "atk", "def", "spa", "spd", "spe",
    "ev_hp", "ev_atk", "ev_def", "ev_spa", "ev_spd", "ev_spe",
    "iv_hp", "iv_atk", "iv_def", "iv_spa", "iv_spd", "iv_spe",
    "error",
];
const TEXT_SET_COLUMN_COUNT: usize = 12;
const MOVE_COLUMN_COUNT: usize = 4;

/// The file format of a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum TableFormat {
    /// CSV with a header.
    #[default]
    Csv,
    /// One JSON object for each row.
    Jsonl,
}

/// The options of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TabulateRequest {
    /// The format that determines levels and stats. The default is each team's own, or else generation 9.
    pub format: Option<FormatSpecifier>,
    /// The output format.
    pub to: TableFormat,
}

/// Writes one row for each set.
#[derive(Debug)]
pub struct TeamTabulator {
    dex: Dex,
    to: TableFormat,
    fixed_format_id: Option<String>,
    default_format: FormatDefaults,
    team_count: AtomicUsize,
}

#[derive(Debug)]
struct FormatDefaults {
    calculator: StatCalculator,
    has_tera_types: bool,
    has_natures: bool,
}

impl FormatDefaults {
    fn from_rules(rules: &Rules) -> Self {
        Self {
            calculator: StatCalculator::from_rules(rules),
            has_tera_types: select_format_fields(rules).tera_type,
            has_natures: rules.get_game().get_generation() >= 3,
        }
    }
}

#[derive(Debug, Default)]
pub struct TabulateState {
    formats: FormatCache<FormatDefaults>,
    team_cells: String,
}

impl Workspace {
    /// Creates a job for one run.
    ///
    /// # Errors
    /// Returns an error if the format is unknown or not supported.
    pub fn create_tabulator(&self, request: TabulateRequest) -> Result<TeamTabulator, CommandError> {
        let dex = self.get_dex().clone();
        let validator = request.format.map(|format| self.get_validator(format, TeamKind::Complete)).transpose()?;
        let default_format = match &validator {
            Some(validator) => FormatDefaults::from_rules(validator.get_rules()),
            None => FormatDefaults {
                calculator: self.create_stat_calculator(None)?,
                has_tera_types: !self.has_hack(),
                has_natures: true,
            },
        };
        let fixed_format_id = validator.map(|validator| dex.get_id_name(validator.get_format_id()).into());
        Ok(TeamTabulator { dex, to: request.to, fixed_format_id, default_format, team_count: AtomicUsize::new(0) })
    }
}

/// Appends cells, each after a comma, in the order of `columns`.
struct RowWriter<'a> {
    output: &'a mut String,
    to: TableFormat,
    columns: std::slice::Iter<'a, &'a str>,
}

impl RowWriter<'_> {
    #[inline(always)]
    fn start_cell(&mut self) {
        if self.to == TableFormat::Csv {
            self.output.push(',');
        } else {
            self.output.push_str(",\"");
            self.output.push_str(self.columns.next().unwrap_or(&""));
            self.output.push_str("\":");
        }
    }

    /// Missing text is an empty string in JSON too, since Polars infers a column's type from its first rows.
    #[inline]
    fn write_text(&mut self, text: &str) {
        self.start_cell();
        match self.to {
            TableFormat::Csv => push_text_cell(self.output, text),
            TableFormat::Jsonl => push_json_string(self.output, text),
        }
    }

    #[inline]
    fn write_name<I: Id>(&mut self, name: Option<&Name<I>>, dex: &Dex) {
        self.write_text(name.map_or("", |name| name.get_text(dex)));
    }

    #[inline(always)]
    fn write_number(&mut self, number: Option<i64>) {
        self.start_cell();
        match number {
            // Pushing digits avoids a call to `memcpy` for most cells.
            Some(number @ 0..1000) => {
                let push_digit = |output: &mut String, value: i64| output.push(char::from(b'0' + (value % 10) as u8));
                if number >= 100 {
                    push_digit(self.output, number / 100);
                }
                if number >= 10 {
                    push_digit(self.output, number / 10);
                }
                push_digit(self.output, number);
            }
            Some(number) => self.output.push_str(number.format_into(&mut NumBuffer::new())),
            None if self.to == TableFormat::Jsonl => self.output.push_str("null"),
            None => {}
        }
    }

    fn write_set(&mut self, set: &Set, stats: Option<SetStats>, format: &FormatDefaults, dex: &Dex) {
        let species = find_species(set, dex);
        self.write_name(Some(&set.species), dex);
        self.write_text(&set.nickname);
        self.write_name(set.item.as_ref(), dex);
        self.write_name(set.ability.as_ref(), dex);
        let default_nature = format.has_natures.then_some(Name::Known(natures::SERIOUS));
        self.write_name(set.nature.as_ref().or(default_nature.as_ref()), dex);
        let default_tera_type = species.and_then(get_default_tera_type).map(Name::Known);
        let tera_type = set.tera_type.as_ref().or(default_tera_type.as_ref());
        self.write_name(if format.has_tera_types { tera_type } else { None }, dex);
        let gender = set.gender.or_else(|| species?.gender.to_option());
        self.write_text(gender.map_or("", |gender| gender.get_letter()));
        for move_index in 0..MOVE_COLUMN_COUNT {
            self.write_name(set.moves.get(move_index), dex);
        }
        let other_moves: Vec<_> = set.moves.iter().skip(MOVE_COLUMN_COUNT).map(|name| name.get_text(dex)).collect();
        self.write_text(&other_moves.join("/"));
        self.start_cell();
        self.output.push_str(if set.shiny { "true" } else { "false" });
        self.write_number(Some(set.happiness.into()));
        self.write_number(Some(stats.map_or(set.level, |stats| stats.level).into()));
        for stat in Stat::ALL {
            self.write_number(stats.map(|stats| stats.stats[stat].into()));
        }
        for value in set.evs.0.into_iter().chain(set.ivs.0) {
            self.write_number(Some(value.into()));
        }
        self.write_text("");
    }

    fn write_error(&mut self, message: &str) {
        self.write_number(None);
        for _ in 0..TEXT_SET_COLUMN_COUNT {
            self.write_text("");
        }
        for _ in 1 + TEXT_SET_COLUMN_COUNT..SET_COLUMNS.len() - 1 {
            self.write_number(None);
        }
        self.write_text(message);
    }
}

/// Returns the column name of a kept field, which must differ from the table's own.
fn format_kept_column(field: &str) -> String {
    let is_taken = TEAM_COLUMNS.iter().chain(&SET_COLUMNS).any(|column| is_same_field_name(column, field));
    format!("{}{}", if is_taken { "input_" } else { "" }, field.trim())
}

impl TeamTabulator {
    /// Replaces `output` with the cells that every row of a team has, apart from its number.
    fn write_team_cells(&self, metadata: &TeamMetadata, context: &JobContext<'_, '_>, output: &mut String) {
        output.clear();
        let mut writer = RowWriter { output, to: self.to, columns: TEAM_COLUMNS[1..].iter() };
        writer.write_text(&metadata.name);
        writer.write_text(self.fixed_format_id.as_deref().unwrap_or(&metadata.format));
        writer.write_text(context.path.text);
        writer.write_number(context.record.map(|record| record.row as i64));
        for (index, field) in context.record_options.keep_fields.iter().enumerate() {
            output.push(',');
            match (self.to, context.record.map_or(&FieldValue::Missing, |record| &record.kept_values[index])) {
                (TableFormat::Jsonl, value) => {
                    push_json_string(output, &format_kept_column(field));
                    output.push(':');
                    value.write_json(output);
                }
                // A negative number is not a formula.
                (_, value) if value.as_text().parse::<f64>().is_ok_and(f64::is_finite) => {
                    output.push_str(value.as_text())
                }
                (_, value) => push_text_cell(output, value.as_text()),
            }
        }
    }

    /// Writes one row. [`TeamJob::merge_output`] inserts the team's number, at the offset that is recorded here.
    #[inline]
    fn write_row(&self, team_cells: &str, output: &mut BatchOutput, write_set_cells: impl FnOnce(&mut RowWriter<'_>)) {
        let is_json = self.to == TableFormat::Jsonl;
        if is_json {
            output.text.push_str(r#"{"team":"#);
        }
        output.indexes.extend([output.text.len(), output.counts.team_count]);
        output.text.push_str(team_cells);
        write_set_cells(&mut RowWriter { output: &mut output.text, to: self.to, columns: SET_COLUMNS.iter() });
        output.text.push_str(if is_json { "}\n" } else { "\n" });
    }
}

impl TeamJob for TeamTabulator {
    type State = TabulateState;

    fn get_dex(&self) -> &Dex {
        &self.dex
    }

    fn get_result_kind(&self) -> ResultKind {
        ResultKind::Team
    }

    fn format_prefix(&self, options: &RecordOptions) -> String {
        if self.to == TableFormat::Jsonl {
            return String::new();
        }
        let mut header = TEAM_COLUMNS.join(",");
        for field in &options.keep_fields {
            header.push(',');
            push_text_cell(&mut header, &format_kept_column(field));
        }
        format!("{header},{}\n", SET_COLUMNS.join(","))
    }

    fn process_team(
        &self,
        team: &mut Team,
        state: &mut TabulateState,
        context: &mut JobContext<'_, '_>,
    ) -> TeamOutcome {
        context.emit_parse_diagnostics();
        context.emit_diagnostics(&team.check_names(&self.dex));
        let own_format = match self.fixed_format_id {
            Some(_) => None,
            None => state.formats.get_value(&team.metadata, &self.dex, FormatDefaults::from_rules),
        };
        let format = own_format.unwrap_or(&self.default_format);
        self.write_team_cells(&team.metadata, context, &mut state.team_cells);
        if team.sets.is_empty() {
            self.write_row(&state.team_cells, context.output, |writer| writer.write_error("the team has no set"));
        }
        for ((slot, set), stats) in (0..).zip(&team.sets).zip(format.calculator.compute_team_stats(team)) {
            self.write_row(&state.team_cells, context.output, |writer| {
                writer.write_number(Some(slot));
                writer.write_set(set, stats, format, &self.dex);
            });
        }
        TeamOutcome::Valid
    }

    fn handle_parse_failure(&self, metadata: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        context.emit_parse_diagnostics();
        let mut team_cells = String::new();
        self.write_team_cells(metadata, context, &mut team_cells);
        let message = context.get_first_error_message();
        self.write_row(&team_cells, context.output, |writer| writer.write_error(message));
    }

    fn merge_output(&self, output: &mut BatchOutput) {
        let (rows, _) = output.indexes.as_chunks();
        let Some(&[_, last_team_index]) = rows.last() else { return };
        let first_number = self.team_count.fetch_add(last_team_index + 1, Ordering::Relaxed) + 1;
        let mut text = std::mem::take(&mut output.spare_text);
        let mut copied_length = 0;
        text.clear();
        for &[offset, team_index] in rows {
            text.push_str(&output.text[copied_length..offset]);
            text.push_str((first_number + team_index).format_into(&mut NumBuffer::new()));
            copied_length = offset;
        }
        text.push_str(&output.text[copied_length..]);
        output.spare_text = std::mem::replace(&mut output.text, text);
    }
}
