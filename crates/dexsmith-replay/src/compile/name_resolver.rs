//! Resolution of the names that a script uses for Pokémon and battlers.

use dexsmith_dex::{Dex, SpeciesId};
use dexsmith_diagnostic::{Diagnostic, find_closest_matches, format_list, format_suggestion, quote_text};
use smallvec::SmallVec;

use super::setup::BattleSetup;
use crate::{
    codes,
    diagnostics::{ScriptResult, create_error},
    protocol::{MAX_SIDE_COUNT, PokemonIndex, PokemonReference},
    script::Node,
    state::{BattleState, Pokemon},
};

type Matches = SmallVec<PokemonIndex, 4>;

/// For each side, the names that identify it besides its battler's name.
const SIDE_ALIASES: [[&str; 3]; MAX_SIDE_COUNT] =
    [["battler1", "1", "p1"], ["battler2", "2", "p2"], ["battler3", "3", "p3"], ["battler4", "4", "p4"]];

/// Which Pokémon a name means if it matches several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NamePreference {
    Active,
    /// On the bench, and not fainted.
    AbleToSwitchIn,
}

#[derive(Clone, Copy)]
pub(crate) struct NameResolver<'a> {
    setup: &'a BattleSetup,
    state: &'a BattleState,
    dex: &'a Dex,
}

fn fold_case(name: &str) -> String {
    name.trim().to_lowercase()
}

impl<'a> NameResolver<'a> {
    #[inline]
    pub fn new(setup: &'a BattleSetup, state: &'a BattleState, dex: &'a Dex) -> Self {
        Self { setup, state, dex }
    }

