//! A mod's directory name, and the formats that use the mod.

use dexsmith_dex::{Dex, Game, GameId, Rule, RuleId, game_types};
use dexsmith_diagnostic::quote_text;
use serde_json::json;

use crate::{
    names::{to_id_text, to_title_case},
    supported_formats::{UnsupportedFormatError, check_format, find_format},
};

const DEFAULT_FORMAT: &str = "gen4ou";
const FORMAT_NAME_PREFIX: &str = "[Gen 4] ";
/// Showdown compatibility: `DexFormats.load` throws for a longer name.
const MAX_FORMAT_NAME_LENGTH: usize = 50;

/// A mod's directory name, and the formats whose rules its own formats use.
#[derive(Clone, Debug)]
pub struct Destination {
    pub(super) directory_name: String,
    pub(super) game: Game,
    base_formats: Vec<Rule>,
}

/// An invalid argument of [`Destination::new`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum DestinationError {
    /// The directory's name is not a valid mod name.
    #[error("a mod is named after its directory, and {} is not a valid name: use letters, digits, `-` and `_`", quote_text(.0))]
    InvalidDirectoryName(String),
    /// Showdown has a mod with the directory's name.
    #[error("Showdown already has a mod named {}: choose another directory name", quote_text(.0))]
    ReservedDirectoryName(String),
    /// The format does not exist, or has custom rules.
    #[error("unknown format {}: specify one such as gen4ou, with no custom rules", quote_text(.0))]
    UnknownFormat(String),
    /// The format is from a formats file, so a server does not have it.
    #[error("{0} is not one of Showdown's formats: export its base, and add the league's rules to the mod's entry")]
    CustomFormat(String),
    /// A hack does not apply to the format.
    #[error(transparent)]
    UnsupportedFormat(#[from] UnsupportedFormatError),
    /// Two formats have different games. A mod inherits its tiers from one.
    #[error("{0} and {1} have different tiers, so export a mod for each")]
    DifferentGames(String, String),
}

impl Destination {
    /// Creates a destination. If `format_names` is empty, the mod uses the rules of Gen 4 OU.
    pub fn new(directory_name: &str, format_names: &[impl AsRef<str>], dex: &Dex) -> Result<Self, DestinationError> {
        let has_valid_characters =
            directory_name.chars().all(|character| character.is_ascii_alphanumeric() || "-_.".contains(character));
        if to_id_text(directory_name).is_empty() || !has_valid_characters {
            return Err(DestinationError::InvalidDirectoryName(directory_name.into()));
        }
        if directory_name == "base" || dex.find_exact_id::<GameId>(directory_name).is_some() {
            return Err(DestinationError::ReservedDirectoryName(directory_name.into()));
        }
        let (first_format, game) =
            resolve_base_format(format_names.first().map_or(DEFAULT_FORMAT, AsRef::as_ref), dex)?;
        let mut base_formats = vec![first_format];
        for format_name in format_names {
            let (format, _) = resolve_base_format(format_name.as_ref(), dex)?;
            if format.game != first_format.game {
                return Err(DestinationError::DifferentGames(
                    dex.get_name(first_format.id).into(),
                    dex.get_name(format.id).into(),
                ));
            }
            if base_formats.iter().all(|other_format| other_format.id != format.id) {
                base_formats.push(format);
            }
        }
        Ok(Self { directory_name: directory_name.into(), game, base_formats })
    }

    /// Lists the names of the exported formats, such as `[Gen 4] Marsh OU`.
    pub fn list_format_names(&self) -> impl Iterator<Item = String> {
        let dex = self.game.get_dex();
        let title = to_title_case(&self.directory_name.replace(['-', '.'], " "), "gen4");
        self.base_formats.iter().map(move |format| {
            let base_name = dex.get_name(format.id).trim_start_matches(FORMAT_NAME_PREFIX);
            let format_name = |title_suffix: &str| {
                let max_title_length = MAX_FORMAT_NAME_LENGTH
                    .saturating_sub(FORMAT_NAME_PREFIX.len() + title_suffix.len() + 1 + base_name.len());
                let truncated_title = title[..title.len().min(max_title_length)].trim_end();
                format!("{FORMAT_NAME_PREFIX}{truncated_title}{title_suffix} {base_name}")
            };
            let name = format_name("");
            if dex.find_id::<RuleId>(&name).is_some() { format_name(" Hack") } else { name }
        })
    }

    pub(super) fn build_format_files(&self) -> [(&'static str, String); 2] {
        let dex = self.game.get_dex();
        let mut lines = vec![format!("\t{}", json!({"section": "ROM Hacks"}))];
        for (format, name) in self.base_formats.iter().zip(self.list_format_names()) {
            let mut entry = json!({"name": name, "mod": self.directory_name, "ruleset": [dex.get_name(format.id)]});
            // A format's `ruleset` does not inherit these two fields.
            if let Some(game_type) = format.game_type.to_option().filter(|&game_type| game_type != game_types::SINGLES)
            {
                entry["gameType"] = dex.get_name(game_type).into();
            }
            if format.is_debug.is_set() {
                entry["debug"] = true.into();
            }
            lines.push(format!("\t{entry}"));
        }
        let array = format!("[\n{}\n]", lines.join(",\n"));
        let module = format!("export const Formats: import('../../../sim/dex-formats').FormatList = {array};\n");
        [("formats.ts", module), ("formats.json", format!("{{\"Formats\": {array}}}\n"))]
    }
}

fn resolve_base_format(format_name: &str, dex: &Dex) -> Result<(Rule, Game), DestinationError> {
    check_format(format_name, dex)?;
    if !format_name.contains("@@@")
        && let Some((format, game_id)) = find_format(format_name, dex)
        && let Some(game) = dex.get_game(game_id)
    {
        if format.is_from_file.is_set() {
            return Err(DestinationError::CustomFormat(dex.get_name(format.id).into()));
        }
        return Ok((*format, game));
    }
    Err(DestinationError::UnknownFormat(format_name.into()))
}
