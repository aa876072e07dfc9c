//! `build-replay` and `import-replay`.

use clap::Args;
use dexsmith_core::{ReplayFormat, ReplayOptions};

use super::{
    common_args::{FileConversionArgs, create_choice_parser},
    context::CommandContext,
    error::{CliError, ExitStatus},
    file_conversion::{OutputKind, convert_files},
};

#[derive(Debug, Args)]
pub struct BuildReplayArgs {
    #[command(flatten)]
    files: FileConversionArgs,
    /// The output format [default: the extension of the -o file, or html]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = create_choice_parser::<ReplayFormat>(&[]))]
    to: Option<ReplayFormat>,
    /// Build a page that makes no network request and always uses its own viewer
    #[arg(long)]
    offline: bool,
    /// Write the post for this turn only; 0 is the start
    #[arg(long, value_name = "N")]
    turn: Option<usize>,
}

pub fn build_replays(args: &BuildReplayArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    // A single turn is always a post, whatever the output file's extension.
    let is_applicable = |format: &ReplayFormat| args.turn.is_none() || format.get_post_format().is_some();
    let inferred_format = args.files.destination.infer_format().filter(is_applicable);
    let options = ReplayOptions { to: args.to.or(inferred_format), offline: args.offline, turn: args.turn };
    let output_kind = match options.resolve_format()? {
        ReplayFormat::Script => OutputKind::Script,
        format => OutputKind::Replay(format),
    };
    convert_files(&args.files, output_kind, context, |script| context.workspace.build_replay(script, options))
}

pub fn import_replays(args: &FileConversionArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    convert_files(args, OutputKind::Script, context, |replay| context.workspace.import_replay(replay))
}
