//! A format's ban list as bit sets, and the precedence among the entries that match one subject.

use dexsmith_dex::{
    Ability, AbilityId, Game, IdSet, Item, ItemId, Move, MoveId, NatureId, Species, SpeciesId, TagId, Tags, tags,
};

use crate::{
    ban_sets::{BanDecision, BanReason, BanSets, BanStatus},
    ban_target::{BanOperator, BanTarget},
    numeric_ban::BanSubject,
    rule_table::RuleTable,
};

/// The tags that mark a subject as absent from the game. Unbanning any other tag does not make it available.
const EXISTENCE_TAGS: [TagId; 7] =
    [tags::PAST, tags::FUTURE, tags::LGPE, tags::UNOBTAINABLE, tags::CAP, tags::CUSTOM, tags::NONEXISTENT];

/// The bans, unbans and restrictions of a format.
#[derive(Clone, Debug, Default)]
pub struct BanList {
    /// The entries that name one forme.
    pub formes: BanSets<SpeciesId>,
    /// The entries that name a species with all its formes.
    pub base_species: BanSets<SpeciesId>,
    /// The entries that name a move.
    pub moves: BanSets<MoveId>,
    /// The entries that name an item.
    pub items: BanSets<ItemId>,
    /// The entries that name an ability.
    pub abilities: BanSets<AbilityId>,
    /// The entries that name a tag.
    pub tags: BanSets<TagId>,
    /// Whether unreleased Hidden Abilities are banned.
    pub bans_unreleased: bool,
    natures: BanSets<NatureId>,
    /// The tag and numeric entries, in order of precedence: last declared first.
    group_entries: Vec<(BanOperator, BanTarget)>,
    listed_tags: Tags,
    has_numeric_entry: bool,
    extends_paradox_tag: bool,
    generation: u8,
    species_allowlist: Option<IdSet<SpeciesId>>,
    no_item: BanStatus,
    all_pokemon: BanStatus,
    all_moves: BanStatus,
    all_items: BanStatus,
    all_abilities: BanStatus,
    restricts_all_pokemon: bool,
}

impl BanList {
    pub(crate) fn new(table: &RuleTable, generation: u8) -> Self {
        let mut bans = Self { generation, species_allowlist: table.species_allowlist.clone(), ..Self::default() };
        bans.extends_paradox_tag = table.extends_paradox_tag;
        for (operator, target) in table.list_ban_entries().rev() {
            let update_status = |status: &mut BanStatus| match operator {
                BanOperator::Unban => *status = BanStatus::Unbanned,
                BanOperator::Ban if *status == BanStatus::Unlisted => *status = BanStatus::Banned,
                _ => {}
            };
            match target {
                BanTarget::Forme(id) => bans.formes.insert(operator, id),
                BanTarget::Species(id) => bans.base_species.insert(operator, id),
                BanTarget::Move(id) => bans.moves.insert(operator, id),
                BanTarget::Item(id) => bans.items.insert(operator, id),
                BanTarget::Ability(id) => bans.abilities.insert(operator, id),
                BanTarget::Nature(id) => bans.natures.insert(operator, id),
                BanTarget::Tag(id) => {
                    bans.tags.insert(operator, id);
                    bans.group_entries.push((operator, target));
                    bans.listed_tags.insert(id);
                }
                BanTarget::Number(_) => {
                    bans.group_entries.push((operator, target));
                    bans.has_numeric_entry = true;
                }
                BanTarget::NoItem => update_status(&mut bans.no_item),
                BanTarget::Unreleased => bans.bans_unreleased |= operator == BanOperator::Ban,
                BanTarget::AllPokemon if operator == BanOperator::Restrict => bans.restricts_all_pokemon = true,
                BanTarget::AllPokemon => update_status(&mut bans.all_pokemon),
                BanTarget::AllMoves => update_status(&mut bans.all_moves),
                BanTarget::AllItems => update_status(&mut bans.all_items),
                BanTarget::AllAbilities => update_status(&mut bans.all_abilities),
                BanTarget::AllNatures => {}
            }
        }
        bans
    }

    /// Returns `true` if everything that is absent from the game is banned.
    pub fn is_nonexistent_banned(&self) -> bool {
        self.tags.get_status(tags::NONEXISTENT) == BanStatus::Banned
    }

