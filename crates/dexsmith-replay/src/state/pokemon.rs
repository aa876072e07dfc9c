//! The state of one Pokémon.

use compact_str::CompactString;
use dexsmith_dex::{AbilityId, Boosts, Dex, ItemId, SpeciesId, TypeId};
use smallvec::SmallVec;

use super::conditions::Volatiles;
use crate::protocol::{Command, Health, HpValue};

/// A stat stage is between the negative and the positive of this.
pub(crate) const MAX_STAGE: i64 = 6;

/// The abilities that a Pokémon may have.
pub(crate) type AbilityCandidates = SmallVec<AbilityId, 4>;
pub(crate) type TypeList = SmallVec<TypeId, 4>;

/// What is known of a Pokémon's item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum HeldItem {
    #[default]
    Unspecified,
    Known(ItemId),
    Removed,
}

/// A Pokémon's health around its latest switch-in, which is restored if the switch-in was an Illusion.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct EntryHistory {
    at_entry: Health,
    before_entry: Health,
    /// The health before the latest switch-in that did not continue from the recorded health.
    before_discontinuity: Health,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Pokemon {
    /// The nickname.
    pub name: CompactString,
    /// The species and permanent forme, as the log names it.
    pub species: CompactString,
    pub species_id: Option<SpeciesId>,
    /// The details field without the species and the Tera type, such as `, L50, F, shiny`.
    pub details_suffix: CompactString,
    pub health: Health,
    /// The script defines `max_hp`, so an HP field with another denominator is a fraction of it.
    pub has_fixed_max_hp: bool,
    /// It has been on the field.
    pub has_entered: bool,
    /// Its `faint` message has been applied.
    pub has_fainted: bool,
    /// Set once it has Terastallized.
    pub tera_type: Option<CompactString>,
    /// The ability that its set or a message gives.
    pub ability: Option<AbilityId>,
    pub item: HeldItem,
    pub hidden_power_type: Option<TypeId>,
    pub entry_history: EntryHistory,

    // The remaining fields are reset when it leaves the field.
    pub stages: Boosts,
    /// A temporary forme, or the species that it Transformed into.
    pub temporary_forme: Option<CompactString>,
    pub type_override: Option<TypeList>,
    pub ability_override: Option<AbilityCandidates>,
    pub volatiles: Volatiles,
    /// The index of the team member that its Illusion imitates.
    pub disguise: Option<usize>,
    /// Set while it is Dynamaxed.
    pub max_hp_before_dynamax: Option<u32>,
    pub is_passing_baton: bool,
}

impl Pokemon {
    pub fn get_displayed_species(&self) -> &str {
        self.temporary_forme.as_ref().unwrap_or(&self.species)
    }

    /// Returns the details field, such as `Mew, L50, shiny, tera:Fire`, with the specified species and Tera type.
    pub fn format_details(&self, species: &str, tera_type: Option<&str>) -> CompactString {
        let mut details = CompactString::new(species);
        details.push_str(&self.details_suffix);
        if let Some(tera_type) = tera_type {
            details.extend([", tera:", tera_type]);
        }
        details
    }

    /// Multiplies HP by 1.5 at `dynamax_level` 0, up to 2 at level 10. Shedinja keeps 1 HP.
    pub fn start_dynamax(&mut self, dynamax_level: u32) {
        if self.max_hp_before_dynamax.is_some() {
            return;
        }
        let health = &mut self.health;
        self.max_hp_before_dynamax = Some(health.max_hp);
        if health.max_hp > 1 {
            let scale_hp =
                |hp: u32| (u64::from(hp) * u64::from(30 + dynamax_level) / 20).try_into().unwrap_or(u32::MAX);
            health.hp = scale_hp(health.hp);
            health.max_hp = scale_hp(health.max_hp);
        }
    }

    pub fn end_dynamax(&mut self) {
        if let Some(max_hp) = self.max_hp_before_dynamax.take() {
            let health = &mut self.health;
            health.hp = (u64::from(health.hp) * u64::from(max_hp)).div_ceil(health.max_hp.max(1).into()) as u32;
            health.max_hp = max_hp;
        }
    }

