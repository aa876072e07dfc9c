//! Violations of a format's ban list.

use dexsmith_dex::{AbilityId, ItemId, MoveId, NatureId, NonstandardId, RuleId, SpeciesId, nonstandard};
use dexsmith_diagnostic::format_list;
use dexsmith_rules::{BanTarget, CombinationScope};

use super::{
    EntityId,
    message_context::{MessageAndHint, MessageContext, create_message},
};

declare_violations! {
    /// A violation of the ban list. `entry` is the ban list entry that matches.
    BanViolation {
        /// The species is banned, by name or by its tier. A Pokémon that can Mega Evolve is checked as its Mega.
        "banned-species": BannedSpecies { species: SpeciesId, entry: BanTarget },
        /// The move is banned.
        "banned-move": BannedMove { move_id: MoveId, entry: BanTarget },
        /// The item is banned, or holding no item is.
        "banned-item": BannedItem { item: Option<ItemId>, entry: BanTarget },
        /// The ability is banned.
        "banned-ability": BannedAbility { ability: AbilityId, species: SpeciesId, entry: BanTarget },
        /// The nature is banned.
        "banned-nature": BannedNature { nature: NatureId, entry: BanTarget },
        /// A combination is banned on one set or on one team, or is limited in number.
        "banned-combination": BannedCombination { combination_index: usize },
        /// The species, move, item or ability is not in this format's game, or is unobtainable there.
        "not-in-game": NotInGame { entity: EntityId, nonstandard: Option<NonstandardId>, generation: u8 },
    }
}

impl BanViolation {
    /// Creates the violation for `entity`, which matches `entry`, on a set of `set_species`.
    pub(crate) fn from_entry(entity: EntityId, entry: BanTarget, set_species: SpeciesId) -> Self {
        match entity {
            EntityId::Species(species) => Self::BannedSpecies { species, entry },
            EntityId::Move(move_id) => Self::BannedMove { move_id, entry },
            EntityId::Item(item) => Self::BannedItem { item: Some(item), entry },
            EntityId::Ability(ability) => Self::BannedAbility { ability, species: set_species, entry },
        }
    }

    pub(super) fn format_message(&self, context: &MessageContext<'_>) -> MessageAndHint {
        let &MessageContext { subject, format_name, dex, .. } = context;
        let describe_entity_ban = |entity, entry| describe_ban(context, &context.format_owned_entity(entity), entry);
        match *self {
            Self::BannedSpecies { species, entry } => {
                let is_other_forme = context.species.is_some_and(|input_species| input_species.id != species);
                let hint = is_other_forme.then(|| format!("this {subject} counts as {}", dex.get_name(species)));
                describe_ban(context, dex.get_name(species), entry).with_optional_hint(hint)
            }
            Self::BannedMove { move_id, entry } => describe_entity_ban(EntityId::Move(move_id), entry),
            Self::BannedItem { item: Some(item), entry } => describe_entity_ban(EntityId::Item(item), entry),
            Self::BannedItem { item: None, .. } => {
                create_message(format!("{subject} must hold an item in {format_name}"))
            }
            Self::BannedAbility { ability, species, entry } => describe_entity_ban(EntityId::Ability(ability), entry)
                .with_optional_hint(suggest_other_abilities(context, ability, species)),
            Self::BannedNature { nature, entry } => {
                describe_ban(context, &format!("{subject}'s {} nature", dex.get_name(nature)), entry)
            }
            Self::BannedCombination { combination_index } => describe_combination(context, combination_index),
            Self::NotInGame { entity, nonstandard, generation } => {
                describe_absence(context, entity, nonstandard, generation)
            }
        }
    }
}

fn format_source_hint(context: &MessageContext<'_>, source_rule: Option<RuleId>) -> Option<String> {
    source_rule.map(|rule| ["the ban comes from ", context.dex.get_name(rule)].concat())
}

