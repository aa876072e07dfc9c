//! Correction of a misspelled key, clause or name that has exactly one close match.

/// Returns the only candidate that `input` is a misspelling of. `input` and the candidates' texts are in lowercase.
///
/// This is stricter than a suggestion, because the result is used without confirmation: one edit, or two in a long
/// word. A different first letter (`game` for `name`) or a negation (`noinverse`) makes a different word.
#[cold]
pub(crate) fn find_intended<'a, T: PartialEq>(
    input: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Option<T> {
    let max_distance = match input.len() {
        ..4 => return None,
        10.. if !input.starts_with("no") => 2,
        _ => 1,
    };
    let mut matches = candidates.into_iter().filter(|(text, _)| {
        let has_other_initial = text.len() == input.len() && text.get(1..) == input.get(1..);
        text.len().abs_diff(input.len()) <= max_distance
            && !has_other_initial
            && strsim::osa_distance(input, text) <= max_distance
    });
    let (_, first) = matches.next()?;
    matches.all(|(_, other)| other == first).then_some(first)
}
