use dexsmith_dex::{Dex, moves};
use dexsmith_rules::Rules;

use super::*;

fn create_context(generation: u8) -> ValidationContext {
    ValidationContext::new(Rules::new(&format!("gen{generation}ou"), &Dex::builtin()).unwrap())
}

fn can_breed(generation: u8, child: SpeciesId, egg_moves: &EggMoves) -> bool {
    let context = create_context(generation);
    let egg = Origin::new(generation, OriginKind::Egg, None);
    has_compatible_father(&context, context.game.get_species(child).unwrap(), egg, egg_moves)
}

fn create_egg_moves(moves: &[MoveId]) -> EggMoves {
    EggMoves::from_father_moves(moves.iter().copied().collect())
}

fn list_fathers(generation: u8, child: SpeciesId, moves: &[MoveId]) -> Vec<SpeciesId> {
    let context = create_context(generation);
    let egg = Origin::new(generation, OriginKind::Egg, None);
    list_compatible_fathers(&context, context.game.get_species(child).unwrap(), egg, moves)
}

#[test]
fn requires_one_father_for_all_egg_moves_before_generation_6() {
    let both_moves = create_egg_moves(&[moves::DRILL_PECK, moves::WHIRLWIND]);
    assert!(!can_breed(3, species::SKARMORY, &both_moves));
    assert!(can_breed(6, species::SKARMORY, &both_moves));
    assert!(can_breed(3, species::SKARMORY, &create_egg_moves(&[moves::DRILL_PECK, moves::PURSUIT])));
}

#[test]
fn accepts_any_moves_from_smeargle_in_field_egg_group() {
    assert!(can_breed(3, species::EEVEE, &create_egg_moves(&[moves::WISH, moves::CURSE, moves::FLAIL])));
    assert_eq!(list_fathers(5, species::UMBREON, &[moves::WISH, moves::CURSE]), [species::SMEARGLE]);
}

#[test]
fn needs_no_father_for_pomeg_move() {
    let mut egg_moves = create_egg_moves(&[moves::DRILL_PECK, moves::WHIRLWIND]);
    egg_moves.pomeg_moves.push(moves::WHIRLWIND);
    assert!(can_breed(3, species::SKARMORY, &egg_moves));
}

#[test]
fn rejects_species_that_cannot_breed() {
    assert!(!can_breed(3, species::MEWTWO, &create_egg_moves(&[moves::PSYCHIC, moves::REST])));
}

#[test]
fn uses_egg_groups_of_evolution_for_baby_species() {
    assert!(can_breed(3, species::PICHU, &create_egg_moves(&[moves::WISH, moves::ENCORE])));
}

#[test]
fn lists_fathers_that_are_taught_move() {
    let fathers = list_fathers(3, species::SKARMORY, &[moves::DRILL_PECK]);
    assert_eq!(fathers, [species::DODRIO, species::FEAROW]);
}
