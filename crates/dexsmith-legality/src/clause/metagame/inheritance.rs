//! Inheritance: a Pokémon has the ability and moves of a donor, which is any species for which the set is legal.

use std::{iter::successors, sync::OnceLock};

use dexsmith_dex::{Ability, AbilityId, Species, SpeciesId};
use dexsmith_team::{Name, Set, SetField};
use foldhash::HashMap;

use super::can_share_with_others;
use crate::{
    check::{
        forme::{apply_starting_forme, normalize_gigantamax_name},
        names::FieldSelection,
        set::{normalize_name, resolve_fields},
        set_checker::{CheckOutcome, SetChecker},
    },
    clause::{entity_set::EntitySet, registration::HookRegistrar, uniqueness::report_duplicates},
    context::ValidationContext,
    options::get_packed_name,
    problem::{
        BanViolation, DuplicateKey, EntityUsage, IneligibleReason, MetagameViolation, ProblemCollector, StatViolation,
        Violation,
    },
    resolved_set::{Donor, ResolvedSet, UNKNOWN_ABILITY, get_default_gender},
};

/// The lowest IV of the species in `minimum_iv_donors`.
const MIN_DONOR_IV: i32 = 20;

struct DonorSearch {
    /// The donors with each ability, in Showdown's order. It is computed on first use.
    donors_by_ability: OnceLock<HashMap<AbilityId, Vec<SpeciesId>>>,
    minimum_iv_donors: EntitySet,
}

pub(in crate::clause) fn register_hooks(registrar: &mut HookRegistrar<'_>) {
    let [minimum_iv_donors] = registrar.parse_name_lists();
    let search = DonorSearch { donors_by_ability: OnceLock::new(), minimum_iv_donors };
    registrar.override_set_validation(move |checker, set, problems| search.validate_set(checker, set, problems));
    registrar.add_team_hook(|context, sets, problems| {
        report_duplicates(sets, problems, |set| {
            // Showdown compatibility: `abilitySources` is keyed by species, so the last set of a species overwrites the others.
            let last_set = sets.iter().rfind(|other| other.species.id == set.species.id)?;
            let donor = last_set.metagame.donor.filter(|donor| donor.is_only_family)?;
            Some(DuplicateKey::DonorFamily(get_family(context, context.game.get_species(donor.species)?)))
        });
    });
    registrar.add_finalize_hook(encode_donor_in_ball);
}

/// The battle reads the donor from the ball field, after a `0`.
fn encode_donor_in_ball(context: &ValidationContext, set: &ResolvedSet<'_>, output: &mut Set) {
    let Some(donor) = set.metagame.donor else { return };
    let dex = context.get_dex();
    let ball = match &output.ball {
        Some(Name::Known(id)) => dex.get_packed_name(*id),
        Some(Name::Unknown(text)) => text,
        None => "",
    };
    output.ball = Some(Name::Unknown(Box::new(format!("{ball}0{}", dex.get_packed_name(donor.species)).into())));
    output.gender = set.gender;
}

/// Returns the first stage of an evolution line, or the first stage after a branch. Showdown's `getEvoFamily`.
fn get_family(context: &ValidationContext, species: &Species) -> SpeciesId {
    let find_unbranched_prevo = |stage: &&Species| {
        context.game.get_prevo(stage).filter(|prevo| context.get_dex().get_list(prevo.evos).len() == 1)
    };
    successors(Some(species), find_unbranched_prevo).last().unwrap_or(species).id
}

