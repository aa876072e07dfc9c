//! The addon of the Node package. `src/native.ts` declares it, and `src/` wraps it.

// `json!` recurses once for each token of a species record.
#![recursion_limit = "256"]

mod batch_lists;
mod batch_output;
mod bulk;
mod conversions;
mod decode_team;
mod dex_view;
pub mod documents;
mod encode_team;
mod format_object;
mod hack_workflow;
mod repairer;
mod showdown_dex;
mod showdown_formats;
mod showdown_records;
mod team_generator;
mod teams;
mod validator;
pub mod workspace;
