//! The resolved rules of a format.

use std::fmt;

use dexsmith_dex::{Dex, FormatUsage, Game, IdSet, Rule, RuleId, Species, SpeciesId, games};

use crate::{
    ban_list::BanList,
    ban_sets::BanStatus,
    ban_target::{BanOperator, BanTarget},
    definition::{FormatDefinition, ResolvedDefinition},
    flatten::{RuleSource, flatten_rules},
    format_error::FormatError,
    limits::Limits,
    rule_error::RuleError,
    rule_lookup::{find_rule, get_root_format, list_base_chain},
    rule_table::RuleTable,
    specifier::FormatSpecifier,
    statement::{RedundancyPolicy, Statement, clear_input_indexes, collect_statements, parse_custom_rules},
};

/// The active rules, bans and limits of a format, including one that generates its teams.
///
/// ```
/// use dexsmith_dex::{Dex, rules};
///
/// let multi = dexsmith_rules::Rules::new("gen9multirandombattle", &Dex::builtin())?;
/// assert_eq!(multi.get_limits().max_team_size, 3);
/// assert!(multi.has_rule(rules::SPECIES_CLAUSE));
/// # Ok::<(), dexsmith_rules::FormatError>(())
/// ```
#[derive(Clone)]
pub struct Rules {
    specifier: FormatSpecifier,
    root_format: Rule,
    game: Game,
    table: RuleTable,
    active_rules: IdSet<RuleId>,
    bans: BanList,
    limits: Limits,
}

impl Rules {
    /// Resolves a format by its ID, name or alias, with any custom rules after `@@@`.
    pub fn new(format: &str, dex: &Dex) -> Result<Self, FormatError> {
        Self::from_specifier(&FormatSpecifier::parse(format, dex)?, dex)
    }

    /// Resolves a format that lists its own rules.
    pub fn from_definition(definition: &FormatDefinition, dex: &Dex) -> Result<Self, FormatError> {
        Self::from_specifier(&FormatSpecifier::from_definition(definition, dex)?, dex)
    }

    /// Resolves the format that `specifier` identifies.
    pub fn from_specifier(specifier: &FormatSpecifier, dex: &Dex) -> Result<Self, FormatError> {
        let Some(format) = dex.get_current_row::<Rule>(specifier.id).filter(|format| format.game.is_some()) else {
            return Err(FormatError::NotAFormat { name: specifier.get_name(dex).into() });
        };
        let result = match &specifier.definition {
            Some(definition) => Self::resolve_definition(specifier, definition, dex),
            None => Self::resolve_format(specifier, format, dex),
        };
        result.map_err(|error| specifier.convert_error(error, dex))
    }

    /// Returns an empty rule set if the format generates its teams. That is enough to reject any submitted team, even
    /// if the format's game or rules are unsupported.
    pub fn create_generator_placeholder(specifier: &FormatSpecifier, dex: &Dex) -> Option<Self> {
        let format =
            specifier.definition.as_ref().map(|definition| &definition.format).or(dex.get_current_row(specifier.id));
        let format = format.filter(|format| format.generator.is_some())?;
        Some(Self::from_table(specifier, *format, dex.get_game(games::GEN9)?, RuleTable::default()))
    }

    /// An error's input index refers to the custom rules or, if there are none, to the lines of a formats file entry.
    pub(crate) fn resolve_format(specifier: &FormatSpecifier, format: &Rule, dex: &Dex) -> Result<Self, RuleError> {
        let game = find_game(format, dex)?;
        let format = find_rule(&game, format.id).unwrap_or(format);
        let root = get_root_format(format, dex);
        let root_format = Rule { game_type: format.game_type, ..*find_rule(&game, root.id).unwrap_or(root) };
        let source = if format.is_from_file.is_set() {
            RuleSource::Definition
        } else if specifier.custom_rules.is_empty() {
            RuleSource::BuiltIn
        } else {
            RuleSource::CustomRules
        };
        check_logic_matches(root, source, dex)?;
        let mut statements = collect_statements(format, &game, source.get_redundancy_policy())?;
        let extends_paradox_tag = format.is_from_file.is_set() && statements.iter().any(Statement::lists_paradox_tag);
        if !specifier.custom_rules.is_empty() {
            clear_input_indexes(&mut statements);
            let lines = specifier.custom_rules.iter().map(String::as_str);
            statements.extend(parse_custom_rules(lines, &game, RedundancyPolicy::Reject)?);
        }
        let table = RuleTable { extends_paradox_tag, ..flatten_rules(&root_format, &statements, &game, source)? };
        Ok(Self::from_table(specifier, root_format, game.clone(), table))
    }

    fn resolve_definition(
        specifier: &FormatSpecifier,
        definition: &ResolvedDefinition,
        dex: &Dex,
    ) -> Result<Self, RuleError> {
        let game = find_game(&definition.format, dex)?;
        check_logic_matches(&definition.format, RuleSource::Definition, dex)?;
        let statements =
            parse_custom_rules(definition.lines.iter().map(String::as_str), &game, RedundancyPolicy::Allow)?;
        let table = flatten_rules(&definition.format, &statements, &game, RuleSource::Definition)?;
        Ok(Self::from_table(specifier, definition.format, game, table))
    }

