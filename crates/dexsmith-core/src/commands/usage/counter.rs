//! Counts teams in a matrix with one row for each species and one column for each value of each category.
//!
//! Workers list the cells to increment, so there is one matrix however many threads there are.

use std::sync::{Mutex, PoisonError};

use dexsmith_dex::{Dex, Id};
use dexsmith_team::{Name, Set, Team, TeamMetadata};

use super::{
    category::UsageCategory,
    render::{UsageFormat, render_usage},
    response::{UsageEntry, UsageResponse, UsageTable},
};
use crate::{
    commands::set_defaults::{find_species, get_functional_forme},
    stream::job::{BatchOutput, JobContext, ResultKind, TeamCounts, TeamJob, TeamOutcome},
    workspace::Workspace,
};

/// No species has this index, so its row holds the counts over all species.
const TOTAL_ROW: usize = 0;

/// The options of a usage count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UsageRequest {
    /// The categories. With none, species are counted, each with a breakdown.
    pub by: Vec<UsageCategory>,
    /// The output format.
    pub to: UsageFormat,
}

/// Counts the teams that use each species, item, ability, move, Tera type and pair of teammates.
#[derive(Debug)]
pub struct UsageCounter {
    dex: Dex,
    request: UsageRequest,
    /// The first column of each category.
    column_starts: [usize; 6],
    column_count: usize,
    counts: Mutex<Vec<u32>>,
}

impl Workspace {
    /// Creates a job for one run.
    pub fn create_usage_counter(&self, request: UsageRequest) -> UsageCounter {
        let dex = self.get_dex().clone();
        let species_limit = UsageCategory::Species.get_id_limit(&dex);
        let mut column_starts = [0; 6];
        let mut column_count = species_limit;
        for category in UsageCategory::BREAKDOWN {
            column_starts[category as usize] = column_count;
            column_count += category.get_id_limit(&dex);
        }
        let counts = Mutex::new(vec![0; species_limit * column_count]);
        UsageCounter { dex, request, column_starts, column_count, counts }
    }
}

/// Calls `visit_index` with the index of each known value that `set` specifies for `category`.
#[inline(always)]
fn for_each_value(set: &Set, category: UsageCategory, mut visit_index: impl FnMut(usize)) {
    fn get_index<I: Id>(name: Option<&Name<I>>) -> Option<usize> {
        name?.get_id().map(Id::to_index)
    }
    let index = match category {
        UsageCategory::Item => get_index(set.item.as_ref()),
        UsageCategory::Ability => get_index(set.ability.as_ref()),
        UsageCategory::TeraType => get_index(set.tera_type.as_ref()),
        UsageCategory::Species | UsageCategory::Teammate => None,
        UsageCategory::Move => {
            for id in set.moves.iter().filter_map(Name::get_id) {
                visit_index(id.to_index());
            }
            None
        }
    };
    if let Some(index) = index {
        visit_index(index);
    }
}

impl UsageCounter {
    #[inline]
    fn get_cell_index(&self, row: usize, category: UsageCategory, id_index: usize) -> usize {
        row * self.column_count + self.column_starts[category as usize] + id_index
    }

