//! The formats that use player-authored sets without balance constraints.

use dexsmith_dex::{ListRef, SetListId, random::SpeciesEntry, set_lists};
use dexsmith_team::Set;

use super::set_template::{NamingPolicy, PartialSet, SampledField::*};
use crate::{
    algorithm::{BattleHistory, PoolExhausted, TeamAlgorithm, check_team_size},
    rng::Rng,
    settings::Settings,
};

fn find_nonempty_entries(set_list_id: SetListId, settings: &Settings) -> Option<ListRef<SpeciesEntry>> {
    Some(settings.get_dex().get_set_list(set_list_id)?.entries).filter(|entries| !entries.is_empty())
}

/// Samples species uniformly, and one set for each.
pub struct Cap1v1 {
    species_entries: ListRef<SpeciesEntry>,
}

impl Cap1v1 {
    pub fn new(settings: &Settings) -> Option<Self> {
        Some(Self { species_entries: find_nonempty_entries(set_lists::GEN8_CAP_1V1, settings)? })
    }
}

impl TeamAlgorithm for Cap1v1 {
    fn generate_team(
        &self,
        settings: &Settings,
        _history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted> {
        let dex = settings.get_dex();
        let mut pool: Vec<_> = dex.get_list(self.species_entries).iter().collect();
        while sets.len() < settings.team_size
            && let Some(entry) = rng.remove_random_element(&mut pool)
        {
            let templates = dex.get_list(entry.sets);
            if let Some(species) = settings.game.get_species(entry.species)
                && settings.matches_forced_type(species)
                && let Some(template) = templates.get(rng.sample_index(templates.len()))
            {
                let mut partial_set = PartialSet::new(template);
                partial_set.sample_remaining_fields(species, &[Gender, Item, Ability, Shiny, Moves, Nature], dex, rng);
                let set = partial_set.append_to_team(species, NamingPolicy::TemplateForme, settings, sets);
                set.level = settings.adjusted_level.unwrap_or(Set::DEFAULT_LEVEL);
            }
        }
        check_team_size(sets, 1)
    }
}

/// Samples a draft league match, and one of its two teams.
pub struct DraftFactory {
    /// The two teams of each match are adjacent.
    teams: ListRef<SpeciesEntry>,
}

impl DraftFactory {
    pub fn new(settings: &Settings) -> Option<Self> {
        Some(Self { teams: find_nonempty_entries(set_lists::GEN9_DRAFT, settings)? })
    }
}

impl TeamAlgorithm for DraftFactory {
    fn generate_team(
        &self,
        settings: &Settings,
        history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted> {
        let dex = settings.get_dex();
        let teams = dex.get_list(self.teams);
        let team_index =
            history.draft_team_index.unwrap_or_else(|| 2 * rng.sample_index(teams.len() / 2) + rng.sample_index(2));
        history.draft_team_index = Some(team_index ^ 1);
        let team = teams.get(team_index).ok_or(PoolExhausted)?;
        for template in dex.get_list(team.sets) {
            let species = template
                .species
                .to_option()
                .and_then(|species_id| settings.game.get_species(species_id))
                .ok_or(PoolExhausted)?;
            let mut partial_set = PartialSet::new(template);
            partial_set.sample_remaining_fields(species, &[Moves, Item, Ability, TeraType], dex, rng);
            let set = partial_set.append_to_team(species, NamingPolicy::StartingForme, settings, sets);
            // Fields that the template omits stay unspecified.
            set.gender = template.gender.to_option();
            set.shiny = template.is_shiny.is_set();
            set.happiness = Set::DEFAULT_HAPPINESS;
            set.nature = rng.choose_alternative(template.nature, dex).map(Into::into);
            set.level = settings.adjusted_level.or(partial_set.get_template_level()).unwrap_or(Set::DEFAULT_LEVEL);
        }
        check_team_size(sets, 1)
    }
}
