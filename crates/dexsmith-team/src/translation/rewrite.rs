//! Replaces the labels and names of translated export text with English ones. All other text is kept.

use dexsmith_dex::{AbilityId, ByStat, Gender, Language, MoveId, NatureId, SpeciesId, Stat};
use dexsmith_diagnostic::{Diagnostic, Span, escape_control_characters, quote_text};

use super::{
    detection::DetectedLanguage,
    line_syntax::{
        FieldLine, LineSyntax, Meaning, SpeciesLineParts, list_meanings, list_stat_names, parse_line_syntax,
        split_bracketed, split_names, strip_comment,
    },
    names::NameLookup,
    pokesol::{self, PokesolStats},
};
use crate::{
    codes,
    parse::{
        context::{Context, MappedText},
        keywords::MOVES,
    },
    set::Set,
    set_field::SetField,
    text::trim_spaces,
    typed_names::TypedNames,
};

/// The nature's label in the Champions dialect of Pokesol text, in which stats do not depend on IVs.
const CHAMPIONS_NATURE_LABEL: &str = "能力補正";

/// Bound the time that each message about the team takes, and the searches for similar names.
const MAX_TYPED_NAME_COUNT: usize = 256;
const MAX_UNKNOWN_NAME_COUNT: usize = 50;

/// Returns `text` as English export text, in which each replacement has the span of the text that it replaces.
pub fn rewrite_in_english(
    context: &mut Context<'_>,
    text: &str,
    detected: DetectedLanguage<'_>,
) -> (MappedText, TypedNames) {
    let lookup = NameLookup { dex: context.dex, language: detected.language };
    let mut rewriter = Rewriter {
        context,
        lookup,
        prefers_english: !detected.is_dominant,
        pending_text: text,
        output: MappedText::default(),
        unknown_name_count: 0,
        typed_names: TypedNames::default(),
        set: SetState::default(),
    };
    for line in text.split(['\n', '\r']) {
        rewriter.rewrite_line(trim_spaces(line.trim_start_matches("> ")));
    }
    rewriter.replace_slice(&text[text.len()..], "");
    (rewriter.output, rewriter.typed_names)
}

/// What the earlier lines of the current set have specified.
#[derive(Default)]
struct SetState {
    species: Option<SpeciesId>,
    nature: Option<NatureId>,
    has_level: bool,
    has_fields: bool,
    has_move_list: bool,
    is_champions_dialect: bool,
}

struct Rewriter<'a, 'b> {
    context: &'a mut Context<'b>,
    lookup: NameLookup<'b>,
    /// Whether a name that is also English keeps its English meaning.
    prefers_english: bool,
    /// The suffix of the text that has not been copied or replaced.
    pending_text: &'a str,
    output: MappedText,
    unknown_name_count: usize,
    typed_names: TypedNames,
    set: SetState,
}

impl<'a, 'b> Rewriter<'a, 'b> {
    /// Copies the pending text before `slice`, and writes `replacement` in its place.
    fn replace_slice(&mut self, slice: &'a str, replacement: &str) {
        let Some(range) = self.pending_text.substr_range(slice) else { return };
        self.output.push_slice(&self.pending_text[..range.start], self.context);
        self.output.push_text(replacement, self.context.get_span(slice));
        self.pending_text = &self.pending_text[range.end..];
    }

    /// Replaces the pending text of `line` that precedes `slice`.
    fn replace_before(&mut self, line: &'a str, slice: &str, replacement: &str) {
        if let Some(range) = line.substr_range(slice) {
            self.replace_slice(&line[..range.start], replacement);
        }
    }

    fn remove_after(&mut self, line: &'a str, slice: &str) {
        if let Some(range) = line.substr_range(slice) {
            self.replace_slice(&line[range.end..], "");
        }
    }

    fn record_typed_name(&mut self, typed_name: &str, english_name: &str) {
        let names = &mut self.typed_names.names;
        if names.len() < MAX_TYPED_NAME_COUNT && names.iter().all(|(name, _)| name != english_name) {
            names.push((english_name.into(), escape_control_characters(typed_name).into()));
        }
    }

    fn replace_name(&mut self, field: SetField, typed_name: &'a str, english_name: &str) {
        // A message does not show whether its `Psychic` is the type or the move.
        let is_type = matches!(field, SetField::TeraType | SetField::HiddenPower);
        if !is_type || self.lookup.dex.find_exact_id::<MoveId>(english_name).is_none() {
            self.record_typed_name(typed_name, english_name);
        }
        self.replace_slice(typed_name, english_name);
    }

