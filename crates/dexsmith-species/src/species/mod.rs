//! The species compiler.

pub mod data;

pub(crate) mod build;
pub(crate) mod checkout;
pub(crate) mod entries;
pub(crate) mod entry_files;
pub(crate) mod old_layout;
pub(crate) mod outputs;
pub(crate) mod paths;
pub(crate) mod registries;
pub(crate) mod schema;

mod charset;
mod context;
mod limits;
mod quirks;
mod unlisted;