impl DonorSearch {
    fn list_donors<'a>(&self, context: &'a ValidationContext, ability: AbilityId) -> impl Iterator<Item = &'a Species> {
        let donors_by_ability = self.donors_by_ability.get_or_init(|| {
            let mut donors_by_ability = HashMap::<_, Vec<_>>::default();
            for donor in context.game.list_rows::<Species>() {
                if !donor.battle_only.is_some() && can_share_with_others(context, donor) {
                    for ability in donor.abilities.0.iter().filter_map(|slot| slot.to_option()) {
                        donors_by_ability.entry(ability).or_default().push(donor.id);
                    }
                }
            }
            donors_by_ability
        });
        donors_by_ability.get(&ability).into_iter().flatten().filter_map(|&id| context.game.get_species(id))
    }

    fn validate_set<'a>(
        &self,
        checker: &mut SetChecker<'a>,
        set: &mut ResolvedSet<'a>,
        problems: &mut ProblemCollector<'_>,
    ) {
        let context = checker.context;
        let checkpoint = problems.create_checkpoint();
        resolve_fields(context, set, FieldSelection::ALL, problems);
        apply_starting_forme(context, set, problems);
        let &mut ResolvedSet { species, ability, hidden_power, .. } = set;
        if species.number < 1 || !context.get_bans().is_available(&species.tags) {
            let violation =
                MetagameViolation::from_species(species.id, EntityUsage::Standard, IneligibleReason::NotInGame);
            problems.add_violation(SetField::Species, violation);
        }
        if problems.has_problems_since(checkpoint) || ability == UNKNOWN_ABILITY {
            return;
        }
        if context.get_bans().is_species_banned(species) {
            normalize_name(context, set, problems);
            checker.run_checks(set, problems);
            return;
        }
        self.search_donors(checker, set, problems);
        if set.metagame.donor.is_none() && !problems.has_problems_since(checkpoint) {
            problems.add_violation(SetField::Ability, MetagameViolation::NoDonor { ability });
        }
        // Showdown compatibility: `validateSet` restores the input name, even if it is the name of a forme.
        let name = get_packed_name(set.input, context.get_dex());
        set.nickname = (name != context.get_dex().get_name(species.base_species)).then(|| name.into());
        set.species = species;
        set.hidden_power = hidden_power;
        set.metagame.nickname_species_override = None;
    }

    /// Checks the set as each donor, until two families pass. If none does, keeps only the donor-independent problems.
    fn search_donors<'a>(
        &self,
        checker: &mut SetChecker<'a>,
        set: &mut ResolvedSet<'a>,
        problems: &mut ProblemCollector<'_>,
    ) {
        let context = checker.context;
        if context.game.get_row::<Ability>(set.ability).is_none_or(|ability| ability.nonstandard.is_some()) {
            return;
        }
        let checkpoint = problems.create_checkpoint();
        let mut first_family = None;
        for donor in self.list_donors(context, set.ability) {
            let family = get_family(context, donor);
            if first_family == Some(family) {
                continue;
            }
            self.apply_donor(context, set, donor);
            problems.discard_problems_since(checkpoint, |_| true);
            let move_count = set.moves.len();
            if checker.run_checks_ignoring(set, problems, is_suspicious_ev_violation) == CheckOutcome::Passed {
                set.gender = set.gender.or(get_default_gender(context));
                set.metagame.donor = Some(Donor { species: donor.id, is_only_family: first_family.is_none() });
                if first_family.is_some() {
                    break;
                }
                first_family = Some(family);
            } else if set.moves.len() < move_count {
                // A move was removed because it is not in the game, so a later donor could pass without it.
                break;
            }
        }
        problems
            .discard_problems_since(checkpoint, |violation| first_family.is_some() || !is_donor_independent(violation));
    }

    fn apply_donor<'a>(&self, context: &'a ValidationContext, set: &mut ResolvedSet<'a>, donor: &'a Species) {
        set.species = donor;
        set.metagame.nickname_species_override = Some(donor.base_species);
        normalize_gigantamax_name(context, set);
        if self.minimum_iv_donors.species.contains(donor.id) {
            set.ivs.0 = set.ivs.0.map(|iv| iv.max(MIN_DONOR_IV));
        }
    }
}

fn is_suspicious_ev_violation(violation: &Violation) -> bool {
    use StatViolation::{Level50, ModernEvTotal, NoEvs};
    matches!(violation, Violation::Stat(NoEvs | ModernEvTotal { .. } | Level50))
}

fn is_donor_independent(violation: &Violation) -> bool {
    use BanViolation::{BannedItem, BannedMove, BannedNature, NotInGame};
    use StatViolation::{EvOutOfRange, EvsInsteadOfStatPoints, LevelOutOfRange, TooManyEvs};
    matches!(
        violation,
        Violation::Team(_)
            | Violation::Name(_)
            | Violation::Ban(BannedMove { .. } | BannedItem { .. } | BannedNature { .. } | NotInGame { .. })
            | Violation::Stat(
                LevelOutOfRange { .. } | EvOutOfRange { .. } | EvsInsteadOfStatPoints { .. } | TooManyEvs { .. }
            )
    )
}
