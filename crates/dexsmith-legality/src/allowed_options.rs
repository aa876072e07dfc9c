//! Lists the species and moves that a format allows, by validating minimal sets.

use dexsmith_dex::{Move, MoveId, Species, SpeciesId, abilities};
use dexsmith_team::{Name, Set, SetField, Team};

use crate::{
    problem::{
        BanViolation, ClauseViolation, EntityId, NameViolation, OriginMismatch, OriginViolation, Problem,
        TeamViolation, Violation,
    },
    validator::Validator,
};

impl Validator {
    /// Lists every allowed species and forme, in Showdown's order.
    ///
    /// ```
    /// use dexsmith_dex::{Dex, moves, species};
    ///
    /// let little_cup = dexsmith_legality::Validator::new("gen9lc", &Dex::builtin())?;
    /// assert!(little_cup.list_allowed_species().any(|id| id == species::MIENFOO));
    /// assert!(little_cup.list_allowed_species().all(|id| id != species::MIENSHAO));
    /// assert!(little_cup.list_species_moves(species::MIENFOO).contains(&moves::FAKE_OUT));
    /// # Ok::<(), dexsmith_legality::FormatError>(())
    /// ```
    pub fn list_allowed_species(&self) -> impl Iterator<Item = SpeciesId> {
        self.get_game().list_rows::<Species>().map(|species| species.id).filter(|&id| self.allows_species(id))
    }

    /// Returns `true` if no ban or clause excludes `species` when it has what its forme requires.
    pub fn allows_species(&self, species: SpeciesId) -> bool {
        let Some(team) = self.create_minimal_team(species) else { return false };
        !self.checker.context.has_generator() && !self.validate(&team).problems.iter().any(Problem::excludes_species)
    }

    /// Lists every move that no ban or clause excludes, regardless of learnsets.
    pub fn list_allowed_moves(&self) -> impl Iterator<Item = MoveId> {
        let is_allowed = |move_data: &&Move| {
            self.get_rules().get_bans().check_move(move_data).is_ok()
                && !self.checker.hooks.banned_move_predicates.iter().any(|is_banned| is_banned(move_data))
        };
        self.get_game().list_rows::<Move>().filter(is_allowed).map(|move_data| move_data.id)
    }

    /// Lists every move that `species` may have as its only move. Some of them may be mutually incompatible.
    ///
    /// The list is empty if the format's game does not have the species.
    pub fn list_species_moves(&self, species: SpeciesId) -> Vec<MoveId> {
        self.filter_species_moves(species, self.list_allowed_moves())
    }

    /// Returns those of `moves` that `species` may have as its only move.
    pub fn filter_species_moves(&self, species: SpeciesId, moves: impl Iterator<Item = MoveId>) -> Vec<MoveId> {
        let Some(mut team) = self.create_minimal_team(species) else { return Vec::new() };
        let mut verdict = self.validate(&team);
        if self.is_species_absent(species, &verdict.problems) {
            return Vec::new();
        }
        let required_moves = team.sets[0].moves.clone();
        let is_allowed = |&id: &MoveId| {
            let set_moves = &mut team.sets[0].moves;
            set_moves.clear();
            set_moves.push(id.into());
            set_moves.extend(required_moves.iter().filter(|name| name.get_id() != Some(id)).cloned());
            self.validate_into(&team, &mut verdict);
            !verdict.problems.iter().any(excludes_first_move)
        };
        moves.filter(is_allowed).collect()
    }

    /// Returns `true` if the format's game does not have `species`, in which case its learnset is not checked.
    fn is_species_absent(&self, species: SpeciesId, minimal_team_problems: &[Problem]) -> bool {
        let bans = self.get_rules().get_bans();
        let is_available = self.get_game().get_species(species).is_some_and(|species| bans.is_available(&species.tags));
        minimal_team_problems.iter().any(|problem| match problem.violation {
            Violation::Team(TeamViolation::FormatGeneratesTeams) => true,
            Violation::Clause(ClauseViolation::NotInNationalDex { entity: EntityId::Species(_) }) => true,
            _ => !is_available && problem.excludes_species(),
        })
    }

    /// Creates a set of `species` that has only what its forme requires.
    pub fn create_minimal_set(&self, species: &Species) -> Set {
        let ability =
            species.required_ability.to_option().or(species.get_first_ability()).unwrap_or(abilities::NO_ABILITY);
        let mut set = Set::new(species.id);
        set.item = self.get_game().get_dex().get_list(species.required_items).first().map(|&item| item.into());
        set.ability = Some(ability.into());
        set.moves.extend(species.required_move.to_option().map(Name::Known));
        set
    }

    fn create_minimal_team(&self, id: SpeciesId) -> Option<Team> {
        Some(Team::from(vec![self.create_minimal_set(self.get_game().get_species(id)?)]))
    }
}

impl Problem {
    /// Returns `true` if this problem of a minimal set would remain with any item, ability, moves and stats.
    pub fn excludes_species(&self) -> bool {
        use SetField::{Gender, Gigantamax, Nickname, Shiny, Species, TeraType};
        let is_fixable = matches!(self.violation, Violation::Team(TeamViolation::NoMoves) | Violation::Origin(_));
        !is_fixable && matches!(self.field, Some(Species | Nickname | Gigantamax | TeraType | Gender | Shiny))
    }
}

impl Violation {
    /// Returns `true` if every set of every forme of the species has this violation in the same team.
    pub fn rejects_any_set_of_species(&self) -> bool {
        matches!(self, Self::Clause(ClauseViolation::DuplicateSpecies { .. }))
    }

    /// Returns `true` if this violation stops the validator from checking the rest of the set.
    pub fn prevents_later_checks(&self) -> bool {
        matches!(
            self,
            Self::Team(TeamViolation::FormatGeneratesTeams)
                | Self::Name(NameViolation::UnknownSpecies { .. })
                | Self::Ban(BanViolation::NotInGame { entity: EntityId::Species(_), .. })
        )
    }
}

/// A set can match an event's nature, IVs and shininess, but not a level above the format's maximum.
fn excludes_first_move(problem: &Problem) -> bool {
    match &problem.violation {
        Violation::Origin(OriginViolation::MoveSourceMismatch {
            moves,
            mismatch: OriginMismatch::Level { .. },
            ..
        }) => !moves.is_empty(),
        _ => problem.field == Some(SetField::Move(0)),
    }
}
