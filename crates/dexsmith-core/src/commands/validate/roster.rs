//! The format `roster`, which validates each entry in the custom format of the same name.

use dexsmith_dex::{Dex, Rule, normalize_name};
use dexsmith_diagnostic::{Diagnostic, quote_text};
use dexsmith_team::{TeamMetadata, codes::NO_FORMAT};

use crate::{decode::get_file_stem, stream::job::JobContext};

/// Replaces the format in `metadata`, which the player chose, with the roster that has the entry's name.
#[cold]
pub(super) fn assign_roster(
    metadata: &mut TeamMetadata,
    context: &mut JobContext<'_, '_>,
    dex: &Dex,
) -> Result<(), Diagnostic> {
    let list_rosters = || dex.list_formats().filter(|format| format.is_from_file.is_set());
    let find_roster = |name: &str| -> Option<&Rule> {
        list_rosters().find(|format| normalize_name(name).eq(dex.get_id_name(format.id).chars()))
    };
    let name = context.get_display_name(metadata);
    let roster = match (context.record, context.path.entry_name) {
        (Some(_), _) => find_roster(&name),
        (None, Some(relative_path)) => relative_path.rsplit('/').find_map(find_roster),
        (None, None) => find_roster(get_file_stem(context.path.text)).or_else(|| find_roster(&name)),
    };
    metadata.format = roster.map_or("", |format| dex.get_id_name(format.id)).into();
    if roster.is_some() {
        return Ok(());
    }
    let message = format!("the formats file has no roster called {}", quote_text(&name));
    let hint = dex.suggest_names(&name, list_rosters().map(|format| format.id));
    Err(Diagnostic { hint, ..Diagnostic::error(NO_FORMAT, context.team_span, message) })
}
