//! Resolves a format's `only` list.

use dexsmith_dex::{Game, Species, SpeciesId};
use dexsmith_diagnostic::{Diagnostic, quote_text};
use indexmap::IndexSet;

use super::{codes, parser::SpannedText};
use crate::{
    formes::{is_crowned_forme, list_ability_formes},
    rules::Rules,
};

/// Returns the forme that ban lists check for a set whose species is `name`.
fn find_listed_forme<'a>(name: &SpannedText, game: &'a Game) -> Option<&'a Species> {
    let species = game.get_species(game.get_dex().find_id(&name.text)?)?;
    // A battle forme from an item or a move is listed separately. One from an ability is not.
    let is_listed_separately = species.is_mega.is_set() || species.is_primal.is_set() || is_crowned_forme(species.id);
    let id = if let Some(id) = species.gigantamax_base.to_option() {
        id
    } else if !is_listed_separately && let Some(id) = species.battle_only.to_option() {
        id
    } else if species.is_cosmetic.is_set() {
        species.base_species
    } else {
        species.id
    };
    game.get_species(id)
}

/// Returns each listed forme, with its cosmetic formes and the formes that its abilities select.
pub(super) fn resolve_allowlist(
    names: &[SpannedText],
    game: &Game,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<SpeciesId> {
    let dex = game.get_dex();
    let mut ids = IndexSet::<_, foldhash::fast::RandomState>::default();
    for name in names {
        if let Some(forme) = find_listed_forme(name, game) {
            ids.insert(forme.id);
            ids.extend(dex.get_list(forme.cosmetic_formes).iter().copied());
            ids.extend(list_ability_formes(forme.id));
        } else {
            let hint = dex.suggest_names(&name.text, game.list_rows::<Species>().map(|species| species.id));
            let message = format!("there is no species called {}", quote_text(&name.text));
            diagnostics.push(Diagnostic { hint, ..Diagnostic::error(codes::SPECIES, name.span, message) });
        }
    }
    ids.into_iter().collect()
}

/// Reports each listed species that is still banned, which means that the format's game does not have it.
pub(super) fn check_allowlist_availability(names: &[SpannedText], rules: &Rules, diagnostics: &mut Vec<Diagnostic>) {
    for name in names {
        if let Some(species) = find_listed_forme(name, rules.get_game())
            && rules.is_species_banned(species)
        {
            let message = format!("{} is not in this format's game", rules.get_game().get_dex().get_name(species.id));
            let hint = "use a National Dex base for older species, or add it to `unbans`";
            diagnostics.push(Diagnostic::error(codes::SPECIES, name.span, message).with_hint(hint));
        }
    }
}
