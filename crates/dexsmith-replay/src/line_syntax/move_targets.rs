//! The targets of a move line, and the assignment of its terms to them.

use dexsmith_dex::{move_flags, targets, traits};
use dexsmith_diagnostic::{DiagnosticCollector, format_list, quote_text};

use super::{
    lowerer::Lowerer,
    statement::MoveLine,
    terms::{Term, TermKind},
};
use crate::{
    codes,
    diagnostics::ScriptDiagnostics,
    mechanics::{MoveUse, format_pokemon_name},
    protocol::PokemonIndex,
    script::{EventKey, Node, Value},
};

/// The terms that apply to one Pokémon.
#[derive(Clone, Debug)]
pub(super) struct TargetTerms<'a> {
    /// `None` if the name matches no single Pokémon on the field.
    pub pokemon: Option<PokemonIndex>,
    pub name: Node<'a>,
    pub terms: Vec<Term<'a>>,
}

impl TargetTerms<'_> {
    pub fn has_term(&self, kind: TermKind) -> bool {
        self.terms.iter().any(|term| term.kind == kind)
    }

    pub fn has_key(&self, key: EventKey) -> bool {
        self.has_term(TermKind::Property(key))
    }
}

#[derive(Debug, Default)]
pub(super) struct AssignedTerms<'a> {
    /// The properties of the move's own event, such as `z` and `from`.
    pub move_properties: Vec<(EventKey, Node<'a>)>,
    pub user_properties: Vec<(EventKey, Node<'a>)>,
    pub targets: Vec<TargetTerms<'a>>,
}

impl AssignedTerms<'_> {
    pub fn has_move_key(&self, key: EventKey) -> bool {
        self.move_properties.iter().any(|&(other_key, _)| other_key == key)
    }
}

fn is_damage(term: &Term<'_>) -> bool {
    matches!(term.kind, TermKind::Property(EventKey::Damage | EventKey::Hp))
}

