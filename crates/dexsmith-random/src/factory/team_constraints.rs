//! The items, moves and weather of a partial Factory team, and the sets that are compatible with them.

use dexsmith_dex::{
    AbilityId, IdSet, Item, ItemId, OptionalId, abilities, items, moves,
    random::{Alternatives, SetTemplate},
    species, traits,
};
use smallvec::SmallVec;
use zerocopy::{FromBytes, Immutable};

use super::{
    config::{FactoryConfig, ItemUniqueness, SelectionTiming},
    set_template::PartialSet,
    tier_table::{MoveCandidate, MoveGroupMask, MoveGroupTable, MoveSlot, SetCandidate},
};
use crate::{rng::Rng, settings::Settings};

const CHOICE_ITEMS: [ItemId; 3] = [items::CHOICE_BAND, items::CHOICE_SCARF, items::CHOICE_SPECS];
const WEATHER_SETTERS: [AbilityId; 4] =
    [abilities::DRIZZLE, abilities::DROUGHT, abilities::SAND_STREAM, abilities::SNOW_WARNING];

/// The set violates a team constraint.
pub struct SetRejected;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    Strict,
    /// Any set and any balance is accepted: Showdown's `forceResult`.
    Relaxed,
}

pub type EligibleSets<'a> = SmallVec<PartialSet<'a>, 8>;

#[derive(Clone, Copy)]
enum LimitedItemKind {
    MegaStone,
    ZCrystal,
}

pub struct TeamConstraints<'a> {
    config: &'a FactoryConfig,
    move_groups: &'a MoveGroupTable,
    settings: &'a Settings,
    /// The groups of which the team has a move.
    team_groups: MoveGroupMask,
    /// The default ID represents holding no item.
    used_items: IdSet<ItemId>,
    mega_stone_count: usize,
    z_crystal_count: usize,
    tera_user_count: usize,
    weather_setter: Option<AbilityId>,
}

impl<'a> TeamConstraints<'a> {
    pub fn new(config: &'a FactoryConfig, move_groups: &'a MoveGroupTable, settings: &'a Settings) -> Self {
        Self {
            config,
            move_groups,
            settings,
            team_groups: MoveGroupMask::empty(),
            used_items: IdSet::default(),
            mega_stone_count: 0,
            z_crystal_count: 0,
            tera_user_count: 0,
            weather_setter: None,
        }
    }

    pub fn has_required_moves(&self) -> bool {
        let present_group_count = (self.team_groups & MoveGroupMask::REQUIRED).bits().count_ones();
        present_group_count as usize == self.config.moves.required_groups.len()
    }

    #[inline]
    pub fn has_reached_mega_limit(&self) -> bool {
        match self.config.items.max_combined_mega_and_z_count {
            Some(limit) => self.mega_stone_count + self.z_crystal_count >= limit,
            None => self.config.items.max_mega_or_z_count.is_some_and(|limit| self.mega_stone_count >= limit),
        }
    }

    pub fn is_item_used(&self, item: Option<ItemId>) -> bool {
        self.used_items.contains(item.unwrap_or_default())
    }

    pub fn mark_item_used(&mut self, item: Option<ItemId>) {
        let is_choice_item = || item.is_some_and(|item_id| CHOICE_ITEMS.contains(&item_id));
        if self.config.items.uniqueness != ItemUniqueness::ChoiceItems || is_choice_item() {
            self.used_items.insert(item.unwrap_or_default());
        }
    }

    #[inline]
    fn classify_item(&self, item: Option<ItemId>) -> Option<LimitedItemKind> {
        let item = self.settings.game.get_row::<Item>(item?)?;
        if !item.mega_evolutions.is_empty() {
            Some(LimitedItemKind::MegaStone)
        } else {
            item.traits.contains(traits::Z_CRYSTAL).then_some(LimitedItemKind::ZCrystal)
        }
    }

    #[inline]
    pub fn exceeds_mega_or_z_limit(&self, item: Option<ItemId>) -> bool {
        self.config.items.max_mega_or_z_count.is_some_and(|limit| match self.classify_item(item) {
            Some(LimitedItemKind::MegaStone) => self.mega_stone_count >= limit,
            Some(LimitedItemKind::ZCrystal) => self.z_crystal_count >= limit,
            None => false,
        })
    }

