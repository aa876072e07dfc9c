//! The C headers. They contain only integers and names that were validated as C identifiers.

use std::borrow::Cow;

use super::input::EncoderInput;
use crate::{
    encode::ArrayHeader,
    species::{paths::SPECIES_DIRECTORY, quirks::Quirk},
};

const DEFAULT_HEADER: ArrayHeader<'static> = ArrayHeader {
    source_directory: SPECIES_DIRECTORY,
    guard_suffix: "",
    includes: &[],
    declarations: "",
    array_declarator: "",
};

fn format_boolean(value: bool) -> &'static str {
    if value { "TRUE" } else { "FALSE" }
}

pub(super) fn encode_tutorable_moves(input: &EncoderInput<'_>) -> Vec<u8> {
    // Upstream's guard for this header has no `_H`.
    let header = ArrayHeader {
        guard_suffix: "TUTORABLE_MOVES",
        array_declarator: "TeachableMove sTeachableMoves[]",
        ..DEFAULT_HEADER
    };
    let constants = &input.checkout.constants;
    header.encode_rows(input.checkout.get_tutors().iter().map(|tutor| {
        let costs = tutor.get_costs().map(|cost| cost.to_string()).join(", ");
        format!("{{ {}, {costs}, {} }}", tutor.taught_move.get_name(constants), tutor.location.get_name(constants))
    }))
}

pub(super) fn encode_tutor_learnsets(input: &EncoderInput<'_>) -> Vec<u8> {
    let header = ArrayHeader {
        guard_suffix: "SPECIES_LEARNSETS_BY_TUTOR_H",
        includes: &["tutor_movesets.h"],
        array_declarator: "MovesetMask sSpeciesLearnsetsByTutor[MOVESET_MAX]",
        ..DEFAULT_HEADER
    };
    let tutors = input.checkout.get_tutors();
    let format_hex_digit = |nibble: u8| char::from(b"0123456789ABCDEF"[usize::from(nibble)]);
    header.encode_rows(input.records.iter().filter(|record| record.entry.kind.can_battle()).map(|record| {
        let mut mask = vec![0u8; tutors.len().div_ceil(8)];
        for tutor_move in &record.data.learnset.by_tutor {
            if let Some(tutor_index) = tutors.iter().position(|tutor| tutor.taught_move.value == tutor_move.value.value)
            {
                mask[tutor_index / 8] |= 1 << (tutor_index % 8);
            }
        }
        let mut row = String::with_capacity(40 + 6 * mask.len());
        row.extend(["/* ", &record.entry.symbol, " */ { "]);
        for byte in mask {
            row.extend(['0', 'x', format_hex_digit(byte >> 4), format_hex_digit(byte & 15), ',', ' ']);
        }
        row + "}"
    }))
}

pub(super) fn encode_egg_moves(input: &EncoderInput<'_>) -> Vec<u8> {
    let header = ArrayHeader {
        guard_suffix: "SPECIES_EGG_MOVES_H",
        includes: &["constants/species.h", "generated/moves.h"],
        declarations: "#define EGG_MOVES_SPECIES_OFFSET 20000\n#define EGG_MOVES_TERMINATOR 0xFFFF\n",
        array_declarator: "u16 sEggMoves[]",
        ..DEFAULT_HEADER
    };
    let mut rows = Vec::<Cow<'_, str>>::new();
    for record in input.records {
        let Some(egg_moves) = &record.data.learnset.egg_moves else { continue };
        rows.push(["SPECIES_", &record.entry.symbol, " + EGG_MOVES_SPECIES_OFFSET"].concat().into());
        rows.extend(egg_moves.iter().map(|egg_move| egg_move.value.get_name(&input.checkout.constants).into()));
    }
    rows.push("EGG_MOVES_TERMINATOR".into());
    header.encode_rows(rows)
}

pub(super) fn encode_footprint_sizes(input: &EncoderInput<'_>) -> Vec<u8> {
    let header = ArrayHeader {
        guard_suffix: "SPECIES_FOOTPRINT_SIZES_H",
        includes: &["constants/species.h", "generated/footprint_sizes.h", "overlay113/footprint_data.h"],
        array_declarator: "FootprintData sSpeciesFootprints[NATIONAL_DEX_COUNT + 1]",
        ..DEFAULT_HEADER
    };
    header.encode_rows(input.pokedex_records.iter().map(|record| {
        let footprint = &record.data.footprint;
        ["{ ", format_boolean(footprint.has_footprint), ", ", footprint.size.get_name(&input.checkout.constants), " }"]
            .concat()
    }))
}

pub(super) fn encode_footprint_types(input: &EncoderInput<'_>) -> Vec<u8> {
    let header = ArrayHeader {
        guard_suffix: "SPECIES_FOOTPRINT_TYPES_H",
        includes: &["constants/footstep_house.h", "constants/species.h"],
        declarations: "typedef struct FootprintType {\n    u16 type;\n    u16 hasPrint;\n} FootprintType;\n",
        array_declarator: "FootprintType sFootprintTypes[NATIONAL_DEX_COUNT + 1]",
        ..DEFAULT_HEADER
    };
    header.encode_rows(input.pokedex_records.iter().map(|record| {
        let footprint = &record.data.footprint;
        let type_name = footprint.kind.get_name(&input.checkout.constants);
        let has_footprint = footprint.has_footprint || record.entry.quirk == Some(Quirk::AlwaysHasFootprint);
        ["[SPECIES_", &record.entry.symbol, "] = { ", type_name, ", ", format_boolean(has_footprint), " }"].concat()
    }))
}

pub(super) fn encode_icon_palettes(input: &EncoderInput<'_>) -> Vec<u8> {
    let form_lines: String =
        input.checkout.form_icon_constants.iter().map(|constant| format!("    {constant},\n")).collect();
    let header = ArrayHeader {
        guard_suffix: "SPECIES_ICON_PALETTES_H",
        includes: &["constants/species.h"],
        declarations: &format!(
            "enum FormIconIndex {{\n    ICON_EGG = SPECIES_EGG,\n    ICON_MANAPHY_EGG,\n{form_lines}}};\n"
        ),
        array_declarator: "u8 sPokemonIconPaletteIndex[]",
        ..DEFAULT_HEADER
    };
    let palettes = input.records.iter().flat_map(|record| &record.data.icon_palette.0);
    header.encode_rows(palettes.map(|palette| format!("[{}] = {}", palette.icon_constant, palette.palette_number)))
}
