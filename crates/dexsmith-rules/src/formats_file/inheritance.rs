//! Resolves the base format, the game and the game type of each format in a file.

use dexsmith_dex::{Dex, GameId, GameTypeId, Rule, RuleId, game_types, normalize_name};
use dexsmith_diagnostic::{Diagnostic, Span, find_closest_matches, format_list, format_suggestion, quote_text};

use super::{
    codes,
    parser::{FormatEntry, SpannedText},
};
use crate::{
    format_error::{FormatError, MAX_RULE_COUNT},
    rule_lookup::{MAX_INCLUDE_DEPTH, find_format_id, list_base_chain},
};

/// What a format inherits.
pub(super) struct ResolvedBase {
    pub game: GameId,
    pub game_type: GameTypeId,
    /// The nearest base format that is not defined in this file.
    pub external_base: Option<Rule>,
    /// Whether the direct base is defined in this file.
    pub has_local_base: bool,
}

pub(super) struct BaseResolver<'a> {
    entries: &'a [FormatEntry],
    /// The ID of each entry; empty if it has no valid name.
    entry_ids: Vec<String>,
    dex: &'a Dex,
}

impl<'a> BaseResolver<'a> {
    pub fn new(entries: &'a [FormatEntry], dex: &'a Dex) -> Self {
        let get_id = |entry: &FormatEntry| entry.name.iter().flat_map(|name| normalize_name(&name.text)).collect();
        Self { entries, entry_ids: entries.iter().map(get_id).collect(), dex }
    }