    /// Checks a set whose `species` becomes `tier_species` in battle, such as a Pokémon with its Mega Stone.
    #[inline(always)]
    pub fn check_species(
        &self,
        game: &Game,
        species: &Species,
        tier_species: &Species,
        is_gigantamax: bool,
    ) -> Result<(), BanReason> {
        if self.is_outside_allowlist(tier_species) {
            return Err(BanReason::Entry(BanTarget::AllPokemon));
        }
        self.formes
            .get_decision(species.id, BanTarget::Forme)
            .or_else(|| if tier_species.id == species.id { None } else { self.get_battle_forme_decision(tier_species) })
            .or_else(|| if is_gigantamax { self.get_gigantamax_decision(tier_species) } else { None })
            .or_else(|| self.get_base_species_decision(game, species))
            .or_else(|| self.get_group_decision(tier_species))
            .or_else(|| {
                let is_unreleased = is_gigantamax && tier_species.is_gigantamax_unreleased.is_set();
                if is_unreleased { self.tags.get_decision(tags::UNOBTAINABLE, BanTarget::Tag) } else { None }
            })
            .or(self.all_pokemon.to_ban_only_decision(BanTarget::AllPokemon))
            .unwrap_or(Ok(()))
    }

    #[inline]
    fn get_tag_ban(&self, tag: TagId) -> BanDecision {
        self.tags.get_status(tag).to_ban_only_decision(BanTarget::Tag(tag))
    }

    #[inline]
    fn get_battle_forme_decision(&self, forme: &Species) -> BanDecision {
        let is_mega = forme.is_mega.is_set() || forme.is_primal.is_set();
        let decision = self.formes.get_decision(forme.id, BanTarget::Forme);
        if decision.is_none() && is_mega { self.get_tag_ban(tags::MEGA) } else { decision }
    }

    fn get_gigantamax_decision(&self, species: &Species) -> BanDecision {
        let get_forme_ban = |id| self.formes.get_status(id).to_ban_only_decision(BanTarget::Forme(id));
        species.gigantamax_forme.to_option().and_then(get_forme_ban).or(self.get_tag_ban(tags::GIGANTAMAX))
    }

    /// An unban of a base species does not cover a forme that is not in the game, such as Spiky-eared Pichu.
    #[inline]
    fn get_base_species_decision(&self, game: &Game, species: &Species) -> BanDecision {
        let is_as_available_as_base =
            || game.get_species(species.base_species).is_some_and(|base| base.nonstandard == species.nonstandard);
        let decision = self.base_species.get_decision(species.base_species, BanTarget::Species);
        decision.filter(|result| result.is_err() || is_as_available_as_base())
    }

    /// Checks a held item, or an empty item slot.
    #[inline]
    pub fn check_item(&self, item: Option<&Item>) -> Result<(), BanReason> {
        let Some(item) = item else { return self.no_item.to_decision(BanTarget::NoItem).unwrap_or(Ok(())) };
        self.items
            .get_decision(item.id, BanTarget::Item)
            .or(self.all_items.to_ban_only_decision(BanTarget::AllItems))
            .or_else(|| self.get_group_decision(item))
            .unwrap_or(Ok(()))
    }

