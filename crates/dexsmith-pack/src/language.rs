//! The languages of the games.

/// A language of the games. It is parsed and displayed as its BCP 47 tag, such as `zh-Hans`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(ascii_case_insensitive)]
#[allow(missing_docs, reason = "each variant is the language of that name")]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ja")]
    Japanese,
    #[strum(serialize = "ko")]
    Korean,
    #[strum(serialize = "zh-Hans")]
    SimplifiedChinese,
    #[strum(serialize = "zh-Hant")]
    TraditionalChinese,
    #[strum(serialize = "fr")]
    French,
    #[strum(serialize = "de")]
    German,
    #[strum(serialize = "es")]
    Spanish,
    #[strum(serialize = "it")]
    Italian,
}

impl Language {
    /// Every language but English.
    pub const TRANSLATED: [Self; 8] = [
        Self::Japanese,
        Self::Korean,
        Self::SimplifiedChinese,
        Self::TraditionalChinese,
        Self::French,
        Self::German,
        Self::Spanish,
        Self::Italian,
    ];

    /// Returns the language's name in English.
    pub fn get_english_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Japanese => "Japanese",
            Self::Korean => "Korean",
            Self::SimplifiedChinese => "Simplified Chinese",
            Self::TraditionalChinese => "Traditional Chinese",
            Self::French => "French",
            Self::German => "German",
            Self::Spanish => "Spanish",
            Self::Italian => "Italian",
        }
    }
}
