//! Resolves the name in a custom ban to one target.

use dexsmith_dex::{Ability, Game, Id, Item, Move, Nature, Row, RuleId, Species, TagId, normalize_name};
use dexsmith_diagnostic::{find_closest_matches, format_list, format_suggestion, quote_text};

use crate::{
    ban_target::BanTarget,
    numeric_ban::{ComparisonSyntax, NumericAttribute, NumericComparison},
    rule_error::RuleError,
    rule_lookup::find_rule,
};

/// The prefixes that disambiguate a name, as in `-move:Metronome`.
const KIND_PREFIXES: [&str; 6] = ["pokemon", "move", "ability", "item", "nature", "tag"];

/// The targets that have no entry in the game data.
const SPECIAL_TARGETS: [BanTarget; 7] = [
    BanTarget::AllPokemon,
    BanTarget::AllMoves,
    BanTarget::AllItems,
    BanTarget::AllAbilities,
    BanTarget::AllNatures,
    BanTarget::NoItem,
    BanTarget::Unreleased,
];

/// For a rule that contains a comma, which is possible only in a list of strings.
pub(crate) const COMMA_HINT: &str = "write each entry as a separate string";

/// One target that a name can refer to.
struct TargetCandidate {
    kind: &'static str,
    target: BanTarget,
    priority: MatchPriority,
}

/// Showdown compatibility: `validateBanRule` replaces an alias before it looks up a name, so an alias ranks highest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MatchPriority {
    BerryWithoutSuffix,
    ExactName,
    Alias,
}

pub(crate) fn resolve_target(text: &str, game: &Game) -> Result<BanTarget, RuleError> {
    if let Some(comparison) = NumericComparison::parse(text) {
        return Ok(BanTarget::Number(comparison));
    }
    let (required_kind, name) = match text.split_once(':') {
        Some((kind, name)) if KIND_PREFIXES.contains(&kind) => (Some(kind), name),
        _ => (None, text),
    };
    let id: String = normalize_name(name).collect();
    let mut candidates = find_target_candidates(&id, game);
    // `Rotom-Base` is the base forme alone.
    if candidates.is_empty()
        && let Some(species_id) = id.strip_suffix("base")
    {
        candidates = find_target_candidates(species_id, game);
        for candidate in &mut candidates {
            if let BanTarget::Species(species) = candidate.target {
                candidate.target = BanTarget::Forme(species);
            }
        }
    }
    candidates.retain(|candidate| required_kind.is_none_or(|kind| kind == candidate.kind));
    let max_priority = candidates.iter().map(|candidate| candidate.priority).max();
    candidates.retain(|candidate| Some(candidate.priority) == max_priority);
    match &candidates[..] {
        [] => Err(create_unknown_target_error(text, &id, game)),
        [candidate] => Ok(candidate.target),
        _ => {
            let options = candidates.iter().map(|candidate| quote_text(&format!("{}:{}", candidate.kind, text.trim())));
            let error = RuleError::from_reason(format!("{} is ambiguous", quote_text(text.trim())));
            Err(error.with_hint(format!("write {}", format_list(options, "or"))))
        }
    }
}

fn find_table_candidate<R: Row>(
    kind: &'static str,
    input_id: &str,
    game: &Game,
    create_target: impl Fn(R::Id, &R) -> BanTarget,
) -> Option<TargetCandidate> {
    let id = game.get_dex().find_exact_id(input_id)?;
    let priority = match game.get_dex().get_id_name(id).strip_prefix(input_id) {
        Some("") => MatchPriority::ExactName,
        Some("berry") => MatchPriority::BerryWithoutSuffix,
        _ => MatchPriority::Alias,
    };
    Some(TargetCandidate { kind, target: create_target(id, game.get_row::<R>(id)?), priority })
}

