//! One module for each command.

mod build_species;
mod canonical;
mod convert;
mod diff_species;
mod entries;
mod export_mod;
mod extract;
mod find_formats;
mod format_cache;
mod generate;
mod hack_workflow;
mod import_data;
mod learn;
mod list_formats;
mod lookup;
mod lookup_set_fields;
mod read_teams;
mod repair;
mod replay;
mod schema;
mod set_defaults;
mod sheet;
mod stats;
mod table;
mod tabulate;
mod usage;
mod validate;

pub use build_species::{BuildSpeciesRequest, BuildSpeciesResponse, build_species};
pub use canonical::{CanonicalPacker, CanonicalRequest};
pub use convert::{ConvertRequest, ConvertResponse, TeamConverter};
pub use diff_species::{DiffFormat, DiffSpeciesRequest, DiffSpeciesResponse};
pub use entries::{ReportFile, SheetFormat, SheetRequest, SheetWriter};
pub use export_mod::{ExportModRequest, ExportModResponse, ModFile};
pub use extract::{ExtractFormat, ReplayTeam};
pub use find_formats::{FindFormatsResponse, FormatFinder};
pub use generate::{GenerateRequest, SeedSource, list_seeds, list_team_texts, write_teams};
pub use hack_workflow::*;
pub use import_data::ImportDataResponse;
pub use learn::{LearnRequest, LearnResponse};
pub use list_formats::{FormatInfo, RuleInfo};
pub use lookup::{AbilitySlots, BaseStats, DexView, MoveInfo, SpeciesInfo};
pub use lookup_set_fields::{AbilityInfo, FormeRequirements, ItemInfo, NatureInfo};
pub use read_teams::ReadTeamResponse;
pub use repair::{
    FixFinder, FixJob, FixOutput, FixRequest, FixResponse, ListOptionsRequest, ListOptionsResponse, OptionFieldName,
    ProblemFix, RejectedOption, SuggestedFix, TeamChange, TeamRepairer,
};
pub use replay::{MAX_REPLAY_BYTES, ReplayFormat, ReplayOptions, ReplayResponse};
pub use schema::{SchemaKind, SchemaRequest};
pub use stats::{SetStats, StatCalculator};
pub use table::{ColumnStyle, format_table};
pub use tabulate::{TableFormat, TabulateRequest, TeamTabulator};
pub use usage::{UsageCategory, UsageCounter, UsageEntry, UsageFormat, UsageRequest, UsageResponse, UsageTable};
pub use validate::{NormalizedTeam, TeamProblems, TeamValidator, ValidateRequest, ValidateResponse, VerdictOutput};
