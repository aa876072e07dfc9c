//! Writers for the game's file formats.

mod c_header;
mod narc;
mod text_bank;

pub use self::{
    c_header::ArrayHeader,
    narc::{NarcWriter, write_u16_values},
    text_bank::{MessageWriter, TextBankWriter},
};
