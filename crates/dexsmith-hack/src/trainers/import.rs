//! Applies teams to the trainers' files.

use dexsmith_dex::{Dex, Id, ItemId, MoveId, SpeciesId, moves};
use dexsmith_diagnostic::{Diagnostic, Span, decode_text, format_list, quote_text};
use dexsmith_species::{
    Files,
    decode::{FileDecoder, IgnoreUnknownKeys},
    source::SourceReader,
};
use dexsmith_team::{Name, Set, Team};
use foldhash::HashMap;
use serde_json::{Value, json};

use super::export::create_set;
use crate::{
    codes,
    edit::{Document, FileTexts, Import, ImportFile, render_changes},
    world::{
        World,
        party::{MAX_IV, MAX_IV_SCALE, MAX_MOVE_COUNT, MAX_PARTY_SIZE},
        trainers::{PartyMember, Trainer},
    },
};

impl World {
    /// Replaces the party of each trainer that `inputs` have a team for. `dex` has the hack applied.
    pub fn import_trainers(&self, files: &dyn Files, inputs: &[ImportFile<'_>], dex: &Dex) -> Import {
        let mut importer = PartyImporter::new(self, files, dex);
        let mut import = Import::default();
        for input in inputs {
            let (text, encoding_error) = decode_text(input.bytes, codes::BAD_PARTY);
            if let Some(error) = encoding_error {
                import.add_input_diagnostics(input.path, &text, vec![error]);
                continue;
            }
            let parsed = Team::parse_all(&text, dex);
            // Names are resolved below, against the checkout's constants.
            importer.diagnostics = parsed.diagnostics;
            importer.diagnostics.retain(|diagnostic| diagnostic.is_error() || diagnostic.code.name != "unknown-name");
            for team in &parsed.teams {
                let is_named_by_file = team.metadata.name.is_empty() && parsed.teams.len() == 1;
                let file_stem = input.path.rsplit_once('.').map_or(input.path, |(stem, _)| stem);
                if let Err(error) =
                    importer.apply_team(team, if is_named_by_file { file_stem } else { &team.metadata.name })
                {
                    importer.diagnostics.push(error);
                }
            }
            import.add_input_diagnostics(input.path, &text, std::mem::take(&mut importer.diagnostics));
        }
        import.checkout_diagnostics = importer.reader.diagnostics;
        import.changes = (!import.has_errors()).then_some(importer.changes);
        import
    }
}

struct PartyImporter<'a> {
    world: &'a World,
    files: &'a dyn Files,
    dex: &'a Dex,
    reader: SourceReader<'a>,
    /// The species index and the form number.
    forms_by_name: HashMap<Name<SpeciesId>, (usize, usize)>,
    move_constants: HashMap<Name<MoveId>, &'a str>,
    item_constants: HashMap<Name<ItemId>, &'a str>,
    imported_numbers: Vec<u16>,
    changes: FileTexts,
    diagnostics: Vec<Diagnostic>,
}

/// A set of the input, and what the trainer's file has for it.
struct MemberEdit<'a> {
    set: &'a Set,
    /// The index of the member that it replaces, with that member as it is exported.
    old_member: Option<(usize, Set)>,
}

impl MemberEdit<'_> {
    fn has_changed<T: PartialEq>(&self, get_field: fn(&Set) -> &T) -> bool {
        self.old_member.as_ref().is_none_or(|(_, old_set)| get_field(old_set) != get_field(self.set))
    }
}

