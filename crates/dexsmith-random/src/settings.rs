//! The generator settings that follow from a format's rules.

use dexsmith_dex::{Dex, Game, Species, SpeciesId, TypeId, game_types, rules};
use dexsmith_legality::Rules;
use dexsmith_team::Set;

use crate::{rng::Rng, species_properties::has_type, type_chart::TypeChart};

/// Showdown compatibility: `randomTeam` accepts an incomplete team that has at least this many members.
const MAX_REQUIRED_TEAM_SIZE: usize = 12;

pub struct Settings {
    pub game: Game,
    pub type_chart: TypeChart,
    /// The types that a monotype team can have.
    pub monotype_candidates: Vec<TypeId>,
    pub team_size: usize,
    pub max_move_count: usize,
    /// The level of every Pokémon, from `Adjust Level`.
    pub adjusted_level: Option<i32>,
    pub forced_type: Option<TypeId>,
    pub forced_tera_type: Option<TypeId>,
    /// Whether all members must share a type, either forced or sampled.
    pub is_monotype: bool,
    /// Whether the first members start the battle, which requires no team preview and no picked team size.
    pub has_leads: bool,
    /// Whether each player has two active Pokémon.
    pub is_doubles: bool,
    pub is_tera_banned: bool,
    /// Whether members inherit the moves of fainted members, so that any set may need Attack.
    pub inherits_moves: bool,
}

impl Settings {
    pub fn new(rules: &Rules) -> Self {
        let game = rules.get_game().clone();
        let limits = rules.get_limits();
        let find_rule_type = |rule_id| game.get_dex().find_id(rules.get_value(rule_id)?);
        let type_chart = TypeChart::new(&game);
        let forced_type = find_rule_type(rules::FORCE_MONOTYPE);
        Self {
            monotype_candidates: type_chart.list_species_types(),
            type_chart,
            team_size: limits.max_team_size,
            max_move_count: limits.max_move_count,
            adjusted_level: limits.adjust_level,
            forced_type,
            forced_tera_type: find_rule_type(rules::FORCE_TERA_TYPE),
            is_monotype: forced_type.is_some() || rules.has_rule(rules::SAME_TYPE_CLAUSE),
            has_leads: !rules.has_rule(rules::PICKED_TEAM_SIZE) && !rules.has_rule(rules::TEAM_PREVIEW),
            is_doubles: rules.get_root_format().game_type.contains(game_types::DOUBLES),
            is_tera_banned: rules.has_rule(rules::TERASTAL_CLAUSE),
            inherits_moves: rules.has_rule(rules::FORCE_OF_THE_FALLEN_MOD),
            game,
        }
    }

    #[inline]
    pub fn get_dex(&self) -> &Dex {
        self.game.get_dex()
    }

    /// Returns the multiplier for limits that are defined for a team of six: Showdown's `limitFactor`.
    pub fn get_limit_factor(&self) -> usize {
        ((self.team_size + 3) / 6).max(1)
    }

    /// Returns the size below which a Random Battle team is an error.
    pub fn get_required_team_size(&self) -> usize {
        self.team_size.min(MAX_REQUIRED_TEAM_SIZE)
    }

    /// Returns `true` if no type is forced, or `species` has the forced type.
    #[inline]
    pub fn matches_forced_type(&self, species: &Species) -> bool {
        self.forced_type.is_none_or(|type_id| has_type(species, type_id))
    }

    /// Returns the type that all members must share, if the team is monotype.
    ///
    /// Showdown compatibility: `randomTeam` samples a type even if the team is not monotype.
    #[inline]
    pub fn sample_team_type(&self, rng: &mut Rng) -> Option<TypeId> {
        let type_id = self.forced_type.or_else(|| rng.choose_element(&self.monotype_candidates));
        if self.is_monotype { type_id } else { None }
    }

    /// Appends a set of `forme_id`, whose nickname is the name of `nickname_species_id` if the two differ.
    #[inline]
    pub fn add_set<'a>(
        &self,
        sets: &'a mut Vec<Set>,
        forme_id: SpeciesId,
        nickname_species_id: SpeciesId,
    ) -> &'a mut Set {
        let index = sets.len();
        // A `Set` is large. `extend` constructs it in place, whereas `push` would copy it.
        sets.extend(std::iter::once_with(|| Set::new(forme_id)));
        let set = &mut sets[index];
        if forme_id != nickname_species_id {
            set.nickname.push_str(self.get_dex().get_name(nickname_species_id));
        }
        set
    }
}
