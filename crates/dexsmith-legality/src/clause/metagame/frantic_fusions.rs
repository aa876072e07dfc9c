//! Frantic Fusions: a Pokémon is fused with the species in its nickname, and may have that species' ability.

use dexsmith_dex::tags;
use dexsmith_team::SetField;

use super::{find_final_nickname_species, find_nickname_species, is_species_available};
use crate::{
    clause::{registration::HookRegistrar, uniqueness::report_duplicates},
    context::ValidationContext,
    problem::{DuplicateKey, EntityUsage, IneligibleReason, MetagameViolation},
    resolved_set::ResolvedSet,
};

pub(in crate::clause) fn register_hooks(registrar: &mut HookRegistrar<'_>) {
    registrar.add_set_hook(|context, set, problems| {
        let ability = set.ability;
        let partner = find_nickname_species(context, set).unwrap_or(set.species);
        if !set.species.has_ability(ability) && !partner.has_ability(ability) {
            let violation = MetagameViolation::AbilityNotShared { ability, partner: Some(partner.id) };
            problems.add_violation(SetField::Ability, violation);
        }
    });
    registrar.add_team_hook(|context, sets, problems| {
        // A forme with no nickname has its base species' name, and so is fused with that species.
        report_duplicates(sets, problems, |set| {
            let partner = find_final_nickname_species(context, set)?;
            (partner.id != set.species.id).then_some(DuplicateKey::NicknameSpecies(partner.id))
        });
        for set in sets {
            if let Some(violation) = find_partner_violation(context, set) {
                problems.add_slot_violation(set.slot, SetField::Nickname, violation);
            }
        }
    });
    registrar.add_finalize_hook(|context, set, output| {
        let partner = find_final_nickname_species(context, set).map_or(set.species.base_species, |partner| partner.id);
        output.nickname = context.get_dex().get_name(partner).into();
    });
}

fn find_partner_violation(context: &ValidationContext, set: &ResolvedSet<'_>) -> Option<MetagameViolation> {
    let bans = context.get_bans();
    let Some(partner) = find_final_nickname_species(context, set) else {
        return (!bans.tags.is_unbanned(tags::CUSTOM)).then_some(MetagameViolation::NicknameNotSpecies);
    };
    if partner.id == set.species.id {
        return None;
    }
    let reason = if !is_species_available(context, partner) {
        IneligibleReason::NotInGame
    } else if bans.is_species_banned(partner) {
        IneligibleReason::Banned
    } else if partner.battle_only.is_some() {
        IneligibleReason::BattleOnly
    } else {
        return None;
    };
    Some(MetagameViolation::from_species(partner.id, EntityUsage::Fusion, reason))
}
