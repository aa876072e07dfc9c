//! Changes to a Pokémon's actual or apparent species.

use compact_str::CompactString;
use dexsmith_dex::{Species, SpeciesId};
use dexsmith_diagnostic::{format_list, quote_text};

use super::{
    compiler::Compiler,
    name_normalization::{TypoPolicy, find_id},
    team::MAX_DYNAMAX_LEVEL,
};
use crate::{
    codes,
    diagnostics::{ScriptDiagnostics, ScriptResult, create_error},
    protocol::{Command, Field, IncomingPokemon, PokemonIndex, PokemonReference, create_message},
    script::{EventKey, Node, Object},
};

impl<'a> Compiler<'a> {
    /// Returns the display name of a species. An unknown one is not corrected, because it can be a custom species.
    pub(super) fn normalize_species_name<'n>(&mut self, node: &Node<'n>) -> &'n str
    where
        'a: 'n,
    {
        match find_id::<SpeciesId>(node, "species", TypoPolicy::Keep, self.diagnostics, self.dex) {
            Some(id) if !self.is_exact => self.dex.get_name(id),
            _ => node.as_str(),
        }
    }

    /// Returns the event's `details`, or otherwise the details of the Pokémon as `species`.
    fn get_details(&self, index: PokemonIndex, species: &str, event: &Object<'_>) -> CompactString {
        let pokemon = &self.state[index];
        event
            .get_text(EventKey::Details)
            .map_or_else(|| pokemon.format_details(species, pokemon.tera_type.as_deref()), CompactString::new)
    }

    pub(super) fn compile_species_change(
        &mut self,
        subject: PokemonReference<'_>,
        node: &Node<'_>,
        event: &Object<'_>,
        extras: Option<&Object<'_>>,
    ) -> ScriptResult<()> {
        let details = if let Some(details) = find_verbatim_details(subject, event) {
            details.into()
        } else {
            let index = self.get_resolver().resolve_index(subject, node)?;
            let species = self.normalize_species_name(node);
            self.get_details(index, species, event)
        };
        self.emit_with_extras(create_message!(Command::DetailsChange, subject, details.as_str()), extras);
        Ok(())
    }

    pub(super) fn compile_illusion_end(
        &mut self,
        subject: PokemonReference<'_>,
        node: &Node<'_>,
        event: &Object<'_>,
        extras: Option<&Object<'_>>,
    ) -> ScriptResult<()> {
        if let Some(details) = find_verbatim_details(subject, event) {
            self.emit_with_extras(create_message!(Command::Replace, subject, details), extras);
            return Ok(());
        }
        let index = self.get_resolver().resolve_index(subject, node)?;
        let pokemon = &self.state[index];
        let subject_field = match (subject, pokemon.disguise, self.state.find_slot(index)) {
            (PokemonReference::Verbatim(text), ..) => Field::Text(text),
            (_, Some(_), Some(slot)) => {
                Field::IncomingPokemon(IncomingPokemon { pokemon: index, slot: slot as u8, disguise: None })
            }
            _ => {
                return Err(create_error(
                    codes::CANNOT_ACT,
                    node.span,
                    format!("{} has no active Illusion", quote_text(&pokemon.name)),
                    "add `as` to its switch",
                ));
            }
        };
        let details = self.get_details(index, &pokemon.species, event);
        self.emit_with_extras(create_message!(Command::Replace, subject_field, details.as_str()), extras);
        self.emit_message(&create_message!(Command::End, subject, "Illusion"));
        Ok(())
    }

    pub(super) fn compile_dynamax(
        &mut self,
        subject: PokemonReference<'_>,
        node: &Node<'_>,
        extras: Option<&Object<'_>>,
    ) -> ScriptResult<()> {
        let index = self.get_resolver().resolve_index(subject, node)?;
        let is_start = node.as_bool() != Some(false);
        if is_start == self.state[index].max_hp_before_dynamax.is_some() {
            let condition = if is_start { "is already Dynamaxed" } else { "is not Dynamaxed" };
            self.diagnostics.report_warning(
                codes::DOUBTFUL_EVENT,
                node.span,
                format!("{} {condition}", quote_text(&self.state[index].name)),
                "remove this",
            );
        }
        // No message has the Dynamax level, so the compiler scales the HP itself.
        if is_start {
            let member = self.setup.find_member(index);
            let variant = if member.is_some_and(|member| member.is_gigantamax) { "Gmax" } else { node.as_str() };
            self.emit_with_extras(create_message!(Command::Start, subject, "Dynamax", variant), extras);
            self.state[index].start_dynamax(member.map_or(MAX_DYNAMAX_LEVEL, |member| member.dynamax_level));
        } else {
            self.emit_with_extras(create_message!(Command::End, subject, "Dynamax"), extras);
            self.state[index].end_dynamax();
        }
        self.emit_message(&create_message!(Command::Heal, subject, self.state[index].health, "[silent]"));
        Ok(())
    }

    pub(super) fn compile_mega_evolution(
        &mut self,
        subject: PokemonReference<'_>,
        node: &Node<'_>,
        event: &Object<'_>,
        extras: Option<&Object<'_>>,
    ) -> ScriptResult<()> {
        let dex = self.dex;
        let index = self.get_resolver().resolve_index(subject, node)?;
        let mega = self.select_mega_forme(index, node)?;
        let details = self.get_details(index, dex.get_name(mega.id), event);
        self.emit_message(&create_message!(Command::DetailsChange, subject, details.as_str()));
        let stone = dex.get_list(mega.required_items).first().map_or("", |&item| dex.get_name(item));
        self.emit_with_extras(create_message!(Command::Mega, subject, dex.get_name(mega.base_species), stone), extras);
        Ok(())
    }

    /// Returns the Mega forme that `node` names by its letter or its name, or that `true` implies.
    fn select_mega_forme(&self, index: PokemonIndex, node: &Node<'_>) -> ScriptResult<&'a Species> {
        let dex = self.dex;
        let pokemon = &self.state[index];
        let base_species =
            pokemon.species_id.and_then(|id| dex.get_current_row::<Species>(id)).map(|species| species.base_species);
        let all_species = dex.list_ids().filter_map(|id| dex.get_current_row::<Species>(id));
        let all_megas: Vec<_> = all_species
            .filter(|species| species.is_mega.is_set() && Some(species.base_species) == base_species)
            .collect();
        let mut megas = all_megas.clone();
        match node.as_text().map(str::trim) {
            Some(letter) if letter.len() == 1 => {
                let suffix = format!("-Mega-{}", letter.to_ascii_uppercase());
                megas.retain(|mega| dex.get_name(mega.id).ends_with(&suffix));
            }
            Some(name) => megas.retain(|mega| dex.find_id(name) == Some(mega.id)),
            None => {
                let item = self.setup.find_member(index).and_then(|member| member.item);
                retain_if_any(&mut megas, |mega| {
                    item.is_some_and(|item| dex.get_list(mega.required_items).contains(&item))
                });
                retain_if_any(&mut megas, |mega| mega.battle_only.to_option() == pokemon.species_id);
                retain_if_any(&mut megas, |mega| i64::from(mega.generation) <= self.setup.replay.generation);
            }
        }
        let choices_hint =
            || format!("write {}", format_list(all_megas.iter().map(|mega| dex.get_name(mega.id)), "or"));
        let (code, problem, hint) = match megas[..] {
            [mega] => return Ok(mega),
            [] if all_megas.is_empty() => {
                (codes::CANNOT_ACT, "has no Mega Evolution", "use `becomes` and `announceMega` for a custom one".into())
            }
            [] => (codes::CANNOT_ACT, "has no such Mega Evolution", choices_hint()),
            _ => (codes::SEVERAL_MATCH, "has several Mega Evolutions", choices_hint()),
        };
        Err(create_error(code, node.span, format!("{} {problem}", quote_text(&pokemon.species)), hint))
    }
}

/// Returns the event's `details` if its subject is a protocol name. Such an event does not need the state.
fn find_verbatim_details<'n>(subject: PokemonReference<'_>, event: &Object<'n>) -> Option<&'n str> {
    if matches!(subject, PokemonReference::Verbatim(_)) { event.get_text(EventKey::Details) } else { None }
}

/// Keeps the `candidates` that satisfy `predicate`, unless none does.
fn retain_if_any(candidates: &mut Vec<&Species>, predicate: impl Fn(&Species) -> bool) {
    if candidates.iter().any(|species| predicate(species)) {
        candidates.retain(|species| predicate(species));
    }
}