impl<'a> PartyImporter<'a> {
    fn new(world: &'a World, files: &'a dyn Files, dex: &'a Dex) -> Self {
        let hack = &world.hack;
        let mut forms_by_name = HashMap::default();
        for species_index in (0..hack.species.len()).filter(|&index| hack.species[index].form.is_none()) {
            for (form_number, name) in hack.list_form_names(species_index).iter().enumerate() {
                forms_by_name.entry(Name::new(name, dex)).or_insert((species_index, form_number));
            }
        }
        let moves = hack.moves.list_entries().map(|entry| (Name::new(&entry.name, dex), entry.constant.as_str()));
        let items = hack.items.iter().filter_map(|(number, entry)| {
            Some((Name::new(&hack.describe_item(number)?, dex), entry.constant.as_str()))
        });
        Self {
            world,
            files,
            dex,
            reader: SourceReader::new(files),
            forms_by_name,
            move_constants: moves.collect(),
            item_constants: items.collect(),
            imported_numbers: Vec::new(),
            changes: FileTexts::new(),
            diagnostics: Vec::new(),
        }
    }

    fn apply_team(&mut self, team: &Team, trainer_name: &str) -> Result<(), Diagnostic> {
        let team_span = team.sets.first().map(|set| set.source.species).unwrap_or_default();
        let create_error = |message: String| Diagnostic::error(codes::BAD_PARTY, team_span, message);
        let trainer = self.world.find_trainer(trainer_name).map_err(|error| {
            let hint = error.hint.unwrap_or_else(|| "start each team with a line such as === leader_roark ===".into());
            create_error(format!("no valid trainer file is named {}", quote_text(trainer_name))).with_hint(hint)
        })?;
        if self.imported_numbers.contains(&trainer.number) {
            return Err(create_error(format!("an earlier team is also for `{}`", trainer.name)));
        }
        self.imported_numbers.push(trainer.number);
        let edits = self.pair_members(team, trainer);
        if !(1..=MAX_PARTY_SIZE).contains(&team.sets.len()) {
            return Err(create_error(format!(
                "`{}` has {} Pokémon; a party has 1 to {MAX_PARTY_SIZE}",
                trainer.name,
                team.sets.len()
            )));
        }
        let Some(mut document) = Document::read_file(trainer.get_path(), &mut self.reader) else { return Ok(()) };
        let has_items = trainer.has_held_items() || team.sets.iter().any(|set| set.item.is_some());
        let has_moves = trainer.has_custom_moves() || edits.iter().any(|edit| self.needs_custom_moves(edit));
        let scale_key = trainer.get_iv_scale_key();
        let mut members = Vec::new();
        for edit in &edits {
            let mut member = match &edit.old_member {
                Some((index, _)) => document.get_value("/party")[index].clone(),
                None => {
                    json!({"species": "", "form": 0, "level": 0, "item": null, "moves": null, scale_key: 0, "ball_seal": 0})
                }
            };
            self.apply_stored_fields(edit, scale_key, &mut member)?;
            if has_items && (edit.has_changed(|set| &set.item) || member["item"].is_null() || !trainer.has_held_items())
            {
                member["item"] = match &edit.set.item {
                    Some(item) => self.find_constant(&self.item_constants, item, edit.set.source.item)?,
                    None => "ITEM_NONE".into(),
                };
            }
            if has_moves
                && (edit.has_changed(|set| &set.moves) || member["moves"].is_null() || !trainer.has_custom_moves())
            {
                member["moves"] = self.convert_moves(edit.set)?;
            }
            members.push(member);
        }
        document.set_value("/party", members);
        self.apply_derived_fields(&edits, trainer, &mut document);
        self.changes.extend(render_changes(self.files, [&document]));
        Ok(())
    }

