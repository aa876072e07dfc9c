//! `pack-team`, `json-team` and `export-team`.

use dexsmith_dex::{Dex, Language};
use dexsmith_team::{Layout, Reader, Team, TeamFormat, TeamMetadata, export, json, packed};
use serde::Serialize;

use super::{
    sheet::SheetBuilder,
    validate::json_line::{finish_line, write_diagnostics},
};
use crate::{
    error::CommandError,
    executor::{Executor, map_items},
    resolved_diagnostic::{ResolvedDiagnostic, TeamLocation},
    stream::job::{JobContext, OutputFraming, ResultKind, TeamJob, TeamOutcome},
    team_input::{TeamInput, create_input_error},
    workspace::Workspace,
};

/// The options of a conversion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ConvertRequest {
    /// The output format.
    pub to: TeamFormat,
    /// Writes names as lowercase IDs. Requires the packed format.
    pub ids: bool,
    /// Writes each field on its own line. Requires the JSON format.
    pub pretty: bool,
    /// Writes each team's name, folder and format. A stream of export text does so whenever a team has them.
    pub backup: bool,
    /// Writes only what an open team sheet shows, which excludes the team's name, folder and format.
    pub sheet: bool,
    /// The language of the names and labels. Any but English requires the export format.
    pub language: Language,
}

/// One converted team.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ConvertResponse {
    /// The team. Packed text and JSON have no final line terminator.
    pub text: String,
    /// The warnings about the input.
    pub warnings: Vec<ResolvedDiagnostic>,
}

/// Converts teams between formats. Pass it to [`process_text`](crate::process_text) to convert many teams in one text.
#[derive(Clone, Debug)]
pub struct TeamConverter {
    dex: Dex,
    request: ConvertRequest,
}

impl Workspace {
    /// Rejects a language whose names are not in the game data.
    pub(crate) fn check_language(&self, language: Language) -> Result<(), CommandError> {
        if language == Language::English || self.get_dex().has_translations() {
            return Ok(());
        }
        let name = language.get_english_name();
        Err(CommandError::InvalidArgument(format!("the game data has no names in {name}: run `dexsmith update-data`")))
    }

    /// Creates a converter.
    ///
    /// # Errors
    /// Returns [`CommandError::InvalidArgument`] if an option does not apply to the output format.
    pub fn create_converter(&self, request: ConvertRequest) -> Result<TeamConverter, CommandError> {
        if request.ids && request.to != TeamFormat::Packed {
            return Err(CommandError::InvalidArgument("`ids` requires the output format packed".into()));
        }
        if request.pretty && request.to != TeamFormat::Json {
            return Err(CommandError::InvalidArgument("`pretty` requires the output format json".into()));
        }
        if request.language != Language::English && request.to != TeamFormat::Export {
            return Err(CommandError::InvalidArgument("`language` requires the output format export".into()));
        }
        self.check_language(request.language)?;
        Ok(TeamConverter { dex: self.get_dex().clone(), request })
    }
}

/// The buffers for converting one team at a time.
struct ConvertBuffers {
    reader: Reader,
    team: Team,
    text: String,
    sheet_builder: SheetBuilder,
}

impl TeamConverter {
    /// Converts one team.
    ///
    /// # Errors
    /// Returns [`CommandError::InvalidInput`] if `input` is not exactly one team.
    pub fn convert_team(&self, input: TeamInput<'_>) -> Result<ConvertResponse, CommandError> {
        self.convert_with_buffers(input, &mut self.create_buffers())
    }