    /// Returns the entry of this file that is called `name`.
    pub fn find_entry(&self, name: &str) -> Option<&'a FormatEntry> {
        let input_id: String = normalize_name(name).collect();
        let index = self.entry_ids.iter().position(|id| !id.is_empty() && *id == input_id)?;
        Some(&self.entries[index])
    }

    fn find_local_base(&self, entry: &FormatEntry) -> Option<&'a FormatEntry> {
        self.find_entry(&entry.base.as_ref()?.text)
    }

    /// An error is reported only for the entry that contains it, and not for the entries based on that one.
    pub fn resolve_base(&self, entry: &FormatEntry, diagnostics: &mut Vec<Diagnostic>) -> Option<ResolvedBase> {
        diagnostics.extend(entry.game_type.as_ref().and_then(|name| self.resolve_game_type(name).err()));
        let chain: Vec<_> =
            std::iter::successors(Some(entry), |entry| self.find_local_base(entry)).take(MAX_INCLUDE_DEPTH).collect();
        let span = entry.base.as_ref().map_or(entry.span, |base| base.span);
        if chain[1..].iter().any(|&base| std::ptr::eq(base, entry)) {
            diagnostics.push(Diagnostic::error(codes::BASE, span, "this format is based on itself"));
            return None;
        }
        let has_local_base = chain.len() > 1;
        let last_entry = *chain.last()?;
        let resolution = match (&last_entry.base, &last_entry.game) {
            // The chain was cut at the depth limit, which `check_chain_limits` reports.
            (Some(_), _) if self.find_local_base(last_entry).is_some() => Ok((None, None)),
            (Some(base), _) => self.resolve_external_base(base).map(|format| (format.game.to_option(), Some(format))),
            (None, Some(game)) => self.resolve_game(game).map(|game| (Some(game), None)),
            (None, None) => return None,
        };
        let (game, external_base) = match resolution {
            Ok(resolution) => resolution,
            Err(_) if has_local_base => return None,
            Err(diagnostic) => {
                diagnostics.push(diagnostic);
                return None;
            }
        };
        if let Err(diagnostic) = self.check_chain_limits(&chain, external_base.as_ref(), span) {
            diagnostics.push(diagnostic);
            return None;
        }
        let game_type = chain
            .iter()
            .find_map(|entry| self.resolve_game_type(entry.game_type.as_ref()?).ok())
            .or(external_base.and_then(|format| format.game_type.to_option()))
            .unwrap_or(game_types::SINGLES);
        Some(ResolvedBase { game: game?, game_type, external_base, has_local_base })
    }

    fn check_chain_limits(
        &self,
        chain: &[&FormatEntry],
        external_base: Option<&Rule>,
        span: Span,
    ) -> Result<(), Diagnostic> {
        let external_count = external_base.map_or(0, |format| list_base_chain(format, self.dex).count());
        let line_count: usize = chain.iter().map(|entry| entry.rule_lines.len() + entry.species_allowlist.len()).sum();
        let message = if chain.len() + external_count >= MAX_INCLUDE_DEPTH {
            format!("a format may have {} nested bases at most", MAX_INCLUDE_DEPTH - 2)
        } else if line_count > MAX_RULE_COUNT {
            format!("this format and its bases have {line_count} rules and species, and the limit is {MAX_RULE_COUNT}")
        } else {
            return Ok(());
        };
        Err(Diagnostic::error(codes::LIMIT, span, message))
    }

    fn resolve_external_base(&self, base: &SpannedText) -> Result<Rule, Diagnostic> {
        let create_error = |message: String| Diagnostic::error(codes::BASE, base.span, message);
        if base.text.contains("@@@") {
            return Err(create_error("`base` cannot have custom rules".into()).with_hint("put them in `rules`"));
        }
        match find_format_id(&base.text, self.dex).map(|id| self.dex.get_current_row::<Rule>(id)) {
            Ok(Some(format)) if format.game.is_some() => Ok(*format),
            Ok(_) => {
                let message = format!("{} is a rule, not a format", quote_text(&base.text));
                Err(create_error(message).with_hint("put it in `rules`"))
            }
            Err(error) => {
                let hint = self.suggest_base(base, error);
                Err(Diagnostic {
                    hint,
                    ..create_error(format!("there is no format called {}", quote_text(&base.text)))
                })
            }
        }
    }

    fn suggest_base(&self, base: &SpannedText, lookup_error: FormatError) -> Option<String> {
        if self.resolve_game(base).is_ok() {
            return Some("for a game with no rules yet, the key is `game`".into());
        }
        let entries = self.entry_ids.iter().zip(self.entries);
        let local_names = entries.filter_map(|(id, entry)| Some((id.as_str(), entry.name.as_ref()?.text.as_str())));
        let local_matches = find_closest_matches(&normalize_name(&base.text).collect::<String>(), local_names);
        match lookup_error {
            FormatError::Unknown { nearest, .. } if local_matches.is_empty() => format_suggestion(nearest),
            _ => format_suggestion(local_matches),
        }
    }

    fn resolve_game(&self, name: &SpannedText) -> Result<GameId, Diagnostic> {
        let has_data = |&id: &GameId| self.dex.get_game(id).is_some();
        self.dex.find_id(&name.text).filter(has_data).ok_or_else(|| {
            let hint = if self.dex.find_id::<RuleId>(&name.text).is_some() {
                "for a format, the key is `base`".into()
            } else {
                let suggestion = self.dex.suggest_names(&name.text, self.dex.list_ids().filter(has_data));
                suggestion.unwrap_or("the main games are gen1 to gen9".into())
            };
            Diagnostic::error(codes::BASE, name.span, format!("there is no game called {}", quote_text(&name.text)))
                .with_hint(hint)
        })
    }

    fn resolve_game_type(&self, name: &SpannedText) -> Result<GameTypeId, Diagnostic> {
        self.dex.find_id(&name.text).ok_or_else(|| {
            let game_types = format_list(self.dex.list_ids::<GameTypeId>().map(|id| self.dex.get_name(id)), "and");
            Diagnostic::error(
                codes::BASE,
                name.span,
                format!("there is no game type called {}", quote_text(&name.text)),
            )
            .with_hint(format!("the game types are {game_types}"))
        })
    }
}
