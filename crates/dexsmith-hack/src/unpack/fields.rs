//! The layout of each kind of record. Each function is the inverse of one of the compiler's encoders.

use std::collections::BTreeSet;

use dexsmith_species::{
    Checkout, Entry,
    constants::lists,
    data::{Measurement, ParameterKind, PokedexData},
    decode::Spanned,
};
use serde_json::{Value, json};

use super::record::{ConstantNames, Encoding, RecordReader};
use crate::{edit::Document, tables::normalize_machine_name};

const STAT_KEYS: [&str; 6] = ["hp", "attack", "defense", "speed", "special_attack", "special_defense"];
const LEVEL_UP_TERMINATOR: u16 = u16::MAX;
const MACHINE_BIT_COUNT: usize = 128;

/// One record, and the document that receives it.
pub(super) struct RecordTarget<'a, 'b> {
    pub reader: RecordReader<'a>,
    pub document: &'a mut Document,
    pub entry: &'a Entry,
    pub checkout: &'a Checkout,
    pub names: &'a mut ConstantNames<'b>,
}

impl RecordTarget<'_, '_> {
    pub fn read_fields(&mut self, parent_pointer: &str, fields: &[(&str, Encoding)]) -> Result<(), String> {
        self.reader.read_fields(parent_pointer, fields, self.document, self.names)
    }

    fn get_elements(&self, pointer: &str) -> Vec<Value> {
        self.document.get_value(pointer).as_array().cloned().unwrap_or_default()
    }

    pub fn read_personal_data(&mut self) -> Result<(), String> {
        let create_pair = |list| [("0", Encoding::from_list(list, 8)), ("1", Encoding::from_list(list, 8))];
        self.read_fields("/base_stats", &STAT_KEYS.map(|key| (key, Encoding::BYTE)))?;
        self.read_fields("/types", &create_pair(&lists::TYPES))?;
        self.read_fields("", &[("catch_rate", Encoding::BYTE), ("base_exp_reward", Encoding::BYTE)])?;
        self.read_fields("/ev_yields", &STAT_KEYS.map(|key| (key, Encoding::Unsigned { bit_count: 2 })))?;
        self.reader.read_bits(4)?;
        self.read_fields("/held_items", &["common", "rare"].map(|key| (key, Encoding::from_list(&lists::ITEMS, 16))))?;
        self.read_fields("", &[("gender_ratio", Encoding::from_list(&lists::GENDER_RATIOS, 8))])?;
        self.read_fields("", &[("hatch_cycles", Encoding::BYTE), ("base_friendship", Encoding::BYTE)])?;
        self.read_fields("", &[("exp_rate", Encoding::from_list(&lists::EXP_RATES, 8))])?;
        self.read_fields("/egg_groups", &create_pair(&lists::EGG_GROUPS))?;
        self.read_fields("/abilities", &create_pair(&lists::ABILITIES))?;
        self.read_fields("", &[("safari_flee_rate", Encoding::BYTE)])?;
        self.read_fields(
            "",
            &[("body_color", Encoding::from_list(&lists::COLORS, 7)), ("flip_sprite", Encoding::Flag)],
        )?;
        self.reader.read_u16()?;
        self.read_machines()
    }

    fn read_machines(&mut self) -> Result<(), String> {
        const POINTER: &str = "/learnset/by_tm";
        let machine_names = self.checkout.list_machine_names();
        let mut machines = Vec::new();
        for machine_index in 0..MACHINE_BIT_COUNT {
            if self.reader.read_bits(1)? == 1 {
                let create_error =
                    || format!("machine number {} exceeds the checkout's {}", machine_index + 1, machine_names.len());
                machines.push(machine_names.get(machine_index).ok_or_else(create_error)?.clone());
            }
        }
        // The mask has no order and no repeats, so an equivalent list is kept.
        let old_machines = self.get_elements(POINTER);
        let old_names: BTreeSet<_> =
            old_machines.iter().filter_map(Value::as_str).filter_map(normalize_machine_name).collect();
        if old_names != machines.iter().cloned().collect() {
            self.document.set_value(POINTER, machines);
        }
        Ok(())
    }

    pub fn read_level_up_moves(&mut self) -> Result<(), String> {
        const POINTER: &str = "/learnset/by_level";
        let mut moves = Vec::new();
        loop {
            let packed_move = self.reader.read_u16()?;
            if packed_move == LEVEL_UP_TERMINATOR {
                break;
            }
            let max_count = self.checkout.get_max_level_up_move_count();
            if moves.len() == max_count {
                return Err(format!("it has more than {max_count} level-up moves; raise MAX_LEARNSET_ENTRIES"));
            }
            let old_name = &self.document.get_value(POINTER)[moves.len()][1];
            moves.push(json!([
                packed_move >> 9,
                self.names.resolve_number(&lists::MOVES, packed_move & 511, old_name)?
            ]));
        }
        self.document.set_value(POINTER, moves);
        Ok(())
    }

    pub fn read_evolutions(&mut self) -> Result<(), String> {
        let old_evolutions = self.get_elements("/evolutions");
        let mut slots = Vec::new();
        for _ in 0..self.checkout.get_max_evolution_count() {
            slots.push([self.reader.read_u16()?, self.reader.read_u16()?, self.reader.read_u16()?]);
        }
        let is_explicitly_unused = |index: usize| old_evolutions.get(index).is_some_and(|old| old[0] == "EVO_NONE");
        while slots.last() == Some(&[0; 3]) && !is_explicitly_unused(slots.len() - 1) {
            slots.pop();
        }
        let mut evolutions = Vec::new();
        for (index, slot) in slots.into_iter().enumerate() {
            evolutions.push(self.convert_evolution(slot, old_evolutions.get(index).unwrap_or(&Value::Null))?);
        }
        self.document.set_value("/evolutions", evolutions);
        Ok(())
    }