    /// Pairs each set with an old member: of the same species if there is one, and otherwise at the same index.
    fn pair_members<'b>(&self, team: &'b Team, trainer: &Trainer) -> Vec<MemberEdit<'b>> {
        let export_member =
            |member| Some(create_set(&self.world.hack.derive_member(trainer, member)?, &self.world.hack, self.dex));
        let mut old_sets: Vec<_> = trainer.data.party.iter().map(export_member).collect();
        let mut edits: Vec<_> = team.sets.iter().map(|set| MemberEdit { set, old_member: None }).collect();
        for (needs_same_index, needs_same_species) in [(true, true), (false, true), (true, false)] {
            for (index, edit) in edits.iter_mut().enumerate().filter(|(_, edit)| edit.old_member.is_none()) {
                edit.old_member = old_sets.iter_mut().enumerate().find_map(|(old_index, old_set)| {
                    let is_match = |old_set: &mut Set| {
                        (!needs_same_index || old_index == index)
                            && (!needs_same_species || old_set.species == edit.set.species)
                    };
                    Some((old_index, old_set.take_if(is_match)?))
                });
            }
        }
        edits
    }

    fn needs_custom_moves(&self, edit: &MemberEdit<'_>) -> bool {
        let default_set = Set { moves: Default::default(), ..edit.set.clone() };
        edit.has_changed(|set| &set.moves) && self.convert_moves(edit.set).ok() != self.convert_moves(&default_set).ok()
    }

    /// Returns the constants of a set's moves, or of its default moves if it lists none.
    fn convert_moves(&self, set: &Set) -> Result<Value, Diagnostic> {
        let hack = &self.world.hack;
        if let Some(&span) = set.source.moves.get(MAX_MOVE_COUNT).filter(|_| set.moves.len() > MAX_MOVE_COUNT) {
            return Err(Diagnostic::error(
                codes::BAD_PARTY,
                span,
                format!("a Pokémon has at most {MAX_MOVE_COUNT} moves"),
            ));
        }
        if set.moves.is_empty()
            && let Some(&(species_index, _)) = self.forms_by_name.get(&set.species)
        {
            let numbers = hack.list_default_moves(species_index, set.level as u16);
            return Ok(numbers
                .into_iter()
                .filter_map(|number| Some(hack.moves.find_entry(number)?.constant.as_str()))
                .collect());
        }
        let convert_move = |(name, &span): (&Name<MoveId>, &Span)| {
            let is_hidden_power = name.get_text(self.dex).starts_with("Hidden Power");
            self.find_constant(
                &self.move_constants,
                &if is_hidden_power { moves::HIDDEN_POWER.into() } else { name.clone() },
                span,
            )
        };
        set.moves.iter().zip(&set.source.moves).map(convert_move).collect()
    }

    fn find_constant<I: Id + std::hash::Hash>(
        &self,
        constants: &HashMap<Name<I>, &str>,
        name: &Name<I>,
        span: Span,
    ) -> Result<Value, Diagnostic> {
        constants.get(name).map(|&constant| constant.into()).ok_or_else(|| self.create_name_error(name, span))
    }

    fn create_name_error<I: Id>(&self, name: &Name<I>, span: Span) -> Diagnostic {
        let message = format!("this checkout has no {} called {}", I::NOUN, quote_text(name.get_text(self.dex)));
        Diagnostic::error(codes::BAD_PARTY, span, message)
    }

    fn apply_stored_fields(
        &self,
        edit: &MemberEdit<'_>,
        scale_key: &str,
        member: &mut Value,
    ) -> Result<(), Diagnostic> {
        let set = edit.set;
        let create_error = |span: Span, message: String| {
            Diagnostic::error(codes::BAD_PARTY, span.with_fallback(set.source.species), message)
        };
        if edit.has_changed(|set| &set.species) {
            let form = self.forms_by_name.get(&set.species);
            let &(species_index, form_number) =
                form.ok_or_else(|| self.create_name_error(&set.species, set.source.species))?;
            member["species"] = self.world.hack.species[species_index].name.constant.as_str().into();
            member["form"] = form_number.into();
        }
        if edit.has_changed(|set| &set.level) {
            let max_level = self.world.hack.checkout.get_max_level();
            if !(1..=max_level as i32).contains(&set.level) {
                return Err(create_error(
                    set.source.level,
                    format!("level {} is not from 1 to {max_level}", set.level),
                ));
            }
            member["level"] = set.level.into();
        }
        if edit.has_changed(|set| &set.ivs) {
            let iv = set.ivs.0[0];
            if set.ivs.0 != [iv; 6] || !(0..=MAX_IV as i32).contains(&iv) {
                let message = format!("a trainer's Pokémon has one IV from 0 to {MAX_IV} in all six stats");
                return Err(create_error(set.source.ivs, message).with_hint("list all six; an omitted IV is 31"));
            }
            member[scale_key] = (iv as u32 * MAX_IV_SCALE).div_ceil(MAX_IV).into();
        }
        Ok(())
    }

    /// Selects an `iv_scale` that gives a requested nature, and reports what the game derives differently.
    fn apply_derived_fields(&mut self, edits: &[MemberEdit<'_>], old_trainer: &Trainer, document: &mut Document) {
        let hack = &self.world.hack;
        let edited_file = FileTexts::from([(String::new(), document.value.to_string())]);
        let decoder = FileDecoder::new(&self.world.constants, IgnoreUnknownKeys);
        let data = decoder.decode_required_file("", &mut SourceReader::new(&edited_file)).value;
        let trainer = Trainer { data, ..old_trainer.clone() };
        for (index, (edit, member)) in edits.iter().zip(&trainer.data.party).enumerate() {
            let derive_set = |iv_scale| {
                Some(create_set(
                    &hack.derive_member(&trainer, &PartyMember { iv_scale: Some(iv_scale), ..member.clone() })?,
                    hack,
                    self.dex,
                ))
            };
            let Some(mut actual_set) = derive_set(member.get_iv_scale()) else { continue };
            let is_nature_requested = edit.set.nature.is_some() && edit.has_changed(|set| &set.nature);
            if is_nature_requested && actual_set.nature != edit.set.nature {
                let mut candidates =
                    (0..=MAX_IV_SCALE as u16).filter_map(|iv_scale| Some((iv_scale, derive_set(iv_scale)?)));
                if let Some((iv_scale, set)) =
                    candidates.find(|(_, set)| set.ivs == actual_set.ivs && set.nature == edit.set.nature)
                {
                    document.set_value(&format!("/party/{index}/{}", trainer.get_iv_scale_key()), iv_scale);
                    actual_set = set;
                }
            }
            self.diagnostics.extend(compare_sets(edit.set, &actual_set, self.dex));
        }
    }
}