    /// Records a hint for `name`, which has no translation, unless it is English.
    fn record_unknown_name(&mut self, field: SetField, name: &str) {
        let is_english = self.get_english_lookup().find_english_name(field, name, None).is_some();
        if !is_english && self.unknown_name_count < MAX_UNKNOWN_NAME_COUNT {
            self.unknown_name_count += 1;
            let hint = self.lookup.suggest_names(field, name);
            self.typed_names.hints.extend(hint.map(|hint| (self.context.get_span(name), hint)));
        }
    }

    fn get_english_lookup(&self) -> NameLookup<'b> {
        NameLookup { language: Language::English, ..self.lookup }
    }

    fn translate_name(&self, field: SetField, name: &str) -> Option<&'b str> {
        let find_name = |lookup: NameLookup<'b>| lookup.find_english_name(field, name, self.set.species);
        if self.prefers_english && find_name(self.get_english_lookup()).is_some() {
            return None;
        }
        find_name(self.lookup)
    }

    fn rewrite_line(&mut self, line: &'a str) {
        match parse_line_syntax(line) {
            LineSyntax::Untranslated => {}
            LineSyntax::Field(field_line) if !self.could_be_species_line(line, field_line) => {
                self.rewrite_field_line(line, field_line);
            }
            LineSyntax::Move(value) if self.translate_name(MOVES, value).is_some() => {
                self.rewrite_move_line(line, value)
            }
            // A nickname can look like a label or start with a bullet.
            _ if self.try_rewrite_species_line(line) => {}
            LineSyntax::Field(field_line) => self.rewrite_field_line(line, field_line),
            LineSyntax::Move(value) => self.rewrite_move_line(line, value),
            LineSyntax::Unlabelled(_) => self.rewrite_unlabelled_line(line),
        }
    }

    fn rewrite_move_line(&mut self, line: &'a str, value: &'a str) {
        if line.starts_with('－') {
            self.replace_before(line, value, "- ");
        }
        self.rewrite_names(MOVES, value);
        self.remove_after(line, value);
        self.set.has_move_list = true;
    }

    /// Returns `false` if `line` is certainly a field, as `Talent : As One (Glastrier)` is.
    fn could_be_species_line(&self, line: &str, FieldLine { field, value, has_colon, .. }: FieldLine<'_>) -> bool {
        let has_species_syntax = !has_colon || line.ends_with(')') || line.contains('@');
        let is_english_ability =
            field == SetField::Ability && self.lookup.dex.find_exact_id::<AbilityId>(value).is_some();
        has_species_syntax && !is_english_ability
    }

    fn try_rewrite_species_line(&mut self, line: &'a str) -> bool {
        let parts = SpeciesLineParts::new(line);
        let find_species = |lookup: NameLookup<'_>| {
            lookup.find_species_in_line(parts.names).or_else(|| lookup.find_species_in_line(strip_comment(parts.names)))
        };
        let english_species = find_species(self.get_english_lookup());
        let species = if self.prefers_english && english_species.is_some() { None } else { find_species(self.lookup) };
        let Some((species_id, _)) = species.or(english_species) else { return false };
        self.set = SetState { species: Some(species_id), ..SetState::default() };
        let mut last_part = parts.names;
        if let Some((id, name)) = species {
            // Before the species, `//` is part of a nickname.
            if parts.names.starts_with(name) {
                last_part = strip_comment(parts.names);
            }
            self.rewrite_species_name(id, name);
        }
        if let Some(item) = parts.item {
            self.rewrite_item(line, parts.names, item);
        } else if last_part.len() < parts.names.len() {
            self.remove_after(line, last_part);
        }
        true
    }

    fn rewrite_species_name(&mut self, id: SpeciesId, name: &'a str) {
        let dex = self.lookup.dex;
        self.record_typed_name(name, dex.get_name(id));
        // `Species(♀)` names a forme and its gender.
        let gender =
            [("(♂)", Gender::Male), ("(♀)", Gender::Female)].into_iter().find(|(sign, _)| name.ends_with(sign));
        match gender {
            Some((_, gender)) => self.replace_slice(name, &format!("{} ({gender})", dex.get_name(id))),
            None => self.replace_slice(name, dex.get_name(id)),
        }
    }

    /// Rewrites ` @ Item`, which follows `names` in `line`.
    fn rewrite_item(&mut self, line: &'a str, names: &'a str, item: &'a str) {
        if let Some(names_range) = line.substr_range(names) {
            self.replace_before(&line[names_range.end..], item, " @ ");
        }
        self.rewrite_names(SetField::Item, item);
        if line.contains("//") {
            self.remove_after(line, item);
        }
    }

    fn rewrite_field_line(&mut self, line: &'a str, field_line: FieldLine<'a>) {
        let FieldLine { field, label, english_label, mut value, has_colon } = field_line;
        // Without a colon, a line that starts with a label's word may be a title.
        if !has_colon && self.set.species.is_none() {
            return;
        }
        self.set.has_fields = true;
        self.set.has_level |= field == SetField::Level;
        self.set.is_champions_dialect |= label == CHAMPIONS_NATURE_LABEL;
        // The Champions dialect has a Mega Evolution's ability, then in parentheses the one that starts the battle.
        if field == SetField::Ability
            && let Some((mega_ability, ability)) = split_bracketed(value)
            && [mega_ability, ability].iter().all(|name| self.translate_name(field, name).is_some())
        {
            value = ability;
        }
        self.replace_before(line, value, &format!("{}: ", english_label.unwrap_or(label)));
        match field {
            SetField::Evs | SetField::Ivs => self.rewrite_stat_names(value),
            SetField::Shiny | SetField::Gigantamax | SetField::Gender => self.rewrite_keyword(value),
            SetField::Nickname => {}
            SetField::Species => drop(self.try_rewrite_species_line(value)),
            _ => self.rewrite_names(field, value),
        }
        self.remove_after(line, value);
    }

    fn rewrite_names(&mut self, field: SetField, value: &'a str) {
        if let Some(english_name) = self.translate_name(field, value) {
            if field == SetField::Nature {
                self.set.nature = self.lookup.dex.find_id(english_name);
            }
            return self.replace_name(field, value, english_name);
        }
        let mut previous_end = None;
        for name in split_names(value) {
            let Some(range) = value.substr_range(name) else { continue };
            if let Some(separator) = previous_end.map(|end| &value[end..range.start])
                && !separator.is_ascii()
            {
                self.replace_slice(separator, " / ");
            }
            previous_end = Some(range.end);
            match self.translate_name(field, name) {
                Some(english_name) => self.replace_name(field, name, english_name),
                None => self.record_unknown_name(field, name),
            }
        }
    }

    fn rewrite_stat_names(&mut self, value: &'a str) {
        for name in list_stat_names(value) {
            self.rewrite_keyword(name);
        }
    }

    /// Rewrites a stat's name, a Boolean value or a gender.
    fn rewrite_keyword(&mut self, text: &'a str) {
        let english_text = list_meanings(text).iter().find_map(|&(_, meaning)| match meaning {
            Meaning::Stat(stat) => Some(stat.get_name()),
            Meaning::Value(value) => Some(value),
            Meaning::Label(..) => None,
        });
        if let Some(english_text) = english_text {
            self.replace_slice(text, english_text);
        }
    }

    /// Rewrites the stats or the moves of Pokesol text, or the item of a set whose species is unknown.
    fn rewrite_unlabelled_line(&mut self, line: &'a str) {
        let value = strip_comment(line);
        if let SpeciesLineParts { names, item: Some(item) } = SpeciesLineParts::new(line) {
            self.set = SetState::default();
            self.record_unknown_name(SetField::Species, names);
            self.rewrite_item(line, names, item);
        } else if let Some(stats) = PokesolStats::parse_line(value) {
            let lines = self.format_stat_lines(&stats, self.context.get_span(value));
            self.replace_slice(line, &lines);
        } else if self.set.has_fields
            && !self.set.has_move_list
            && split_names(value).any(|name| self.translate_name(MOVES, name).is_some())
        {
            self.set.has_move_list = split_names(value).count() > 1;
            self.replace_before(line, value, if self.set.has_move_list { "Moves: " } else { "- " });
            self.rewrite_names(MOVES, value);
            self.remove_after(line, value);
        }
    }

    fn format_stat_lines(&mut self, stats: &PokesolStats, span: Span) -> String {
        let dex = self.lookup.dex;
        let species =
            self.set.species.filter(|_| !self.set.is_champions_dialect).and_then(|id| dex.get_current_row(id));
        let nature = self.set.nature.and_then(|id| dex.get_current_row(id));
        let mut ivs = Set::DEFAULT_IVS;
        for stat in Stat::ALL {
            match stats.find_iv(stat, species, nature) {
                Some(iv) => ivs[stat] = iv,
                None => {
                    let message = format!(
                        "no IV gives this {} stat at level {}, so the IV is {}",
                        quote_text(stat.get_name()),
                        pokesol::LEVEL,
                        ivs[stat]
                    );
                    self.context.report_diagnostic(Diagnostic::warning(codes::DOUBTFUL_LINE, span, message));
                }
            }
        }
        let format_values = |values: ByStat<i32>| values.0.map(|value| value.to_string()).join("/");
        let level_line = if self.set.has_level { String::new() } else { format!("Level: {}\n", pokesol::LEVEL) };
        format!("{level_line}EVs: {}\nIVs: {}", format_values(stats.evs), format_values(ivs))
    }
}
