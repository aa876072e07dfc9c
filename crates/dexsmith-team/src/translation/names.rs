//! Looks up the names of one language.

use dexsmith_dex::{
    AbilityId, Dex, Id, ItemId, Language, MoveId, NatureId, Species, SpeciesId, TypeId, moves,
    normalize_translated_name,
};

use super::line_syntax::split_bracketed;
use crate::{set_field::SetField, text::is_space};

/// Longer text is not a name.
pub const MAX_NAME_BYTES: usize = 120;

#[derive(Clone, Copy)]
pub struct NameLookup<'a> {
    pub dex: &'a Dex,
    pub language: Language,
}

impl<'a> NameLookup<'a> {
    /// Lists the IDs that `name` can mean. The name lists have some Chinese names in only one script.
    pub fn list_ids<I: Id>(self, name: &str) -> Vec<I> {
        if name.len() > MAX_NAME_BYTES {
            return Vec::new();
        }
        if self.language == Language::English {
            // The English look-up drops other scripts, and could match what remains.
            let is_latin = name.chars().all(|character| character < '\u{3000}');
            return self.dex.find_id(name).filter(|_| is_latin).into_iter().collect();
        }
        let ids = self.dex.list_translated_ids(name, self.language);
        match self.language {
            Language::SimplifiedChinese if ids.is_empty() => {
                self.dex.list_translated_ids(name, Language::TraditionalChinese)
            }
            Language::TraditionalChinese if ids.is_empty() => {
                self.dex.list_translated_ids(name, Language::SimplifiedChinese)
            }
            _ => ids,
        }
    }

    /// Returns the ID that `name` means, unless it is ambiguous.
    pub fn find_id<I: Id>(self, name: &str) -> Option<I> {
        match self.list_ids(name)[..] {
            [id] => Some(id),
            _ => None,
        }
    }

    /// Returns the English name for `name`, which is a value of `field` in a set of `species`.
    pub fn find_english_name(self, field: SetField, name: &str, species: Option<SpeciesId>) -> Option<&'a str> {
        let dex = self.dex;
        Some(match field {
            SetField::Item | SetField::Ball => dex.get_name(self.find_id::<ItemId>(name)?),
            SetField::Ability => dex.get_name(self.find_ability(name, species)?),
            SetField::Move(_) => dex.get_name(self.find_id(name).or_else(|| self.find_hidden_power(name))?),
            SetField::Nature => dex.get_name(self.find_id::<NatureId>(name)?),
            SetField::TeraType | SetField::HiddenPower => dex.get_name(self.find_id::<TypeId>(name)?),
            _ => return None,
        })
    }

    /// Returns a hint that names the values of `field` that are most similar to `name`.
    pub fn suggest_names(self, field: SetField, name: &str) -> Option<String> {
        let Self { dex, language } = self;
        match field {
            _ if name.len() > MAX_NAME_BYTES => None,
            SetField::Species => dex.suggest_translations::<SpeciesId>(name, language),
            SetField::Item | SetField::Ball => dex.suggest_translations::<ItemId>(name, language),
            SetField::Ability => dex.suggest_translations::<AbilityId>(name, language),
            SetField::Move(_) => dex.suggest_translations::<MoveId>(name, language),
            SetField::Nature => dex.suggest_translations::<NatureId>(name, language),
            SetField::TeraType | SetField::HiddenPower => dex.suggest_translations::<TypeId>(name, language),
            _ => None,
        }
    }

    /// The games have one name for both kinds of As One, so the species decides.
    fn find_ability(self, name: &str, species: Option<SpeciesId>) -> Option<AbilityId> {
        let mut ids = self.list_ids::<AbilityId>(name);
        if ids.len() > 1 {
            let species = self.dex.get_current_row::<Species>(species?)?;
            // Ogerpon has Embody Aspect only in its Terastallized forme.
            let tera_name = format!("{}-Tera", self.dex.get_name(species.id));
            let tera_name = tera_name.replace("Ogerpon-Tera", "Ogerpon-Teal-Tera");
            let tera_forme = self.dex.find_id(&tera_name).and_then(|id| self.dex.get_current_row::<Species>(id));
            ids.retain(|&id| species.has_ability(id) || tera_forme.is_some_and(|forme| forme.has_ability(id)));
        }
        ids.pop().filter(|_| ids.is_empty())
    }

    /// Finds `Kraftreserve [Feuer]` or `Kraftreserve Feuer`.
    fn find_hidden_power(self, name: &str) -> Option<MoveId> {
        let (move_name, type_name) = split_bracketed(name).or_else(|| name.rsplit_once(is_space))?;
        let is_hidden_power = self.find_id(move_name) == Some(moves::HIDDEN_POWER)
            || normalize_translated_name(move_name) == self.dex.get_id_name(moves::HIDDEN_POWER);
        if !is_hidden_power {
            return None;
        }
        let type_id: TypeId = self.find_id(type_name).or_else(|| self.dex.find_id(type_name))?;
        self.dex.find_id(&format!("Hidden Power {}", self.dex.get_name(type_id)))
    }

    /// Returns the name to write for `id`. With `avoids_homonyms`, it means nothing else in any language.
    pub fn get_written_name<I: Id>(self, id: I, avoids_homonyms: bool) -> &'a str {
        let name = self.dex.translate_name(id, self.language);
        let has_other_meaning =
            |language| Self { language, ..self }.list_ids::<I>(name).iter().any(|&other| other != id);
        if avoids_homonyms && Language::TRANSLATED.into_iter().chain([Language::English]).any(has_other_meaning) {
            return self.dex.get_name(id);
        }
        name
    }
}
