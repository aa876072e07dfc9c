//! Challenge Cup and Hackmons Cup, in which every field is random and the level compensates for base stats.

mod challenge;
mod gen1;
mod hackmons;
mod move_pools;
mod set_fields;
mod species_sampling;

pub use self::{
    challenge::ChallengeCup,
    gen1::{Gen1ChallengeCup, Gen1HackmonsCup},
    hackmons::HackmonsCup,
};
