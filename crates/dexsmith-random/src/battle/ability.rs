//! Selects an ability that matches a set's moves.

use dexsmith_dex::{Ability, AbilityId, abilities};
use smallvec::SmallVec;

use super::{
    condition::{Condition, ConditionCompiler, Rule},
    predicate::{DecisionTable, Predicate},
    set_builder::SetBuilder,
};
use crate::rng::Rng;

// Ratings are in tenths of Showdown's `rating`.
const MIN_ELIGIBLE_RATING: i8 = 10;
const MAX_COMPETING_RATING_GAP: i16 = 5;

/// Abilities that are excluded if all of the conditions are true.
pub type AbilityExclusion = (&'static [AbilityId], &'static [Condition]);

pub struct AbilityPolicy {
    /// The first matching rule selects the ability, if the set has several candidates.
    pub overrides: &'static [Rule<AbilityId>],
    pub exclusions: &'static [AbilityExclusion],
    pub sampling: AbilitySampling,
}

#[derive(Clone, Copy)]
pub enum AbilitySampling {
    /// If all candidates are excluded, these weather abilities are preferred, because the opponent may set the weather.
    Uniform(&'static [AbilityId]),
    /// Biased toward the highest rating.
    ByRating,
}

struct AbilityCandidate {
    id: AbilityId,
    rating: i8,
    is_eligible: Predicate,
    /// Whether it is preferred when no candidate is eligible.
    is_fallback: bool,
}

pub enum AbilityPlan {
    Fixed(AbilityId),
    Sampled(SampledAbilityPlan),
}

pub struct SampledAbilityPlan {
    overrides: DecisionTable<AbilityId>,
    candidates: Box<[AbilityCandidate]>,
    samples_by_rating: bool,
}

impl AbilityPlan {
    pub fn new(policy: &AbilityPolicy, compiler: &ConditionCompiler<'_>) -> Self {
        match compiler.context.candidate_abilities {
            [] => Self::Fixed(abilities::NO_ABILITY),
            &[ability_id] => Self::Fixed(ability_id),
            _ => Self::Sampled(SampledAbilityPlan::new(policy, compiler)),
        }
    }

    pub fn list_possible_abilities(&self) -> SmallVec<AbilityId, 8> {
        match self {
            Self::Fixed(ability_id) => [*ability_id].into_iter().collect(),
            Self::Sampled(plan) => plan
                .overrides
                .list_values()
                .copied()
                .chain(plan.candidates.iter().map(|candidate| candidate.id))
                .collect(),
        }
    }

    #[inline]
    pub fn select_ability(&self, builder: &mut SetBuilder<'_>) -> AbilityId {
        match self {
            Self::Fixed(ability_id) => *ability_id,
            Self::Sampled(plan) => plan.sample_ability(builder).unwrap_or(abilities::NO_ABILITY),
        }
    }
}

impl SampledAbilityPlan {
    fn new(policy: &AbilityPolicy, compiler: &ConditionCompiler<'_>) -> Self {
        let context = compiler.context;
        let samples_by_rating = matches!(policy.sampling, AbilitySampling::ByRating);
        let create_candidate = |&id: &AbilityId| {
            let rating = context.settings.game.get_row::<Ability>(id).map_or(0, |ability| ability.rating);
            let exclusions = policy.exclusions.iter().filter(|(excluded_ids, _)| excluded_ids.contains(&id));
            let is_excluded =
                Predicate::from_any(exclusions.map(|(_, conditions)| compiler.compile_conjunction(conditions)));
            let has_eligible_rating = !samples_by_rating || rating >= MIN_ELIGIBLE_RATING;
            let is_fallback = match policy.sampling {
                AbilitySampling::Uniform(weather_abilities) => weather_abilities.contains(&id),
                AbilitySampling::ByRating => rating > 0,
            };
            let is_eligible = Predicate::from_all([!is_excluded, has_eligible_rating.into()]);
            AbilityCandidate { id, rating, is_eligible, is_fallback }
        };
        let mut candidates: Box<[_]> = context.candidate_abilities.iter().map(create_candidate).collect();
        if samples_by_rating {
            candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.rating));
        }
        let overrides = compiler.compile_rules(policy.overrides).map(|(predicate, &id)| (predicate, id)).collect();
        Self { overrides, candidates, samples_by_rating }
    }

    fn sample_ability(&self, builder: &mut SetBuilder<'_>) -> Option<AbilityId> {
        if let Some(&ability_id) = self.overrides.find_first_match(builder) {
            return Some(ability_id);
        }
        let mut candidates = SmallVec::<&AbilityCandidate, 4>::new();
        candidates.extend(self.candidates.iter().filter(|candidate| candidate.is_eligible.is_satisfied(builder)));
        if candidates.is_empty() {
            candidates.extend(self.candidates.iter().filter(|candidate| candidate.is_fallback));
        }
        if candidates.is_empty() {
            candidates.extend(&self.candidates);
        }
        let selected = if self.samples_by_rating {
            sample_by_rating(&candidates, builder.rng)
        } else {
            builder.rng.choose_element(&candidates)
        };
        selected.map(|candidate| candidate.id)
    }
}

/// Returns the first of `candidates`, which are sorted by descending rating, or randomly one with a similar rating.
fn sample_by_rating<'a>(candidates: &[&'a AbilityCandidate], rng: &mut Rng) -> Option<&'a AbilityCandidate> {
    let has_similar_rating = |best: &AbilityCandidate, other: &AbilityCandidate| {
        i16::from(best.rating) - i16::from(other.rating) <= MAX_COMPETING_RATING_GAP
    };
    // Returns `lower` with `tied_probability` if the ratings are equal, and otherwise with `untied_probability`.
    let mut sample_pair =
        |higher: &'a AbilityCandidate, lower: &'a AbilityCandidate, tied_probability, untied_probability| {
            let (numerator, denominator) =
                if higher.rating <= lower.rating { tied_probability } else { untied_probability };
            if rng.sample_bool(numerator, denominator) { lower } else { higher }
        };
    match *candidates {
        [best, second, third, ..] if has_similar_rating(best, third) => {
            let alternative = sample_pair(second, third, (1, 2), (1, 3));
            Some(sample_pair(best, alternative, (2, 3), (1, 2)))
        }
        [best, second, ..] if has_similar_rating(best, second) => Some(sample_pair(best, second, (1, 2), (1, 3))),
        _ => candidates.first().copied(),
    }
}
