//! The list of commands.

use std::{ffi::OsString, path::PathBuf};

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind};
use dexsmith_core::SchemaKind;

use super::{
    analysis::{CountUsageArgs, TabulateTeamsArgs},
    common_args::{FileConversionArgs, GlobalArgs},
    convert::{ExportTeamArgs, JsonTeamArgs, PackTeamArgs},
    extract::ExtractTeamsArgs,
    formats::ListFormatsArgs,
    generate::GenerateTeamArgs,
    hack::{DiffSpeciesArgs, ExportModArgs},
    hack_workflow::{CheckHackArgs, DocumentHackArgs, ExportSpeciesArgs, ExportTrainersArgs, ImportArgs},
    import_data::ImportDataArgs,
    learn::LearnArgs,
    repair::{FixTeamArgs, ListOptionsArgs},
    replay::BuildReplayArgs,
    schema::SchemaArgs,
    species::BuildSpeciesArgs,
    update_data::UpdateDataArgs,
    validate::ValidateTeamArgs,
};

const EXIT_STATUS_HELP: &str = "Exit status: 0 success; 1 invalid input or an illegal team; \
    2 invalid usage, an unknown or unsupported format, or a file that cannot be read or written.";

/// Convert, validate and generate Pokémon Showdown teams; compile pokeplatinum species data and URPG battle scripts.
#[derive(Debug, Parser)]
#[command(name = "dexsmith", bin_name = "dexsmith", after_help = EXIT_STATUS_HELP, arg_required_else_help = true)]
#[command(override_usage = "dexsmith [OPTIONS] <COMMAND>")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Print the version and the source of the game data
    #[arg(short = 'V', long)]
    pub version: bool,
    #[command(flatten)]
    pub global: GlobalArgs,
}

impl Cli {
    /// Parses `args`, and applies the checks that clap cannot express.
    pub fn parse_arguments(args: &[OsString]) -> Result<Self, clap::Error> {
        let matches = Self::command().try_get_matches_from(args)?;
        let cli = Self::from_arg_matches(&matches)?;
        if cli.is_formats_file_output(&matches) {
            let message = "the formats file is an input, and an input is never overwritten";
            return Err(Self::command().error(ErrorKind::ArgumentConflict, message));
        }
        if cli.command.is_none() && !cli.version {
            return Err(Self::command().error(ErrorKind::MissingSubcommand, "a command is required"));
        }
        Ok(cli)
    }