    /// Returns the result of [`Self::convert_team`] for each input.
    pub fn convert_teams(
        &self,
        inputs: &[TeamInput<'_>],
        executor: &impl Executor,
    ) -> Vec<Result<ConvertResponse, CommandError>> {
        map_items(
            executor,
            inputs,
            || self.create_buffers(),
            |buffers, &input| self.convert_with_buffers(input, buffers),
        )
    }

    /// With kept fields, each JSON result is an object that has the team as one member.
    #[inline]
    fn writes_json_records(&self, context: &JobContext<'_, '_>) -> bool {
        self.request.to == TeamFormat::Json && !self.request.backup && !context.record_options.keep_fields.is_empty()
    }

    fn create_buffers(&self) -> ConvertBuffers {
        ConvertBuffers {
            reader: Reader::new(&self.dex),
            team: Team::default(),
            text: String::new(),
            sheet_builder: SheetBuilder::default(),
        }
    }

    fn convert_with_buffers(
        &self,
        input: TeamInput<'_>,
        buffers: &mut ConvertBuffers,
    ) -> Result<ConvertResponse, CommandError> {
        let ConvertBuffers { reader, team, text, sheet_builder } = buffers;
        let (mut team, mut warnings) = input.parse_team(reader, team).map_err(create_input_error)?;
        warnings.extend(team.check_names(&self.dex));
        let sheet;
        if self.request.sheet {
            sheet = sheet_builder.create_sheet(team, &self.dex);
            team = &sheet;
        }
        text.clear();
        if self.request.backup && self.request.to == TeamFormat::Export {
            export::write_header(&team.metadata, text);
        }
        self.write_team(team, text);
        // `clone` allocates no excess capacity. That matters because new memory is most of the cost of a large batch.
        Ok(ConvertResponse { text: text.clone(), warnings: input.resolve_diagnostics(warnings) })
    }

    /// Appends `team`, with no export header and no line terminator.
    #[inline]
    fn write_team(&self, team: &Team, output: &mut String) {
        let ConvertRequest { to, ids, pretty, backup, .. } = self.request;
        match to {
            TeamFormat::Export => export::write_translated_sets(&team.sets, self.request.language, &self.dex, output),
            TeamFormat::Packed => {
                if backup {
                    packed::write_heading(&team.metadata, output);
                }
                let name_form = if ids { packed::NameForm::Id } else { packed::NameForm::Capitalized };
                packed::write_sets(&team.sets, name_form, &self.dex, output);
            }
            TeamFormat::Json => {
                let style = if pretty { json::JsonStyle::Pretty } else { json::JsonStyle::Compact };
                if backup {
                    json::write_with_metadata(team, style, &self.dex, output);
                } else {
                    json::write_sets(&team.sets, style, &self.dex, output);
                }
            }
        }
    }
}

impl TeamJob for TeamConverter {
    type State = SheetBuilder;

    fn get_dex(&self) -> &Dex {
        &self.dex
    }

    fn get_result_kind(&self) -> ResultKind {
        ResultKind::Team
    }

    fn get_framing(&self, layout: Layout) -> OutputFraming {
        match (layout, self.request.to) {
            // Each line's result is written at once, so it cannot depend on whether another team follows.
            (Layout::Lines, _) => OutputFraming::None,
            (_, TeamFormat::Export) => OutputFraming::Backup,
            (_, TeamFormat::Json) if self.request.backup => OutputFraming::JsonList,
            _ => OutputFraming::None,
        }
    }

    fn process_team(
        &self,
        team: &mut Team,
        sheet_builder: &mut SheetBuilder,
        context: &mut JobContext<'_, '_>,
    ) -> TeamOutcome {
        context.emit_parse_diagnostics();
        context.emit_diagnostics(&team.check_names(&self.dex));
        if self.request.sheet {
            *team = sheet_builder.create_sheet(team, &self.dex);
            team.metadata.name = context.get_entry_name().unwrap_or_default().into();
        }
        if self.writes_json_records(context) {
            context.output.text.push_str(r#"{"team":"#);
            json::write_sets(&team.sets, json::JsonStyle::Compact, &self.dex, &mut context.output.text);
            finish_record_line(&team.metadata, context);
            return TeamOutcome::Valid;
        }
        let is_list_item = self.get_framing(context.layout) == OutputFraming::JsonList;
        match self.request.to {
            TeamFormat::Export if team.metadata.is_empty() && !team.sets.is_empty() && !self.request.backup => {
                context.write_optional_header(&mut team.metadata);
            }
            TeamFormat::Export => context.write_header(&mut team.metadata),
            TeamFormat::Packed if self.request.backup => context.assign_default_name(&mut team.metadata),
            TeamFormat::Json if is_list_item => context.output.text.push_str(",\n"),
            TeamFormat::Packed | TeamFormat::Json => {}
        }
        self.write_team(team, &mut context.output.text);
        if self.request.to != TeamFormat::Export && !is_list_item {
            context.output.text.push('\n');
        }
        TeamOutcome::Valid
    }

    fn handle_parse_failure(&self, metadata: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        context.emit_parse_diagnostics();
        if self.writes_json_records(context) {
            context.output.text.push_str(r#"{"team":null,"problems":"#);
            let errors = context.parse_diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
            write_diagnostics(errors.map(|error| (error, TeamLocation::default())), context);
            return finish_record_line(metadata, context);
        }
        match self.get_framing(context.layout) {
            OutputFraming::Backup if self.request.sheet && context.is_submission() => {
                let name = context.get_entry_name().unwrap_or_default().into();
                context.write_header(&mut TeamMetadata { name, ..TeamMetadata::default() });
            }
            _ if !context.needs_placeholder() => {}
            OutputFraming::Backup => context.write_header(&mut metadata.clone()),
            OutputFraming::JsonList => {
                context.output.text.push_str(",\n");
                self.write_team(&Team { sets: Vec::new(), metadata: metadata.clone() }, &mut context.output.text);
            }
            OutputFraming::None => context.output.text.push('\n'),
        }
    }
}

fn finish_record_line(metadata: &TeamMetadata, context: &mut JobContext<'_, '_>) {
    let [name, format] = [&metadata.name, &metadata.format].map(|text| (!text.is_empty()).then_some(text.as_str()));
    finish_line(name, format, context);
}
