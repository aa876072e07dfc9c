//! The options of Showdown's `validateTeam`.

use dexsmith_dex::Dex;
use dexsmith_team::Set;

/// Options for [`Validator::validate_with_options`](crate::Validator::validate_with_options).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ValidateOptions {
    /// `removeNicknames`: after each set is validated, its nickname becomes its base species' name and any Unown becomes
    /// Unown A. Cross Evolution and Frantic Fusions keep a nickname that names a species.
    pub remove_nicknames: bool,
    /// `skipSets`: sets that are neither validated nor normalized. Team-wide clauses still see them.
    pub skip_sets: Vec<SkippedSet>,
    /// Validates each set separately, as `validateSet` does: the team size and team-wide clauses are not checked.
    pub skip_team_checks: bool,
}

/// One entry of `skipSets`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SkippedSet {
    /// The set's nickname, or its species' name if it has no nickname.
    pub name: String,
    /// What the set contributes to team-wide combination bans, such as `ability:drizzle` or `move:batonpass`.
    pub ban_keys: Vec<String>,
}

impl ValidateOptions {
    #[inline]
    pub(crate) fn find_skipped_set(&self, set: &Set, dex: &Dex) -> Option<&SkippedSet> {
        self.skip_sets.iter().find(|skipped_set| skipped_set.name == get_packed_name(set, dex))
    }
}

/// Returns the name that `set` has after a round trip through packed text.
pub(crate) fn get_packed_name<'a>(set: &'a Set, dex: &'a Dex) -> &'a str {
    if set.nickname.is_empty() { set.species.get_text(dex) } else { &set.nickname }
}
