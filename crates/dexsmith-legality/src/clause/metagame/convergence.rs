//! Convergence: species with the same types share their moves and abilities.

use std::sync::{Arc, OnceLock};

use dexsmith_dex::{Id, Species, SpeciesId};
use dexsmith_team::SetField;
use foldhash::HashMap;

use super::can_share_with_others;
use crate::{clause::registration::HookRegistrar, context::ValidationContext, problem::MetagameViolation};

/// The sorted indexes of a species' types, with 0 for a missing second type.
type TypePair = [usize; 2];

/// The species of each type pair, in Showdown's order. It is computed on first use.
#[derive(Default)]
struct SpeciesByTypes(OnceLock<HashMap<TypePair, Vec<SpeciesId>>>);

fn get_type_pair(species: &Species) -> TypePair {
    let [first, second] = species.types.map(|type_id| type_id.to_option().map_or(0, Id::to_index));
    [first.min(second), first.max(second)]
}

impl SpeciesByTypes {
    fn list_same_type_species<'a>(
        &'a self,
        context: &'a ValidationContext,
        species: &Species,
    ) -> impl Iterator<Item = &'a Species> + use<'a> {
        let groups = self.0.get_or_init(|| {
            let mut groups = HashMap::<_, Vec<_>>::default();
            for species in context.game.list_rows::<Species>().filter(|species| can_share_with_others(context, species))
            {
                groups.entry(get_type_pair(species)).or_default().push(species.id);
            }
            groups
        });
        groups.get(&get_type_pair(species)).into_iter().flatten().filter_map(|&id| context.game.get_species(id))
    }
}

pub(in crate::clause) fn register_hooks(registrar: &mut HookRegistrar<'_>) {
    let species_by_types = Arc::new(SpeciesByTypes::default());
    let learners_by_types = Arc::clone(&species_by_types);
    // Showdown compatibility: `convergencelegality` applies the origin constraints of the first species that learns the
    // move, even if the set's own species learns it too.
    registrar.override_learn_check(move |query| {
        let mut learners = learners_by_types.list_same_type_species(query.context, query.set.learnset_species);
        if learners.any(|learner| query.check_learnset_of(learner).is_ok()) {
            Ok(())
        } else {
            query.check_own_learnset()
        }
    });
    registrar.add_set_hook(move |context, set, problems| {
        let ability = set.ability;
        if !species_by_types.list_same_type_species(context, set.species).any(|species| species.has_ability(ability)) {
            problems.add_violation(SetField::Ability, MetagameViolation::AbilityNotShared { ability, partner: None });
        }
    });
}
