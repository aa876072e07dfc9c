//! Completes a set template by sampling among its alternatives.

use dexsmith_dex::{
    AbilityId, ByStat, Dex, Gender, ItemId, MoveId, NatureId, Species, TypeId, natures, random::SetTemplate,
};
use dexsmith_legality::get_starting_forme;
use dexsmith_team::Set;
use smallvec::SmallVec;

use crate::{rng::Rng, settings::Settings};

#[derive(Clone, Copy)]
pub enum SampledField {
    Moves,
    Item,
    Ability,
    Nature,
    TeraType,
    /// Without this, a gender that neither the species nor the template fixes stays unspecified.
    Gender,
    Shiny,
}

/// The source of a set's forme and default nickname.
#[derive(Clone, Copy)]
pub enum NamingPolicy {
    /// The starting forme of the list's species, nicknamed after its base species.
    StartingForme,
    /// The template's forme, nicknamed after its base species.
    TemplateForme,
    TemplateFormeWithoutNickname,
}

/// A template with the fields that have been selected so far.
pub struct PartialSet<'a> {
    pub template: &'a SetTemplate,
    pub item: Option<ItemId>,
    pub ability: Option<AbilityId>,
    pub moves: SmallVec<MoveId, 4>,
    nature: Option<NatureId>,
    tera_type: Option<TypeId>,
    gender: Option<Gender>,
    is_shiny: bool,
}

impl<'a> PartialSet<'a> {
    #[inline]
    pub fn new(template: &'a SetTemplate) -> Self {
        let moves = SmallVec::new();
        Self {
            template,
            item: None,
            ability: None,
            moves,
            nature: None,
            tera_type: None,
            gender: None,
            is_shiny: false,
        }
    }

    /// Samples each field in `field_order` that has no value yet.
    #[inline]
    pub fn sample_remaining_fields(
        &mut self,
        species: &Species,
        field_order: &[SampledField],
        dex: &Dex,
        rng: &mut Rng,
    ) {
        let template = self.template;
        self.gender = template.gender.to_option().or(species.gender.to_option());
        for field in field_order {
            match field {
                SampledField::Moves if self.moves.is_empty() => {
                    self.moves.extend(
                        dex.get_list(template.moves).iter().filter_map(|&slot| rng.choose_alternative(slot, dex)),
                    );
                }
                // Showdown compatibility: `randomFactorySet` samples again if the earlier result was no item.
                SampledField::Item if self.item.is_none() => {
                    self.item = rng.choose_alternative(template.item, dex).and_then(|item| item.to_option());
                }
                SampledField::Ability if self.ability.is_none() => {
                    self.ability = rng.choose_alternative(template.ability, dex)
                }
                SampledField::Moves | SampledField::Item | SampledField::Ability => {}
                SampledField::Nature => {
                    self.nature = Some(rng.choose_alternative(template.nature, dex).unwrap_or(natures::SERIOUS));
                }
                SampledField::TeraType => self.tera_type = rng.choose_alternative(template.tera_type, dex),
                SampledField::Gender => self.gender = Some(rng.sample_gender(self.gender)),
                SampledField::Shiny => self.is_shiny = template.is_shiny.is_set() || rng.sample_shininess(),
            }
        }
    }

    pub fn get_template_level(&self) -> Option<i32> {
        (self.template.level > 0).then_some(self.template.level.into())
    }

    /// Appends the completed set to `sets`. The caller assigns its level.
    pub fn append_to_team<'s>(
        &self,
        species: &Species,
        naming: NamingPolicy,
        settings: &Settings,
        sets: &'s mut Vec<Set>,
    ) -> &'s mut Set {
        let template = self.template;
        let template_forme_id = template.species.to_option().unwrap_or(species.id);
        let set = match naming {
            NamingPolicy::StartingForme => settings.add_set(sets, get_starting_forme(species), species.base_species),
            NamingPolicy::TemplateForme => settings.add_set(sets, template_forme_id, species.base_species),
            NamingPolicy::TemplateFormeWithoutNickname => settings.add_set(sets, template_forme_id, template_forme_id),
        };
        let nickname = settings.get_dex().get_text(template.nickname);
        if !nickname.is_empty() {
            set.nickname = nickname.into();
        }
        for &move_id in &self.moves {
            set.moves.push(move_id.into());
        }
        set.item = self.item.map(Into::into);
        set.ability = self.ability.map(Into::into);
        set.nature = self.nature.map(Into::into);
        set.tera_type = self.tera_type.map(Into::into);
        set.gender = self.gender;
        set.shiny = self.is_shiny;
        set.evs = ByStat(template.evs.0.map(i32::from));
        set.ivs = ByStat(template.ivs.to_options().0.map(|iv| iv.unwrap_or(31).into()));
        set.happiness = (255 - template.happiness_deficit).into();
        set.gigantamax = template.can_gigantamax.is_set();
        set
    }
}
