//! Edits to the example checkout, and the outputs and diagnostics that they produce.

#![cfg(test)]

mod build_result;
mod diagnostics;
mod fixture;
mod old_layout;
mod outputs;
mod schemas;
mod unplayable_data;
