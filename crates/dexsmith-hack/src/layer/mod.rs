//! Applies a hack to a dex as a layer of game data.

mod entries;

use dexsmith_dex::{Dex, Game, GameId, TagId, tags};
use dexsmith_diagnostic::{Diagnostic, FileDiagnostics, Span};
use dexsmith_species::constants::lists;
use serde::{Serialize, Serializer};

use self::entries::{
    AbilitySlots, Availability, LayerEntry, LearnsetEntry, LearnsetMoves, MoveEffectFields, MoveEntry, SpeciesAddition,
    SpeciesEntry, TypeEntry,
};
use crate::{
    codes,
    hack::Hack,
    moves::{EffectSource, ResolvedMove},
    patch::{GamePatch, PatchedSpecies, compute_new_number},
    supported_formats::SUPPORTED_GAMES,
    type_chart::Effectiveness,
};

/// The species tags that do not depend on a tier. A new form inherits them.
const CLASSIFICATION_TAGS: [TagId; 5] =
    [tags::MYTHICAL, tags::SUB_LEGENDARY, tags::RESTRICTED_LEGENDARY, tags::ULTRA_BEAST, tags::PARADOX];

/// A dex with a hack applied.
#[derive(Clone, Debug)]
pub struct AppliedHack {
    /// Its generation 4 is the hack. Other games are unchanged: see [`check_format`](crate::check_format).
    pub dex: Dex,
    /// Warnings for what was unmatched, assumed or ignored.
    pub warnings: Vec<FileDiagnostics>,
}

impl Hack {
    /// Applies the hack to the dex that it was read with.
    ///
    /// # Errors
    /// Returns `hack-too-large` if the hack exceeds a capacity of the dex.
    pub fn lay_over(&self) -> Result<AppliedHack, Vec<FileDiagnostics>> {
        let patch = GamePatch::new(self);
        Ok(AppliedHack {
            dex: apply_patch(&patch, &SUPPORTED_GAMES)?,
            warnings: patch.warnings.to_diagnostics(self.get_constants()),
        })
    }
}

pub(crate) fn apply_patch(patch: &GamePatch<'_>, game_ids: &[GameId]) -> Result<Dex, Vec<FileDiagnostics>> {
    let base_dex = patch.hack.get_dex();
    let shared_files = [
        ("learnsets.json", serialize_learnsets(patch)),
        ("moves.json", serialize_moves(patch)),
        ("abilities.json", serialize_abilities(patch)),
        ("items.json", serialize_items(patch)),
        ("types.json", serialize_types(patch)),
        ("order.json", serialize_species_order(patch)),
    ];
    let mut dex = base_dex.clone();
    for game in game_ids.iter().filter_map(|&id| base_dex.get_game(id)) {
        let files = shared_files.iter().cloned().chain([("species.json", serialize_species(patch, &game))]);
        dex = dex.with_layer(game.get_id(), files.collect()).map_err(|pack_error| {
            let message = format!("this hack exceeds a capacity of the game data: {}", pack_error.cause);
            let error = Diagnostic::error(codes::HACK_TOO_LARGE, Span::default(), message);
            vec![patch.hack.get_constants().attach_diagnostic(&lists::SPECIES, "", error)]
        })?;
    }
    Ok(dex)
}

/// Returns `entries` as a JSON object.
fn serialize_table<'a>(entries: impl IntoIterator<Item = (&'a str, impl Serialize)>) -> String {
    let mut json = Vec::new();
    // These types cannot fail to serialize. If one did, the dex would reject the incomplete JSON.
    let _ = serde_json::Serializer::new(&mut json).collect_map(entries);
    String::from_utf8(json).unwrap_or_default()
}

fn serialize_species(patch: &GamePatch<'_>, game: &Game) -> String {
    let dex = game.get_dex();
    let changed_species = patch.species.iter().filter(|species| species.is_changed_in_game(game));
    let changed_entries =
        changed_species.map(|species| (species.name, LayerEntry::Changed(build_species_entry(patch, species))));
    let removed_entries = patch
        .list_removed_species(game)
        .map(|row| (dex.get_name(row.id), LayerEntry::Removed(Availability::UNAVAILABLE)));
    serialize_table(changed_entries.chain(removed_entries))
}

fn build_species_entry<'a>(patch: &'a GamePatch<'_>, species: &'a PatchedSpecies<'_>) -> SpeciesEntry<'a> {
    let properties = &species.properties;
    SpeciesEntry {
        types: &properties.types,
        stats: properties.stats,
        abilities: AbilitySlots { first: properties.abilities.first(), second: properties.abilities.get(1) },
        gender: properties.gender_ratio.fixed_gender.map(|gender| gender.get_letter()),
        female_per_mille: properties.gender_ratio.female_per_mille,
        hectograms: properties.hectograms,
        egg_groups: &properties.egg_groups,
        can_hatch: properties.can_hatch,
        prevo: properties.prevo.as_deref(),
        evo_level: properties.evo_level,
        evo_move: properties.evo_move.as_deref(),
        evos: &properties.evos,
        can_evolve: properties.can_evolve,
        addition: species.is_added().then(|| build_species_addition(patch, species)),
    }
}

