//! Finds parties that a player could not have, or that the game builds differently.

use super::{finding::Finding, learnable::LearnableMoves};
use crate::{
    codes,
    hack::Hack,
    world::{
        party::{MAX_IV_SCALE, MAX_MOVE_COUNT, MAX_PARTY_SIZE},
        trainers::{PartyMember, Trainer},
    },
};

pub(super) fn check_trainer(trainer: &Trainer, hack: &Hack, learnable_moves: &LearnableMoves<'_>) -> Vec<Finding> {
    let party = &trainer.data.party;
    let create_finding =
        |pointer, message, hint| Finding::new(codes::IMPOSSIBLE_PARTY, trainer.get_path(), pointer, message, hint);
    let mut findings = Vec::new();
    let min_size = if trainer.data.double_battle { 2 } else { 1 };
    if !(min_size..=MAX_PARTY_SIZE).contains(&party.len()) {
        let message = format!("party size {} is not from {min_size} to {MAX_PARTY_SIZE}", party.len());
        findings.push(create_finding("/party".into(), message, "add or remove Pokémon; a double battle needs two"));
    }
    for (index, member) in party.iter().enumerate() {
        for (key, message, hint) in check_member(member, trainer, hack, learnable_moves) {
            findings.push(create_finding(format!("/party/{index}/{key}"), message, hint));
        }
    }
    findings
}

/// Returns the key, the message and the hint of each problem.
fn check_member(
    member: &PartyMember,
    trainer: &Trainer,
    hack: &Hack,
    learnable_moves: &LearnableMoves<'_>,
) -> Vec<(String, String, &'static str)> {
    let name = hack.describe_species(member.species.value);
    let Some(species_index) = hack.find_species_index(member.species.value) else {
        return vec![("species".into(), format!("this party member is {name}"), "name a species")];
    };
    let mut problems = Vec::new();
    let max_level = hack.checkout.get_max_level();
    if !(1..=max_level).contains(&member.level.into()) {
        problems.push((
            "level".into(),
            format!("{name}'s level {} is not from 1 to {max_level}", member.level),
            "change the level",
        ));
    }
    let form_count = hack.list_form_names(species_index).len();
    let form_number = hack.resolve_form_number(species_index, member);
    if form_number >= form_count {
        let message = format!("{name} has no form {}; its highest form number is {}", form_number, form_count - 1);
        problems.push(("form".into(), message, "forms are numbered in the order of form_registry.json"));
    }
    if u32::from(member.get_iv_scale()) > MAX_IV_SCALE {
        let message = format!(
            "{name}'s iv_scale {} exceeds {MAX_IV_SCALE}, so its IVs wrap or are random",
            member.get_iv_scale()
        );
        problems.push(("iv_scale".into(), message, "255 gives IVs of 31"));
    }
    for (key, is_specified, is_stored) in [
        ("item", member.item.0.is_some(), trainer.has_held_items()),
        ("moves", member.moves.0.is_some(), trainer.has_custom_moves()),
    ] {
        if is_specified != is_stored {
            let message = format!("`{key}` is null for only one of {name} and the first party member");
            problems.push((key.into(), message, "the first member determines whether the whole party has this field"));
        }
    }
    let Some(moves) = &member.moves.0 else { return problems };
    if moves.len() > MAX_MOVE_COUNT || moves.iter().all(|constant| constant.value == 0) {
        let message = format!("{name} does not have 1 to {MAX_MOVE_COUNT} moves");
        problems.push(("moves".into(), message, "add or remove moves"));
    }
    for (index, constant) in moves.iter().enumerate() {
        if let Some(move_name) = hack.moves.find_name(constant.value)
            && !learnable_moves.can_learn(species_index, constant.value)
        {
            let message = format!("{name} cannot learn {move_name}");
            problems.push((format!("moves/{index}"), message, "change the move, or add it to the species' learnset"));
        }
    }
    problems
}