    fn from_table(specifier: &FormatSpecifier, root_format: Rule, game: Game, table: RuleTable) -> Self {
        Self {
            specifier: specifier.clone(),
            active_rules: table.list_rules().collect(),
            bans: BanList::new(&table, game.get_generation()),
            limits: Limits::new(&root_format, &table, &game),
            root_format,
            game,
            table,
        }
    }

    /// Returns the format's name, without its custom rules.
    pub fn get_name(&self) -> &str {
        self.specifier.get_name(self.game.get_dex())
    }

    /// Returns the format's name with its custom rules, as [`Rules::new`] accepts it: `[Gen 9] OU@@@-Mew`.
    pub fn format_full_name(&self) -> String {
        self.specifier.format_full_name(self.game.get_dex())
    }

    /// Returns `true` if the format has custom rules.
    pub fn has_custom_rules(&self) -> bool {
        !self.specifier.custom_rules.is_empty()
    }

    /// Returns the ID of the requested format.
    pub fn get_format_id(&self) -> RuleId {
        self.specifier.id
    }

    /// Returns the format that supplies the logic: the requested one, or the last of its bases if it is from a formats
    /// file. The game type is always the requested format's.
    #[inline]
    pub fn get_root_format(&self) -> &Rule {
        &self.root_format
    }

    /// Returns the format's game.
    #[inline]
    pub fn get_game(&self) -> &Game {
        &self.game
    }

    /// Returns the flattened rules.
    #[inline]
    pub fn get_table(&self) -> &RuleTable {
        &self.table
    }

    /// Returns the bans, unbans and restrictions.
    #[inline]
    pub fn get_bans(&self) -> &BanList {
        &self.bans
    }

    /// Returns the numeric limits.
    #[inline]
    pub fn get_limits(&self) -> Limits {
        self.limits
    }

    /// Returns `true` if `rule` is active.
    #[inline]
    pub fn has_rule(&self, rule: RuleId) -> bool {
        self.active_rules.contains(rule)
    }

    /// Returns the value of `rule`, if it is active and has one.
    pub fn get_value(&self, rule: RuleId) -> Option<&str> {
        self.table.get_value(rule)
    }

    /// Returns the status of the ban list entry for exactly `target`.
    pub fn get_ban_status(&self, target: BanTarget) -> BanStatus {
        if self.table.has_ban_entry(BanOperator::Unban, target) {
            BanStatus::Unbanned
        } else if self.table.has_ban_entry(BanOperator::Ban, target) {
            BanStatus::Banned
        } else {
            BanStatus::Unlisted
        }
    }

    /// Returns `true` if `species` is banned, regardless of its item.
    pub fn is_species_banned(&self, species: &Species) -> bool {
        self.bans.is_species_banned(species)
    }

    /// Returns the only species that can choose a Tera type, or an empty list if every species can.
    pub fn get_tera_captains(&self) -> &[SpeciesId] {
        let mut lists = self.list_declaring_formats().map(|format| self.game.get_dex().get_list(format.tera_captains));
        lists.find(|captains| !captains.is_empty()).unwrap_or_default()
    }

    /// Returns `true` if the format's own lists or custom rules have a ban list entry, other than a built-in
    /// `-Nonexistent`. The entries of included rules do not count.
    pub fn has_direct_bans(&self) -> bool {
        let dex = self.game.get_dex();
        let built_in_lines = self
            .list_declaring_formats()
            .filter(|format| !format.is_from_file.is_set())
            .flat_map(|format| dex.get_text(format.lines).lines())
            .filter(|&line| line != "-nonexistent");
        self.table.species_allowlist.is_some()
            || built_in_lines.chain(self.list_user_lines()).any(|line| BanOperator::split_prefix(line).is_some())
    }

    /// Returns `true` if a custom rule, a formats file or a definition bans a combination.
    pub fn has_custom_combination_bans(&self) -> bool {
        self.list_user_lines().any(|line| line.contains('+') && !line.starts_with('+'))
    }

    /// Lists the requested format and its bases, or nothing if a definition replaces their rule lists.
    fn list_declaring_formats(&self) -> impl Iterator<Item = &Rule> {
        let dex = self.game.get_dex();
        let format = match self.specifier.definition {
            Some(_) => None,
            None => find_rule(&self.game, self.specifier.id).or(dex.get_current_row(self.specifier.id)),
        };
        format.into_iter().flat_map(|format| list_base_chain(format, dex))
    }

    fn list_user_lines(&self) -> impl Iterator<Item = &str> {
        let file_formats = self.list_declaring_formats().filter(|format| format.is_from_file.is_set());
        let file_lines = file_formats.flat_map(|format| self.game.get_dex().get_text(format.lines).lines());
        file_lines.chain(self.specifier.get_input_rules().iter().map(String::as_str))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Rules").field(&self.format_full_name()).finish()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.format_full_name())
    }
}

fn find_game(format: &Rule, dex: &Dex) -> Result<Game, RuleError> {
    let id = format.game.to_option().unwrap_or_default();
    dex.get_game(id).ok_or_else(|| RuleError::Unsupported(format!("the game `{}`", dex.get_name(id))))
}

/// Rejects a format for which the imported Showdown was found to give different results.
fn check_logic_matches(format: &Rule, source: RuleSource, dex: &Dex) -> Result<(), RuleError> {
    let usage = if source == RuleSource::BuiltIn { FormatUsage::Unmodified } else { FormatUsage::Customized };
    dex.find_logic_mismatch(format, usage).map_or(Ok(()), |logic| Err(RuleError::Unsupported(logic)))
}
