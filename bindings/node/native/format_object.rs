//! Converts a format argument, which may be one of Showdown's `Format` objects.

use dexsmith::{
    Dex, FormatError,
    commands::{CommandError, FormatInfo, FormatSpecifier},
    dex::{Rule, normalize_name},
    legality::FormatDefinition,
};
use napi::Either;
use serde::Deserialize;

/// A format's name, or the JSON of a [`FormatObject`].
pub type EncodedFormat = Either<String, (String,)>;

/// The object that `src/format.ts` serializes.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FormatObject {
    name: String,
    game: Option<String>,
    game_type: Option<String>,
    generator: Option<String>,
    debug: Option<bool>,
    logic: Option<String>,
    ruleset: Option<Vec<String>>,
    banlist: Vec<String>,
    restricted: Vec<String>,
    unbanlist: Vec<String>,
    custom_rules: Vec<String>,
}

pub fn decode_format(format: EncodedFormat, dex: &Dex) -> Result<FormatSpecifier, CommandError> {
    let json = match format {
        Either::A(name) => return Ok(name.into()),
        Either::B((json,)) => json,
    };
    let mut object: FormatObject = serde_json::from_str(&json)
        .map_err(|error| CommandError::InvalidArgument(format!("`format` has an invalid field: {error}")))?;
    match object.ruleset.take() {
        Some(ruleset) => Ok(object.into_definition(ruleset).into()),
        None => Ok(object.into_name(dex)?.into()),
    }
}

/// Replaces the fields of `info`, which describes the format that supplies the logic, with those of `definition`.
pub fn apply_definition(info: &mut FormatInfo, definition: &FormatDefinition) {
    let id: String = normalize_name(&definition.name).collect();
    if id != info.id {
        info.id = id;
        info.name.clone_from(&definition.name);
        info.section = None;
    }
    if let Some(game) = &definition.game {
        info.game.clone_from(game);
    }
    if let Some(game_type) = &definition.game_type {
        info.game_type.clone_from(game_type);
    }
    if let Some(generator) = &definition.generator {
        info.supplies_teams = !generator.is_empty();
    }
}

impl FormatObject {
    fn into_definition(self, ruleset: Vec<String>) -> FormatDefinition {
        FormatDefinition {
            name: self.name,
            game: self.game,
            game_type: self.game_type,
            generator: self.generator,
            debug: self.debug,
            logic: self.logic,
            ruleset,
            banlist: self.banlist,
            restricted: self.restricted,
            unbanlist: self.unbanlist,
            custom_rules: self.custom_rules,
        }
    }

    /// Returns the format's name with the lists as custom rules.
    fn into_name(self, dex: &Dex) -> Result<String, FormatError> {
        if let Some(format) = dex.find_id(&self.name).and_then(|id| dex.get_current_row::<Rule>(id))
            && let Some(key) = self.find_changed_key(format, dex)
        {
            let needs = format!("a `ruleset`, since the object changes {key}");
            return Err(FormatError::Unsupported { name: self.name, needs });
        }
        let mut rules = Vec::new();
        for (prefix, names) in
            [("-", self.banlist), ("*", self.restricted), ("+", self.unbanlist), ("", self.custom_rules)]
        {
            rules.extend(names.iter().map(|name| format!("{prefix}{name}")));
        }
        Ok(if rules.is_empty() { self.name } else { format!("{}@@@{}", self.name, rules.join(",")) })
    }

    /// Names a field that differs from `format` and that custom rules cannot express.
    fn find_changed_key(&self, format: &Rule, dex: &Dex) -> Option<&'static str> {
        let text_fields = [
            ("its validation hooks", &self.logic, Some(dex.get_text(format.logic_fingerprint))),
            ("`mod`", &self.game, format.game.to_option().map(|id| dex.get_name(id))),
            ("`gameType`", &self.game_type, format.game_type.to_option().map(|id| dex.get_name(id))),
            ("`team`", &self.generator, format.generator.to_option().map(|id| dex.get_name(id))),
        ];
        for (key, value, known_value) in text_fields {
            if value.as_deref().is_some_and(|value| value != known_value.unwrap_or_default()) {
                return Some(key);
            }
        }
        self.debug.is_some_and(|debug| debug != format.is_debug.is_set()).then_some("`debug`")
    }
}
