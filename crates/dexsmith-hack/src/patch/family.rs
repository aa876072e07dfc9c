//! Reduces the game's evolution graph, which can be arbitrary, to the forest that Showdown requires.

use std::iter::successors;

use dexsmith_dex::SpeciesId;
use dexsmith_species::{constants::lists, data::Evolution};
use foldhash::HashMap;

use crate::{
    hack::Hack,
    warnings::{WarningCollector, WarningKind},
};

/// A dex follows an evolution chain for at most 64 steps. The margin is for formes outside the hack.
const MAX_STAGE_COUNT: usize = 60;
pub(super) const MAX_LEVEL: u8 = 100;

/// A species or form in the forest. Indices refer to [`Hack::species`].
#[derive(Clone, Default)]
pub(super) struct EvolutionNode {
    pub prevo_index: Option<usize>,
    /// The forme from which this one can be obtained outside battle. The two share a learnset.
    pub changes_from_index: Option<usize>,
    pub evo_indices: Vec<usize>,
    /// Every evolution from the prevo to this node.
    incoming_evolutions: Vec<Evolution>,
    /// The length of the longest chain of descendants.
    height: usize,
}

pub(super) struct EvolutionForest(Vec<EvolutionNode>);

impl EvolutionForest {
    pub fn new(hack: &Hack, indices_by_id: &HashMap<SpeciesId, usize>, warnings: &mut WarningCollector) -> Self {
        let mut forest = Self(vec![EvolutionNode::default(); hack.species.len()]);
        for index in 0..hack.species.len() {
            let changes_from_id =
                hack.find_showdown_species(index).and_then(|species| species.changes_from.to_option());
            forest.0[index].changes_from_index = changes_from_id.and_then(|id| indices_by_id.get(&id)).copied();
            forest.update_ancestor_heights(index);
        }
        forest.add_declared_evolutions(hack, warnings);
        forest.add_implicit_form_evolutions(hack);
        forest
    }

    pub fn get_node(&self, index: usize) -> &EvolutionNode {
        &self.0[index]
    }

    /// Lists `index` and then its ancestors, through evolutions and forme changes.
    pub fn list_lineage(&self, index: usize) -> impl Iterator<Item = usize> {
        successors(Some(index), |&index| self.find_parent(index))
    }

    /// Returns the forme that stores the learnset shared by `index`.
    pub fn get_root_forme(&self, index: usize) -> usize {
        successors(Some(index), |&index| self.0[index].changes_from_index).last().unwrap_or(index)
    }

    fn find_parent(&self, index: usize) -> Option<usize> {
        self.0[index].prevo_index.or(self.0[index].changes_from_index)
    }

    fn add_declared_evolutions(&mut self, hack: &Hack, warnings: &mut WarningCollector) {
        let forms =
            hack.species.iter().enumerate().filter_map(|(index, species)| Some((species.form.as_ref()?, index)));
        let form_indices: HashMap<_, _> =
            forms.map(|(form, index)| ((form.base_index, form.name.as_str()), index)).collect();
        let mut rejected_edges = Vec::new();
        for (source_index, source) in hack.species.iter().enumerate() {
            for evolution in &source.data.evolutions.0 {
                // Method 0 is `EVO_NONE`.
                if evolution.method.value == 0 || !evolution.is_reachable(&hack.checkout) {
                    continue;
                }
                let Some(mut target_index) = hack.find_species_index(evolution.target.value) else { continue };
                if let Some(form) = &source.form {
                    // A form evolves into the form with the same name, if there is one.
                    target_index =
                        form_indices.get(&(target_index, form.name.as_str())).copied().unwrap_or(target_index);
                    let duplicates_base_evolution = self.0[target_index].prevo_index == Some(form.base_index);
                    if duplicates_base_evolution {
                        continue;
                    }
                }
                if let Err(kind) = self.add_edge(source_index, target_index, &[*evolution]) {
                    rejected_edges.push((source_index, target_index, kind));
                }
            }
        }
        rejected_edges.dedup();
        for (source_index, target_index, kind) in rejected_edges {
            let source_name = &hack.species[source_index].name;
            warnings.add_warning(
                kind,
                &source_name.constant,
                format!("{} into {}", source_name.name, hack.species[target_index].name.name),
            );
        }
    }

    /// Evolution preserves the form number, as for Burmy, so a form with no parent gets its species' prevo.
    fn add_implicit_form_evolutions(&mut self, hack: &Hack) {
        for (index, species) in hack.species.iter().enumerate() {
            if let Some(form) = &species.form
                && let Some(prevo_index) = self.0[form.base_index].prevo_index
                && self.find_parent(index).is_none()
            {
                let evolutions = self.0[form.base_index].incoming_evolutions.clone();
                // The checkout does not declare this edge, so its rejection is not reported.
                let _ = self.add_edge(prevo_index, index, &evolutions);
            }
        }
    }

    fn add_edge(
        &mut self,
        source_index: usize,
        target_index: usize,
        evolutions: &[Evolution],
    ) -> Result<(), WarningKind> {
        if self.0[target_index].prevo_index != Some(source_index) {
            if self.list_lineage(source_index).any(|ancestor_index| ancestor_index == target_index) {
                return Err(WarningKind::EvolutionCycles);
            }
            if self.find_parent(target_index).is_some() {
                return Err(WarningKind::SecondPrevos);
            }
            if self.list_lineage(source_index).count() + 1 + self.0[target_index].height > MAX_STAGE_COUNT {
                return Err(WarningKind::LongEvolutionChains);
            }
            self.0[target_index].prevo_index = Some(source_index);
            self.0[source_index].evo_indices.push(target_index);
            self.update_ancestor_heights(target_index);
        }
        self.0[target_index].incoming_evolutions.extend(evolutions);
        Ok(())
    }

    fn update_ancestor_heights(&mut self, index: usize) {
        let height = self.0[index].height;
        let lineage: Vec<_> = self.list_lineage(index).collect();
        for (distance, ancestor_index) in lineage.into_iter().enumerate() {
            self.0[ancestor_index].height = self.0[ancestor_index].height.max(height + distance);
        }
    }
}

impl EvolutionNode {
    /// Returns the lowest level at which this species can have evolved, or 0 if no level is required.
    pub fn compute_evo_level(&self, hack: &Hack) -> u8 {
        let get_required_level = |evolution: &Evolution| {
            let method_name = evolution.method.get_name(hack.get_constants());
            let is_level =
                evolution.parameter_list.is_none() && method_name.contains("LEVEL") && !method_name.contains("BEAUTY");
            if is_level { evolution.parameter.min(MAX_LEVEL.into()) as u8 } else { 0 }
        };
        self.incoming_evolutions.iter().map(get_required_level).min().unwrap_or(0)
    }

    /// Returns the number of the move that every evolution into this species requires.
    pub fn find_evo_move(&self) -> Option<u16> {
        let move_number = self.incoming_evolutions.first()?.parameter;
        let requires_move = |evolution: &Evolution| {
            evolution.parameter_list == Some(&lists::MOVES) && evolution.parameter == move_number
        };
        self.incoming_evolutions.iter().all(requires_move).then_some(move_number)
    }
}
