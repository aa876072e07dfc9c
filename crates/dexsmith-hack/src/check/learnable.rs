//! The moves that each species can have.

use dexsmith_dex::{moves, species};
use foldhash::{HashMap, HashSet};

use crate::{hack::Hack, retail::HARDCODED_LEARNSET_MOVES};

pub(super) struct LearnableMoves<'a> {
    hack: &'a Hack,
    /// For each species, with the moves of its forms.
    own_moves: Vec<HashSet<u16>>,
    /// The species that evolve into each species.
    pub pre_evolutions: HashMap<usize, Vec<usize>>,
}

impl<'a> LearnableMoves<'a> {
    pub fn new(hack: &'a Hack) -> Self {
        let machine_moves = hack.list_machine_moves();
        let mut own_moves = vec![HashSet::default(); hack.species.len()];
        let mut pre_evolutions = HashMap::<usize, Vec<usize>>::default();
        for (index, entry) in hack.species.iter().enumerate() {
            let base_index = hack.get_base_index(index);
            let learnset = &entry.data.learnset;
            let move_numbers = &mut own_moves[base_index];
            move_numbers.extend(learnset.by_level.0.iter().map(|entry| entry.learned_move.value));
            let machines = machine_moves.iter().enumerate().filter(|&(index, _)| learnset.by_tm.contains(index));
            move_numbers.extend(machines.filter_map(|(_, &number)| number));
            move_numbers.extend(hack.list_tutor_moves(&entry.data));
            move_numbers.extend(learnset.egg_moves.iter().flatten().map(|egg_move| egg_move.value.value));
            for (move_id, _, species_ids) in HARDCODED_LEARNSET_MOVES {
                let is_dragon_tutor =
                    move_id == moves::DRACO_METEOR && hack.list_type_names(&entry.data).contains(&"Dragon".into());
                if is_dragon_tutor || entry.name.showdown_id.is_some_and(|id| species_ids.contains(&id)) {
                    move_numbers.extend(hack.moves.find_number(move_id));
                }
            }
            for evolution in entry.data.evolutions.0.iter().filter(|evolution| evolution.method.value != 0) {
                if let Some(target_index) = hack.find_species_index(evolution.target.value) {
                    pre_evolutions.entry(target_index).or_default().push(base_index);
                }
            }
        }
        Self { hack, own_moves, pre_evolutions }
    }

    /// Returns `true` if the species or a pre-evolution learns the move at any level, or learns Sketch.
    pub fn can_learn(&self, species_index: usize, move_number: u16) -> bool {
        let mut family = vec![self.hack.get_base_index(species_index)];
        // Shedinja is a copy of a Nincada that has just learned Ninjask's move for that level.
        if self.hack.species[species_index].name.showdown_id == Some(species::SHEDINJA) {
            family.extend(self.hack.species.iter().position(|other| other.name.showdown_id == Some(species::NINJASK)));
        }
        let mut visited_count = 0;
        while let Some(&index) = family.get(visited_count) {
            visited_count += 1;
            if self.own_moves[index].contains(&move_number) {
                return true;
            }
            for &pre_evolution in self.pre_evolutions.get(&index).into_iter().flatten() {
                if !family.contains(&pre_evolution) {
                    family.push(pre_evolution);
                }
            }
        }
        let sketch_number = self.hack.moves.find_number(moves::SKETCH);
        family.iter().any(|&index| sketch_number.is_some_and(|number| self.own_moves[index].contains(&number)))
    }
}
