//! Converts a team to the constructor arguments of Python's `Team` and `Set`.

use dexsmith::{
    Dex, Set, Team,
    dex::{ByStat, Id},
    team::Name,
};
use pyo3::{
    IntoPyObjectExt, intern,
    prelude::*,
    types::{IntoPyDict, PyTuple},
};

/// pyo3 converts Rust tuples of at most 12 elements.
macro_rules! create_tuple {
    ($py:ident: $($value:expr),+ $(,)?) => {
        PyTuple::new($py, [$($value.into_bound_py_any($py)?),+])
    };
}

pub type TeamArguments<'py> = Bound<'py, PyTuple>;

/// Returns the arguments of each set, then the team's name, folder and format.
pub fn convert_team<'py>(
    py: Python<'py>,
    Team { sets, metadata: label }: &Team,
    dex: &Dex,
) -> PyResult<TeamArguments<'py>> {
    let sets = sets.iter().map(|set| convert_set(py, set, dex)).collect::<PyResult<Vec<_>>>()?;
    create_tuple!(py: sets, &*label.name, &*label.folder, &*label.format)
}

/// Returns the values in the order of the fields of Python's `Set`.
fn convert_set<'py>(py: Python<'py>, set: &Set, dex: &Dex) -> PyResult<Bound<'py, PyTuple>> {
    fn get_text<'a, I: Id>(name: &'a Option<Name<I>>, dex: &'a Dex) -> Option<&'a str> {
        name.as_ref().map(|name| name.get_text(dex))
    }
    let stat_keys = [
        intern!(py, "hp"),
        intern!(py, "atk"),
        intern!(py, "def"),
        intern!(py, "spa"),
        intern!(py, "spd"),
        intern!(py, "spe"),
    ];
    let convert_stats = |stats: &ByStat<i32>| stat_keys.into_iter().zip(stats.0).into_py_dict(py);
    create_tuple!(py:
        set.species.get_text(dex),
        Some(&*set.nickname).filter(|nickname| !nickname.is_empty()),
        get_text(&set.item, dex),
        get_text(&set.ability, dex),
        set.moves.iter().map(|name| name.get_text(dex)).collect::<Vec<_>>(),
        get_text(&set.nature, dex),
        convert_stats(&set.evs)?,
        convert_stats(&set.ivs)?,
        set.gender.map(|gender| gender.get_letter()),
        set.shiny,
        set.level,
        set.happiness,
        get_text(&set.ball, dex),
        get_text(&set.hidden_power, dex),
        set.gigantamax,
        set.dynamax_level,
        get_text(&set.tera_type, dex),
    )
}
