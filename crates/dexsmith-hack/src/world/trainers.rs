//! Reads the trainers' files.

use dexsmith_species::{
    TaskRunner,
    constants::{Constant, Constants, lists},
    decode::{ConstantName, FileDecoder, IgnoreUnknownKeys, Nullable, NumberOrName},
    json_object,
    source::SourceReader,
};

use super::constant_lists::{AiFlags, MessageTypes, TRAINER_CLASSES, TRAINERS, TrainerClasses};
use crate::names::to_title_case;

const CLASS_GENDER_PATH: &str = "include/data/trainer_class_genders.h";
/// Retail's female classes whose names do not say so.
const RETAIL_FEMALE_CLASSES: &str = "LASS PICNICKER AROMA_LADY TWINS BATTLE_GIRL COWGIRL POKE_KID WAITRESS BIRD_KEEPER \
    LADY SOCIALITE BEAUTY ELITE_FOUR_BERTHA CHAMPION_CYNTHIA COMMANDER_MARS LEADER_GARDENIA LEADER_MAYLENE \
    LEADER_FANTINA LEADER_CANDICE PARASOL_LADY REPORTER IDOL COMMANDER_JUPITER COMMANDER_SATURN TRAINER_CHERYL \
    TRAINER_MARLEY TRAINER_MIRA MAID HALL_MATRON ARCADE_STAR";

json_object! {
    /// A trainer's file.
    TrainerData for IgnoreUnknownKeys {
        /// The name.
        name: String,
        /// The class, such as TRAINER_CLASS_HIKER.
        class: Constant<TrainerClasses>,
        /// The items that the trainer uses in battle.
        items: Vec<Constant<lists::Items>>,
        /// The AI flags.
        ai_flags: Vec<ConstantName<AiFlags>>,
        /// Whether the battle is a double battle.
        double_battle: bool,
        /// The party.
        party: Vec<PartyMember>,
        /// The dialogue.
        messages: Option<Vec<TrainerMessage>>,
    }
}

json_object! {
    /// A line of a trainer's dialogue.
    TrainerMessage for IgnoreUnknownKeys {
        /// When it is shown.
        kind as "type": ConstantName<MessageTypes>,
    }
}

json_object! {
    /// A trainer's Pokémon.
    PartyMember for IgnoreUnknownKeys {
        /// The species.
        species: Constant<lists::Species>,
        /// The form number, or in some forks a constant such as ROTOM_FORM_HEAT.
        form: NumberOrName,
        /// The level.
        level: u16,
        /// The held item, or null.
        item: Nullable<Constant<lists::Items>>,
        /// The moves, or null for the last four level-up moves.
        moves: Nullable<Vec<Constant<lists::Moves>>>,
        /// The IVs, scaled from 0 to 255.
        iv_scale: Option<u16>,
        /// The name of iv_scale in older checkouts.
        power: Option<u16>,
    }
}

impl PartyMember {
    pub fn get_iv_scale(&self) -> u16 {
        self.iv_scale.or(self.power).unwrap_or(0)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Trainer {
    /// The file's name without its extension, such as `leader_roark`.
    pub name: String,
    pub number: u16,
    pub class_name: String,
    pub is_female: bool,
    pub data: TrainerData,
}

impl Trainer {
    pub fn get_path(&self) -> String {
        build_trainer_path(&self.name)
    }

    /// Returns the file's name as a heading, such as `Leader Roark`.
    pub fn format_title(&self) -> String {
        to_title_case(&self.name, "")
    }

    pub fn get_iv_scale_key(&self) -> &'static str {
        if self.data.party.iter().any(|member| member.power.is_some()) { "power" } else { "iv_scale" }
    }

    /// The first member determines whether the party's moves are stored.
    pub fn has_custom_moves(&self) -> bool {
        self.data.party.first().is_some_and(|member| member.moves.0.is_some())
    }

    /// The first member determines whether the party's items are stored.
    pub fn has_held_items(&self) -> bool {
        self.data.party.first().is_some_and(|member| member.item.0.is_some())
    }
}

pub(crate) fn build_trainer_path(trainer_name: &str) -> String {
    format!("res/trainers/data/{trainer_name}.json")
}

/// Returns the trainers whose files exist and are valid.
pub(super) fn read_trainers(
    constants: &Constants,
    reader: &mut SourceReader<'_>,
    executor: &impl TaskRunner,
) -> Vec<Trainer> {
    let gender_table = reader.read_optional_text(CLASS_GENDER_PATH).map(|text| text.replace(char::is_whitespace, ""));
    let is_female_class = |class: &str| match &gender_table {
        Some(table) => table.contains(&format!("[{class}]=GENDER_FEMALE")),
        None => {
            let suffix = class.strip_prefix("TRAINER_CLASS_").unwrap_or(class);
            suffix.contains("FEMALE") || RETAIL_FEMALE_CLASSES.split(' ').any(|name| name == suffix)
        }
    };
    let decoder = FileDecoder::new(constants, IgnoreUnknownKeys);
    let has_classes = constants.has_list(&TRAINER_CLASSES);
    let trainer_constants: Vec<_> =
        constants.list_values(&TRAINERS).filter(|&(_, number)| has_classes && number != 0).collect();
    let trainers = reader.read_items(&trainer_constants, executor, |&(constant, number), reader| {
        let name = constant.strip_prefix("TRAINER_").unwrap_or(constant).to_ascii_lowercase();
        let decoded = decoder.decode_optional_file::<TrainerData>(&build_trainer_path(&name), reader)?;
        let class = decoded.value.class.get_name(constants);
        let class_name = to_title_case(class, "TRAINER_CLASS_");
        decoded.is_valid.then(|| Trainer {
            name,
            number,
            class_name,
            is_female: is_female_class(class),
            data: decoded.value,
        })
    });
    trainers.into_iter().flatten().collect()
}
