//! Checks of the teams: their generation, their listed moves, and the clauses that restrict them.

use dexsmith_dex::{Ability, Item, Species, abilities, tags, types};
use dexsmith_diagnostic::Span;
use foldhash::HashSet;

use super::checker::Inspection;
use crate::{codes, protocol::PokemonIndex, script::Clause, state::HeldItem};

impl Inspection<'_> {
    pub fn check_teams(&mut self) {
        let state = self.predictor.state;
        let dex = self.predictor.dex;
        for (side, sets) in self.sets.iter().enumerate() {
            let mut species_numbers = HashSet::default();
            let mut held_items = HashSet::default();
            for (member, set) in sets.iter().enumerate() {
                let index = PokemonIndex { side, member };
                let pokemon = &state[index];
                if let HeldItem::Known(item) = pokemon.item {
                    let generation = dex.get_current_row::<Item>(item).map_or(0, |row| row.generation);
                    self.check_generation(dex.get_name(item), generation, set.span);
                    if self.has_clause(Clause::Item) && !held_items.insert(item) {
                        let problem =
                            format!("{} is the second holder of {}", self.quote_name(index), dex.get_name(item));
                        self.report_clause(Clause::Item, set.span, &problem, "give it another item");
                    }
                }
                // A paste for generation 1 or 2 can have an ability, which has no effect.
                if let Some(ability) = pokemon.ability.and_then(|id| dex.get_current_row::<Ability>(id))
                    && state.get_generation() >= 3
                {
                    self.check_generation(dex.get_name(ability.id), ability.generation, set.span);
                }
                let Some(species) = pokemon.species_id.and_then(|id| state.get_species(id, dex)) else { continue };
                self.check_generation(dex.get_name(species.id), species.generation, set.span);
                if self.has_clause(Clause::Species) && !species_numbers.insert(species.number) {
                    let problem = format!("the team has a second {}", dex.get_name(species.base_species));
                    self.report_clause(Clause::Species, set.span, &problem, "replace one of the two");
                }
                self.check_eligibility(index, species, set.span);
                if self.has_clause(Clause::Gameboy) && set.moves.len() > Self::GAMEBOY_MOVE_COUNT {
                    let problem = format!("{} has {} moves", self.quote_name(index), set.moves.len());
                    self.report_clause(Clause::Gameboy, set.span, &problem, "list four");
                }
            }
        }
    }

    fn check_eligibility(&mut self, index: PokemonIndex, species: &Species, span: Span) {
        let name = self.predictor.dex.get_name(species.id);
        let is_legendary = || {
            let base_species =
                self.predictor.state.get_species(species.base_species, self.predictor.dex).unwrap_or(species);
            [tags::MYTHICAL, tags::SUB_LEGENDARY, tags::RESTRICTED_LEGENDARY]
                .into_iter()
                .any(|tag| base_species.tags.contains(tag))
        };
        if self.has_clause(Clause::Legend) && is_legendary() {
            self.report_clause(Clause::Legend, span, &format!("{name} is Legendary or Mythical"), "replace it");
        }
        if self.has_clause(Clause::Sky)
            && !self.predictor.has_type(index, types::FLYING)
            && !self.predictor.has_assumed_ability(index, abilities::LEVITATE)
        {
            self.report_clause(
                Clause::Sky,
                span,
                &format!("{name} has neither the Flying type nor Levitate"),
                "replace it",
            );
        }
    }

    /// Warns if `name`, which was introduced in `generation`, is too new for the battle.
    #[inline]
    pub fn check_generation(&mut self, name: &str, generation: u8, span: Span) {
        let battle_generation = self.predictor.get_generation();
        if generation > battle_generation {
            let message =
                format!("{name} is from generation {generation}, and the battle is in generation {battle_generation}");
            let fragment = self.select_fragment(&format!("gen {generation}"), &format!("\"generation\": {generation}"));
            self.report_span(
                codes::DOUBTFUL_EVENT,
                span,
                message,
                format!("replace it, or write {fragment} in the rules"),
            );
        }
    }
}
