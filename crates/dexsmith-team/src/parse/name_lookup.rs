//! Looks up names as other tools and people write them.

use dexsmith_dex::{AbilityId, Dex, Id, ItemId, MoveId, NatureId, SpeciesId, TypeId};

use super::{forme_words::find_forme_in_words, keywords::is_language_code};
use crate::text::{is_space, matches_keyword, split_words, to_keyword_id, trim_spaces};

/// Longer text is not a name, even with its forme in words.
const MAX_NAME_BYTES: usize = 80;

/// Finds a name that may have a list number, a constant's prefix, a forme in words or a nature's stat changes.
#[inline]
pub fn find_name<I: Id>(text: &str, dex: &Dex) -> Option<I> {
    dex.find_id(text).or_else(|| find_decorated_name(text, dex))
}

#[cold]
fn find_decorated_name<I: Id>(text: &str, dex: &Dex) -> Option<I> {
    if text.len() > MAX_NAME_BYTES {
        return None;
    }
    let mut name = strip_constant_prefix::<I>(strip_list_number(text));
    if I::KIND == NatureId::KIND {
        name = strip_nature_description(name);
    }
    if I::KIND != SpeciesId::KIND {
        return dex.find_id(name);
    }
    if let Some((species_name, last_word)) = name.rsplit_once(is_space)
        && is_language_code(last_word)
    {
        name = species_name;
    }
    dex.find_id(name).or_else(|| dex.find_exact_id(dex.get_id_name(find_forme_in_words(name, dex)?)))
}

/// Returns `true` if `text` names a move, an item, an ability, a nature or a type.
pub fn is_non_species_name(text: &str, dex: &Dex) -> bool {
    dex.find_id::<MoveId>(text).is_some()
        || dex.find_id::<ItemId>(text).is_some()
        || dex.find_id::<AbilityId>(text).is_some()
        || dex.find_id::<NatureId>(text).is_some()
        || dex.find_id::<TypeId>(text).is_some()
}

/// Returns `true` for the placeholders of an empty field, such as `No Item` and `MOVE_NONE`.
pub fn is_placeholder<I: Id>(text: &str) -> bool {
    let unprefixed = strip_constant_prefix::<I>(text);
    (unprefixed.len() < text.len() && unprefixed == "NONE")
        || (I::KIND == ItemId::KIND && (matches_keyword(text, "noitem") || matches_keyword(text, "none")))
        || (I::KIND == AbilityId::KIND && matches_keyword(text, "selectability"))
}

/// Removes a leading `1.`, `2)`, `#3` or `4 -`.
pub fn strip_list_number(text: &str) -> &str {
    let from_digits = text.trim_start_matches(['#', '(', ' ']);
    let after_digits = from_digits.trim_start_matches(|character: char| character.is_ascii_digit());
    let rest = after_digits.trim_start_matches(|character| is_space(character) || ".):-–".contains(character));
    let has_number = after_digits.len() < from_digits.len() && rest.len() < after_digits.len();
    if has_number && !rest.is_empty() { rest } else { text }
}

/// Removes the prefix that the decompilation projects give a constant of this kind, such as `SPECIES_`.
fn strip_constant_prefix<I: Id>(text: &str) -> &str {
    let prefixes = [
        (SpeciesId::KIND, "SPECIES_"),
        (MoveId::KIND, "MOVE_"),
        (ItemId::KIND, "ITEM_"),
        (AbilityId::KIND, "ABILITY_"),
        (NatureId::KIND, "NATURE_"),
        (TypeId::KIND, "TYPE_"),
    ];
    let prefix = prefixes.into_iter().find(|(kind, _)| *kind == I::KIND);
    prefix.and_then(|(_, prefix)| text.strip_prefix(prefix)).unwrap_or(text)
}

/// Returns the first word of `Jolly (+Spe, -SpA)` or `Jolly Nature`.
fn strip_nature_description(text: &str) -> &str {
    let name = trim_spaces(text.split(['(', '[', '+']).next().unwrap_or(text));
    match name.rsplit_once(is_space) {
        Some((nature_name, last_word)) if matches_keyword(last_word, "nature") => nature_name,
        _ => name,
    }
}

/// Returns `true` if the ids differ by one edit, or by two if `id` is long.
pub fn is_similar_id(id: &str, other_id: &str) -> bool {
    let max_distance = match id.len() {
        ..3 => return false,
        3..7 => 1,
        _ => 2,
    };
    id.len().abs_diff(other_id.len()) <= max_distance && strsim::osa_distance(id, other_id) <= max_distance
}

/// Finds the name that `text` is most likely a misspelling of. It searches every name of the kind.
#[cold]
pub fn find_similar_name<I: Id>(text: &str, dex: &Dex) -> Option<I> {
    if text.len() > MAX_NAME_BYTES {
        return None;
    }
    let id = to_keyword_id(strip_constant_prefix::<I>(strip_list_number(text)));
    let candidates = dexsmith_diagnostic::find_closest_matches(
        &id,
        dex.list_ids::<I>().map(|candidate| (dex.get_id_name(candidate), candidate)),
    );
    // `Garchomp HO` is a title that contains a name, not a misspelling of that name.
    let is_word_of_text = |candidate| split_words(text).any(|word| dex.find_id::<I>(word) == Some(candidate));
    // An added space counts as an edit, so that `Good Luck` is not a misspelling of Golduck.
    let is_similar = |candidate| {
        let has_added_space =
            split_words(strip_list_number(text)).count() > dex.get_name(candidate).split([' ', '-']).count();
        is_similar_id(&id, dex.get_id_name(candidate))
            && !(has_added_space && strsim::osa_distance(&id, dex.get_id_name(candidate)) > 1)
    };
    candidates.into_iter().find(|&candidate| is_similar(candidate) && !is_word_of_text(candidate))
}

/// Splits `text` into moves that only spaces separate, as in a list copied from a web page. Every word must be used.
#[cold]
pub fn split_move_run<'a>(text: &'a str, dex: &Dex) -> Option<Vec<&'a str>> {
    const MAX_WORDS_PER_MOVE: usize = 4;
    const MAX_WORD_COUNT: usize = 24;
    let word_ranges: Vec<_> =
        split_words(text).take(MAX_WORD_COUNT + 1).filter_map(|word| text.substr_range(word)).collect();
    if word_ranges.len() > MAX_WORD_COUNT {
        return None;
    }
    // The element at each index is the shortest list of moves that covers that many words.
    let mut lists: Vec<Option<Vec<&str>>> = vec![Some(Vec::new())];
    for end_index in 1..=word_ranges.len() {
        let extend_list = |start_index: usize| {
            let list = lists[start_index].as_ref()?;
            let name = &text[word_ranges[start_index].start..word_ranges[end_index - 1].end];
            let is_move = dex.find_id::<MoveId>(name).is_some_and(|id| matches_keyword(name, dex.get_id_name(id)));
            is_move.then(|| [list.as_slice(), &[name]].concat())
        };
        let shortest_list =
            (end_index.saturating_sub(MAX_WORDS_PER_MOVE)..end_index).filter_map(extend_list).min_by_key(Vec::len);
        lists.push(shortest_list);
    }
    lists.pop()?.filter(|list| !list.is_empty())
}
