//! The properties of a format that the search depends on.

use std::sync::OnceLock;

use dexsmith_dex::{Dex, Game, Move, MoveId, SpeciesId, game_types, games, rules};
use dexsmith_legality::{Limits, SetEdit, Validator};
use dexsmith_team::{Set, Team};

const STANDARD_TEAM_SIZE: usize = 6;
const STANDARD_MOVE_COUNT: usize = 4;

pub struct FormatContext {
    pub validator: Validator,
    pub game: Game,
    pub limits: Limits,
    /// The size of a complete team.
    pub team_size: usize,
    /// The number of moves of a complete set.
    pub move_count: usize,
    /// Whether a side has more than one active Pokémon.
    pub is_doubles: bool,
    pub has_tera_types: bool,
    /// Whether a species is restricted to its own abilities.
    pub requires_species_ability: bool,
    /// The problem codes of an empty team. Adding members can resolve them.
    pub incomplete_team_codes: Vec<&'static str>,
    /// The species that every team must have.
    pub required_species: Option<SpeciesId>,
    allowed_moves: OnceLock<Vec<MoveId>>,
}

impl FormatContext {
    pub fn new(validator: Validator) -> Self {
        let rules = validator.get_rules();
        let game = rules.get_game().clone();
        let limits = rules.get_limits();
        let game_type = rules.get_root_format().game_type.to_option();
        let empty_team_problems = validator.validate(&Team::default()).problems;
        let placeholder_set = Set::new(SpeciesId::default());
        let mut suggestions =
            empty_team_problems.iter().flat_map(|problem| validator.suggest_edits(problem, &placeholder_set));
        Self {
            team_size: limits.max_team_size.min(STANDARD_TEAM_SIZE).max(limits.min_team_size),
            move_count: limits.max_move_count.min(STANDARD_MOVE_COUNT),
            is_doubles: matches!(game_type, Some(game_types::DOUBLES | game_types::TRIPLES | game_types::MULTI)),
            has_tera_types: game.get_generation() >= 9
                && !game.is_based_on(games::CHAMPIONS)
                && !rules.has_rule(rules::TERASTAL_CLAUSE),
            requires_species_ability: rules.has_rule(rules::OBTAINABLE_ABILITIES),
            incomplete_team_codes: empty_team_problems.iter().map(|problem| problem.get_code()).collect(),
            required_species: suggestions.find_map(|suggestion| match suggestion.edit {
                SetEdit::Species(name) => name.get_id(),
                _ => None,
            }),
            allowed_moves: OnceLock::new(),
            game,
            limits,
            validator: validator.clone(),
        }
    }

    /// Returns the moves that no ban excludes, without variants such as Hidden Power Fire.
    pub fn get_allowed_moves(&self) -> &[MoveId] {
        let is_base_move =
            |&id: &MoveId| self.game.get_row::<Move>(id).is_some_and(|move_data| move_data.base_move == id);
        self.allowed_moves.get_or_init(|| self.validator.list_allowed_moves().filter(is_base_move).collect())
    }

    pub fn get_dex(&self) -> &Dex {
        self.game.get_dex()
    }
}
