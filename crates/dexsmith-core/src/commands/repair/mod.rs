//! `fix-team`, `list-options` and suggested fixes.

mod change;
mod job;
mod options;
mod repairer;

pub use self::{
    change::{FixFinder, ProblemFix, SuggestedFix, TeamChange},
    job::{FixJob, FixOutput},
    options::{ListOptionsRequest, ListOptionsResponse, OptionFieldName, RejectedOption},
    repairer::{FixRequest, FixResponse, TeamRepairer},
};
