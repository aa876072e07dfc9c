//! Reduces teams to open team sheets.

use dexsmith_dex::{Dex, rules};
use dexsmith_legality::Rules;
use dexsmith_team::{SheetFields, Team, TeamMetadata};

/// Creates sheets. It remembers the last format, because consecutive teams usually have the same one.
#[derive(Debug, Default)]
pub struct SheetBuilder {
    last_format: Option<(String, SheetFields)>,
}

impl SheetBuilder {
    /// Returns what Showdown's sheet shows of `team` in the format of its metadata. The result has no metadata.
    pub fn create_sheet(&mut self, team: &Team, dex: &Dex) -> Team {
        let format = team.metadata.format.as_str();
        let (_, fields) = match &self.last_format {
            Some(cached) if cached.0 == format => cached,
            _ => self.last_format.insert((format.into(), select_fields(&team.metadata, dex))),
        };
        team.to_sheet(*fields)
    }
}

fn select_fields(metadata: &TeamMetadata, dex: &Dex) -> SheetFields {
    let format = metadata.get_format_id(dex);
    let Ok(format_rules) = Rules::new(format, dex) else { return SheetFields::from_format_id(format) };
    select_format_fields(&format_rules)
}

/// Returns the optional fields that a sheet has in a format.
pub fn select_format_fields(format_rules: &Rules) -> SheetFields {
    let dex = format_rules.get_game().get_dex();
    // A custom format's ID need not name its game, so the game's own ID is used.
    let mut fields = SheetFields::from_format_id(dex.get_id_name(format_rules.get_game().get_id()));
    let generation = format_rules.get_game().get_generation();
    fields.gigantamax &= generation == 8 && !format_rules.has_rule(rules::DYNAMAX_CLAUSE);
    fields.tera_type &= generation == 9 && !format_rules.has_rule(rules::TERASTAL_CLAUSE);
    fields
}
