//! Flattens a format's statements, and those of the rules that they include, into one table.

use dexsmith_dex::{Game, Rule, RuleId, SpeciesId, rules, species, tags};

use crate::{
    ban_list::BanList,
    ban_target::{BanOperator, BanTarget, CombinationBan},
    conditions::check_conditions,
    directive::Directive,
    format_error::MAX_RULE_COUNT,
    rule_error::RuleError,
    rule_insertion::{RuleDeclaration, check_included_value, insert_rule},
    rule_lookup::{MAX_INCLUDE_DEPTH, find_rule, get_root_format},
    rule_table::{RuleTable, TableEntry, TableKey},
    statement::{RedundancyPolicy, Statement, collect_statements},
};

/// Bounds the total work, which is exponential for formats that include each other repeatedly.
const MAX_STATEMENT_COUNT: usize = 4 * MAX_RULE_COUNT;

/// Where the rules come from, which determines how they are checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RuleSource {
    /// Showdown's own format. It is not checked.
    BuiltIn,
    /// A formats file or a format definition. Values and conflicts are checked.
    Definition,
    /// Showdown's format with custom rules. Redundant rules are rejected too.
    CustomRules,
}

impl RuleSource {
    pub fn get_redundancy_policy(self) -> RedundancyPolicy {
        if self == Self::CustomRules { RedundancyPolicy::Reject } else { RedundancyPolicy::Allow }
    }
}

pub(crate) fn flatten_rules(
    format: &Rule,
    statements: &[Statement<'_>],
    game: &Game,
    source: RuleSource,
) -> Result<RuleTable, RuleError> {
    let mut flattener = Flattener { game, source, repeals: Vec::new(), include_stack: Vec::new(), statement_count: 0 };
    let mut table = flattener.build_table(format, statements).map_err(|error| infer_input_index(error, statements))?;
    table.combinations.retain(|combination| !combination.is_unbanned);
    Ok(table)
}

/// Attributes an error that has no input index to the last user rule that names a related rule.
fn infer_input_index(error: RuleError, statements: &[Statement<'_>]) -> RuleError {
    error.update_details(|details| {
        if details.input_index.is_some() {
            return;
        }
        let is_related = |statement: &&Statement<'_>| match statement.directive {
            Directive::Include { rule, .. } | Directive::Repeal(rule) => details.related_rules.contains(&rule),
            _ => false,
        };
        details.input_index = statements.iter().filter(is_related).filter_map(|statement| statement.input_index).max();
    })
}

/// A `!Rule` directive. It applies to every rule included before it, at any depth.
struct PendingRepeal {
    rule: RuleId,
    depth: usize,
    is_used: bool,
}

/// The state of one format or rule whose statements are being applied.
struct IncludeFrame {
    table: RuleTable,
    /// `false` before an `All Pokemon` directive, which discards the earlier species entries.
    keeps_species_entries: bool,
}

struct Flattener<'a> {
    game: &'a Game,
    source: RuleSource,
    repeals: Vec<PendingRepeal>,
    /// The rules being included, outermost first.
    include_stack: Vec<RuleId>,
    statement_count: usize,
}

