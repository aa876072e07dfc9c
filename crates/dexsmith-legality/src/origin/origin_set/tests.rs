use dexsmith_dex::{moves, species};

use super::*;

fn create_egg(generation: u8) -> Origin {
    Origin::new(generation, OriginKind::Egg, None)
}

fn create_event(generation: u8, event_index: u8) -> Origin {
    Origin::from_event(generation, event_index, species::EEVEE)
}

/// Creates the sources of a move that is taught up to `generation`, and whose eggs need a father.
fn create_sources(generation: u8, origins: &[Origin]) -> MoveSources {
    let mut sources = MoveSources::default();
    if generation > 0 {
        sources.add_unrestricted_generation(generation);
    }
    for &origin in origins {
        if origin.is_egg() {
            sources.add_egg(origin, FatherRequirement::Required);
        } else {
            sources.add_origin(origin);
        }
    }
    sources.finalize_sources(7);
    sources
}

/// Intersects the sources of Wish and then those of Curse, starting from every origin up to generation 7.
fn intersect_both(mut wish: MoveSources, mut curse: MoveSources) -> Result<OriginSet, EmptyIntersection> {
    let mut origins = OriginSet::from_max_generation(7);
    origins.intersect_move_sources(moves::WISH, &mut wish)?;
    origins.intersect_move_sources(moves::CURSE, &mut curse)?;
    Ok(origins)
}

#[test]
fn keeps_earlier_unrestricted_generation() {
    let origins = intersect_both(create_sources(5, &[]), create_sources(3, &[])).unwrap();
    assert_eq!(origins.max_unrestricted_generation, 3);
    assert!(origins.specific_origins.is_empty());
}

#[test]
fn keeps_only_origins_within_unrestricted_generation_in_either_order() {
    let taught = create_sources(4, &[]);
    let from_events = create_sources(0, &[create_event(3, 0), create_event(5, 1)]);
    for origins in [intersect_both(taught.clone(), from_events.clone()), intersect_both(from_events, taught)] {
        let origins = origins.unwrap();
        assert_eq!(origins.max_unrestricted_generation, 0);
        assert_eq!(origins.specific_origins[..], [create_event(3, 0)]);
    }
}

#[test]
fn leaves_set_unchanged_when_intersection_is_empty() {
    let mut origins = OriginSet::from_max_generation(7);
    origins.intersect_move_sources(moves::WISH, &mut create_sources(0, &[create_event(5, 0)])).unwrap();
    let result = origins.intersect_move_sources(moves::CURSE, &mut create_sources(4, &[create_event(5, 1)]));
    assert_eq!(result, Err(EmptyIntersection));
    assert_eq!(origins.specific_origins[..], [create_event(5, 0)]);
}

#[test]
fn rejects_second_special_move() {
    let special = MoveSources { is_special: true, ..create_sources(7, &[]) };
    assert_eq!(intersect_both(special.clone(), special.clone()).err(), Some(EmptyIntersection));
    assert!(intersect_both(special, create_sources(7, &[])).is_ok());
}

#[test]
fn requires_father_for_taught_move_only_if_egg_is_later() {
    let list_father_moves = |egg_generation| {
        let wish = create_sources(3, &[create_egg(3), create_egg(4)]);
        let origins = intersect_both(wish, create_sources(0, &[create_egg(egg_generation)])).unwrap();
        origins.egg_moves.father_moves.unwrap().to_vec()
    };
    assert_eq!(list_father_moves(3), [moves::CURSE]);
    assert_eq!(list_father_moves(4), [moves::CURSE, moves::WISH]);
}

#[test]
fn combines_emerald_event_egg_with_pomeg_move_only() {
    let event = create_event(3, 0);
    let event_move = MoveSources { event_egg: Some(event), ..create_sources(0, &[event]) };
    let egg_move = create_sources(0, &[create_egg(3)]);
    let pomeg_move = MoveSources { uses_pomeg_glitch: true, ..egg_move.clone() };
    assert_eq!(intersect_both(event_move.clone(), pomeg_move.clone()).unwrap().specific_origins[..], [event]);
    assert_eq!(intersect_both(pomeg_move, event_move.clone()).unwrap().specific_origins[..], [event]);
    assert!(intersect_both(event_move.clone(), egg_move.clone()).is_err());
    assert!(intersect_both(egg_move, event_move).is_err());
}