    /// Toxic Debris counts as Toxic Spikes.
    #[inline]
    fn get_ability_groups(&self, ability: Option<AbilityId>) -> MoveGroupMask {
        if self.config.moves.filters_limited_before_sampling && ability == Some(abilities::TOXIC_DEBRIS) {
            self.move_groups.get_groups(moves::TOXIC_SPIKES)
        } else {
            MoveGroupMask::empty()
        }
    }

    pub fn add_set(&mut self, set: &PartialSet<'_>) {
        if self.config.items.max_mega_or_z_count.is_some() {
            match self.classify_item(set.item) {
                Some(LimitedItemKind::MegaStone) => self.mega_stone_count += 1,
                Some(LimitedItemKind::ZCrystal) => self.z_crystal_count += 1,
                None => {}
            }
        }
        self.tera_user_count += usize::from(set.template.requires_tera.is_set());
        self.mark_item_used(set.item);
        if set.ability.is_some_and(|ability_id| WEATHER_SETTERS.contains(&ability_id)) {
            self.weather_setter = set.ability;
        }
        self.team_groups |= self.get_ability_groups(set.ability);
        self.team_groups.extend(set.moves.iter().map(|&move_id| self.move_groups.get_groups(move_id)));
    }

    /// Appends the `candidates` that are compatible with the team to `eligible_sets`. May advance `rng`.
    pub fn collect_eligible_sets<'s>(
        &mut self,
        candidates: &'s [SetCandidate],
        eligible_sets: &mut EligibleSets<'s>,
        rng: &mut Rng,
    ) {
        let missing_groups = if self.config.moves.prioritizes_required {
            MoveGroupMask::REQUIRED - self.team_groups
        } else {
            MoveGroupMask::empty()
        };
        let mut has_priority_set = false;
        for candidate in candidates {
            // The set is evaluated in place, which avoids copying it.
            let index = eligible_sets.len();
            eligible_sets.push(PartialSet::new(&candidate.template));
            let Ok(groups) = self.evaluate_set_candidate(candidate, &mut eligible_sets[index], rng) else {
                eligible_sets.truncate(index);
                continue;
            };
            let is_priority_set = groups.intersects(missing_groups);
            if is_priority_set && !has_priority_set {
                has_priority_set = true;
                eligible_sets.drain(..index);
            } else if !is_priority_set && has_priority_set {
                eligible_sets.truncate(index);
            }
        }
    }

    /// Selects the fields of `set` that the constraints depend on, and returns the groups of its moves.
    #[inline]
    fn evaluate_set_candidate(
        &mut self,
        candidate: &SetCandidate,
        set: &mut PartialSet<'_>,
        rng: &mut Rng,
    ) -> Result<MoveGroupMask, SetRejected> {
        let template = &candidate.template;
        if template.requires_tera.is_set() && self.tera_user_count >= self.config.max_tera_user_count {
            return Err(SetRejected);
        }
        set.item = self.select_item(template.item, rng)?;
        set.ability = self.select_ability(template, rng)?;
        let mut groups = MoveGroupMask::empty();
        for slot in &candidate.move_slots {
            let selected_move = self.select_move(slot, rng).ok_or(SetRejected)?;
            set.moves.push(selected_move.id);
            groups |= selected_move.groups;
        }
        Ok(groups)
    }

    /// Returns `None` if the selected move, or every alternative, is in a group that has reached its limit.
    #[inline]
    fn select_move(&self, slot: &MoveSlot, rng: &mut Rng) -> Option<MoveCandidate> {
        let groups_at_limit = self.team_groups & MoveGroupMask::LIMITED;
        let is_allowed = |candidate: &MoveCandidate| !candidate.groups.intersects(groups_at_limit);
        let filters_first = self.config.moves.filters_limited_before_sampling;
        if filters_first && slot.groups.intersects(groups_at_limit) {
            rng.choose_matching_element(&slot.alternatives, is_allowed)
        } else if slot.is_sampled || (filters_first && !groups_at_limit.is_empty()) {
            rng.choose_element(&slot.alternatives).filter(is_allowed)
        } else {
            slot.alternatives.first().copied().filter(is_allowed)
        }
    }

    /// Selects one of the `alternatives` that satisfy `is_allowed`. A scalar value does not advance `rng`.
    #[inline]
    fn select_allowed<T: Copy + FromBytes + Immutable>(
        &self,
        alternatives: Alternatives<T>,
        is_allowed: impl Fn(T) -> bool,
        rng: &mut Rng,
    ) -> Result<T, SetRejected> {
        let selected = match *self.settings.get_dex().get_list(alternatives.values) {
            [value] if !alternatives.is_sampled() => is_allowed(value).then_some(value),
            ref values => rng.choose_matching_element(values, |&value| is_allowed(value)),
        };
        selected.ok_or(SetRejected)
    }

    /// Returns `Ok(None)` if the set has no item, or its item is selected later.
    #[inline]
    fn select_item(
        &mut self,
        alternatives: Alternatives<OptionalId<ItemId>>,
        rng: &mut Rng,
    ) -> Result<Option<ItemId>, SetRejected> {
        let is_deferred = match self.config.items.timing {
            SelectionTiming::AfterSetSelection | SelectionTiming::SampledTwice => true,
            SelectionTiming::DuringFilteringIfScalar => alternatives.is_sampled(),
            SelectionTiming::DuringFiltering => false,
        };
        if is_deferred {
            return Ok(None);
        }
        let is_available = |item| !self.is_item_used(item) && !self.exceeds_mega_or_z_limit(item);
        if alternatives.values.is_empty() {
            return if is_available(None) { Ok(None) } else { Err(SetRejected) };
        }
        if self.config.items.uniqueness != ItemUniqueness::AllEvaluatedItems {
            return self
                .select_allowed(alternatives, |item| is_available(item.to_option()), rng)
                .map(OptionalId::to_option);
        }
        let items = self.settings.get_dex().get_list(alternatives.values);
        let selected_item = rng.choose_matching_element(items, |item| is_available(item.to_option()));
        for item in items {
            self.mark_item_used(item.to_option());
        }
        selected_item.map(OptionalId::to_option).ok_or(SetRejected)
    }

    /// Returns `Ok(None)` if the ability is selected later.
    #[inline]
    fn select_ability(&self, template: &SetTemplate, rng: &mut Rng) -> Result<Option<AbilityId>, SetRejected> {
        match self.config.abilities.timing {
            SelectionTiming::AfterSetSelection => Ok(None),
            SelectionTiming::SampledTwice => {
                let ability = rng.choose_element(self.settings.get_dex().get_list(template.ability.values));
                if self.get_ability_groups(ability).intersects(self.team_groups) { Err(SetRejected) } else { Ok(None) }
            }
            _ if self.is_aron_without_sand(template) => Err(SetRejected),
            _ => self
                .select_allowed(template.ability, |ability_id| self.is_weather_compatible(ability_id), rng)
                .map(Some),
        }
    }

    /// Aron's Endeavor set needs sandstorm damage. Only generation 7 BSS Factory, identified by its timing, checks it.
    #[inline]
    fn is_aron_without_sand(&self, template: &SetTemplate) -> bool {
        self.config.items.timing == SelectionTiming::DuringFilteringIfScalar
            && template.species.contains(species::ARON)
            && self.weather_setter != Some(abilities::SAND_STREAM)
    }

    #[inline]
    fn is_weather_compatible(&self, ability_id: AbilityId) -> bool {
        let rules = &self.config.abilities;
        let mut dependencies =
            rules.weather_dependencies.iter().filter(|(_, dependents)| dependents.contains(&ability_id));
        let has_required_weather = dependencies.all(|&(setter, _)| self.weather_setter == Some(setter));
        let is_second_setter =
            rules.limits_weather_setters && self.weather_setter.is_some() && WEATHER_SETTERS.contains(&ability_id);
        has_required_weather && !is_second_setter
    }
}