    fn is_formats_file_output(&self, matches: &ArgMatches) -> bool {
        let output = matches.subcommand().and_then(|(_, matches)| matches.try_get_one::<PathBuf>("output").ok()?);
        let (Some(formats), Some(output)) = (&self.global.formats, output) else { return false };
        formats.is_file() && output.is_file() && same_file::is_same_file(formats, output).unwrap_or(false)
    }
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Check whether each team is legal in a format, and list its problems
    #[command(after_help = "Example: dexsmith validate-team gen9ou team.txt")]
    ValidateTeam(ValidateTeamArgs),
    /// Make each team legal with the smallest changes, and list them
    #[command(after_help = "Example: dexsmith fix-team gen9ou team.txt --complete")]
    FixTeam(FixTeamArgs),
    /// List the values of one field that add no problem to a team
    #[command(after_help = "Example: dexsmith list-options gen9ou team.txt --slot 0 --field item")]
    ListOptions(ListOptionsArgs),
    /// Write each team as a line of packed text
    #[command(after_help = "Example: dexsmith pack-team team.txt")]
    PackTeam(PackTeamArgs),
    /// Write each team as a line of JSON
    #[command(visible_alias = "unpack-team", after_help = "Example: dexsmith json-team --pretty team.txt")]
    JsonTeam(JsonTeamArgs),
    /// Write teams as export text; several become a backup
    #[command(after_help = "Example: dexsmith export-team --sheet team.txt")]
    ExportTeam(ExportTeamArgs),
    /// Write a table with one row for each set, including its stats
    #[command(after_help = "Example: dexsmith tabulate-teams --format gen9ou entries -o sets.csv")]
    TabulateTeams(TabulateTeamsArgs),
    /// Count the teams that use each species, item, ability, move, Tera type or pair of teammates
    #[command(after_help = "Example: dexsmith count-usage entries -o usage.html")]
    CountUsage(CountUsageArgs),
    /// Write each player's team in a replay: the open sheet, or what the battle revealed
    #[command(after_help = "Example: dexsmith extract-teams replays -o teams.jsonl")]
    ExtractTeams(ExtractTeamsArgs),
    /// Generate random teams: Showdown's for a seed, or legal teams for a format such as OU
    #[command(after_help = "Example: dexsmith generate-team gen9randombattle 1,2,3,4 --to export")]
    GenerateTeam(GenerateTeamArgs),
    /// List all formats, the formats in which a team is legal, or the rules of one format
    #[command(after_help = "Example: dexsmith list-formats --team team.txt")]
    ListFormats(ListFormatsArgs),
    /// Explain how a species can have several moves together, or why it cannot
    #[command(after_help = "Example: dexsmith learn gen4ou Gyarados Bounce \"Dragon Dance\"")]
    Learn(LearnArgs),
    /// Download the current game data and translated names, which every later call uses; requires git and Node
    #[command(after_help = "Example: dexsmith update-data")]
    UpdateData(UpdateDataArgs),
    /// Extract game data from a built copy of Pokémon Showdown; requires Node
    #[command(after_help = "Example: dexsmith import-data ../pokemon-showdown --out-dir fresh")]
    ImportData(ImportDataArgs),
    /// Compile pokeplatinum's species JSON into the game's archives, headers and text banks
    #[command(after_help = "Example: dexsmith build-species -M build/species.d -o build res/pokemon")]
    BuildSpecies(BuildSpeciesArgs),
    /// List the changes between two pokeplatinum checkouts
    #[command(after_help = "Example: dexsmith diff-species ../pokeplatinum . -o changes.html")]
    DiffSpecies(DiffSpeciesArgs),
    /// Write a pokeplatinum hack as a mod for a Showdown server
    #[command(after_help = "Example: dexsmith export-mod . --out-dir ../pokemon-showdown/data/mods/myhack")]
    ExportMod(ExportModArgs),
    /// Write a checkout's species as CSV tables for a spreadsheet
    #[command(after_help = "Example: dexsmith export-species . --out-dir tables")]
    ExportSpecies(ExportSpeciesArgs),
    /// Apply edited tables to a checkout's species JSON
    #[command(after_help = "Example: dexsmith import-species . tables")]
    ImportSpecies(ImportArgs),
    /// Apply built archives, such as pl_personal.narc, to a checkout's species JSON
    #[command(after_help = "Example: dexsmith unpack-species . ../extracted")]
    UnpackSpecies(ImportArgs),
    /// Check a hack's species, trainers and encounters against each other
    #[command(after_help = "Example: dexsmith check-hack . --base ../pokeplatinum")]
    CheckHack(CheckHackArgs),
    /// Write trainers' parties as Showdown teams or damage calculator sets
    #[command(after_help = "Example: dexsmith export-trainers . leader_roark -o roark.txt")]
    ExportTrainers(ExportTrainersArgs),
    /// Apply Showdown teams to a checkout's trainers
    #[command(after_help = "Example: dexsmith import-trainers . roark.txt")]
    ImportTrainers(ImportArgs),
    /// Write a static site for a hack's players
    #[command(after_help = "Example: dexsmith document-hack . --base ../pokeplatinum --out-dir site")]
    DocumentHack(DocumentHackArgs),
    /// Compile a referee's battle script into a Showdown replay
    #[command(after_help = "Example: dexsmith build-replay battle.json -o battle.html")]
    BuildReplay(BuildReplayArgs),
    /// Convert a Showdown replay (.log, .json or .html) into a battle script
    #[command(after_help = "Example: dexsmith import-replay battle.log -o battle.json")]
    ImportReplay(FileConversionArgs),
    /// Write the JSON Schema of a team, a species file or a battle script, for editors
    #[command(after_help = "Example: dexsmith schema species . -o species.schema.json")]
    Schema(SchemaArgs),
    /// Write a shell completion script
    #[command(after_help = "Example: dexsmith completions bash > ~/.local/share/bash-completion/completions/dexsmith")]
    Completions {
        /// The shell that will read the script
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Write a manual page for each command
    #[command(after_help = "Example: dexsmith manual --out-dir ~/.local/share/man/man1")]
    Manual {
        /// The directory for the pages
        #[arg(long, value_name = "DIR")]
        out_dir: PathBuf,
    },
}

impl Command {
    /// Data is loaded only if it is needed, so that a corrupt data directory does not block `import-data`.
    pub fn needs_data(&self) -> bool {
        match self {
            Self::Schema(args) => args.kind == SchemaKind::Team,
            Self::UpdateData(_)
            | Self::ImportData(_)
            | Self::BuildSpecies(_)
            | Self::Completions { .. }
            | Self::Manual { .. } => false,
            Self::ExportSpecies(_) | Self::ImportSpecies(_) | Self::UnpackSpecies(_) => false,
            _ => true,
        }
    }

    pub fn uses_hack(&self) -> bool {
        self.needs_data()
            && !matches!(
                self,
                Self::DiffSpecies(_)
                    | Self::ExportMod(_)
                    | Self::CheckHack(_)
                    | Self::ExportTrainers(_)
                    | Self::ImportTrainers(_)
                    | Self::DocumentHack(_)
            )
    }
}
