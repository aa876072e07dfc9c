//! Edits to the example checkout, and their effect on the dex, the exported mod and the change list.

#![cfg(test)]

mod battle_data;
mod changes;
mod check;
#[path = "../../../dexsmith-species/tests/compiler/fixture.rs"]
mod checkout_fixture;
mod export;
mod families;
mod fixture;
mod game;
mod names;
mod tables;
mod trainers;
mod unpack;
