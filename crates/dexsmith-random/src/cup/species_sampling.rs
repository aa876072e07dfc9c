//! Samples species with equal probability for each Pokédex number, regardless of its forme count.

use std::collections::HashMap;

use dexsmith_dex::{Species, SpeciesId, TypeId, nonstandard};
use smallvec::SmallVec;

use crate::{algorithm::PoolExhausted, rng::Rng, settings::Settings, species_properties::has_type};

/// The eligible formes, grouped by Pokédex number.
pub struct FormesByDexNumber {
    groups: Vec<SmallVec<SpeciesId, 8>>,
}

fn is_species_in_game(species: &Species) -> bool {
    species.nonstandard.to_option().is_none_or(|reason| reason == nonstandard::UNOBTAINABLE)
}

impl FormesByDexNumber {
    /// Includes each number that has a forme satisfying `enables_number`, with its formes that satisfy `is_eligible`.
    pub fn new(
        settings: &Settings,
        team_type: Option<TypeId>,
        enables_number: impl Fn(&Species) -> bool,
        is_eligible: impl Fn(&Species) -> bool,
    ) -> Self {
        let has_team_type = |species: &&Species| team_type.is_none_or(|type_id| has_type(species, type_id));
        let list_species = || settings.game.list_rows::<Species>().filter(has_team_type);
        let mut group_index_by_number = HashMap::new();
        for species in list_species().filter(|species| enables_number(species)) {
            let next_index = group_index_by_number.len();
            group_index_by_number.entry(species.number).or_insert(next_index);
        }
        let mut groups = vec![SmallVec::new(); group_index_by_number.len()];
        for species in list_species().filter(|species| is_eligible(species)) {
            if let Some(&group_index) = group_index_by_number.get(&species.number) {
                groups[group_index].push(species.id);
            }
        }
        Self { groups }
    }

    /// Like [`Self::new`], restricted to the species that are in the game.
    pub fn from_game(
        settings: &Settings,
        team_type: Option<TypeId>,
        enables_number: impl Fn(&Species) -> bool,
    ) -> Self {
        Self::new(
            settings,
            team_type,
            |species| is_species_in_game(species) && species.number > 0 && enables_number(species),
            |species| is_species_in_game(species) && species.generation <= settings.game.get_generation(),
        )
    }

    /// Showdown compatibility: `randomNPokemon` samples all numbers first, and then a forme for each.
    pub fn sample_team_species<'a>(
        &self,
        settings: &'a Settings,
        rng: &mut Rng,
    ) -> Result<SmallVec<&'a Species, 8>, PoolExhausted> {
        let mut remaining_indexes: Vec<u16> = (0..self.groups.len() as u16).collect();
        let group_indexes: SmallVec<u16, 8> = (0..settings.team_size)
            .map(|_| rng.remove_random_element(&mut remaining_indexes).ok_or(PoolExhausted))
            .collect::<Result<_, _>>()?;
        let choose_forme =
            |index: u16| settings.game.get_species(rng.choose_element(&self.groups[usize::from(index)])?);
        group_indexes.into_iter().map(choose_forme).collect::<Option<_>>().ok_or(PoolExhausted)
    }
}