impl<'a> Flattener<'a> {
    fn get_rule_name(&self, rule: RuleId) -> &'a str {
        self.game.get_dex().get_name(rule)
    }

    fn build_table(&mut self, owner: &Rule, statements: &[Statement<'_>]) -> Result<RuleTable, RuleError> {
        let depth = self.include_stack.len();
        self.statement_count += statements.len();
        if depth > MAX_INCLUDE_DEPTH || self.statement_count >= MAX_STATEMENT_COUNT {
            return Err(RuleError::from_reason(format!(
                "the included formats exceed {MAX_STATEMENT_COUNT} rules or {MAX_INCLUDE_DEPTH} levels of nesting"
            )));
        }
        for statement in statements {
            if let Directive::Repeal(rule) = statement.directive {
                // Showdown compatibility: `repeals` holds one entry for each rule, so a second repeal displaces the first.
                if self.source == RuleSource::CustomRules {
                    self.repeals.retain(|repeal| repeal.rule != rule);
                }
                self.repeals.push(PendingRepeal { rule, depth, is_used: false });
            }
        }
        let mut frame = IncludeFrame { table: RuleTable::default(), keeps_species_entries: true };
        frame.table.learn_override_rule = owner.overrides_learn_check.is_set().then_some(owner.id);
        frame.table.pick_override_rule = owner.overrides_team_selection.is_set().then_some(owner.id);
        let reset_index = statements.iter().rposition(|statement| statement.directive.resets_species_entries());
        for (index, statement) in statements.iter().enumerate() {
            frame.keeps_species_entries = reset_index.is_none_or(|reset_index| index >= reset_index);
            let input_index = if depth == 0 { statement.input_index } else { None };
            self.apply_statement(statement, &mut frame).map_err(|error| error.with_input_index(input_index))?;
        }
        let mut table = frame.table;
        if self.needs_mega_rayquaza_clause(&table) {
            table.entries.insert(TableKey::Rule(rules::MEGA_RAYQUAZA_CLAUSE), TableEntry::default());
        }
        if self.source != RuleSource::BuiltIn && !statements.is_empty() {
            check_conditions(owner, &table, self.game)?;
        }
        Ok(table)
    }

    fn apply_statement(&mut self, statement: &Statement<'_>, frame: &mut IncludeFrame) -> Result<(), RuleError> {
        let redundancy_policy = statement.redundancy_policy;
        match statement.directive {
            Directive::Repeal(rule) => self.finish_repeal(rule, statement)?,
            Directive::BanEntry(operator, target) => {
                if redundancy_policy == RedundancyPolicy::Reject && frame.table.has_ban_entry(operator, target) {
                    let status = match operator {
                        BanOperator::Ban => "banned",
                        BanOperator::Unban => "unbanned",
                        BanOperator::Restrict => "restricted",
                    };
                    let name = target.get_name(self.game.get_dex());
                    return Err(RuleError::from_reason(format!("{name} is already {status}")));
                }
                let is_discarded = !frame.keeps_species_entries && target.is_reset_by_all_pokemon();
                if !is_discarded || statement.directive.resets_species_entries() {
                    insert_ban_entry(&mut frame.table, operator, target);
                }
            }
            Directive::Combination(ref combination) => insert_combination(&mut frame.table, combination.clone()),
            Directive::SpeciesAllowlist(ids) => {
                self.set_species_allowlist(&mut frame.table, self.game.get_dex().get_list(ids))
            }
            Directive::Include { rule, .. } if self.is_repealed(rule) => {
                for repeal in self.repeals.iter_mut().filter(|repeal| repeal.rule == rule) {
                    repeal.is_used = true;
                }
            }
            Directive::Include { rule: id, value, replaces_value } => {
                let create_error = || RuleError::Unsupported(format!("the rule {}", self.get_rule_name(id)));
                let rule = find_rule(self.game, id).ok_or_else(create_error)?;
                let declaration = RuleDeclaration { rule, value, replaces_value, redundancy_policy };
                insert_rule(&mut frame.table, &declaration, self.game)?;
                self.include_rule(rule, frame)?;
            }
        }
        Ok(())
    }

    fn is_repealed(&self, rule: RuleId) -> bool {
        self.repeals.iter().any(|repeal| repeal.rule == rule)
    }

    fn include_rule(&mut self, rule: &'a Rule, frame: &mut IncludeFrame) -> Result<(), RuleError> {
        // A format from a formats file also activates the logic of its root format.
        let root = get_root_format(rule, self.game.get_dex());
        frame.table.entries.entry(TableKey::Rule(root.id)).or_default();
        if self.include_stack.contains(&rule.id) {
            return Err(RuleError::from_reason(format!("{} includes itself", self.get_rule_name(rule.id))));
        }
        let statements = collect_statements(rule, self.game, self.source.get_redundancy_policy())?;
        self.include_stack.push(rule.id);
        let included_table = self.build_table(root, &statements)?;
        self.include_stack.pop();
        self.merge_included_rules(frame, included_table, rule.id)
    }

    /// Ends the scope of a repeal, and checks that it removed something.
    fn finish_repeal(&mut self, rule: RuleId, statement: &Statement<'_>) -> Result<(), RuleError> {
        let name = self.get_rule_name(rule);
        let depth = self.include_stack.len();
        let create_error = |reason: String| Err(RuleError::from_reason(reason).with_related_rule(rule));
        let Some(index) = self.repeals.iter().rposition(|repeal| repeal.rule == rule && repeal.depth == depth) else {
            if self.source == RuleSource::CustomRules {
                return create_error(format!("{name} is already repealed"));
            }
            return Ok(());
        };
        let repeal = self.repeals.remove(index);
        if repeal.is_used || statement.redundancy_policy == RedundancyPolicy::Allow {
            Ok(())
        } else if statement.input_index.is_some() {
            create_error(format!("{name} is not active, so it cannot be repealed"))
        } else {
            create_error(format!("the format repeals {name}, so the rule that includes it must stay active"))
        }
    }

    /// Unlike a format's own ban, an included ban does not remove an earlier unban, which then takes precedence.
    fn merge_included_rules(
        &self,
        frame: &mut IncludeFrame,
        included_table: RuleTable,
        included_rule: RuleId,
    ) -> Result<(), RuleError> {
        let table = &mut frame.table;
        for (key, mut entry) in included_table.entries {
            let is_discarded = match key {
                TableKey::Rule(rule) => self.is_repealed(rule),
                TableKey::BanEntry(_, target) => !frame.keeps_species_entries && target.is_reset_by_all_pokemon(),
            };
            if is_discarded {
                continue;
            }
            if let TableKey::Rule(rule) = key
                && let Some(value) = &entry.value
            {
                check_included_value(table, rule, value, included_rule, self.game)?;
            }
            entry.source_rule.get_or_insert(included_rule);
            table.entries.insert(key, entry);
        }
        for mut combination in included_table.combinations {
            combination.source_rule.get_or_insert(included_rule);
            insert_combination(table, combination);
        }
        if included_table.species_allowlist.is_some() {
            table.species_allowlist = included_table.species_allowlist;
        }
        self.merge_override(&mut table.learn_override_rule, included_table.learn_override_rule, "learnsets")?;
        self.merge_override(&mut table.pick_override_rule, included_table.pick_override_rule, "the picks for a battle")
    }

    /// Allows only one rule to override `subject`.
    fn merge_override(
        &self,
        active_rule: &mut Option<RuleId>,
        included_rule: Option<RuleId>,
        subject: &str,
    ) -> Result<(), RuleError> {
        if let (Some(active_rule), Some(included_rule)) = (*active_rule, included_rule)
            && (active_rule != included_rule || self.source == RuleSource::CustomRules)
        {
            let [first, second] = [active_rule, included_rule].map(|rule| self.get_rule_name(rule));
            return Err(RuleError::from_reason(format!("{first} and {second} both override {subject}")));
        }
        *active_rule = active_rule.or(included_rule);
        Ok(())
    }

    /// Bans every other species, and unbans each listed species that is in the game.
    fn set_species_allowlist(&self, table: &mut RuleTable, ids: &[SpeciesId]) {
        table.species_allowlist = None;
        let bans = BanList::new(table, self.game.get_generation());
        for species in ids.iter().filter_map(|&id| self.game.get_species(id)) {
            if bans.is_available(&species.tags) && bans.is_species_banned(species) {
                insert_ban_entry(table, BanOperator::Unban, BanTarget::Forme(species.id));
            }
        }
        table.species_allowlist = Some(ids.iter().copied().collect());
    }

    /// Rayquaza needs no Mega Stone, so a format that bans only its Mega forme disables its Mega Evolution.
    fn needs_mega_rayquaza_clause(&self, table: &RuleTable) -> bool {
        let generation = self.game.get_generation();
        let is_unbanned = |tag| table.has_ban_entry(BanOperator::Unban, BanTarget::Tag(tag));
        let has_megas = (generation >= 6 || is_unbanned(tags::FUTURE)) && (generation <= 7 || is_unbanned(tags::PAST));
        if !has_megas || !table.has_rule(rules::OBTAINABLE_FORMES) {
            return false;
        }
        let bans = BanList::new(table, generation);
        let is_banned = |id| self.game.get_species(id).is_some_and(|species| bans.is_species_banned(species));
        is_banned(species::RAYQUAZA_MEGA) && !is_banned(species::RAYQUAZA)
    }
}

/// Replaces any earlier entry for `target`.
fn insert_ban_entry(table: &mut RuleTable, operator: BanOperator, target: BanTarget) {
    for earlier_operator in BanOperator::ALL {
        table.entries.shift_remove(&TableKey::BanEntry(earlier_operator, target));
    }
    table.entries.insert(TableKey::BanEntry(operator, target), TableEntry::default());
    if operator == BanOperator::Unban
        && let Some(allowlist) = &mut table.species_allowlist
        && let BanTarget::Forme(id) | BanTarget::Species(id) = target
    {
        allowlist.insert(id);
    }
}

fn insert_combination(table: &mut RuleTable, combination: CombinationBan) {
    let has_same_parts =
        |existing: &&mut CombinationBan| existing.scope == combination.scope && existing.parts == combination.parts;
    match table.combinations.iter_mut().find(has_same_parts) {
        Some(existing) if existing.is_unbanned => {}
        Some(existing) => *existing = combination,
        None => table.combinations.push(combination),
    }
}