    /// Resolves a name that can mean a Pokémon of any side.
    #[inline]
    pub(super) fn resolve_pokemon<'n>(self, node: &Node<'n>) -> ScriptResult<PokemonReference<'n>> {
        match self.find_unique_active(node.as_str()) {
            Some(index) => Ok(PokemonReference::Index(index)),
            None => self.resolve_with_preference(node, None, NamePreference::Active),
        }
    }

    /// Resolves a name, first on `preferred_side`. The caller checks the side of the result.
    pub(super) fn resolve_with_preference<'n>(
        self,
        node: &Node<'n>,
        preferred_side: Option<usize>,
        preference: NamePreference,
    ) -> ScriptResult<PokemonReference<'n>> {
        let name = node.as_str();
        if self.state.parse_protocol_name(name).is_some() {
            return Ok(PokemonReference::Verbatim(name));
        }
        let mut matches = self.list_matches(name, preferred_side, preference);
        if matches.is_empty() && preferred_side.is_some() {
            matches = self.list_matches(name, None, preference);
        }
        match matches[..] {
            [index] => Ok(PokemonReference::Index(index)),
            [] => Err(self.create_no_match_error(node)),
            _ => Err(self.create_ambiguity_error(node, &matches)),
        }
    }

    /// Resolves the name of a Pokémon that must be on the field.
    #[inline]
    pub(super) fn resolve_active_pokemon<'n>(self, node: &Node<'n>) -> ScriptResult<PokemonReference<'n>> {
        match self.resolve_pokemon(node)? {
            PokemonReference::Index(index) if self.state.find_active_slot(index).is_none() => {
                let (condition, hint) = if self.state[index].has_fainted {
                    ("has fainted", "to let it act first, write its `faint` later in that turn")
                } else {
                    ("is on the bench", "`switch` it in first")
                };
                Err(create_error(
                    codes::CANNOT_ACT,
                    node.span,
                    format!("{} {condition}", quote_text(node.as_str())),
                    hint,
                ))
            }
            reference => Ok(reference),
        }
    }

    /// Returns the index of a Pokémon whose state the effect in `node` needs.
    #[inline]
    pub(super) fn resolve_index(self, reference: PokemonReference<'_>, node: &Node<'_>) -> ScriptResult<PokemonIndex> {
        let index = self.state.find_pokemon(reference);
        index.ok_or_else(|| {
            create_error(
                codes::NO_MATCH,
                node.span,
                "the protocol name refers to an empty slot",
                "`switch` a Pokémon in first",
            )
        })
    }

    /// Returns the one Pokémon that `name` means, without creating a diagnostic.
    pub(super) fn find_pokemon(self, name: &str) -> Option<PokemonIndex> {
        if self.state.parse_protocol_name(name).is_some() {
            return self.state.find_by_protocol_name(name);
        }
        if let [index] = self.list_matches(name, None, NamePreference::Active)[..] { Some(index) } else { None }
    }

    /// Returns the only active Pokémon with exactly this nickname. This is a fast path for [`Self::list_matches`].
    #[inline]
    pub fn find_unique_active(self, nickname: &str) -> Option<PokemonIndex> {
        let mut result = None;
        for (side, side_state) in self.state.list_sides().zip(&self.state.sides) {
            for &member in side_state.slots.iter().flatten() {
                let pokemon = &side_state.team[member];
                if pokemon.name == nickname && !pokemon.has_fainted {
                    if result.is_some() {
                        return None;
                    }
                    result = Some(PokemonIndex { side, member });
                }
            }
        }
        if self.state.parse_protocol_name(nickname).is_some() { None } else { result }
    }

    /// Returns the Pokémon that `name` can mean, narrowed by `preference`. `side` restricts a name without an owner.
    pub fn list_matches(self, name: &str, side: Option<usize>, preference: NamePreference) -> Matches {
        let mut matches = self.filter_pokemon(side, |pokemon| pokemon.name == name);
        if matches.is_empty() {
            matches = match self.split_owner(name) {
                Some((owner_side, pokemon_name)) => self.find_by_name(pokemon_name.trim_start(), Some(owner_side)),
                None => self.find_by_name(name, side),
            };
        }
        let is_preferred = |&index: &PokemonIndex| match preference {
            NamePreference::Active => self.state.find_active_slot(index).is_some(),
            NamePreference::AbleToSwitchIn => !self.state[index].has_fainted && self.state.find_slot(index).is_none(),
        };
        // If a team repeats a species without nicknames, only the first has the species as its name. Add the others.
        if let [first] = matches[..]
            && preference == NamePreference::AbleToSwitchIn
            && !is_preferred(&first)
            && self.state[first].species == name
        {
            matches.extend(
                self.filter_pokemon(Some(first.side), |pokemon| pokemon.species == name)
                    .into_iter()
                    .filter(is_preferred),
            );
        }
        if matches.len() > 1 && matches.iter().any(is_preferred) {
            matches.retain(|index| is_preferred(index));
        }
        matches
    }

    /// Splits a name such as `Birch's Gengar` or `2:Gengar` into the side and the Pokémon's name.
    fn split_owner(self, name: &str) -> Option<(usize, &str)> {
        let mut separators = [":", "'s ", "’s ", "' "].into_iter().flat_map(|separator| name.match_indices(separator));
        separators
            .find_map(|(offset, separator)| Some((self.find_side(&name[..offset])?, &name[offset + separator.len()..])))
    }

    /// Matches the exact nickname, or otherwise the nickname or the species in any letter case.
    fn find_by_name(self, name: &str, side: Option<usize>) -> Matches {
        let exact_matches = self.filter_pokemon(side, |pokemon| pokemon.name == name);
        if !exact_matches.is_empty() {
            return exact_matches;
        }
        let named_species = self.dex.find_id::<SpeciesId>(name);
        let folded_name = fold_case(name);
        let get_species = |id| self.state.get_species(id, self.dex);
        // A battle-only forme and the forme that it changes from match each other.
        let get_starting_forme = |id| get_species(id).and_then(|species| species.battle_only.to_option()).unwrap_or(id);
        let matches_species = |(species_id, named_id)| {
            get_starting_forme(species_id) == get_starting_forme(named_id)
                || get_species(species_id).is_some_and(|species| species.base_species == named_id)
        };
        self.filter_pokemon(side, |pokemon| {
            fold_case(&pokemon.name) == folded_name
                || fold_case(&pokemon.species) == folded_name
                || pokemon.species_id.zip(named_species).is_some_and(matches_species)
        })
    }

    fn filter_pokemon(self, side: Option<usize>, predicate: impl Fn(&Pokemon) -> bool) -> Matches {
        let mut matches = Matches::new();
        for side in side.map_or(self.state.list_sides(), |side| side..side + 1) {
            for (member, pokemon) in self.state.sides[side].team.iter().enumerate() {
                if predicate(pokemon) {
                    matches.push(PokemonIndex { side, member });
                }
            }
        }
        matches
    }

    #[cold]
    fn create_no_match_error(self, node: &Node<'_>) -> Box<Diagnostic> {
        let names =
            self.state.sides.iter().flat_map(|side| &side.team).flat_map(|pokemon| [&pokemon.name, &pokemon.species]);
        let mut candidates: Vec<_> = names.map(|name| (fold_case(name), name)).collect();
        candidates.dedup();
        let similar_names = find_closest_matches(
            &fold_case(node.as_str()),
            candidates.iter().map(|(folded_name, name)| (folded_name.as_str(), name)),
        );
        let hint =
            format_suggestion(similar_names).unwrap_or_else(|| "use a nickname or a species from a `team`".into());
        create_error(
            codes::NO_MATCH,
            node.span,
            format!("no Pokémon in the battle is named {}", quote_text(node.as_str())),
            hint,
        )
    }

    #[cold]
    fn create_ambiguity_error(self, node: &Node<'_>, matches: &[PokemonIndex]) -> Box<Diagnostic> {
        let qualified_names = matches.iter().take(4).map(|&index| {
            quote_text(&format!("{}'s {}", self.setup.get_battler_name(index.side), self.state[index].name))
        });
        let message = format!("{} matches {} Pokémon", quote_text(node.as_str()), matches.len());
        create_error(codes::SEVERAL_MATCH, node.span, message, format!("write {}", format_list(qualified_names, "or")))
    }

    /// Returns the side that `name` means, unless it means none or several.
    pub fn find_side(self, name: &str) -> Option<usize> {
        if let [side] = self.match_sides(name)[..] { Some(side) } else { None }
    }

    /// Returns the sides that `name` matches: by exact name, or otherwise by alias, or otherwise in any letter case.
    fn match_sides(self, name: &str) -> SmallVec<usize, MAX_SIDE_COUNT> {
        let sides = self.state.list_sides();
        let mut matches: SmallVec<_, _> =
            sides.clone().filter(|&side| self.setup.get_battler_name(side) == name).collect();
        if matches.is_empty() {
            matches.extend(
                sides.clone().filter(|&side| SIDE_ALIASES[side].iter().any(|alias| alias.eq_ignore_ascii_case(name))),
            );
        }
        if matches.is_empty() {
            matches.extend(sides.filter(|&side| fold_case(self.setup.get_battler_name(side)) == fold_case(name)));
        }
        matches
    }

    pub(super) fn resolve_side(self, node: &Node<'_>) -> ScriptResult<usize> {
        self.find_side(node.as_str()).ok_or_else(|| {
            let (code, subject) = if self.match_sides(node.as_str()).is_empty() {
                (codes::NO_MATCH, "no battler is")
            } else {
                (codes::SEVERAL_MATCH, "several battlers are")
            };
            let battler_names = self.state.list_sides().map(|side| self.setup.get_battler_name(side));
            let keys = self.state.list_sides().map(|side| SIDE_ALIASES[side][0]);
            let hint = format!("write {}", format_list(battler_names.chain(keys).map(quote_text), "or"));
            create_error(code, node.span, format!("{subject} named {}", quote_text(node.as_str())), hint)
        })
    }

    /// Returns the rank symbol and the name of a chat message's author. The default `author` is the referee.
    pub fn resolve_chat_author(self, author: Option<&'a str>) -> (&'static str, &'a str) {
        let name = author.unwrap_or(&self.setup.replay.referee.name);
        match self
            .state
            .list_sides()
            .find(|&side| self.setup.get_battler_name(side) == name || SIDE_ALIASES[side][0] == name)
        {
            Some(side) => ("☆", self.setup.get_battler_name(side)),
            None if name.starts_with(|character: char| !character.is_alphanumeric()) => ("", name),
            None => (" ", name),
        }
    }
}
