//! The problems that validation reports. A problem is a typed value, which is formatted only when it is displayed.

/// Declares one family of violations. Each variant's doc comment is its entry in the manual.
macro_rules! declare_violations {
    ($(#[$doc:meta])* $family:ident { $($(#[doc = $description:literal])+ $code:literal: $variant:ident $({ $($field:ident: $type:ty),+ })?,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant's comment covers its fields")]
        pub enum $family {
            $($(#[doc = $description])+ $variant $({ $($field: $type),+ })?,)+
        }

        impl $family {
            /// The family's codes.
            pub const CODES: &[&dexsmith_diagnostic::Code] =
                &[$(&dexsmith_diagnostic::Code { name: $code, description: concat!($($description),+) }),+];

            /// Returns the code of this violation.
            pub fn get_code(&self) -> &'static dexsmith_diagnostic::Code {
                match self {
                    $(Self::$variant { .. } => &dexsmith_diagnostic::Code { name: $code, description: concat!($($description),+) },)+
                }
            }
        }
    };
}

mod ban;
mod clause;
mod collector;
mod cup;
mod forme;
mod learn;
mod message_context;
mod metagame;
mod name;
mod origin;
mod stat;
mod team;

use std::sync::Arc;

use dexsmith_dex::{AbilityId, ItemId, MoveId, SpeciesId};
use dexsmith_diagnostic::{Code, Diagnostic, Severity, Span};
use dexsmith_team::{SetField, TypedNames};

use self::message_context::{MessageAndHint, MessageContext};
pub use self::{
    ban::BanViolation,
    clause::{ClauseViolation, SharedAttribute},
    cup::{CupViolation, MoveExclusionReason},
    forme::{FormeViolation, HiddenAbilityRestriction},
    learn::{LearnFailureReason, LearnViolation, OriginSummary},
    metagame::{DuplicateKey, EntityUsage, IneligibleReason, MetagameViolation},
    name::NameViolation,
    origin::{OriginCategory, OriginMismatch, OriginViolation},
    stat::StatViolation,
    team::TeamViolation,
};
pub(crate) use self::{
    collector::{Checkpoint, ProblemCollector, insert_in_slot_order},
    message_context::format_spread,
};
use crate::context::ValidationContext;

/// A violation or a warning, and its location.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The violated rule, with its details.
    pub violation: Violation,
    /// The index of the set; `None` for the team as a whole.
    pub slot: Option<usize>,
    /// That set's species, if it is known.
    pub species: Option<SpeciesId>,
    /// The field of that set that causes the problem; `None` for the team as a whole.
    pub field: Option<SetField>,
    /// The source range of `field` or of its illegal alternative. If the input omits the field, it is the range of
    /// the move that constrains the field, or else of the species.
    pub span: Span,
    /// Only an error makes the team illegal.
    pub severity: Severity,
    /// The names that the message uses, if the team was read in another language.
    pub typed_names: Option<Arc<TypedNames>>,
}

impl Problem {
    /// Returns the stable code, such as `banned-move`.
    pub fn get_code(&self) -> &'static str {
        self.violation.get_code().name
    }

    pub(crate) fn to_diagnostic(&self, context: &ValidationContext) -> Diagnostic {
        let MessageAndHint { message, hint } =
            self.violation.format_message(&MessageContext::new(context, self.species));
        let mut diagnostic =
            Diagnostic { severity: self.severity, code: self.violation.get_code(), span: self.span, message, hint };
        if let Some(typed_names) = &self.typed_names {
            typed_names.localize_diagnostic(&mut diagnostic);
        }
        diagnostic
    }
}

/// A species, move, item or ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EntityId {
    /// A species or forme.
    Species(SpeciesId),
    /// A move.
    Move(MoveId),
    /// An item.
    Item(ItemId),
    /// An ability.
    Ability(AbilityId),
}

/// Declares the enum of all families. Each variant's doc comment is its heading in the manual.
macro_rules! declare_families {
    ($name:ident { $($(#[doc = $heading:literal])+ $variant:ident($family:ident),)+ }) => {
        /// A violation of any family.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[doc = $heading])+ $variant($family),)+
        }

        /// Every code that a validator can report, grouped under its family's heading.
        pub const CODES: &[(&str, &[&Code])] = &[$((concat!($($heading),+), $family::CODES)),+];

        impl $name {
            /// Returns the code of this violation.
            pub fn get_code(&self) -> &'static Code {
                match self {
                    $(Self::$variant(violation) => violation.get_code(),)+
                }
            }

            fn format_message(&self, context: &MessageContext<'_>) -> MessageAndHint {
                match self {
                    $(Self::$variant(violation) => violation.format_message(context),)+
                }
            }
        }

        $(impl From<$family> for $name {
            fn from(violation: $family) -> Self {
                Self::$variant(violation)
            }
        })+
    };
}

declare_families! {
    Violation {
        /// Teams, move lists and nicknames
        Team(TeamViolation),
        /// Names
        Name(NameViolation),
        /// Bans
        Ban(BanViolation),
        /// Clauses
        Clause(ClauseViolation),
        /// Formes and abilities
        Forme(FormeViolation),
        /// Levels, EVs and IVs
        Stat(StatViolation),
        /// Learning moves
        Learn(LearnViolation),
        /// Eggs, events and transfers
        Origin(OriginViolation),
        /// Cups and side games
        Cup(CupViolation),
        /// Other Metagames
        Metagame(MetagameViolation),
    }
}