    fn convert_evolution(&mut self, [method, parameter, target]: [u16; 3], old_tuple: &Value) -> Result<Value, String> {
        let method = self.names.resolve_number(&lists::EVOLUTION_METHODS, method, &old_tuple[0])?;
        let target = self.names.resolve_number(&lists::SPECIES, target, &Value::Null)?;
        let kind = method.as_str().and_then(ParameterKind::from_method_name).unwrap_or(ParameterKind::Any);
        // For a method that the hack added, only the existing tuple tells the parameter's type.
        let old_parameter =
            if old_tuple[0] == method && !old_tuple[2].is_null() { &old_tuple[1] } else { &Value::Null };
        let old_list = old_parameter.as_str().and_then(|name| self.names.constants.find_defining_list(name));
        Ok(match kind.get_list().or(old_list) {
            Some(list) => json!([method, self.names.resolve_number(list, parameter, old_parameter)?, target]),
            None if kind == ParameterKind::None => json!([method, target]),
            None if kind == ParameterKind::Any && parameter == 0 && old_parameter.is_null() => json!([method, target]),
            None => json!([method, parameter, target]),
        })
    }

    pub fn read_sprite_animations(&mut self) -> Result<(), String> {
        for side_pointer in ["/front", "/back"] {
            self.read_fields(
                side_pointer,
                &["cry_delay", "animation", "start_delay"].map(|key| (key, Encoding::BYTE)),
            )?;
            let pointer = format!("{side_pointer}/frames");
            let old_frames = self.get_elements(&pointer);
            let mut frames = Vec::new();
            for _ in 0..self.checkout.get_max_frame_count() {
                frames.push(self.reader.read_bits(32)?.to_le_bytes());
            }
            while frames.len() > old_frames.len() && frames.last() == Some(&[0; 4]) {
                frames.pop();
            }
            let frames = frames.into_iter().enumerate().map(|(index, [image, delay, x_shift, y_shift])| {
                // Starting from the old frame keeps the order of its keys.
                let mut frame = old_frames.get(index).and_then(Value::as_object).cloned().unwrap_or_default();
                frame.insert("sprite_frame".into(), (image as i8).into());
                frame.insert("frame_delay".into(), delay.into());
                frame.insert("x_shift".into(), (x_shift as i8).into());
                frame.insert("y_shift".into(), (y_shift as i8).into());
                frame
            });
            self.document.set_value(&pointer, frames.collect::<Value>());
        }
        self.read_fields("", &["front/addl_y_offset", "shadow/x_offset"].map(|key| (key, Encoding::SignedByte)))?;
        self.read_fields("/shadow", &[("size", Encoding::from_list(&lists::SHADOW_SIZES, 8))])
    }

    pub fn read_pal_park_data(&mut self) -> Result<(), String> {
        let fields = [
            ("pal_park_land_area", Encoding::from_list(&lists::LAND_AREAS, 8)),
            ("pal_park_water_area", Encoding::from_list(&lists::WATER_AREAS, 8)),
            ("catching_points", Encoding::BYTE),
            ("rarity", Encoding::BYTE),
            ("unused", Encoding::WORD),
        ];
        self.read_fields("/catching_show", &fields)
    }

    /// Reads an entry's values from members 0 to 10 of a Pokédex archive, concatenated.
    pub fn read_pokedex_page(&mut self, page_pointer: &str) -> Result<(), String> {
        let page = self.document.get_value(page_pointer);
        let get_size = |key: &str| Some(Spanned { value: Measurement(page[key].as_f64()?), ..Spanned::default() });
        let old_page = PokedexData {
            height_meters: get_size("height_meters"),
            height_inches: page["height_inches"]
                .as_u64()
                .map(|inches| Spanned { value: inches as u32, ..Spanned::default() }),
            weight_kilograms: get_size("weight_kilograms"),
            weight_pounds: get_size("weight_pounds"),
            ..PokedexData::default()
        };
        for (old_tenths, metric_key, imperial_key) in [
            (old_page.compute_decimetres(), "height_meters", "height_inches"),
            (old_page.compute_hectograms(self.entry), "weight_kilograms", "weight_pounds"),
        ] {
            let tenths = self.reader.read_bits(32)?;
            // The game stores metric values, so only those convert back exactly.
            if tenths != old_tenths
                && let Some(Value::Object(fields)) = self.document.value.pointer_mut(page_pointer)
            {
                let index = fields.keys().position(|key| key == metric_key || key == imperial_key).unwrap_or(0);
                fields.retain(|key, _| key != metric_key && key != imperial_key);
                fields.shift_insert(index, metric_key.into(), (f64::from(tenths) / 10.0).into());
            }
        }
        self.read_fields(page_pointer, &[("body_shape", Encoding::from_list(&lists::BODY_SHAPES, 8))])?;
        let scale_keys = ["trainer_scale_f", "pokemon_scale_f", "trainer_scale_m", "pokemon_scale_m"];
        let position_keys = ["trainer_pos_f", "pokemon_pos_f", "trainer_pos_m", "pokemon_pos_m"];
        self.read_fields(page_pointer, &scale_keys.map(|key| (key, Encoding::WORD)))?;
        self.read_fields(page_pointer, &position_keys.map(|key| (key, Encoding::WORD)))
    }
}
