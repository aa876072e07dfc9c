//! Warnings about unknown names, for conversions. Validation reports the same names as errors.

use dexsmith_dex::{Dex, Id};
use dexsmith_diagnostic::{Diagnostic, Span, quote_text};

use crate::{codes, name::Name, set_field::SetField, team::Team, text::matches_keyword};

/// Each warning searches for a suggestion, so their number is limited.
const MAX_WARNING_COUNT: usize = 50;

impl Team {
    /// Returns a warning for each of the first 50 names that are not in `dex`.
    #[inline]
    pub fn check_names(&self, dex: &Dex) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        for set in &self.sets {
            let warning_count = warnings.len();
            let spans = &set.source;
            check_name(Some(&set.species), "species", spans.species, dex, &mut warnings);
            check_name(set.item.as_ref(), "item", spans.item, dex, &mut warnings);
            check_name(set.ability.as_ref(), "ability", spans.ability, dex, &mut warnings);
            check_name(set.nature.as_ref(), "nature", spans.nature, dex, &mut warnings);
            check_name(set.ball.as_ref(), "ball", spans.ball, dex, &mut warnings);
            check_name(set.hidden_power.as_ref(), "type", spans.hidden_power, dex, &mut warnings);
            check_name(set.tera_type.as_ref(), "type", spans.tera_type, dex, &mut warnings);
            for (move_index, name) in set.moves.iter().enumerate() {
                if name.get_id().is_none() {
                    check_name(Some(name), "move", spans.get_span(SetField::Move(move_index)), dex, &mut warnings);
                }
            }
            if let Some(typed_names) = &spans.typed_names {
                for warning in &mut warnings[warning_count..] {
                    typed_names.localize_diagnostic(warning);
                }
            }
        }
        warnings
    }
}

#[inline(always)]
fn check_name<I: Id>(name: Option<&Name<I>>, noun: &str, span: Span, dex: &Dex, warnings: &mut Vec<Diagnostic>) {
    if let Some(Name::Unknown(text)) = name {
        warn_unknown_name::<I>(text, noun, span, dex, warnings);
    }
}

#[cold]
fn warn_unknown_name<I: Id>(text: &str, noun: &str, span: Span, dex: &Dex, warnings: &mut Vec<Diagnostic>) {
    // Showdown writes the ability `none` in generations 1 and 2.
    if warnings.len() < MAX_WARNING_COUNT && !matches_keyword(text, "none") {
        let warning =
            Diagnostic::warning(codes::UNKNOWN_NAME, span, format!("{} is not a known {noun}", quote_text(text)));
        warnings.push(Diagnostic { hint: dex.suggest_names(text, dex.list_ids::<I>()), ..warning });
    }
}