fn build_species_addition<'a>(patch: &'a GamePatch<'_>, species: &'a PatchedSpecies<'_>) -> SpeciesAddition<'a> {
    let base_species = species.new_form.as_ref().map(|form| &patch.species[form.base_index]);
    let should_keep_tag =
        |tag: &TagId| CLASSIFICATION_TAGS.contains(tag) || (*tag == tags::MEGA && base_species.is_none());
    let tagged_row = base_species.unwrap_or(species).showdown_row;
    let dex = patch.hack.get_dex();
    let tag_ids =
        dex.list_ids().filter(|tag| should_keep_tag(tag) && tagged_row.is_some_and(|row| row.tags.contains(*tag)));
    SpeciesAddition {
        availability: Availability::from_number(species.number),
        tags: tag_ids.map(|tag| dex.get_id_name(tag)).collect(),
        tier: (),
        doubles_tier: (),
        nat_dex_tier: (),
        base: base_species.map(|base_species| base_species.name),
        forme: species.new_form.as_ref().map(|form| form.name.as_str()),
    }
}

/// Showdown compatibility: a mod's own entries come first in `dex.species.all()`, which is the search order for fathers.
fn serialize_species_order(patch: &GamePatch<'_>) -> String {
    serialize_table([("species", patch.list_pokedex_entries().map(|species| species.name).collect::<Vec<_>>())])
}

fn serialize_learnsets(patch: &GamePatch<'_>) -> String {
    let move_ids = &patch.build_move_id_table();
    let build_entry = |learnset| LearnsetEntry {
        teaches: true,
        event_only: false,
        events: (),
        moves: LearnsetMoves { learnset, move_ids },
    };
    serialize_table(patch.list_learnsets().map(|(name, learnset)| (name, learnset.map(build_entry))))
}

fn serialize_moves(patch: &GamePatch<'_>) -> String {
    let dex = patch.hack.get_dex();
    let changed_moves = patch.moves.iter().filter(|resolved_move| {
        let showdown_lowers_accuracy = resolved_move.showdown_row.is_some_and(|row| row.lowers_accuracy.is_set());
        resolved_move.is_changed(dex) || resolved_move.does_always_lower_accuracy() != showdown_lowers_accuracy
    });
    let changed_entries = changed_moves.map(|resolved_move| {
        (resolved_move.name.name.as_str(), LayerEntry::Changed(build_move_entry(dex, resolved_move)))
    });
    let removed_entries =
        patch.list_removed_moves().map(|row| (dex.get_name(row.id), LayerEntry::Removed(Availability::UNAVAILABLE)));
    serialize_table(changed_entries.chain(removed_entries))
}

fn build_move_entry<'a>(dex: &'a Dex, resolved_move: &'a ResolvedMove<'_>) -> MoveEntry<'a> {
    let properties = &resolved_move.properties;
    let availability = match resolved_move.showdown_row {
        Some(row) => Availability { generation: Some(row.generation.min(4)), ..Availability::AVAILABLE },
        None => Availability::from_number(compute_new_number(resolved_move.number)),
    };
    let effect = match (resolved_move.effect_source, resolved_move.effect_row) {
        (EffectSource::RetailMove(_), Some(source_row)) => Some(MoveEffectFields {
            traits: dex.list_ids().filter(|&id| source_row.traits.contains(id)).map(|id| dex.get_name(id)).collect(),
            boosts: &source_row.boosts,
            ohko: source_row.is_ohko.is_set(),
            causes_sleep: source_row.causes_sleep.is_set(),
            hampers: source_row.has_disruptive_secondary.is_set(),
            own_damage: source_row.has_damage_callback.is_set(),
        }),
        _ => None,
    };
    MoveEntry {
        availability,
        move_type: &properties.move_type,
        category: &properties.category,
        target: &properties.target,
        power: properties.power,
        accuracy: properties.accuracy,
        pp: properties.pp,
        priority: properties.priority,
        flags: properties.list_flag_names(dex),
        lowers_accuracy: resolved_move.does_always_lower_accuracy(),
        effect,
    }
}

fn serialize_abilities(patch: &GamePatch<'_>) -> String {
    serialize_table(patch.list_added_abilities().map(|ability| {
        let availability = match ability.showdown_row {
            Some(_) => Availability::AVAILABLE,
            None => Availability::from_number(compute_new_number(ability.number)),
        };
        (ability.name.name.as_str(), availability)
    }))
}

fn serialize_items(patch: &GamePatch<'_>) -> String {
    let dex = patch.hack.get_dex();
    let later_entries = patch.list_later_items().map(|row| (dex.get_name(row.id), Availability::AVAILABLE));
    let new_entries = patch
        .hack
        .list_new_held_items()
        .map(|(number, item)| (item.name.as_str(), Availability::from_number(compute_new_number(number))));
    serialize_table(later_entries.chain(new_entries))
}

fn serialize_types(patch: &GamePatch<'_>) -> String {
    serialize_table(patch.list_changed_types().into_iter().map(|patched_type| {
        let list_attackers = |expected| {
            let matchups = patched_type.matchups.iter().filter(|&(_, &effectiveness)| effectiveness == expected);
            matchups.map(|(&name, _)| name).collect()
        };
        let entry = TypeEntry {
            nonstandard: (),
            weak_to: list_attackers(Effectiveness::Weak),
            resists: list_attackers(Effectiveness::Resistant),
            immune_to: list_attackers(Effectiveness::Immune),
        };
        (patched_type.name.name.as_str(), entry)
    }))
}
