//! The ban list entries for one kind of ID, as bit sets.

use dexsmith_dex::{Id, IdSet};

use crate::ban_target::{BanOperator, BanTarget};

/// The status of one target in a ban list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BanStatus {
    /// The list has neither a ban nor an unban for it.
    #[default]
    Unlisted,
    /// `+`, which takes precedence over a ban.
    Unbanned,
    /// `-`
    Banned,
}

/// Why a species, move, item, ability or nature is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BanReason {
    /// It matches this entry of the ban list.
    Entry(BanTarget),
    /// It does not exist in the format's game, or is unobtainable there.
    NotInGame,
}

/// The result of one precedence level of a ban lookup. `None` defers to the next level.
pub(crate) type BanDecision = Option<Result<(), BanReason>>;

impl BanStatus {
    #[inline]
    pub(crate) fn to_decision(self, target: BanTarget) -> BanDecision {
        match self {
            Self::Unlisted => None,
            Self::Unbanned => Some(Ok(())),
            Self::Banned => Some(Err(BanReason::Entry(target))),
        }
    }

    /// Like `to_decision`, but an unban also defers to the next level.
    #[inline]
    pub(crate) fn to_ban_only_decision(self, target: BanTarget) -> BanDecision {
        self.to_decision(target).filter(Result::is_err)
    }
}

/// The IDs of one kind that a format bans, unbans or restricts by name.
#[derive(Clone, Debug, Default)]
pub struct BanSets<I> {
    ids_by_operator: [IdSet<I>; 3],
    /// Most IDs are neither banned nor unbanned, and this set answers for them in one lookup.
    banned_or_unbanned_ids: IdSet<I>,
}

impl<I: Id> BanSets<I> {
    pub(crate) fn insert(&mut self, operator: BanOperator, id: I) {
        self.ids_by_operator[operator as usize].insert(id);
        if operator != BanOperator::Restrict {
            self.banned_or_unbanned_ids.insert(id);
        }
    }

    /// Returns `true` if `id` is listed with `operator`, even if an unban overrides that entry.
    #[inline]
    pub fn has_entry(&self, operator: BanOperator, id: I) -> bool {
        self.ids_by_operator[operator as usize].contains(id)
    }

    /// Returns `true` if `id` is listed with `+`.
    #[inline]
    pub fn is_unbanned(&self, id: I) -> bool {
        self.has_entry(BanOperator::Unban, id)
    }

    /// Returns `true` if `id` is listed with `*` and not with `+`.
    #[inline]
    pub fn is_restricted(&self, id: I) -> bool {
        self.has_entry(BanOperator::Restrict, id) && !self.is_unbanned(id)
    }

    /// Returns whether `id` is banned, unbanned or unlisted.
    #[inline]
    pub fn get_status(&self, id: I) -> BanStatus {
        if !self.banned_or_unbanned_ids.contains(id) {
            BanStatus::Unlisted
        } else if self.is_unbanned(id) {
            BanStatus::Unbanned
        } else {
            BanStatus::Banned
        }
    }

    #[inline]
    pub(crate) fn get_decision(&self, id: I, create_target: fn(I) -> BanTarget) -> BanDecision {
        self.get_status(id).to_decision(create_target(id))
    }
}
