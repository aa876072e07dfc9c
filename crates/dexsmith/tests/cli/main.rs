//! Integration tests of the command line and the library.

#![cfg(test)]

mod bulk;
mod common;
mod conversion;
mod data;
mod formats;
mod generate;
mod hack;
#[cfg(unix)]
mod import_data;
mod learn;
mod output_files;
mod output_safety;
mod repair;
mod replay;
mod species;
mod streaming;
#[cfg(unix)]
mod update_data;
mod usage;
mod verdicts;
mod workspace_cache;