fn find_target_candidates(input_id: &str, game: &Game) -> Vec<TargetCandidate> {
    let dex = game.get_dex();
    let create_species_target = |id, species: &Species| {
        let has_formes = !species.other_formes.is_empty() || !species.cosmetic_formes.is_empty();
        if species.is_cosmetic.is_set() {
            BanTarget::Forme(species.base_species)
        } else if has_formes && dex.get_id_name(id) == input_id {
            BanTarget::Species(id)
        } else {
            BanTarget::Forme(id)
        }
    };
    let special_candidate = match input_id {
        "noitem" => Some(("item", BanTarget::NoItem)),
        "unreleased" => Some(("tag", BanTarget::Unreleased)),
        _ => None,
    };
    let mut candidates: Vec<_> = [
        find_table_candidate("pokemon", input_id, game, create_species_target),
        find_table_candidate::<Move>("move", input_id, game, |id, _| BanTarget::Move(id)),
        find_table_candidate::<Ability>("ability", input_id, game, |id, _| BanTarget::Ability(id)),
        find_table_candidate::<Item>("item", input_id, game, |id, _| BanTarget::Item(id)),
        find_table_candidate::<Nature>("nature", input_id, game, |id, _| BanTarget::Nature(id)),
        special_candidate.map(|(kind, target)| TargetCandidate { kind, target, priority: MatchPriority::ExactName }),
    ]
    .into_iter()
    .flatten()
    .collect();
    // Showdown compatibility: a tag is looked up before aliases are replaced, so it ties with an alias match.
    if let Some(target) = BanTarget::parse_key(&format!("tag:{input_id}"), dex) {
        let priority = candidates.iter().map(|candidate| candidate.priority).fold(MatchPriority::ExactName, Ord::max);
        candidates.push(TargetCandidate { kind: "tag", target, priority });
    }
    candidates
}

pub(crate) fn create_unknown_target_error(text: &str, input_id: &str, game: &Game) -> RuleError {
    if let Some(ComparisonSyntax { name, .. }) = ComparisonSyntax::parse(text) {
        return RuleError::from_reason(format!("{} is not a numeric attribute", quote_text(name)))
            .with_hint(format!("the attributes are {}", format_list(NumericAttribute::list_names(), "and")));
    }
    let dex = game.get_dex();
    let rule = dex.find_exact_id::<RuleId>(input_id).and_then(|id| find_rule(game, id));
    let hint = if let Some(rule) = rule.filter(|rule| !rule.game.is_some()) {
        Some(format!(
            "that is a rule: write it with no prefix, or {}",
            quote_text(&format!("!{}", dex.get_name(rule.id)))
        ))
    } else if text.contains(',') {
        Some(COMMA_HINT.into())
    } else if NumericAttribute::from_name(input_id).is_some() {
        Some("compare it with a number, as in `-BST > 600`".into())
    } else {
        suggest_target(input_id, game)
    };
    let reason = format!("there is no Pokémon, move, ability, item, nature or tag called {}", quote_text(text.trim()));
    RuleError::from_reason(reason).with_optional_hint(hint)
}

fn suggest_target(input_id: &str, game: &Game) -> Option<String> {
    fn get_id_and_name(game: &Game, id: impl Id) -> (&str, &str) {
        (game.get_dex().get_id_name(id), game.get_dex().get_name(id))
    }
    fn list_names<R: Row>(game: &Game) -> impl Iterator<Item = (&str, &str)> {
        game.get_dex()
            .list_ids::<R::Id>()
            .filter(|&id| game.get_row::<R>(id).is_some())
            .map(|id| get_id_and_name(game, id))
    }
    let dex = game.get_dex();
    let special_names: Vec<(String, _)> = SPECIAL_TARGETS
        .iter()
        .map(|target| target.get_name(dex))
        .chain(NumericAttribute::list_names().map(|name| name.into()))
        .map(|name| (normalize_name(&name).collect(), name))
        .collect();
    let candidates = list_names::<Species>(game)
        .chain(list_names::<Move>(game))
        .chain(list_names::<Ability>(game))
        .chain(list_names::<Item>(game))
        .chain(list_names::<Nature>(game))
        .chain(dex.list_ids::<TagId>().map(|id| get_id_and_name(game, id)))
        .chain(special_names.iter().map(|(id, name)| (id.as_str(), name.as_ref())));
    format_suggestion(find_closest_matches(input_id, candidates))
}
