//! Builds a team from the observations that certainly belong to each member's own set.

use dexsmith_dex::{AbilityId, Gender, MoveId, Species, SpeciesId, abilities, moves, species};
use dexsmith_team::{Name, Set, Team};
use smallvec::SmallVec;

use super::{
    observation::{Appearance, Observation},
    observer::Observer,
};
use crate::limits::MAX_TEAM_SIZE;

const ILLUSION_SPECIES: [SpeciesId; 4] =
    [species::ZORUA, species::ZORUA_HISUI, species::ZOROARK, species::ZOROARK_HISUI];
/// A format with one of these in its name allows abilities that the species does not have.
const FREE_ABILITY_WORDS: [&str; 4] = ["Hackmons", "Abilit", "Inheritance", "Custom"];

struct Member<'a> {
    set: Set,
    nickname: &'a str,
    borrowed_moves: SmallVec<MoveId, 4>,
    has_received_item: bool,
    has_changed_forme: bool,
}

impl Member<'_> {
    fn can_have_illusion(&self) -> bool {
        self.set.species.get_id().is_some_and(|id| ILLUSION_SPECIES.contains(&id))
    }

    /// Applies an observation that limits what later ones prove.
    fn apply_restriction(&mut self, observation: Observation) {
        match observation {
            Observation::BorrowedMove(id) if !self.borrowed_moves.contains(&id) => self.borrowed_moves.push(id),
            Observation::ItemReceived => self.has_received_item = true,
            Observation::FormeChanged => self.has_changed_forme = true,
            _ => {}
        }
    }

    fn apply_evidence(&mut self, observation: Observation, observer: &Observer<'_>) {
        match observation {
            Observation::Move(id) if !self.borrowed_moves.contains(&id) => {
                // A Crowned forme's own move replaces the set's Iron Head, except in a generated team.
                let is_crowned_move = matches!(id, moves::BEHEMOTH_BLADE | moves::BEHEMOTH_BASH);
                let id =
                    if is_crowned_move && !observer.format_name.contains("Random") { moves::IRON_HEAD } else { id };
                if !self.set.has_move(id) {
                    self.set.moves.push(id.into());
                }
            }
            Observation::Item(id) if !self.has_received_item => _ = self.set.item.get_or_insert(id.into()),
            Observation::Ability(id) if !self.has_changed_forme && self.set.ability.is_none() => {
                self.set.ability = is_possible_ability(&self.set, id, observer).then(|| id.into());
            }
            Observation::TeraType(id) => self.set.tera_type = Some(id.into()),
            _ => {}
        }
    }
}

fn find_species<'a>(set: &Set, observer: &'a Observer<'_>) -> Option<&'a Species> {
    observer.state.get_species(set.species.get_id()?, observer.dex)
}

fn is_possible_ability(set: &Set, ability: AbilityId, observer: &Observer<'_>) -> bool {
    find_species(set, observer).is_none_or(|species| species.has_ability(ability))
        || FREE_ABILITY_WORDS.iter().any(|word| observer.format_name.contains(word))
}

/// Parses a details field such as `Mew, L50, F, shiny`. Team Preview hides some formes with `-*`.
fn parse_details(details: &str, observer: &Observer<'_>) -> Set {
    let mut parts = details.split(", ");
    let mut set = Set::new(Name::new(parts.next().unwrap_or_default().trim_end_matches("-*"), observer.dex));
    for part in parts {
        match part {
            "M" => set.gender = Some(Gender::Male),
            "F" => set.gender = Some(Gender::Female),
            "shiny" => set.shiny = true,
            _ => set.level = part.strip_prefix('L').and_then(|level| level.parse().ok()).unwrap_or(set.level),
        }
    }
    set
}

fn has_same_base_species(left: &Set, right: &Set, observer: &Observer<'_>) -> bool {
    match [left, right].map(|set| find_species(set, observer)) {
        [Some(left), Some(right)] => left.number == right.number,
        _ => left.species == right.species,
    }
}