    /// Returns `true` if no ban can match any of `moves`. This is faster than calling `check_move` for each.
    #[inline(always)]
    pub fn can_skip_move_checks<'a>(&self, mut moves: impl Iterator<Item = &'a Move>) -> bool {
        let has_matching_entry = |move_data: &Move| {
            self.moves.has_entry(BanOperator::Ban, move_data.base_move)
                || move_data.tags.has_common_id(&self.listed_tags)
        };
        !(self.has_numeric_entry || self.all_moves == BanStatus::Banned || moves.any(has_matching_entry))
    }

    /// Checks a move.
    #[inline]
    pub fn check_move(&self, move_data: &Move) -> Result<(), BanReason> {
        self.moves
            .get_decision(move_data.base_move, BanTarget::Move)
            .or(self.all_moves.to_ban_only_decision(BanTarget::AllMoves))
            .or_else(|| self.get_group_decision(move_data))
            .unwrap_or(Ok(()))
    }

    /// Checks an ability.
    #[inline(always)]
    pub fn check_ability(&self, ability: &Ability) -> Result<(), BanReason> {
        self.abilities
            .get_decision(ability.id, BanTarget::Ability)
            .or(self.all_abilities.to_ban_only_decision(BanTarget::AllAbilities))
            .or_else(|| if ability.nonstandard.is_some() { self.get_nonstandard_decision(ability) } else { None })
            .unwrap_or(Ok(()))
    }

    /// Showdown compatibility: `checkAbility` reads only the ability's `isNonstandard` tag, regardless of entry order.
    fn get_nonstandard_decision(&self, ability: &Ability) -> BanDecision {
        let tag = EXISTENCE_TAGS.into_iter().find(|&tag| ability.tags.contains(tag))?;
        let get_decision = |tag| self.tags.get_decision(tag, BanTarget::Tag);
        Some(get_decision(tag).or(get_decision(tags::NONEXISTENT))?.map_err(|_| BanReason::NotInGame))
    }

    /// Checks a nature.
    #[inline]
    pub fn check_nature(&self, nature: NatureId) -> Result<(), BanReason> {
        self.natures.get_decision(nature, BanTarget::Nature).unwrap_or(Ok(()))
    }

    #[inline]
    fn is_outside_allowlist(&self, species: &Species) -> bool {
        self.species_allowlist.as_ref().is_some_and(|allowlist| !allowlist.contains(species.id))
    }

    /// Lists the tag and numeric entries that match `subject`, in order of precedence.
    fn list_matching_groups(&self, subject: &impl BanSubject) -> impl Iterator<Item = (BanOperator, BanTarget)> {
        self.group_entries.iter().copied().filter(|&(_, target)| match target {
            BanTarget::Number(comparison) => comparison.matches_subject(subject, self.generation),
            BanTarget::Tag(tags::PARADOX) if self.extends_paradox_tag && subject.is_untagged_paradox() => true,
            BanTarget::Tag(tag) => subject.get_tags().contains(tag),
            _ => false,
        })
    }

    #[inline(always)]
    fn get_group_decision(&self, subject: &impl BanSubject) -> BanDecision {
        let can_match =
            subject.get_tags().has_common_id(&self.listed_tags) || self.has_numeric_entry || self.extends_paradox_tag;
        if can_match { self.search_groups(subject) } else { None }
    }

    #[inline(never)]
    fn search_groups(&self, subject: &impl BanSubject) -> BanDecision {
        let is_absent = subject.get_tags().contains(tags::NONEXISTENT) && self.is_nonexistent_banned();
        self.list_matching_groups(subject).find_map(|(operator, target)| {
            let is_existence_tag = matches!(target, BanTarget::Tag(tag) if EXISTENCE_TAGS.contains(&tag));
            match operator {
                BanOperator::Restrict => None,
                BanOperator::Unban => (is_existence_tag || !is_absent).then_some(Ok(())),
                BanOperator::Ban if is_existence_tag => Some(Err(BanReason::NotInGame)),
                BanOperator::Ban => Some(Err(BanReason::Entry(target))),
            }
        })
    }

    /// Returns `true` if `species` is banned, regardless of its item. Showdown's `isBannedSpecies`.
    pub fn is_species_banned(&self, species: &Species) -> bool {
        if self.is_outside_allowlist(species) {
            return true;
        }
        if let Some(result) = self.formes.get_decision(species.id, BanTarget::Forme) {
            return result.is_err();
        }
        if self.base_species.has_entry(BanOperator::Ban, species.base_species) {
            return true;
        }
        let decision = self.base_species.get_decision(species.base_species, BanTarget::Species);
        match decision.or_else(|| self.get_group_decision(species)) {
            Some(result) => result.is_err(),
            None => self.all_pokemon == BanStatus::Banned,
        }
    }

    /// Returns `true` if a subject with `subject_tags` is in the game, or is made available by an unban like `+Past`.
    pub fn is_available(&self, subject_tags: &Tags) -> bool {
        EXISTENCE_TAGS
            .into_iter()
            .filter(|&tag| tag != tags::NONEXISTENT && subject_tags.contains(tag))
            .all(|tag| self.tags.is_unbanned(tag))
    }

    /// Returns `true` if an unban names `species` or its base species.
    pub fn is_unbanned_by_name(&self, species: &Species) -> bool {
        self.formes.is_unbanned(species.id) || self.base_species.is_unbanned(species.base_species)
    }

    /// Returns `true` if `species` counts toward the limit on restricted Pokémon. Showdown's `isRestrictedSpecies`.
    #[inline]
    pub fn is_species_restricted(&self, species: &Species) -> bool {
        let find_operator = |sets: &BanSets<_>, id| {
            [BanOperator::Unban, BanOperator::Restrict].into_iter().find(|&operator| sets.has_entry(operator, id))
        };
        let find_group_operator = || {
            let mut operators = self.list_matching_groups(species).map(|(operator, _)| operator);
            operators.find(|&operator| operator != BanOperator::Ban)
        };
        find_operator(&self.formes, species.id)
            .or(find_operator(&self.base_species, species.base_species))
            .or_else(find_group_operator)
            .map_or(self.restricts_all_pokemon, |operator| operator == BanOperator::Restrict)
    }
}