    /// Applies a details field, such as `Mew, L50, shiny, tera:Fire`.
    pub(super) fn apply_details(&mut self, details: &str, dex: &Dex) {
        let (species, mut suffix) = details.split_at(memchr::memchr(b',', details.as_bytes()).unwrap_or(details.len()));
        if let Some((before_colon, tera_type)) = suffix.rsplit_once(':') {
            suffix = before_colon.trim_end_matches(", tera");
            self.tera_type = Some(tera_type.into());
        }
        if self.species != species {
            self.species = species.into();
            self.species_id = dex.find_id(species);
        }
        self.details_suffix = suffix.into();
    }

    /// Applies a permanent forme change.
    pub(super) fn change_species(&mut self, details: &str, dex: &Dex) {
        self.apply_details(details, dex);
        self.temporary_forme = None;
        self.type_override = None;
        self.ability_override = None;
    }

    /// Applies an HP field, if it could be parsed. The result is rounded, and is 0 only if the field is.
    pub(super) fn apply_hp(&mut self, hp_value: Option<HpValue>) {
        let Some(HpValue { numerator, denominator, status }) = hp_value else { return };
        let health = &mut self.health;
        let is_positive = numerator > 0.0;
        if !self.has_fixed_max_hp && (is_positive || health.max_hp == 0) {
            health.max_hp = denominator as u32;
        }
        let hp = numerator * f64::from(health.max_hp) / denominator;
        health.hp = ((hp + 0.5) as u32).max(is_positive.into()).min(health.max_hp);
        health.status = status;
    }

    /// Applies the HP field of a switch-in, and records the health that it replaces.
    pub(super) fn apply_entry_hp(&mut self, hp_value: Option<HpValue>) {
        let history = self.entry_history;
        let before_entry = self.health;
        self.apply_hp(hp_value);
        let is_continuous = is_same_health(self.health, before_entry);
        let before_discontinuity = if is_continuous { history.before_discontinuity } else { before_entry };
        self.entry_history = EntryHistory { at_entry: self.health, before_entry, before_discontinuity };
    }

    /// Reverts the health that the log attributed to this Pokémon while an Illusion imitated it.
    ///
    /// `imitator_health` is the imitator's recorded health. If the switch-in showed other values, the imitator was
    /// also damaged in this disguise during an earlier appearance.
    pub(super) fn restore_after_illusion(&mut self, imitator_health: Health) {
        let history = self.entry_history;
        let is_first_appearance = is_same_health(history.at_entry, imitator_health);
        let health = if is_first_appearance { history.before_entry } else { history.before_discontinuity };
        let max_hp = self.health.max_hp;
        self.health = if health.max_hp == 0 { Health { hp: max_hp, max_hp, status: None } } else { health };
    }

    pub(super) fn reset_volatile_state(&mut self) {
        self.end_dynamax();
        self.stages = Boosts::default();
        self.temporary_forme = None;
        self.type_override = None;
        self.ability_override = None;
        self.volatiles = Volatiles::empty();
        self.disguise = None;
        self.is_passing_baton = false;
    }
}

/// Compares HP as a fraction, because an Illusion shows the imitator's maximum HP. Unknown HP counts as full.
fn is_same_health(first: Health, second: Health) -> bool {
    let [(first_hp, first_max_hp), (second_hp, second_max_hp)] = [first, second]
        .map(|health| if health.max_hp == 0 { (1, 1) } else { (u64::from(health.hp), u64::from(health.max_hp)) });
    first_hp * second_max_hp == second_hp * first_max_hp && first.status == second.status
}

/// Returns the stage that a `-boost`, `-unboost` or `-setboost` message requests, which can exceed [`MAX_STAGE`].
pub(crate) fn compute_unclamped_stage(command: Command, stage: i8, amount: i64) -> i64 {
    match command {
        Command::Boost => i64::from(stage).saturating_add(amount),
        Command::Unboost => i64::from(stage).saturating_sub(amount),
        _ => amount,
    }
}
