//! `build-replay` and `import-replay`.

use dexsmith_diagnostic::{Diagnosed, Diagnostic, Span, decode_text};
use dexsmith_hack::codes::HACK_NOT_APPLIED;
use dexsmith_replay::{Player, PostFormat, Replay, check_input_size, codes};
use dexsmith_team::check_file_signature;
use serde::Serialize;
use strum::{EnumString, VariantNames};

use crate::{
    error::CommandError,
    input_file::InputFile,
    report::DiagnosticReport,
    workspace::{HACK_GENERATION, Workspace},
};

/// The maximum size of a battle script or a replay.
pub const MAX_REPLAY_BYTES: usize = dexsmith_replay::MAX_INPUT_BYTES;

/// The output format of `build-replay`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ReplayFormat {
    /// A page that plays the battle.
    Html,
    /// Showdown's battle log.
    Log,
    /// Showdown's replay JSON.
    Json,
    /// A referee's post without markup.
    #[strum(to_string = "text", serialize = "txt")]
    Text,
    /// A referee's post for a forum.
    Bbcode,
    /// A referee's post for Discord.
    #[strum(to_string = "markdown", serialize = "md")]
    Markdown,
    /// The JSON script that the input stands for.
    Script,
}

impl ReplayFormat {
    /// Returns the file extension, without a dot.
    pub fn get_extension(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Log => "log",
            Self::Json | Self::Script => "json",
            Self::Text => "txt",
            Self::Bbcode => "bbcode",
            Self::Markdown => "md",
        }
    }

    /// Returns `None` unless this is a format for posts.
    pub fn get_post_format(self) -> Option<PostFormat> {
        match self {
            Self::Text => Some(PostFormat::Text),
            Self::Bbcode => Some(PostFormat::Bbcode),
            Self::Markdown => Some(PostFormat::Markdown),
            _ => None,
        }
    }
}

/// The options of `build-replay`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReplayOptions {
    /// The output format. The default is text if `turn` is specified, and HTML otherwise.
    pub to: Option<ReplayFormat>,
    /// Builds a page that makes no network request. Requires HTML.
    pub offline: bool,
    /// Writes only this turn; 0 is the start of the battle. Requires text, BBCode or Markdown.
    pub turn: Option<usize>,
}

impl ReplayOptions {
    /// Returns the output format, with the default applied.
    ///
    /// # Errors
    /// Returns [`CommandError::InvalidArgument`] if an option does not apply to that format.
    pub fn resolve_format(&self) -> Result<ReplayFormat, CommandError> {
        let format = self.to.unwrap_or(if self.turn.is_some() { ReplayFormat::Text } else { ReplayFormat::Html });
        if self.turn.is_some() && format.get_post_format().is_none() {
            return Err(CommandError::InvalidArgument(
                "`turn` requires the output format text, bbcode or markdown".into(),
            ));
        }
        if self.offline && format != ReplayFormat::Html {
            return Err(CommandError::InvalidArgument("`offline` requires the output format html".into()));
        }
        Ok(format)
    }
}

/// A built replay or an imported battle script.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReplayResponse {
    /// The output.
    pub text: String,
    /// The warnings about the input.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<crate::ResolvedDiagnostic>"))]
    pub warnings: DiagnosticReport,
}

impl Workspace {
    /// Compiles a battle script into a replay.
    ///
    /// # Errors
    /// Returns an error if `options` conflict, if the script is invalid, or if the hack does not apply to it.
    pub fn build_replay(&self, script: InputFile<'_>, options: ReplayOptions) -> Result<ReplayResponse, CommandError> {
        let format = options.resolve_format()?;
        convert_file(script, |text| {
            let compiled = dexsmith_replay::compile_script(text, self.get_dex());
            let mut diagnostics = compiled.diagnostics;
            let rendered = compiled.value.map(|replay| self.render_replay(replay, text, format, options)).transpose();
            let value = rendered.unwrap_or_else(|error| {
                diagnostics.push(error);
                None
            });
            Diagnosed { value, diagnostics }
        })
    }

    /// Converts a replay's log, JSON or page into a battle script.
    ///
    /// # Errors
    /// Returns [`CommandError::InvalidInput`] if `replay` is not a replay.
    pub fn import_replay(&self, replay: InputFile<'_>) -> Result<ReplayResponse, CommandError> {
        convert_file(replay, |text| dexsmith_replay::import_replay(text, self.get_dex()))
    }

    fn render_replay(
        &self,
        replay: Replay,
        script_text: &str,
        format: ReplayFormat,
        options: ReplayOptions,
    ) -> Result<String, Diagnostic> {
        if self.has_hack() && replay.generation != i64::from(HACK_GENERATION) {
            let message = format!("a hack does not apply to a battle of generation {}", replay.generation);
            let error = Diagnostic::error(HACK_NOT_APPLIED, Span::default(), message);
            return Err(error.with_hint(format!("set `generation` to {HACK_GENERATION} in `rules`")));
        }
        let dex = self.get_dex();
        let post_format = format.get_post_format().unwrap_or_default();
        match (format, options.turn) {
            (ReplayFormat::Html, _) => {
                Ok(replay.render_page(if options.offline { Player::Offline } else { Player::Showdown }, dex))
            }
            (ReplayFormat::Log, _) => Ok(replay.log),
            (ReplayFormat::Json, _) => Ok(replay.to_json()),
            (ReplayFormat::Script, _) => Ok(dexsmith_replay::expand_script(script_text, dex)),
            (_, None) => Ok(replay.render_post(post_format, dex)),
            (_, Some(turn)) => replay.render_turn_post(turn, post_format, dex).ok_or_else(|| {
                Diagnostic::error(codes::WRONG_VALUE, Span::default(), format!("this battle has no turn {turn}"))
                    .with_hint("specify a lower turn number; 0 is the start")
            }),
        }
    }
}

fn convert_file(
    file: InputFile<'_>,
    convert_text: impl FnOnce(&str) -> Diagnosed<String>,
) -> Result<ReplayResponse, CommandError> {
    let (text, decode_error) =
        match check_file_signature(file.bytes).or_else(|| check_input_size(file.bytes.len()).err()) {
            Some(error) => ("".into(), Some(error)),
            None => decode_text(file.bytes, codes::UNREADABLE_BATTLE),
        };
    let Diagnosed { value, diagnostics } = decode_error.map_or_else(|| convert_text(&text), Diagnosed::from);
    let report = file.create_report(&text, diagnostics);
    match value {
        Some(text) => Ok(ReplayResponse { text, warnings: report }),
        None => Err(CommandError::InvalidInput(report)),
    }
}
