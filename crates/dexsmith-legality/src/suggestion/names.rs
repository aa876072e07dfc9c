//! Suggests corrections of misspelled names.

use dexsmith_dex::{Ability, Dex, Id, Item, Move, Nature, Row, Species, Type, normalize_name};
use dexsmith_diagnostic::find_closest_matches;
use dexsmith_team::{Name, Set, SetField};

use super::list::SuggestionList;
use crate::{context::ValidationContext, edit::SetEdit, problem::NameViolation};

fn find_similar_names<I: Id>(dex: &Dex, text: &str, candidates: impl Iterator<Item = I>) -> Vec<Name<I>> {
    let id_name: String = normalize_name(text).collect();
    find_closest_matches(&id_name, candidates.map(|id| (dex.get_id_name(id), Name::Known(id))))
}

/// Lists the names in the game's table `R` that are most similar to `text`.
fn find_table_names<R: Row>(context: &ValidationContext, text: &str) -> impl Iterator<Item = Name<R::Id>> + use<R> {
    let dex = context.get_dex();
    let candidates = dex.list_ids::<R::Id>().filter(|&id| context.game.get_row::<R>(id).is_some());
    find_similar_names(dex, text, candidates).into_iter()
}

pub(super) fn suggest_name_edits(
    context: &ValidationContext,
    violation: &NameViolation,
    field: Option<SetField>,
    set: &Set,
    list: &mut SuggestionList,
) {
    match violation {
        NameViolation::UnknownSpecies { name } => {
            list.add_heuristics(find_table_names::<Species>(context, name).map(SetEdit::Species));
        }
        NameViolation::UnknownMove { name } => {
            let Some(SetField::Move(index)) = field else { return };
            list.add_heuristics(find_table_names::<Move>(context, name).map(|name| SetEdit::ReplaceMove(index, name)));
        }
        NameViolation::UnknownItem { name } => {
            list.add_heuristics(find_table_names::<Item>(context, name).map(Some).map(SetEdit::Item));
        }
        NameViolation::UnknownAbility { name } => {
            let species = set.species.get_id().and_then(|id| context.game.get_species(id));
            let slots = species.into_iter().flat_map(|species| species.abilities.0);
            let mut names = find_similar_names(context.get_dex(), name, slots.filter_map(|slot| slot.to_option()));
            if names.is_empty() {
                names.extend(find_table_names::<Ability>(context, name));
            }
            list.add_heuristics(names.into_iter().map(Some).map(SetEdit::Ability));
        }
        NameViolation::UnknownNature { name } => {
            list.add_heuristics(find_table_names::<Nature>(context, name).map(Some).map(SetEdit::Nature));
        }
        NameViolation::InvalidTeraType { name } => {
            list.add_heuristics(find_table_names::<Type>(context, name).map(Some).map(SetEdit::TeraType));
        }
        NameViolation::InvalidHiddenPowerType { name } => {
            list.add_heuristics(find_table_names::<Type>(context, name).map(Some).map(SetEdit::HiddenPower));
        }
        NameViolation::UnknownBall { .. } | NameViolation::EmptyAbilitySlot | NameViolation::AbilityAssumed { .. } => {}
    }
}
