//! The public generator type.

use std::fmt;

use dexsmith_dex::{Dex, RuleId};
use dexsmith_legality::{Rules, Validator};
use dexsmith_repair::Repairer;
use dexsmith_team::Team;

use crate::{
    GenerateError, Seed, algorithm::PoolExhausted, generator_state::GeneratorState, registry::ShowdownGenerator,
    rng::Rng,
};

/// Generates teams for one format. Create it once, then share it between threads.
pub struct Generator {
    dex: Dex,
    format_id: RuleId,
    kind: GeneratorKind,
}

enum GeneratorKind {
    Showdown(Box<ShowdownGenerator>),
    Legal(Box<Repairer>),
}

impl Generator {
    /// The format to use if the user specifies none: the current Random Battle.
    pub const DEFAULT_FORMAT: &str = "gen9randombattle";

    /// Creates the generator for `format_name`: an ID, name or alias, with optional custom rules.
    ///
    /// # Errors
    /// Fails if the format is unknown or unsupported, or its generator does not support the custom rules.
    pub fn new(format_name: &str, dex: &Dex) -> Result<Self, GenerateError> {
        Self::from_rules(Rules::new(format_name, dex)?)
    }

    /// Creates the generator for resolved `rules`.
    ///
    /// # Errors
    /// Fails if the format is unsupported, or its generator does not support the custom rules.
    pub fn from_rules(rules: Rules) -> Result<Self, GenerateError> {
        let dex = rules.get_game().get_dex().clone();
        let format_id = rules.get_format_id();
        let kind = if rules.get_root_format().generator.is_some() {
            GeneratorKind::Showdown(Box::new(ShowdownGenerator::new(&rules, dex.get_name(format_id))?))
        } else {
            GeneratorKind::Legal(Box::new(Repairer::new(Validator::from_rules(&rules)?)))
        };
        Ok(Self { dex, format_id, kind })
    }

    /// Returns the ID of the format.
    pub fn get_format_id(&self) -> RuleId {
        self.format_id
    }

    /// Returns the game data that the IDs in generated teams refer to.
    pub fn get_dex(&self) -> &Dex {
        &self.dex
    }

    /// Returns `true` if the format has a generator in Showdown, which this generator reproduces.
    pub fn has_showdown_generator(&self) -> bool {
        matches!(self.kind, GeneratorKind::Showdown(_))
    }

    /// Returns `true` if the game data is from a Showdown version with different generator logic. Teams still use that
    /// version's sets, but a seed may give a different team there.
    pub fn has_logic_changed(&self) -> bool {
        matches!(&self.kind, GeneratorKind::Showdown(generator) if generator.has_logic_changed)
    }

    /// Generates the team for `seed`, like Showdown's `Teams.generate`.
    ///
    /// # Errors
    /// Returns [`GenerateError::NoTeam`] if the rules allow no team.
    pub fn generate(&self, seed: &Seed) -> Result<Team, GenerateError> {
        let mut team = Team::default();
        self.generate_into(seed, &mut team)?;
        Ok(team)
    }

    /// Replaces the sets of `team` with the team for `seed`, reusing their allocation.
    ///
    /// # Errors
    /// Returns [`GenerateError::NoTeam`], and leaves `team` without sets, if the rules allow no team.
    pub fn generate_into(&self, seed: &Seed, team: &mut Team) -> Result<(), GenerateError> {
        self.generate_next_into(&mut GeneratorState::new(*seed), team)
    }

    /// Like [`Self::generate_into`], but continues from `state`, as each `getTeam` call on one Showdown generator does.
    ///
    /// # Errors
    /// Returns [`GenerateError::NoTeam`], and leaves `team` without sets, if the rules allow no team.
    pub fn generate_next_into(&self, state: &mut GeneratorState, team: &mut Team) -> Result<(), GenerateError> {
        let GeneratorState { seed, rng, history } = state;
        team.sets.clear();
        let result = match &self.kind {
            GeneratorKind::Showdown(generator) => generator
                .generate_team(history, rng, &mut team.sets)
                .map_err(|PoolExhausted| "its rules allow too few species, moves, items or abilities".into()),
            GeneratorKind::Legal(repairer) => repairer
                .generate_team(rng.sample_u64())
                .map(|legal_team| team.sets = legal_team.sets)
                .map_err(|error| error.reason),
        };
        result.map_err(|reason| {
            team.sets.clear();
            GenerateError::NoTeam { format_name: self.dex.get_name(self.format_id).into(), seed: *seed, reason }
        })
    }
}

impl Seed {
    /// Derives the seed of [`RepairOptions`](dexsmith_repair::RepairOptions).
    pub fn derive_repair_seed(self) -> u64 {
        Rng::new(self).sample_u64()
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Generator").field(&self.dex.get_name(self.format_id)).finish()
    }
}
