//! The binary tables of per-entry data.

use std::iter::{once, repeat};

use super::input::EncoderInput;
use crate::{
    encode::{NarcWriter, write_u16_values},
    species::{context::Sections, data::SpriteSide, entries::EntryKind},
};

const LEVEL_UP_TERMINATOR: u16 = u16::MAX;

/// Appends zeros that are part of the member, unlike the archive's own padding.
fn pad_member(output: &mut Vec<u8>) {
    output.resize(output.len().next_multiple_of(4), 0);
}

pub(super) fn encode_personal_data(input: &EncoderInput<'_>) -> Vec<u8> {
    NarcWriter::encode_items(input.records, |record, output| {
        let data = &record.data;
        let stats = &data.base_stats;
        let evs = &data.ev_yields;
        let ev_yields = [evs.hp, evs.attack, evs.defense, evs.speed, evs.special_attack, evs.special_defense];
        let packed_ev_yields = ev_yields.iter().rev().fold(0, |bits, ev_yield| bits << 2 | u16::from(ev_yield.0));
        output.extend([
            stats.hp.value,
            stats.attack.value,
            stats.defense.value,
            stats.speed.value,
            stats.special_attack.value,
            stats.special_defense.value,
        ]);
        output.extend(data.types.map(|species_type| species_type.to_byte()));
        output.extend([data.catch_rate, data.base_exp_reward]);
        write_u16_values(output, [packed_ev_yields, data.held_items.common.value, data.held_items.rare.value]);
        output.extend([
            data.gender_ratio.value.to_byte(),
            data.hatch_cycles,
            data.base_friendship,
            data.exp_rate.to_byte(),
        ]);
        output.extend(data.egg_groups.map(|egg_group| egg_group.to_byte()));
        output.extend(data.abilities.value.map(|ability| ability.to_byte()));
        output.extend([data.safari_flee_rate, data.body_color.to_byte() | u8::from(data.flip_sprite) << 7, 0, 0]);
        output.extend(data.learnset.by_tm.0.to_le_bytes());
    })
}

pub(super) fn encode_evolutions(input: &EncoderInput<'_>) -> Vec<u8> {
    NarcWriter::encode_items(input.records, |record, output| {
        let evolutions = record.data.evolutions.0.iter();
        let slots = evolutions.map(|evolution| [evolution.method.value, evolution.parameter, evolution.target.value]);
        write_u16_values(output, slots.chain(repeat([0; 3])).take(input.checkout.limits.max_evolution_count).flatten());
        pad_member(output);
    })
}

pub(super) fn encode_level_up_moves(input: &EncoderInput<'_>) -> Vec<u8> {
    NarcWriter::encode_items(input.records, |record, output| {
        let moves = record.data.learnset.by_level.0.iter();
        let packed_moves =
            moves.map(|level_up_move| u16::from(level_up_move.level) << 9 | level_up_move.learned_move.value);
        write_u16_values(output, packed_moves.chain(once(LEVEL_UP_TERMINATOR)));
        pad_member(output);
    })
}

/// Each species has four members. The member for a gender that it does not have is empty.
pub(super) fn encode_sprite_offsets(input: &EncoderInput<'_>) -> Vec<u8> {
    let offsets = input.pokedex_records.iter().flat_map(|record| {
        let has_female = record.sprite_sections.contains(Sections::FEMALE_SPRITE);
        let has_male = record.sprite_sections.contains(Sections::MALE_SPRITE);
        let side_offsets = [&record.sprite.back.y_offset, &record.sprite.front.0.y_offset];
        side_offsets
            .into_iter()
            .flat_map(move |offset| [has_female.then_some(offset.female), has_male.then_some(offset.male)])
    });
    NarcWriter::encode_items(offsets, |offset, output| output.extend(offset))
}

pub(super) fn encode_sprite_animations(input: &EncoderInput<'_>) -> Vec<u8> {
    let write_side = |side: &SpriteSide, output: &mut Vec<u8>| {
        let frames = side
            .frames
            .0
            .iter()
            .map(|frame| [frame.sprite_frame as u8, frame.frame_delay, frame.x_shift as u8, frame.y_shift as u8]);
        output.extend([side.cry_delay, side.animation, side.start_delay]);
        output.extend(frames.chain(repeat([0; 4])).take(input.checkout.limits.max_frame_count).flatten());
    };
    NarcWriter::encode_items([input.pokedex_records], |records, output| {
        for sprite in records.iter().map(|record| &record.sprite) {
            write_side(&sprite.front.0, output);
            write_side(&sprite.back, output);
            output.extend([
                sprite.front.0.addl_y_offset as u8,
                sprite.shadow.x_offset as u8,
                sprite.shadow.size.to_byte(),
            ]);
        }
    })
}

pub(super) fn encode_pal_park_data(input: &EncoderInput<'_>) -> Vec<u8> {
    NarcWriter::encode_items([&input.pokedex_records[1..]], |records, output| {
        for show in records.iter().map(|record| &record.data.catching_show) {
            output.extend([
                show.pal_park_land_area.to_byte(),
                show.pal_park_water_area.to_byte(),
                show.catching_points,
                show.rarity,
            ]);
            write_u16_values(output, [show.unused]);
        }
    })
}

/// `pms.narc` is a plain array, despite its extension. A form's value is its own entry index.
pub(super) fn encode_offspring(input: &EncoderInput<'_>) -> Vec<u8> {
    let offspring = input.records.iter().zip(0..=u16::MAX).map(|(record, entry_index)| match record.entry.kind {
        EntryKind::Form => entry_index,
        _ => record.data.offspring.value,
    });
    offspring.flat_map(u16::to_le_bytes).collect()
}
