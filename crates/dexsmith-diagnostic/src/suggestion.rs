//! Suggestions for a misspelled name.

use std::fmt::Display;

use crate::format_list;

const MAX_SUGGESTION_COUNT: usize = 3;
const MAX_EDIT_DISTANCE: usize = 3;
/// An input of at least this many bytes also matches the names that start with it.
const MIN_PREFIX_LENGTH: usize = 5;
/// The edit distance assigned to a prefix match, however many bytes are missing.
const MAX_PREFIX_DISTANCE: usize = 2;

/// Returns up to three candidates with the smallest edit distance to `input`, if that distance is small.
///
/// Each candidate is paired with its name, which the caller has normalized in the same way as `input`.
pub fn find_closest_matches<'a, T>(input: &str, candidates: impl IntoIterator<Item = (&'a str, T)>) -> Vec<T> {
    let mut max_distance = (input.len() / 3).clamp(1, MAX_EDIT_DISTANCE);
    let mut matches = Vec::new();
    let input_mask = compute_byte_mask(input);
    for (name, candidate) in candidates {
        let distance = if input.len() >= MIN_PREFIX_LENGTH && name.starts_with(input) {
            (name.len() - input.len()).min(MAX_PREFIX_DISTANCE)
        } else if name.len().abs_diff(input.len()) > max_distance
            || (compute_byte_mask(name) ^ input_mask).count_ones() as usize > 2 * max_distance
        {
            continue;
        } else {
            strsim::osa_distance(input, name)
        };
        if distance < max_distance {
            max_distance = distance;
            matches.clear();
        }
        if distance == max_distance && distance < input.len() && matches.len() < MAX_SUGGESTION_COUNT {
            matches.push(candidate);
        }
    }
    matches
}

/// Returns the set of bytes in `text`, modulo 64. One edit changes at most two bits, which excludes most candidates.
fn compute_byte_mask(text: &str) -> u64 {
    text.bytes().fold(0, |mask, byte| mask | 1 << (byte % 64))
}

/// Returns `did you mean A or B?`, or `None` if `names` is empty.
pub fn format_suggestion(names: impl IntoIterator<Item = impl Display>) -> Option<String> {
    let names = format_list(names, "or");
    (!names.is_empty()).then(|| format!("did you mean {names}?"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_similar_names() {
        let find_matches =
            |input| find_closest_matches(input, ["cart", "card", "carpet", "horse"].map(|name| (name, name)));
        assert_eq!(find_matches("hrose"), ["horse"]);
        assert_eq!(find_matches("carx"), ["cart", "card"]);
        assert_eq!(find_matches("carpe"), ["carpet"]);
        assert!(find_matches("zebra").is_empty());
        assert!(find_matches("").is_empty());
    }
}
