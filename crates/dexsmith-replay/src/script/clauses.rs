//! The clauses that a script's rules can list.

use dexsmith_dex::normalize_name;
use dexsmith_diagnostic::{find_closest_matches, format_suggestion};

use crate::typo::find_intended;

macro_rules! define_clauses {
    ($($variant:ident [$($keyword:literal),+] $rule_text:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
        pub(crate) enum Clause { $($variant),+ }

        impl Clause {
            /// The first keyword is the main one.
            pub fn get_keywords(self) -> &'static [&'static str] {
                match self { $(Self::$variant => &[$($keyword),+]),+ }
            }

            /// Returns the text of the clause's `rule` line.
            pub fn get_rule_text(self) -> &'static str {
                match self { $(Self::$variant => $rule_text),+ }
            }
        }
    };
}

define_clauses! {
    Helds ["helds", "holds"] "Helds On: Held items are allowed";
    Sleep ["sleep", "slp"] "Sleep Clause: Only one Pokémon per side may be put to sleep by the opponent";
    Freeze ["freeze", "frz"] "Freeze Clause: Only one Pokémon per side may be frozen";
    Ohko ["ohko"] "OHKO Clause: One-hit KO moves fail";
    Accuracy ["accuracy", "acc"] "Accuracy Clause: Moves may not lower accuracy";
    Evasion ["evasion", "eva"] "Evasion Clause: Moves may not raise evasion";
    Species ["species"] "Species Clause: No two Pokémon of one species on a team";
    Item ["item"] "Item Clause: No two of the same item on a team";
    Legend ["legend", "legends"] "Legend Clause: No Legendary Pokémon";
    Imprison ["imprison"] "Imprison Clause: No Imprison";
    Mega ["mega"] "Mega Clause: No Mega Evolution";
    ZMove ["zmove", "z", "zmoves"] "Z-Move Clause: No Z-Moves";
    Dynamax ["dynamax"] "Dynamax Clause: No Dynamax";
    Tera ["tera"] "Tera Clause: No Terastallizing";
    Gameboy ["gameboy"] "Gameboy Clause: Four moves per Pokémon";
    Inverse ["inverse"] "Inverse Battle: Type match-ups are reversed";
    Sky ["sky"] "Sky Battle";
    Launcher ["launcher"] "Wonder Launcher";
    Rental ["rental"] "Rental Clause";
    Random ["random"] "Random Clause";
    Coronation ["coronation"] "World Coronation Series";
}

impl Clause {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Parses a keyword or a title, such as `slp`, `Sleep Clause Mod` or `Inverse Battle`.
    pub fn from_name(name: &str) -> Option<Self> {
        let keyword = to_keyword(name);
        let mut clauses = Self::ALL.iter().copied();
        clauses
            .clone()
            .find(|clause| clause.get_keywords().contains(&&*keyword))
            .or_else(|| clauses.find(|clause| to_keyword(clause.get_title()) == keyword))
    }

    /// Returns the clause that `name` is an unambiguous misspelling of.
    pub fn from_misspelled_name(name: &str) -> Option<Self> {
        let title_ids: Vec<String> =
            Self::ALL.iter().map(|clause| normalize_name(clause.get_title()).collect()).collect();
        let candidates = Self::ALL.iter().zip(&title_ids).flat_map(|(&clause, title_id)| {
            clause.get_keywords().iter().copied().chain([title_id.as_str()]).map(move |keyword| (keyword, clause))
        });
        find_intended(&to_keyword(name), candidates)
    }

    /// Returns a hint that lists the keywords similar to `name`.
    pub fn suggest_keywords(name: &str) -> Option<String> {
        let keywords = Self::ALL.iter().map(|clause| clause.get_keywords()[0]);
        format_suggestion(find_closest_matches(&to_keyword(name), keywords.map(|keyword| (keyword, keyword))))
    }

    /// Returns the clause's name, such as `Sleep Clause`.
    pub fn get_title(self) -> &'static str {
        let rule_text = self.get_rule_text();
        rule_text.split_once(':').map_or(rule_text, |(title, _)| title)
    }
}

/// Returns the id of `name` without the suffixes `clause` and `mod`.
fn to_keyword(name: &str) -> String {
    let id: String = normalize_name(name).collect();
    id.trim_end_matches("mod").trim_end_matches("clause").to_owned()
}