impl<'a> Lowerer<'_, 'a> {
    pub fn create_name_node(&self, index: PokemonIndex) -> Node<'a> {
        self.create_node(&*self.arena.alloc_str(&format_pokemon_name(self.preview.get_state(), index)))
    }

    /// Distributes the terms of `line`. Terms before the first named target apply to each target without its own.
    pub fn assign_terms(
        &self,
        line: &MoveLine<'a>,
        move_use: Option<&MoveUse>,
        diagnostics: &mut DiagnosticCollector,
    ) -> AssignedTerms<'a> {
        let user = self.preview.find_pokemon(line.user.as_str());
        let mut assigned = AssignedTerms::default();
        let mut shared_terms = Vec::new();
        let mut is_user_clause = false;
        for &term in &line.terms {
            let is_target = matches!(term.kind, TermKind::Target | TermKind::Property(EventKey::Target))
                && term.node.as_text().is_some();
            match term.kind {
                _ if is_target => {
                    let pokemon = self.preview.find_target(term.node.as_str(), user);
                    let can_target_user =
                        move_use.is_none_or(|move_use| move_use.data.target == targets::ADJACENTALLYORSELF);
                    is_user_clause =
                        term.kind == TermKind::Target && pokemon == user && user.is_some() && !can_target_user;
                    if !is_user_clause {
                        let name = pokemon
                            .map_or(term.node, |index| Node { span: term.node.span, ..self.create_name_node(index) });
                        assigned.targets.push(TargetTerms { pokemon, name, terms: Vec::new() });
                    }
                }
                TermKind::User => is_user_clause = true,
                TermKind::Property(key @ (EventKey::Recoil | EventKey::Drain)) => {
                    let hp_key = if key == EventKey::Recoil { EventKey::Damage } else { EventKey::Heal };
                    assigned
                        .user_properties
                        .extend([(hp_key, term.node), (EventKey::From, self.create_node(key.get_name()))]);
                }
                TermKind::Property(key) if is_user_clause || self.is_user_effect(key, &term.node, move_use) => {
                    assigned.user_properties.push((key, term.node));
                }
                TermKind::Property(key)
                    if is_move_key(key) && !(key == EventKey::Fail && assigned.targets.len() > 1) =>
                {
                    assigned.move_properties.push((key, term.node));
                }
                _ => assigned.targets.last_mut().map_or(&mut shared_terms, |target| &mut target.terms).push(term),
            }
        }
        if !assigned.has_move_key(EventKey::Target)
            && let Some(user) = user
        {
            self.add_implied_targets(&mut assigned, user, move_use);
        }
        self.share_terms(&mut assigned, shared_terms, move_use);
        let needs_target =
            [EventKey::Target, EventKey::Fail, EventKey::Charging].into_iter().all(|key| !assigned.has_move_key(key));
        if assigned.targets.is_empty()
            && needs_target
            && let Some(user) = user
        {
            let foes = self.preview.create_predictor().list_adjacent_foes(user);
            let names = foes.iter().map(|&foe| quote_text(self.create_name_node(foe).as_str()));
            if foes.len() > 1 && !move_use.is_some_and(|move_use| self.starts_charging(move_use, &line.terms)) {
                let hint = format!("write {} after the move", format_list(names, "or"));
                diagnostics.report_error(
                    codes::MISSING_TARGET,
                    line.name.span,
                    format!("{} needs a target", quote_text(line.name.as_str())),
                    hint,
                );
            }
            assigned.move_properties.push((EventKey::Target, self.create_node(Value::Null)));
        }
        assigned
    }

    /// Returns `true` if this is the first turn of a move such as Fly, because its line gives no outcome.
    pub fn starts_charging(&self, move_use: &MoveUse, terms: &[Term<'_>]) -> bool {
        let record = self.preview.create_predictor().find_record(move_use.user);
        move_use.data.flags.contains(move_flags::CHARGE)
            && terms.iter().all(|term| term.kind == TermKind::Target)
            && record.is_some_and(|record| record.charging_move != Some(move_use.data.id))
    }

    /// Returns `true` if the property is one that the move can have only on its user, as Draco Meteor's `spa-2` is.
    fn is_user_effect(&self, key: EventKey, value: &Node<'_>, move_use: Option<&MoveUse>) -> bool {
        match (key, value.as_object().map(|stages| stages.get_properties()), move_use) {
            (EventKey::Recharge | EventKey::Transform, ..) => true,
            (EventKey::Boost, Some(&[(stat, _)]), Some(move_use)) => {
                self.preview.create_predictor().changes_stat_of_user(&move_use.data, stat.into()) == Some(true)
            }
            _ => false,
        }
    }

    fn add_implied_targets(&self, assigned: &mut AssignedTerms<'a>, user: PokemonIndex, move_use: Option<&MoveUse>) {
        let predictor = self.preview.create_predictor();
        let move_data = move_use.map(|move_use| &move_use.data);
        let implied_targets = match move_data.map(|move_data| move_data.target) {
            Some(targets::ALLADJACENT) => predictor.list_adjacent_pokemon(user),
            Some(targets::ALLADJACENTFOES) => predictor.list_adjacent_foes(user),
            _ if !assigned.targets.is_empty() => return,
            Some(targets::ADJACENTALLY) => {
                let allies = predictor.list_adjacent_pokemon(user).into_iter();
                allies.filter(|ally| predictor.state.are_allies(ally.side, user.side)).take(1).collect()
            }
            _ => predictor.state.find_default_target(move_data, user, self.dex).into_iter().collect(),
        };
        let mut named_targets = std::mem::take(&mut assigned.targets);
        for index in implied_targets {
            let named_target = named_targets.extract_if(.., |target| target.pokemon == Some(index)).next();
            let create_target =
                || TargetTerms { pokemon: Some(index), name: self.create_name_node(index), terms: Vec::new() };
            assigned.targets.push(named_target.unwrap_or_else(create_target));
        }
        assigned.targets.extend(named_targets);
    }

    /// Gives `shared_terms` to the targets that have no terms and can be hit. Several amounts go one to each.
    fn share_terms(&self, assigned: &mut AssignedTerms<'a>, shared_terms: Vec<Term<'a>>, move_use: Option<&MoveUse>) {
        if let [target] = &mut assigned.targets[..] {
            target.terms.splice(0..0, shared_terms);
            return;
        }
        if assigned.targets.is_empty() {
            assigned.move_properties.extend(shared_terms.iter().filter_map(Term::as_property));
            return;
        }
        let predictor = self.preview.create_predictor();
        let is_avoided =
            |index| move_use.is_some_and(|move_use| !predictor.predict_avoidance(move_use, index).is_empty());
        let recipients = assigned
            .targets
            .iter_mut()
            .filter(|target| target.terms.is_empty() && !target.pokemon.is_some_and(is_avoided));
        let recipients: Vec<_> = recipients.collect();
        let starts_outcome = |term: &Term<'_>| is_damage(term) || term.kind == TermKind::Property(EventKey::Miss);
        let outcomes: Vec<_> = shared_terms.chunk_by(|_, term| !starts_outcome(term)).collect();
        let is_multi_hit = move_use.is_some_and(|move_use| move_use.data.traits.contains(traits::MULTI_HIT));
        let is_one_for_each = outcomes.len() == recipients.len()
            && !is_multi_hit
            && outcomes.iter().all(|outcome| starts_outcome(&outcome[0]));
        for (recipient_index, recipient) in recipients.into_iter().enumerate() {
            recipient.terms.extend(if is_one_for_each { outcomes[recipient_index] } else { &shared_terms });
        }
    }
}

/// Returns `true` for a key that stays in the move's own event, whichever Pokémon it follows.
fn is_move_key(key: EventKey) -> bool {
    key == EventKey::Fail || !key.get_category().is_pokemon_effect()
}
