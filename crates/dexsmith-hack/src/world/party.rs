//! Derives a trainer's Pokémon as `TrainerData_BuildParty` does.

use super::trainers::{PartyMember, Trainer};
use crate::{hack::Hack, names::to_title_case};
use dexsmith_dex::Gender;
use dexsmith_species::decode::NumberOrName;

pub(crate) const MAX_PARTY_SIZE: usize = 6;
pub(crate) const MAX_MOVE_COUNT: usize = 4;
pub(crate) const MAX_IV: u32 = 31;
pub(crate) const MAX_IV_SCALE: u32 = 255;
/// The low byte of the personality value, for each gender of the trainer's class.
const FEMALE_PERSONALITY_BYTE: u32 = 120;
const MALE_PERSONALITY_BYTE: u32 = 136;
const NATURE_NAMES: [&str; 25] = [
    "Hardy", "Lonely", "Brave", "Adamant", "Naughty", "Bold", "Docile", "Relaxed", "Impish", "Lax", "Timid", "Hasty",
    "Serious", "Jolly", "Naive", "Modest", "Mild", "Quiet", "Bashful", "Rash", "Calm", "Gentle", "Sassy", "Careful",
    "Quirky",
];

/// A trainer's Pokémon in battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DerivedMember {
    /// The index of the species, not of its form.
    pub species_index: usize,
    /// The name, with the form's suffix.
    pub species_name: String,
    pub level: u16,
    pub item_name: Option<String>,
    pub ability_name: Option<String>,
    pub nature_name: &'static str,
    pub gender: Option<Gender>,
    /// In Showdown's order.
    pub ivs: [u8; 6],
    pub move_numbers: Vec<u16>,
}

impl DerivedMember {
    /// Returns one number if all IVs are equal, and otherwise all six.
    pub fn format_ivs(&self) -> String {
        if self.ivs == [self.ivs[0]; 6] { self.ivs[0].to_string() } else { self.ivs.map(|iv| iv.to_string()).join("/") }
    }
}

/// The game's linear congruential generator.
struct GameRng(u32);

impl GameRng {
    fn generate_u16(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(1_103_515_245).wrapping_add(24_691);
        self.0 >> 16
    }
}

impl Hack {
    /// Omits the members that are not a species.
    pub(crate) fn derive_party(&self, trainer: &Trainer) -> Vec<DerivedMember> {
        trainer
            .data
            .party
            .iter()
            .take(MAX_PARTY_SIZE)
            .filter_map(|member| self.derive_member(trainer, member))
            .collect()
    }

    /// The game sets the form last, so the ability and the default moves are those of form 0.
    pub(crate) fn derive_member(&self, trainer: &Trainer, member: &PartyMember) -> Option<DerivedMember> {
        let species_index = self.find_species_index(member.species.value)?;
        let species = &self.species[species_index];
        let seed =
            [member.get_iv_scale(), member.level, member.species.value, trainer.number].map(u32::from).iter().sum();
        let mut rng = GameRng(seed);
        let random_value = (0..trainer.data.class.value).fold(seed, |_, _| rng.generate_u16());
        let low_byte = if trainer.is_female { FEMALE_PERSONALITY_BYTE } else { MALE_PERSONALITY_BYTE };
        let personality = (random_value << 8) + low_byte;
        let gender = match species.get_gender_ratio().fixed_gender {
            Some(Gender::Genderless) => None,
            Some(gender) => Some(gender),
            None if u32::from(species.data.gender_ratio.value.value) > low_byte => Some(Gender::Female),
            None => Some(Gender::Male),
        };
        let move_numbers = if trainer.has_custom_moves() {
            let moves = member.moves.0.iter().flatten().take(MAX_MOVE_COUNT);
            moves.map(|constant| constant.value).filter(|&number| number != 0).collect()
        } else {
            self.list_default_moves(species_index, member.level)
        };
        // Both low bytes are even, which selects the first ability.
        let ability_number = species.data.abilities.value[0].value;
        Some(DerivedMember {
            species_index,
            species_name: self
                .list_form_names(species_index)
                .into_iter()
                .nth(self.resolve_form_number(species_index, member))
                .unwrap_or_else(|| species.name.name.clone()),
            level: member.level,
            item_name: member
                .item
                .0
                .filter(|_| trainer.has_held_items())
                .and_then(|item| self.describe_item(item.value)),
            ability_name: self.abilities.find_name(ability_number).map(String::from),
            nature_name: NATURE_NAMES[personality as usize % NATURE_NAMES.len()],
            gender,
            ivs: derive_ivs(member.get_iv_scale(), personality, &mut rng),
            move_numbers,
        })
    }

    /// A constant that ends with no registered form's name, such as `ROTOM_FORM_BASE`, is form 0.
    pub(crate) fn resolve_form_number(&self, species_index: usize, member: &PartyMember) -> usize {
        match &member.form {
            NumberOrName::Number(number) => (*number).into(),
            NumberOrName::Name(constant) => {
                let form_names = self.checkout.list_form_names(&self.species[species_index].entry.directory);
                let suffix = constant.rsplit("_FORM_").next().unwrap_or(constant).to_ascii_lowercase();
                let is_match = |name: &&str| name.split('_').zip(suffix.split('_')).all(|(left, right)| left == right);
                form_names.iter().position(is_match).map_or(0, |index| index + 1)
            }
        }
    }

    /// Returns the last four distinct level-up moves before the first one above `level`.
    pub(crate) fn list_default_moves(&self, species_index: usize, level: u16) -> Vec<u16> {
        let level_up_moves = self.species[species_index].data.learnset.by_level.0.iter();
        let mut move_numbers = Vec::new();
        for entry in level_up_moves.take_while(|entry| u16::from(entry.level) <= level) {
            if entry.learned_move.value != 0 && !move_numbers.contains(&entry.learned_move.value) {
                move_numbers.push(entry.learned_move.value);
                move_numbers.drain(..move_numbers.len().saturating_sub(MAX_MOVE_COUNT));
            }
        }
        move_numbers
    }

    /// Returns the name of each form of a species, indexed by form number.
    pub(crate) fn list_form_names(&self, species_index: usize) -> Vec<String> {
        let species = &self.species[species_index];
        let forms = self.checkout.list_form_names(&species.entry.directory).into_iter().map(|form_name| {
            let suffix = match form_name {
                "east_sea" => "East".into(),
                "exc" => "Exclamation".into(),
                "que" => "Question".into(),
                _ => to_title_case(form_name, "").replace(' ', "-"),
            };
            format!("{}-{suffix}", species.name.name)
        });
        std::iter::once(species.name.name.clone()).chain(forms).collect()
    }
}

/// A scaled value that exceeds the maximum IV makes the game generate the IVs, after a trainer ID that is not shiny.
fn derive_ivs(iv_scale: u16, personality: u32, rng: &mut GameRng) -> [u8; 6] {
    let iv = (u32::from(iv_scale) * MAX_IV / MAX_IV_SCALE) as u8;
    if u32::from(iv) <= MAX_IV {
        return [iv; 6];
    }
    while rng.generate_u16() ^ rng.generate_u16() ^ (personality >> 16) ^ (personality & 0xffff) < 8 {}
    let mut generate_three_ivs = || {
        let bits = rng.generate_u16();
        [0, 5, 10].map(|shift| (bits >> shift & MAX_IV) as u8)
    };
    let [hp, attack, defense] = generate_three_ivs();
    let [speed, special_attack, special_defense] = generate_three_ivs();
    [hp, attack, defense, special_attack, special_defense, speed]
}
