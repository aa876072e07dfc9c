//! `pack-team --canonical`.

use std::sync::{Mutex, PoisonError};

use dexsmith_dex::{Dex, MoveId, Nature, moves};
use dexsmith_team::{Name, Set, Team, packed};
use foldhash::HashSet;
use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_128;

use super::set_defaults::{find_species, get_default_tera_type, get_functional_forme};
use crate::{
    stream::job::{BatchOutput, JobContext, ResultKind, TeamJob, TeamOutcome},
    workspace::Workspace,
};

/// The moves whose power depends on happiness.
const HAPPINESS_MOVES: [MoveId; 4] = [moves::RETURN, moves::FRUSTRATION, moves::PIKA_PAPOW, moves::VEEVEE_VOLLEY];

/// The options of canonical packing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct CanonicalRequest {
    /// Omits a team whose canonical text has been written already.
    pub unique: bool,
    /// Writes names as lowercase IDs.
    pub ids: bool,
}

/// Writes the same packed text for teams that differ only in order and in cosmetic fields.
#[derive(Debug)]
pub struct CanonicalPacker {
    dex: Dex,
    request: CanonicalRequest,
    written_hashes: Mutex<HashSet<u128>>,
}

impl Workspace {
    /// Creates a job for one run.
    pub fn create_canonical_packer(&self, request: CanonicalRequest) -> CanonicalPacker {
        CanonicalPacker { dex: self.get_dex().clone(), request, written_hashes: Mutex::default() }
    }
}

/// Sorts the moves, and resets each field that has no effect on a battle or that equals its default.
fn canonicalize_set(set: &mut Set, dex: &Dex) {
    set.nickname.clear();
    set.shiny = false;
    set.ball = None;
    set.moves.sort_by(|left, right| left.get_text(dex).cmp(right.get_text(dex)));
    if !HAPPINESS_MOVES.iter().any(|&id| set.has_move(id)) {
        set.happiness = Set::DEFAULT_HAPPINESS;
    }
    if !set.has_move(moves::HIDDEN_POWER) {
        set.hidden_power = None;
    }
    let nature = set.nature.as_ref().and_then(|name| dex.get_current_row::<Nature>(name.get_id()?));
    if nature.is_some_and(|nature| nature.increased_stat.to_option().is_none()) {
        set.nature = None;
    }
    let Some(species) = find_species(set, dex) else { return };
    set.species = get_functional_forme(species).into();
    if species.gender.to_option() == set.gender {
        set.gender = None;
    }
    if set.tera_type == get_default_tera_type(species).map(Name::Known) {
        set.tera_type = None;
    }
}

impl TeamJob for CanonicalPacker {
    type State = Vec<String>;

    fn get_dex(&self) -> &Dex {
        &self.dex
    }

    fn get_result_kind(&self) -> ResultKind {
        ResultKind::Team
    }

    fn process_team(&self, team: &mut Team, texts: &mut Vec<String>, context: &mut JobContext<'_, '_>) -> TeamOutcome {
        context.emit_parse_diagnostics();
        context.emit_diagnostics(&team.check_names(&self.dex));
        let name_form = if self.request.ids { packed::NameForm::Id } else { packed::NameForm::Capitalized };
        texts.resize_with(team.sets.len(), String::new);
        for (set, text) in team.sets.iter_mut().zip(texts.iter_mut()) {
            canonicalize_set(set, &self.dex);
            set.source.ability_slot = None;
            text.clear();
            packed::write_sets(std::slice::from_ref(set), name_form, &self.dex, text);
        }
        texts.sort_unstable();
        context.output.text.extend([&texts.join("]"), "\n"]);
        TeamOutcome::Valid
    }

    fn merge_output(&self, output: &mut BatchOutput) {
        if self.request.unique {
            let mut hashes = self.written_hashes.lock().unwrap_or_else(PoisonError::into_inner);
            // An empty line is the result for an invalid record.
            let is_new_line = |line: &&str| *line == "\n" || hashes.insert(xxh3_128(line.as_bytes()));
            output.text = output.text.split_inclusive('\n').filter(is_new_line).collect();
        }
    }
}
