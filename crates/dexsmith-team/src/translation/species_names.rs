//! Finds the species in the first line of a translated set, with its forme as players abbreviate it.

use dexsmith_dex::{Language, Species, SpeciesId, normalize_translated_name};

use super::{
    line_syntax::split_bracketed,
    names::{MAX_NAME_BYTES, NameLookup},
};
use crate::text::is_space;

/// What Japanese players write for a forme, with the kana that its name has in the games.
const FORME_ABBREVIATIONS: [(&str, &str); 18] = [
    ("霊獣", "れいじゅう"),
    ("化身", "けしん"),
    ("黒馬", "こくば"),
    ("黒", "こくば"),
    ("白馬", "はくば"),
    ("白", "はくば"),
    ("連撃", "れんげき"),
    ("一撃", "いちげき"),
    ("暁", "アカツキ"),
    ("王", "おう"),
    ("碧", "みどり"),
    ("井戸", "いど"),
    ("竈", "かまど"),
    ("礎", "いしずえ"),
    ("日食", "たそがれ"),
    ("月食", "あかつき"),
    ("♂", "オス"),
    ("♀", "メス"),
];

impl NameLookup<'_> {
    /// Finds the species in `Nickname (Species) (F)`, and returns it with the slice that names it.
    pub fn find_species_in_line(self, names: &str) -> Option<(SpeciesId, &str)> {
        let is_gender = |text: &str| ["M", "F", "N", "♂", "♀"].contains(&text);
        let without_gender = match split_bracketed(names) {
            // Pokesol writes the female forme as `Species(♀)`.
            Some((_, "♂" | "♀")) if let Some(id) = self.find_species(names) => return Some((id, names)),
            Some((rest, gender)) if is_gender(gender) && !rest.is_empty() => rest,
            _ => names,
        };
        if let Some((nickname, name)) = split_bracketed(without_gender)
            && let Some(id) = self.find_species(name)
        {
            // `ロトム(ウォッシュロトム)` has the forme's name in parentheses, and no nickname.
            let is_forme_of_prefix = !without_gender.contains(" (") && self.find_species(without_gender) == Some(id);
            return Some((id, if is_forme_of_prefix || nickname.is_empty() { without_gender } else { name }));
        }
        Some((self.find_species(without_gender)?, without_gender))
    }

    fn find_species(self, name: &str) -> Option<SpeciesId> {
        if self.language == Language::English || name.len() > MAX_NAME_BYTES {
            return self.find_id(name);
        }
        self.find_id(name).or_else(|| self.find_qualified_forme(name))
    }

    /// Finds a species with a qualifier before or after it: `ライチュウ(アローラ)`, `Demeteros-Therian`, `Alola Raichu`.
    fn find_qualified_forme(self, name: &str) -> Option<SpeciesId> {
        let is_boundary = |offset: usize| {
            name[offset..].starts_with(|character: char| !character.is_ascii_alphanumeric() && !is_latin(character))
                || name[..offset]
                    .ends_with(|character| is_space(character) || character == '-' || character > '\u{3000}')
        };
        name.char_indices().skip(1).filter(|&(offset, _)| is_boundary(offset)).find_map(|(offset, _)| {
            let (prefix, suffix) = name.split_at(offset);
            let find_forme = |species_name, qualifier| self.find_forme(self.find_id(species_name)?, qualifier);
            find_forme(prefix, suffix).or_else(|| find_forme(suffix, prefix))
        })
    }

    /// Returns the forme of `base_id` whose name contains `qualifier`, unless several do.
    fn find_forme(self, base_id: SpeciesId, qualifier: &str) -> Option<SpeciesId> {
        let dex = self.dex;
        let qualifier = qualifier.trim_matches(|character| is_space(character) || "()（）-".contains(character));
        let abbreviation = FORME_ABBREVIATIONS.iter().find(|(abbreviation, _)| *abbreviation == qualifier);
        let key = normalize_translated_name(abbreviation.map_or(qualifier, |(_, kana)| kana));
        let english_id = format!("{}{key}", dex.get_id_name(base_id));
        if let Some(id) = dex.find_exact_id(&english_id).filter(|&id| dex.get_id_name(id) == english_id) {
            return (!key.is_empty()).then_some(id);
        }
        // One or two Latin letters occur in unrelated words by chance.
        if key.len() < 3 {
            return None;
        }
        let base = dex.get_current_row::<Species>(base_id)?;
        let base_key = normalize_translated_name(dex.list_translations(base_id, self.language).next()?);
        let has_qualifier = |id: &SpeciesId| {
            let mut names = dex.list_translations(*id, self.language);
            names.any(|name| normalize_translated_name(name).replace(&base_key, "").contains(&key))
        };
        let formes = dex.get_list(base.other_formes).iter().chain(dex.get_list(base.cosmetic_formes));
        let mut ids: Vec<_> = formes.copied().chain([base_id]).filter(has_qualifier).collect();
        if ids.len() > 1 {
            // Galarian Darmanitan's Zen Mode has the same qualifier as the forme that starts the battle.
            ids.retain(|&id| dex.get_current_row::<Species>(id).is_some_and(|forme| forme.battle_only.is_none()));
        }
        ids.pop().filter(|_| ids.is_empty())
    }
}

fn is_latin(character: char) -> bool {
    ('À'..='ɏ').contains(&character)
}
