//! The arguments that several commands share.

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::{
    Args, ValueEnum,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use dexsmith_core::{RecordOptions, TeamKind, parse_choice};
use strum::VariantNames;

use super::stdio::is_stdio_path;
use crate::data::DataPaths;

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub struct GlobalArgs {
    /// The number of threads for a large input [default: all cores]
    #[arg(short, long, value_name = "N", global = true)]
    pub jobs: Option<NonZeroUsize>,
    /// The format of errors and warnings on standard error [default: rich]
    #[arg(long, value_name = "FORMAT", global = true)]
    pub message_format: Option<MessageFormatArg>,
    /// Use the game data in this directory, created by import-data, or `builtin` [env: DEXSMITH_DATA]
    #[arg(long, value_name = "DIR", global = true)]
    pub data: Option<PathBuf>,
    /// Add the custom formats in this TOML file
    #[arg(long, value_name = "FILE", global = true)]
    pub formats: Option<PathBuf>,
    /// Replace generation 4 with the species, moves and learnsets of this pokeplatinum checkout
    #[arg(long, value_name = "CHECKOUT", global = true)]
    pub hack: Option<PathBuf>,
    /// Accepted and ignored, because scripts written for `pokemon-showdown` pass it
    #[arg(long, global = true, hide = true)]
    skip_build: bool,
}

impl GlobalArgs {
    pub fn get_data_paths(&self) -> DataPaths {
        DataPaths { data: self.data.clone(), formats: self.formats.clone(), hack: self.hack.clone() }
            .with_environment_default()
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum MessageFormatArg {
    Rich,
    Short,
    Json,
}

#[derive(Debug, Args)]
pub struct TeamInputArgs {
    /// Files or directories of teams in any format, CSV, TSV or JSON lines; with none, or `-`, standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub files: Vec<PathBuf>,
    /// Read each line as one packed or JSON team, and write exactly one result for each
    #[arg(long)]
    pub lines: bool,
    #[command(flatten)]
    pub records: RecordArgs,
    #[command(flatten)]
    pub destination: OutputArgs,
}

#[derive(Debug, Default, Args)]
pub struct RecordArgs {
    /// The column or key that holds the team, if several do
    #[arg(long, value_name = "NAME")]
    team_field: Option<String>,
    /// The column or key that names the team [default: one such as player, name or id]
    #[arg(long, value_name = "NAME")]
    name_field: Option<String>,
    /// Copy these columns or keys into each JSON or CSV result
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    keep_fields: Vec<String>,
}

impl RecordArgs {
    pub fn to_options(&self) -> RecordOptions {
        RecordOptions {
            team_field: self.team_field.clone(),
            name_field: self.name_field.clone(),
            keep_fields: self.keep_fields.clone(),
        }
    }
}

impl TeamInputArgs {
    pub fn is_stdin_only(&self) -> bool {
        self.files.iter().all(|path| is_stdio_path(path))
    }
}

#[derive(Debug, Args)]
pub struct OutputArgs {
    /// Write atomically to a file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    /// Returns `None` for standard output.
    pub fn get_path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !is_stdio_path(path))
    }

    /// Returns the format that the output file's extension names.
    pub fn infer_format<T: FromStr>(&self) -> Option<T> {
        self.get_path()?.extension()?.to_str()?.parse().ok()
    }
}

#[derive(Debug, Args)]
pub struct SheetArgs {
    /// The teams are open team sheets: do not validate the EVs, IVs and natures that they omit
    #[arg(long)]
    sheet: bool,
}

impl SheetArgs {
    pub fn get_team_kind(&self) -> TeamKind {
        if self.sheet { TeamKind::Sheet } else { TeamKind::Complete }
    }
}

#[derive(Debug, Args)]
pub struct FileConversionArgs {
    /// The inputs; with none, or `-`, standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub destination: OutputArgs,
    /// Write one file for each input into this directory, named after the input
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    pub out_dir: Option<PathBuf>,
}

/// Returns a parser that accepts the variant names of `T`, and lists them in the help and in completions.
/// It also accepts `aliases`, which `T` must parse, without listing them.
pub fn create_choice_parser<T>(aliases: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr + VariantNames + Clone + Send + Sync + 'static,
{
    let hidden_values = aliases.iter().map(|alias| PossibleValue::new(alias).hide(true));
    PossibleValuesParser::new(T::VARIANTS.iter().map(PossibleValue::new).chain(hidden_values))
        .try_map(|name| parse_choice("value", &name))
}