/// Returns a warning if the game builds `actual_set` in place of `set`.
fn compare_sets(set: &Set, actual_set: &Set, dex: &Dex) -> Option<Diagnostic> {
    let mut differences = Vec::new();
    if let (Some(nature), Some(actual_nature)) = (&set.nature, &actual_set.nature)
        && nature != actual_nature
    {
        differences.push(format!("the nature {}", actual_nature.get_text(dex)));
    }
    if let (Some(ability), Some(actual_ability)) = (&set.ability, &actual_set.ability)
        && ability != actual_ability
    {
        differences.push(format!("the ability {}", actual_ability.get_text(dex)));
    }
    if !set.moves.is_empty() && set.moves != actual_set.moves {
        let names: Vec<_> = actual_set.moves.iter().map(|name| name.get_text(dex)).collect();
        differences.push(format!("the moves {}", names.join("/")));
    }
    for (is_different, description) in [
        (set.gender.is_some() && set.gender != actual_set.gender, "another gender"),
        (set.evs != actual_set.evs, "no EVs"),
        (set.shiny, "no shininess"),
        (!set.nickname.is_empty(), "no nickname"),
    ] {
        differences.extend(is_different.then(|| description.to_owned()));
    }
    (!differences.is_empty()).then(|| {
        let message =
            format!("in the game this {} will have {}", set.species.get_text(dex), format_list(differences, "and"));
        Diagnostic::warning(codes::DERIVED_FIELD, set.source.species, message)
            .with_hint("a trainer's file does not store these; the game derives them")
    })
}