/// Returns the members, and for each appearance on `side` the index of its member.
fn list_members<'a>(observer: &'a Observer<'a>, side: usize) -> (Vec<Member<'a>>, Vec<usize>) {
    let create_member = |set| Member {
        set,
        nickname: "",
        borrowed_moves: SmallVec::new(),
        has_received_item: false,
        has_changed_forme: false,
    };
    let preview = observer.preview.iter().filter(|entry| entry.0 == side).take(MAX_TEAM_SIZE);
    let mut members: Vec<_> = preview.map(|(_, details)| create_member(parse_details(details, observer))).collect();
    let mut member_indexes = vec![0; observer.appearances.len()];
    let mut known_appearances = foldhash::HashMap::default();
    for (appearance, member_index) in observer.appearances.iter().zip(&mut member_indexes) {
        if appearance.pokemon.side != side {
            continue;
        }
        let Appearance { nickname, details, .. } = *appearance;
        *member_index = *known_appearances.entry((nickname, details)).or_insert_with(|| {
            let mut set = parse_details(details, observer);
            let find_member = |name: &str| {
                members
                    .iter()
                    .position(|member| member.nickname == name && has_same_base_species(&member.set, &set, observer))
            };
            if let Some(index) = find_member(nickname) {
                return index;
            }
            // The limit bounds the time for a malformed log.
            let index = find_member("").unwrap_or(members.len().min(MAX_TEAM_SIZE - 1));
            let base_name = find_species(&set, observer).map(|species| observer.dex.get_name(species.base_species));
            if base_name != Some(nickname) && set.species.get_text(observer.dex) != nickname {
                set.nickname = nickname.into();
            }
            let member = Member { nickname, ..create_member(set) };
            match members.get_mut(index) {
                Some(previewed_member) => *previewed_member = member,
                None => members.push(member),
            }
            index
        });
    }
    (members, member_indexes)
}

/// Returns the species that may have used Illusion on `side`.
fn list_illusion_species(members: &[Member<'_>], observer: &Observer<'_>, side: usize) -> Vec<SpeciesId> {
    // A generated team has no Team Preview, so its Illusion user may never be shown.
    let has_hidden_members = observer.format_name.contains("Random")
        && observer.state.get_generation() >= 5
        && members.len() < observer.team_sizes[side].unwrap_or(usize::MAX);
    let is_on_team = |id| members.iter().any(|member| member.set.species.get_id() == Some(id));
    ILLUSION_SPECIES.into_iter().filter(|&id| has_hidden_members || is_on_team(id)).collect()
}

/// Returns `true` if a Pokémon of `illusion_species` cannot cause `observation`.
fn excludes_illusion(observation: Observation, illusion_species: &[SpeciesId], observer: &Observer<'_>) -> bool {
    let Some(game) = &observer.state.game else { return false };
    match observation {
        Observation::Ability(id) => id != abilities::ILLUSION,
        Observation::Move(id) => {
            let mut learnsets = illusion_species.iter().flat_map(|&species_id| game.list_lineage(species_id));
            learnsets.all(|(_, learnset)| game.get_learn_sources(learnset, id).is_empty())
        }
        _ => false,
    }
}

pub fn build_revealed_team(observer: &Observer<'_>, side: usize) -> Team {
    let (mut members, member_indexes) = list_members(observer, side);
    let illusion_species = list_illusion_species(&members, observer, side);
    let list_observations =
        || observer.observations.iter().copied().filter(|&(index, _)| observer.appearances[index].pokemon.side == side);
    let mut is_verified: Vec<_> =
        observer.appearances.iter().map(|appearance| appearance.is_verified || illusion_species.is_empty()).collect();
    let mut borrowed_moves = Vec::new();
    for (index, observation) in list_observations() {
        match observation {
            _ if is_verified[index] => {}
            Observation::BorrowedMove(id) if !borrowed_moves.contains(&id) => borrowed_moves.push(id),
            Observation::Move(id) if borrowed_moves.contains(&id) => {}
            _ => is_verified[index] = excludes_illusion(observation, &illusion_species, observer),
        }
    }
    for (index, observation) in list_observations() {
        let member = &mut members[member_indexes[index]];
        member.apply_restriction(observation);
        if is_verified[index] || member.can_have_illusion() {
            member.apply_evidence(observation, observer);
        } else {
            for imitator in members.iter_mut().filter(|member| member.can_have_illusion()) {
                imitator.apply_restriction(observation);
            }
        }
    }
    members.into_iter().map(|member| member.set).collect::<Vec<_>>().into()
}