fn describe_ban(context: &MessageContext<'_>, banned_name: &str, entry: BanTarget) -> MessageAndHint {
    let format_name = context.format_name;
    let message = match entry {
        BanTarget::Tag(tag) => {
            [banned_name, " counts as ", context.dex.get_name(tag), ", which is banned in ", format_name].concat()
        }
        BanTarget::Number(comparison) => format!("{banned_name} has {comparison}, which is banned in {format_name}"),
        BanTarget::AllPokemon | BanTarget::AllMoves | BanTarget::AllItems | BanTarget::AllAbilities => {
            [banned_name, " is not among those allowed in ", format_name].concat()
        }
        _ => [banned_name, " is banned in ", format_name].concat(),
    };
    let source_rule = context.validation.rules.get_table().find_ban_source(entry);
    create_message(message).with_optional_hint(format_source_hint(context, source_rule))
}

/// Suggests the allowed abilities of `starting_forme`, which differ from those of its Mega.
fn suggest_other_abilities(
    context: &MessageContext<'_>,
    banned_ability: AbilityId,
    starting_forme: SpeciesId,
) -> Option<String> {
    let bans = context.validation.get_bans();
    let is_allowed = |&id: &AbilityId| {
        id != banned_ability && context.game.get_row(id).is_some_and(|ability| bans.check_ability(ability).is_ok())
    };
    let abilities =
        context.game.get_species(starting_forme)?.abilities.0.iter().filter_map(|ability| ability.to_option());
    let names = context.format_names(abilities.filter(is_allowed), "or");
    if names.is_empty() {
        None
    } else if context.species?.id == starting_forme {
        Some(format!("it can have {names} instead"))
    } else {
        Some(format!(
            "it starts the battle as {}, which can have {names} instead",
            context.dex.get_name(starting_forme)
        ))
    }
}

fn describe_combination(context: &MessageContext<'_>, combination_index: usize) -> MessageAndHint {
    let Some(ban) = context.validation.get_combinations().get(combination_index) else {
        return create_message("a combination is banned");
    };
    let is_set_ban = ban.scope == CombinationScope::Set;
    let subject = if is_set_ban { context.subject } else { "a team" };
    let repeats_subject = |part: &BanTarget| is_set_ban && matches!(part, BanTarget::Forme(_) | BanTarget::Species(_));
    let parts = ban.parts.iter().filter(|part| !repeats_subject(part));
    let names: Vec<_> = parts.map(|part| part.get_name(context.dex)).collect();
    let requirement = match ban.limit {
        0 if names.len() == 1 => format!("may not have {}", names[0]),
        0 => format!("may not combine {}", format_list(names, "and")),
        1 => format!("may have {} no more than 1 time", format_list(names, "or")),
        limit => format!("may have {} no more than {limit} times", format_list(names, "or")),
    };
    create_message(format!("{subject} {requirement} in {}", context.format_name))
        .with_optional_hint(format_source_hint(context, ban.source_rule))
}

fn describe_absence(
    context: &MessageContext<'_>,
    entity: EntityId,
    nonstandard: Option<NonstandardId>,
    introduced_generation: u8,
) -> MessageAndHint {
    let predicate = match nonstandard {
        Some(nonstandard::UNOBTAINABLE) | None => " cannot be obtained in the game of ",
        _ => " is not in the game of ",
    };
    let message = create_message([&context.format_owned_entity(entity), predicate, context.format_name].concat());
    let generation = context.validation.generation;
    match nonstandard {
        Some(nonstandard::FUTURE) if introduced_generation > generation => {
            message.with_hint(format!("it was introduced in generation {introduced_generation}"))
        }
        Some(nonstandard::PAST) if generation >= 8 => message.with_hint("it may be legal in a National Dex format"),
        Some(nonstandard::CAP) => message.with_hint("it exists only in Smogon's CAP formats"),
        Some(nonstandard::LGPE) => message.with_hint("it exists only in Let's Go"),
        _ => message,
    }
}
