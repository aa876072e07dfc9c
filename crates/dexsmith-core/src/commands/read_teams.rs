//! Parses teams into values.

use std::sync::{Mutex, MutexGuard, PoisonError};

use dexsmith_dex::Dex;
use dexsmith_team::{Layout, Reader, Team, codes::OVER_LIMIT};

use crate::{
    error::CommandError,
    executor::SequentialExecutor,
    limits::MAX_PARSED_SET_COUNT,
    resolved_diagnostic::ResolvedDiagnostic,
    stream::{
        job::{JobContext, ResultKind, TeamJob, TeamOutcome},
        process_text,
    },
    team_input::{TeamInput, create_input_error},
    workspace::Workspace,
};

/// One parsed team.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadTeamResponse {
    /// The team.
    pub team: Team,
    /// The warnings about the input.
    pub warnings: Vec<ResolvedDiagnostic>,
}

impl Workspace {
    /// Parses one team.
    ///
    /// # Errors
    /// Returns [`CommandError::InvalidInput`] if `input` is not exactly one team.
    pub fn read_team(&self, input: TeamInput<'_>) -> Result<ReadTeamResponse, CommandError> {
        let mut team = Team::default();
        let mut reader = Reader::new(self.get_dex());
        let (_, mut warnings) = input.parse_team(&mut reader, &mut team).map_err(create_input_error)?;
        if let TeamInput::Parsed(parsed_team) = input {
            team.clone_from(parsed_team);
        }
        warnings.extend(team.check_names(self.get_dex()));
        Ok(ReadTeamResponse { team, warnings: input.resolve_diagnostics(warnings) })
    }

    /// Passes each team of `text` to `handle_team` in order, and returns the warnings.
    ///
    /// # Errors
    /// Returns the first error of `handle_team`, or [`CommandError::InvalidInput`] if `text` has errors, no team,
    /// or more than [`MAX_PARSED_SET_COUNT`] sets.
    pub fn read_teams<E: From<CommandError> + Send>(
        &self,
        text: &[u8],
        mut handle_team: impl FnMut(Team) -> Result<(), E> + Send,
    ) -> Result<Vec<ResolvedDiagnostic>, E> {
        let mut set_count = 0;
        let handle_team = |team: Team| {
            set_count += team.sets.len().max(1);
            if set_count > MAX_PARSED_SET_COUNT {
                let message = format!("the set count of the text exceeds the limit of {MAX_PARSED_SET_COUNT}");
                return Err(create_input_error(vec![ResolvedDiagnostic::new(OVER_LIMIT.name, message)]).into());
            }
            handle_team(team)
        };
        let job = ReadTeamsJob { dex: self.get_dex(), handler: Mutex::new(TeamHandler { handle_team, error: None }) };
        let check_handler_error = |_: &str| job.lock_handler().error.take().map_or(Ok(()), Err);
        Ok(process_text(&job, text, Layout::Free, &SequentialExecutor, check_handler_error)?.warnings)
    }
}

struct ReadTeamsJob<'a, F, E> {
    dex: &'a Dex,
    handler: Mutex<TeamHandler<F, E>>,
}

struct TeamHandler<F, E> {
    handle_team: F,
    error: Option<E>,
}

impl<F, E> ReadTeamsJob<'_, F, E> {
    fn lock_handler(&self) -> MutexGuard<'_, TeamHandler<F, E>> {
        self.handler.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<F: FnMut(Team) -> Result<(), E> + Send, E: Send> TeamJob for ReadTeamsJob<'_, F, E> {
    type State = ();

    fn get_dex(&self) -> &Dex {
        self.dex
    }

    fn get_result_kind(&self) -> ResultKind {
        ResultKind::Team
    }

    fn process_team(&self, team: &mut Team, (): &mut (), context: &mut JobContext<'_, '_>) -> TeamOutcome {
        context.emit_parse_diagnostics();
        context.emit_diagnostics(&team.check_names(self.dex));
        let mut handler = self.lock_handler();
        if handler.error.is_none() {
            handler.error = (handler.handle_team)(std::mem::take(team)).err();
        }
        TeamOutcome::Valid
    }
}
