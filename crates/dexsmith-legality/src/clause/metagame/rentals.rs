//! Stadium rentals: a player picks the species, and the game supplies the rest of the set.

use dexsmith_dex::{ByStat, Dex, MoveId, SpeciesId};
use dexsmith_team::{Name, SetField};
use foldhash::HashMap;

use crate::{
    check::names::resolve_move,
    clause::registration::HookRegistrar,
    problem::{Checkpoint, NameViolation, Violation},
};

struct Rental {
    level: i32,
    evs: ByStat<i32>,
    ivs: ByStat<i32>,
    moves: Vec<Name<MoveId>>,
}

/// Parses the columns species, level, six EVs, six IVs and moves.
fn parse_rental(row: &[&str], dex: &Dex) -> Option<(SpeciesId, Rental)> {
    let parse_stats = |columns: &[&str]| {
        let values: Vec<i32> = columns.iter().map(|column| column.parse().ok()).collect::<Option<_>>()?;
        Some(ByStat(values.try_into().ok()?))
    };
    let ([species, level], columns) = row.split_first_chunk()?;
    let (evs, columns) = columns.split_at_checked(6)?;
    let (ivs, moves) = columns.split_at_checked(6)?;
    let rental = Rental {
        level: level.parse().ok()?,
        evs: parse_stats(evs)?,
        ivs: parse_stats(ivs)?,
        moves: moves.iter().map(|name| Name::new(name, dex)).collect(),
    };
    Some((dex.find_exact_id(species)?, rental))
}

pub(in crate::clause) fn register_hooks(registrar: &mut HookRegistrar<'_>) {
    let dex = registrar.context.get_dex();
    let rentals: HashMap<_, _> = registrar.list_table_rows().filter_map(|row| parse_rental(&row, dex)).collect();
    // Every rental has the same level, which also applies to a species that has no rental.
    let level = rentals.values().next().map_or(0, |rental| rental.level);
    registrar.add_change_set_hook(move |context, set, problems| {
        set.level = level;
        let Some(rental) = rentals.get(&set.species.id) else { return };
        problems.discard_problems_since(Checkpoint::START, |violation| {
            matches!(violation, Violation::Name(NameViolation::UnknownMove { .. }))
        });
        set.moves =
            rental.moves.iter().filter_map(|name| resolve_move(context, name, SetField::Species, problems)).collect();
        set.move_count = rental.moves.len();
        set.evs = rental.evs;
        set.ivs = rental.ivs;
    });
}
