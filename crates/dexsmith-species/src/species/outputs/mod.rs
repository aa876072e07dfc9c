//! The 40 outputs. Each is encoded independently from validated data, so encoding cannot fail.

mod archives;
mod headers;
mod input;
mod pokedex;
mod text_banks;

use self::input::{
    EncoderInput,
    GiratinaForme::{Altered, Origin},
};
use super::{checkout::Checkout, data::LANGUAGES, entry_files::EntryRecord};

/// One file that a build produces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Output {
    /// Its file name, such as `pl_personal.narc`.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// The second parameter is the output's file name.
type OutputEncoder = fn(&EncoderInput<'_>, &str) -> Vec<u8>;

/// In the order of upstream's build file, because ninja expects a depfile to start with that file's first output.
const LANGUAGE_NEUTRAL_OUTPUTS: [(&str, OutputEncoder); 22] = [
    ("pl_personal.narc", |input, _| archives::encode_personal_data(input)),
    ("evo.narc", |input, _| archives::encode_evolutions(input)),
    ("wotbl.narc", |input, _| archives::encode_level_up_moves(input)),
    ("height.narc", |input, _| archives::encode_sprite_offsets(input)),
    ("zukan_data_gira.narc", |input, _| pokedex::encode_pokedex_tables(input, Altered)),
    ("zukan_data.narc", |input, _| pokedex::encode_pokedex_tables(input, Origin)),
    ("ppark.narc", |input, _| archives::encode_pal_park_data(input)),
    ("pl_poke_data.narc", |input, _| archives::encode_sprite_animations(input)),
    ("pms.narc", |input, _| archives::encode_offspring(input)),
    ("tutorable_moves.h", |input, _| headers::encode_tutorable_moves(input)),
    ("species_learnsets_by_tutor.h", |input, _| headers::encode_tutor_learnsets(input)),
    ("species_egg_moves.h", |input, _| headers::encode_egg_moves(input)),
    ("species_footprint_sizes.h", |input, _| headers::encode_footprint_sizes(input)),
    ("species_footprint_types.h", |input, _| headers::encode_footprint_types(input)),
    ("species_icon_palettes.h", |input, _| headers::encode_icon_palettes(input)),
    ("species_name.json", |input, name| text_banks::encode_names(input, name, 30764)),
    ("species_name_with_articles.json", |input, name| text_banks::encode_names_with_articles(input, name, 59681)),
    ("species_category.json", |input, name| {
        text_banks::encode_categories(input, name, 48809, text_banks::ENGLISH_INDEX)
    }),
    ("species_weight.json", |input, name| text_banks::encode_weights(input, name, 25297, Origin)),
    ("species_weight_gira.json", |input, name| text_banks::encode_weights(input, name, 64639, Altered)),
    ("species_height.json", |input, name| text_banks::encode_heights(input, name, 5013, Origin)),
    ("species_height_gira.json", |input, name| text_banks::encode_heights(input, name, 28660, Altered)),
];

/// A text bank that exists once for each of [`LANGUAGES`].
struct LocalizedBank {
    file_stem: &'static str,
    encryption_keys: [u16; 6],
    /// Takes the file name, the encryption key and the language's index.
    encode_bank: fn(&EncoderInput<'_>, &str, u16, usize) -> Vec<u8>,
}

const LOCALIZED_BANKS: [LocalizedBank; 3] = [
    LocalizedBank {
        file_stem: "species_pokedex_entry",
        encryption_keys: [63572, 30030, 30034, 30038, 30042, 30046],
        encode_bank: text_banks::encode_pokedex_entries,
    },
    LocalizedBank {
        file_stem: "species_name_with_natdex_number",
        encryption_keys: [32249, 32242, 32254, 32250, 32230, 32226],
        encode_bank: text_banks::encode_numbered_names,
    },
    LocalizedBank {
        file_stem: "species_category",
        encryption_keys: [22840, 46193, 46205, 46201, 46181, 46177],
        encode_bank: text_banks::encode_categories,
    },
];

/// Validated species data, from which each output is encoded on request.
#[derive(Clone, Debug)]
pub struct Outputs {
    pub(super) checkout: Checkout,
    #[expect(clippy::vec_box, reason = "a record is over a kilobyte, and is moved from another thread")]
    pub(super) records: Vec<Box<EntryRecord>>,
}

impl Outputs {
    /// The number of outputs.
    pub const COUNT: usize = LANGUAGE_NEUTRAL_OUTPUTS.len() + LOCALIZED_BANKS.len() * LANGUAGES.len();

    /// Lists the file names, in index order.
    pub fn list_names() -> impl Iterator<Item = String> {
        let localized_names = LOCALIZED_BANKS
            .iter()
            .flat_map(|bank| LANGUAGES.map(|language| [bank.file_stem, "_", language, ".json"].concat()));
        LANGUAGE_NEUTRAL_OUTPUTS.iter().map(|&(name, _)| name.into()).chain(localized_names)
    }

    /// Encodes the output at `output_index`. Returns `None` if that is not below [`Self::COUNT`].
    pub fn encode_output(&self, output_index: usize) -> Option<Output> {
        let name = Self::list_names().nth(output_index)?;
        let input = EncoderInput::new(&self.checkout, &self.records);
        let bytes = match output_index.checked_sub(LANGUAGE_NEUTRAL_OUTPUTS.len()) {
            None => {
                let (_, encode_output) = LANGUAGE_NEUTRAL_OUTPUTS[output_index];
                encode_output(&input, &name)
            }
            Some(localized_index) => {
                let bank = &LOCALIZED_BANKS[localized_index / LANGUAGES.len()];
                let language_index = localized_index % LANGUAGES.len();
                (bank.encode_bank)(&input, &name, bank.encryption_keys[language_index], language_index)
            }
        };
        Some(Output { name, bytes })
    }
}
