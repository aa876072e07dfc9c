//! A format that lists its own rules, as a Showdown `Format` object does.

use dexsmith_dex::{Dex, GameId, GameTypeId, LabelId, Rule, rules};
use dexsmith_diagnostic::quote_text;

use crate::{
    ban_target::BanOperator,
    format_error::{FormatError, MAX_RULE_COUNT},
    rule_lookup::get_root_format,
};

/// The fields of a Showdown `Format` object that validation and team generation read.
///
/// If a known format has the same `name`, it supplies the logic and the default of each optional field. Its rule lists
/// never apply. Otherwise the default is a generation 9 singles format with no logic.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct FormatDefinition {
    /// `name` or `id`.
    pub name: String,
    /// `mod`, such as `gen4`.
    pub game: Option<String>,
    /// `gameType`, such as `doubles`.
    pub game_type: Option<String>,
    /// `team`, such as `random`. An empty string means that players bring their teams.
    pub generator: Option<String>,
    /// `debug`, which disables the checks for suspicious EVs and levels.
    pub debug: Option<bool>,
    /// The fingerprint of the object's validation hooks; empty if it has none. Unknown hooks are unsupported.
    pub logic: Option<String>,
    /// `ruleset`: rules, in the syntax of custom rules.
    pub ruleset: Vec<String>,
    /// `banlist`, without the `-` prefix.
    pub banlist: Vec<String>,
    /// `restricted`, without the `*` prefix.
    pub restricted: Vec<String>,
    /// `unbanlist`, without the `+` prefix.
    pub unbanlist: Vec<String>,
    /// `customRules`, which apply last.
    pub custom_rules: Vec<String>,
}

/// A [`FormatDefinition`] with its names resolved and its lists merged.
#[derive(Clone, Debug)]
pub(crate) struct ResolvedDefinition {
    pub name: String,
    pub format: Rule,
    pub lines: Vec<String>,
}

impl FormatDefinition {
    pub(crate) fn resolve_names(&self, dex: &Dex) -> Result<ResolvedDefinition, FormatError> {
        let known_format = dex
            .find_id(&self.name)
            .and_then(|id| dex.get_current_row::<Rule>(id))
            .filter(|format| format.game.is_some());
        let name = match known_format {
            Some(format) => dex.get_name(format.id).to_owned(),
            None => self.name.replace(char::is_control, " "),
        };
        let mut format = self.find_default_format(known_format, &name, dex)?;
        let create_error = |key: &str, value: &str| FormatError::BadRule {
            name: name.clone(),
            rule: None,
            reason: format!("there is no {key} called {}", quote_text(value)),
            hint: None,
        };
        if let Some(game) = &self.game {
            format.game = dex.find_id::<GameId>(game).ok_or_else(|| create_error("game", game))?.into();
        }
        if let Some(game_type) = &self.game_type {
            let id = dex.find_id::<GameTypeId>(game_type).ok_or_else(|| create_error("game type", game_type))?;
            format.game_type = id.into();
        }
        match self.generator.as_deref() {
            None => {}
            Some("") => format.generator = Default::default(),
            Some(generator) => {
                let mut generators = dex.list_formats().filter_map(|format| format.generator.to_option());
                let id = generators.find(|&id: &LabelId| dex.get_name(id) == generator);
                format.generator = id.ok_or_else(|| create_error("team generator", generator))?.into();
            }
        }
        if let Some(debug) = self.debug {
            format.is_debug = debug.into();
        }
        Ok(ResolvedDefinition { name, format, lines: self.merge_lists()? })
    }

    /// Returns the format that supplies the logic and the defaults.
    fn find_default_format(&self, known_format: Option<&Rule>, name: &str, dex: &Dex) -> Result<Rule, FormatError> {
        let create_error = |needs: &str| FormatError::Unsupported { name: name.into(), needs: needs.into() };
        // Custom Game has no logic of its own, so it serves as an empty format.
        let empty_format = dex
            .get_current_row::<Rule>(rules::GEN_9_CUSTOM_GAME)
            .map(|format| Rule { is_debug: false.into(), ..*format });
        let get_empty_format = || empty_format.ok_or_else(|| create_error("[Gen 9] Custom Game"));
        let format = match known_format {
            Some(format) => Rule { game_type: format.game_type, ..*get_root_format(format, dex) },
            None => get_empty_format()?,
        };
        match self.logic.as_deref() {
            None => Ok(format),
            Some(logic) if logic == dex.get_text(format.logic_fingerprint) => Ok(format),
            Some("") => {
                let Rule { game, game_type, generator, is_debug: debug, .. } = format;
                Ok(Rule { game, game_type, generator, is_debug: debug, ..get_empty_format()? })
            }
            Some(_) => Err(create_error("its own JavaScript hooks")),
        }
    }

    fn merge_lists(&self) -> Result<Vec<String>, FormatError> {
        let mut lines = self.ruleset.clone();
        for (operator, names) in [
            (BanOperator::Ban, &self.banlist),
            (BanOperator::Restrict, &self.restricted),
            (BanOperator::Unban, &self.unbanlist),
        ] {
            lines.extend(names.iter().map(|name| format!("{}{name}", operator.get_symbol())));
        }
        lines.extend_from_slice(&self.custom_rules);
        if lines.len() > MAX_RULE_COUNT { Err(FormatError::TooManyRules) } else { Ok(lines) }
    }
}
