//! TypeScript declarations for the serialized responses.

use ts_rs::{Config, TS};

use crate::{
    commands::{
        AbilityInfo, AbilitySlots, BaseStats, ConvertResponse, DiffSpeciesResponse, ExportModResponse,
        FindFormatsResponse, FormatInfo, FormeRequirements, ImportDataResponse, ItemInfo, LearnResponse, ModFile,
        MoveInfo, NatureInfo, ReplayResponse, ReplayTeam, RuleInfo, SpeciesInfo, UsageCategory, UsageEntry,
        UsageResponse, UsageTable, ValidateResponse,
    },
    resolved_diagnostic::{FieldName, ResolvedDiagnostic},
    stream::{TeamCounts, TextResponse},
};

/// Returns a TypeScript module that declares the type of every response.
pub fn generate_typescript_declarations() -> String {
    [
        format_declaration::<FieldName>(),
        format_declaration::<ResolvedDiagnostic>(),
        format_declaration::<ValidateResponse>(),
        format_declaration::<ConvertResponse>(),
        format_declaration::<TeamCounts>(),
        format_declaration::<TextResponse>(),
        format_declaration::<UsageCategory>(),
        format_declaration::<UsageEntry>(),
        format_declaration::<UsageTable>(),
        format_declaration::<UsageResponse>(),
        format_declaration::<ReplayTeam>(),
        format_declaration::<FindFormatsResponse>(),
        format_declaration::<FormatInfo>(),
        format_declaration::<RuleInfo>(),
        format_declaration::<ImportDataResponse>(),
        format_declaration::<LearnResponse>(),
        format_declaration::<crate::TeamChange>(),
        format_declaration::<crate::FixResponse>(),
        format_declaration::<crate::SuggestedFix>(),
        format_declaration::<crate::ProblemFix>(),
        format_declaration::<crate::RejectedOption>(),
        format_declaration::<crate::ListOptionsResponse>(),
        format_declaration::<BaseStats>(),
        format_declaration::<AbilitySlots>(),
        format_declaration::<SpeciesInfo>(),
        format_declaration::<MoveInfo>(),
        format_declaration::<ItemInfo>(),
        format_declaration::<AbilityInfo>(),
        format_declaration::<NatureInfo>(),
        format_declaration::<FormeRequirements>(),
        format_declaration::<ReplayResponse>(),
        format_declaration::<DiffSpeciesResponse>(),
        format_declaration::<ModFile>(),
        format_declaration::<ExportModResponse>(),
        format_declaration::<crate::commands::FilesResponse>(),
        format_declaration::<crate::commands::CheckHackResponse>(),
        format_declaration::<crate::commands::ExportTrainersResponse>(),
    ]
    .join("\n")
}

fn format_declaration<T: TS>() -> String {
    format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&Config::new()))
}