    /// Appends the cell of each distinct value of `sets`, so that a team counts once.
    #[inline(always)]
    fn list_value_cells<'a>(
        &self,
        row: usize,
        category: UsageCategory,
        sets: impl Iterator<Item = &'a Set>,
        cells: &mut Vec<usize>,
    ) {
        let start = cells.len();
        for set in sets {
            for_each_value(set, category, |id_index| {
                let cell = self.get_cell_index(row, category, id_index);
                if !cells[start..].contains(&cell) {
                    cells.push(cell);
                }
            });
        }
    }

    /// Lists the nonzero counts of one category in one row, each with the index of its ID.
    fn list_counts(&self, counts: &[u32], row: usize, category: UsageCategory) -> Vec<(usize, u32)> {
        let get_count = |id_index: usize| match category {
            // A pair is stored once, in the row of its lower index.
            UsageCategory::Teammate => counts[self.get_cell_index(row.min(id_index), category, row.max(id_index))],
            _ => counts[self.get_cell_index(row, category, id_index)],
        };
        let all_counts = (1..category.get_id_limit(&self.dex)).map(|id_index| (id_index, get_count(id_index)));
        all_counts.filter(|&(_, count)| count > 0).collect()
    }

    fn create_table(&self, counts: &[u32], row: usize, category: UsageCategory, total_count: usize) -> UsageTable {
        let create_entry = |(id_index, count)| {
            let mut entry = UsageEntry::new(category.get_name(id_index, &self.dex).into(), count, total_count);
            if category == UsageCategory::Species && self.request.by.is_empty() {
                let create_table = |category| self.create_table(counts, id_index, category, count as usize);
                entry.breakdown = UsageCategory::BREAKDOWN.map(create_table).into();
            }
            entry
        };
        UsageTable::from_entries(category, self.list_counts(counts, row, category).into_iter().map(create_entry))
    }

    fn create_pair_table(&self, counts: &[u32], team_count: usize) -> UsageTable {
        let category = UsageCategory::Teammate;
        let mut entries = Vec::new();
        for (row, _) in self.list_counts(counts, TOTAL_ROW, UsageCategory::Species) {
            let name = category.get_name(row, &self.dex);
            for (id_index, count) in self.list_counts(counts, row, category) {
                let teammate_name = category.get_name(id_index, &self.dex);
                if name < teammate_name {
                    entries.push(UsageEntry::new(format!("{name} + {teammate_name}"), count, team_count));
                }
            }
        }
        UsageTable::from_entries(category, entries.into_iter())
    }

    /// Returns the statistics of a run that ended with `team_counts`.
    pub fn create_response(&self, team_counts: TeamCounts) -> UsageResponse {
        let counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let team_count = team_counts.team_count - team_counts.invalid_count;
        let categories = if self.request.by.is_empty() { &[UsageCategory::Species][..] } else { &self.request.by };
        let create_table = |&category| match category {
            UsageCategory::Teammate => self.create_pair_table(&counts, team_count),
            _ => self.create_table(&counts, TOTAL_ROW, category, team_count),
        };
        let invalid_count =
            team_counts.invalid_count + team_counts.empty_input_count + team_counts.unreadable_input_count;
        UsageResponse { team_count, invalid_count, tables: categories.iter().map(create_table).collect() }
    }
}

impl TeamJob for UsageCounter {
    /// The row of each set's species.
    type State = Vec<Option<usize>>;

    fn get_dex(&self) -> &Dex {
        &self.dex
    }

    fn get_result_kind(&self) -> ResultKind {
        ResultKind::Verdict
    }

    fn process_team(&self, team: &mut Team, rows: &mut Self::State, context: &mut JobContext<'_, '_>) -> TeamOutcome {
        context.emit_parse_diagnostics();
        context.emit_diagnostics(&team.check_names(&self.dex));
        let cells = &mut context.output.indexes;
        let by = &self.request.by;
        let counts_pairs = by.is_empty() || by.contains(&UsageCategory::Teammate);
        rows.clear();
        rows.extend(team.sets.iter().map(|set| Some(get_functional_forme(find_species(set, &self.dex)?).to_index())));
        let start = cells.len();
        for row in rows.iter().flatten() {
            // The cell of a species in the total row has the index of that species.
            if !cells[start..].contains(row) {
                cells.push(*row);
            }
        }
        let end = cells.len();
        for position in start..end {
            let row = cells[position];
            for other_position in position + 1..if counts_pairs { end } else { 0 } {
                let other_row = cells[other_position];
                cells.push(self.get_cell_index(row.min(other_row), UsageCategory::Teammate, row.max(other_row)));
            }
            if by.is_empty() {
                let sets =
                    team.sets.iter().zip(&*rows).filter(|(_, set_row)| **set_row == Some(row)).map(|(set, _)| set);
                for category in UsageCategory::BREAKDOWN {
                    self.list_value_cells(row, category, sets.clone(), cells);
                }
            }
        }
        for category in UsageCategory::BREAKDOWN.into_iter().filter(|category| by.contains(category)) {
            self.list_value_cells(TOTAL_ROW, category, team.sets.iter(), cells);
        }
        TeamOutcome::Valid
    }

    fn handle_parse_failure(&self, _: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        context.emit_parse_diagnostics();
    }

    fn merge_output(&self, output: &mut BatchOutput) {
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        for &cell in &output.indexes {
            counts[cell] = counts[cell].saturating_add(1);
        }
    }

    fn format_suffix(&self, counts: TeamCounts) -> String {
        render_usage(&self.create_response(counts), self.request.to)
    }
}
