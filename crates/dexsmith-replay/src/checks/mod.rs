//! Warnings for events that break a clause or cannot happen, and for effects that a script skips.
//!
//! The [`Checker`] sees each protocol message before the battle state applies it. It never changes the log, because a
//! referee may rule otherwise. An ability or item that the script leaves open is assumed to explain an event.

mod checker;
mod clauses;
mod dispatch;
mod effects;
mod missing_events;
mod moves;
mod teams;

pub(crate) use self::checker::{Checker, Syntax};
