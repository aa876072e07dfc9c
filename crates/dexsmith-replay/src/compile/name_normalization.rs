//! Conversion of a script's names of moves, items, abilities and causes to the names in a log.

use compact_str::CompactString;
use dexsmith_dex::{AbilityId, Dex, Id, ItemId, normalize_name};
use dexsmith_diagnostic::{Diagnostic, DiagnosticCollector, Severity, quote_text};

use crate::{
    codes,
    protocol::{Source, SourceKind, Status, Weather},
    script::Node,
    typo::find_intended,
};

/// The hint for a name that is not corrected and resembles no other.
pub(super) const UNCORRECTED_NAME_HINT: &str = "it is shown as written";

/// How to handle a name that is an unambiguous misspelling of a known one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TypoPolicy {
    Correct,
    Keep,
}

/// Looks up the name in `node`, and warns if no game has it. `noun` is its kind, such as `move`.
#[inline]
pub(super) fn find_id<I: Id + PartialEq>(
    node: &Node<'_>,
    noun: &str,
    typo_policy: TypoPolicy,
    diagnostics: &mut DiagnosticCollector,
    dex: &Dex,
) -> Option<I> {
    dex.find_id(node.as_str()).or_else(|| handle_unknown_name(node, noun, typo_policy, diagnostics, dex))
}

#[cold]
fn handle_unknown_name<I: Id + PartialEq>(
    node: &Node<'_>,
    noun: &str,
    typo_policy: TypoPolicy,
    diagnostics: &mut DiagnosticCollector,
    dex: &Dex,
) -> Option<I> {
    let name = node.as_str();
    // A log has `As One` for both of those abilities, and the prefix `Z-` for a status move used as a Z-Move.
    let is_log_only_name =
        name == "As One" || name.strip_prefix("Z-").is_some_and(|rest| dex.find_id::<I>(rest).is_some());
    if name.is_empty() || is_log_only_name {
        return None;
    }
    let intended_id = match typo_policy {
        TypoPolicy::Correct => find_intended(
            &normalize_name(name).collect::<String>(),
            dex.list_ids::<I>().map(|id| (dex.get_id_name(id), id)),
        ),
        TypoPolicy::Keep => None,
    };
    diagnostics.add_lazy_diagnostic(Severity::Warning, || {
        let hint = match intended_id {
            Some(id) => format!("it is read as {}", dex.get_name(id)),
            None => dex.suggest_names(name, dex.list_ids::<I>()).unwrap_or_else(|| UNCORRECTED_NAME_HINT.into()),
        };
        Diagnostic::warning(codes::UNKNOWN_NAME, node.span, format!("unknown {noun} {}", quote_text(name)))
            .with_hint(hint)
    });
    intended_id
}

/// Converts the value of an event's `from` to a `[from]` tag.
pub(crate) fn resolve_source<'a>(text: &'a str, dex: &'a Dex) -> Source<'a> {
    let create_other = |name| Source { kind: SourceKind::Other, name };
    match text {
        _ if text.eq_ignore_ascii_case("recoil") => create_other("Recoil"),
        _ if let Some(status) = Status::from_name(text) => create_other(status.get_code()),
        _ if let Some(weather) = Weather::from_name(text) => create_other(weather.protocol_name),
        _ if let Some(source) = find_item_or_ability(text, dex) => source,
        _ if text.contains(':') => create_other(text),
        _ => find_item_or_ability(&normalize_name(text).collect::<CompactString>(), dex).unwrap_or(create_other(text)),
    }
}

fn find_item_or_ability<'a>(name: &str, dex: &'a Dex) -> Option<Source<'a>> {
    let item = find_display_name::<ItemId>(name, dex).map(|name| Source { kind: SourceKind::Item, name });
    item.or_else(|| find_display_name::<AbilityId>(name, dex).map(|name| Source { kind: SourceKind::Ability, name }))
}

/// Excludes aliases, which would turn a cause such as `drain` into an ability.
fn find_display_name<'a, I: Id>(name: &str, dex: &'a Dex) -> Option<&'a str> {
    let id = dex.find_exact_id::<I>(name)?;
    (dex.get_name(id) == name || dex.get_id_name(id) == name).then(|| dex.get_name(id))
}
