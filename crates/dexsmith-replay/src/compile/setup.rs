//! The part of a script that does not change during the battle: battlers, teams and rules.

use std::borrow::Cow;

use bumpalo::Bump;
use dexsmith_dex::Dex;
use dexsmith_diagnostic::{DiagnosticCollector, quote_text};

use super::{
    name_normalization::{TypoPolicy, UNCORRECTED_NAME_HINT},
    team::{TeamLoader, TeamMember, TeamUsage},
};
use crate::{
    checks::{Checker, Syntax},
    codes,
    diagnostics::ScriptDiagnostics,
    matchup::MatchupContext,
    protocol::{MAX_SIDE_COUNT, PokemonIndex, Weather},
    replay::{Battler, Link, Participation, Replay, TeamRecord, is_http_url},
    script::{
        BattleKey, BattlerKey, Clause, GameType, HpDisplay, ICON_RANGE, Node, Object, PreviewKey, RefereeKey, RulesKey,
        SCHEMA_VERSION, ScriptKey,
    },
    state::BattleState,
};

/// Showdown's player loads another game's data if the title contains one of these.
const RESERVED_TITLE_WORDS: [&str; 3] = ["Legends", "Champions", "Let's Go"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BattleResult {
    /// The winning side. In a multi battle, its partner also wins.
    Win(usize),
    Tie,
}

/// The last two fields of a `player` line.
#[derive(Debug, Default)]
pub(super) struct PlayerProfile {
    pub avatar: String,
    pub rating: String,
}

#[derive(Debug, Default)]
pub(crate) struct BattleSetup {
    /// The replay without its log.
    pub replay: Replay,
    pub has_all_teams: bool,
    pub(super) teams: [Vec<TeamMember>; MAX_SIDE_COUNT],
    /// The Pokémon that the preview shows in place of each team.
    pub(super) previews: [Option<Vec<TeamMember>>; MAX_SIDE_COUNT],
    pub(super) has_preview: bool,
    pub(super) profiles: [PlayerProfile; MAX_SIDE_COUNT],
    pub game_type: GameType,
    pub(super) rule_texts: Vec<Cow<'static, str>>,
    pub(super) initial_weather: Option<String>,
    pub(super) hp_display: HpDisplay,
    is_inverse: bool,
    clauses: Vec<Clause>,
    /// The script has a `header`, so it describes an existing log and its events are compiled without corrections.
    pub is_imported: bool,
}

impl BattleSetup {
    /// Returns the setup and the initial state.
    pub fn from_script(script: &Object<'_>, diagnostics: &mut DiagnosticCollector, dex: &Dex) -> (Self, BattleState) {
        let arena = Bump::new();
        // The reader has already reported a missing section.
        let empty_section = &*Object::new(ScriptKey::get_schema(), &arena);
        let get_section = |key| script.get_object(key).unwrap_or(empty_section);
        let rules = get_section(ScriptKey::Rules);
        let referee = get_section(ScriptKey::Referee);
        if let Some(version) = script.get_node(ScriptKey::Version) {
            check_version(version, diagnostics);
        }

        let is_imported = get_section(ScriptKey::Battle).has_key(BattleKey::Header);
        let mut setup = Self { is_imported, ..Self::default() };
        setup.has_preview = match script.get_node(ScriptKey::Preview) {
            Some(preview) => preview.as_bool() != Some(false),
            None => requests_preview(rules.get_text(RulesKey::Style).unwrap_or_default()),
        };
        setup.read_rules(rules, diagnostics);
        setup.replay.referee =
            read_link(referee.get_text(RefereeKey::Name), referee.get_node(RefereeKey::Log), diagnostics);
        let side_count = count_sides(script, rules, setup.game_type, diagnostics);
        setup.has_all_teams = side_count.is_some();
        let mut state = BattleState::new(setup.game_type, side_count.unwrap_or(2));
        state.set_generation(setup.replay.generation, dex);

        let team_sizes = parse_team_sizes(rules.get_text(RulesKey::Size).unwrap_or_default());
        let typo_policy = if setup.is_imported { TypoPolicy::Keep } else { TypoPolicy::Correct };
        for side in state.list_sides() {
            let battler = get_section(ScriptKey::BATTLERS[side]);
            let error_count = diagnostics.get_error_count();
            let mut loader = TeamLoader { dex, state: &state, diagnostics, arena: &arena, typo_policy };
            let team_node = battler.get_node(BattlerKey::Team);
            let team = team_node.map(|node| loader.load_team(node, TeamUsage::Battle)).unwrap_or_default();
            // An imported battle that ends at team preview has empty teams.
            let is_valid =
                team_node.is_some_and(|node| !node.has_errors) && loader.diagnostics.get_error_count() == error_count;
            setup.has_all_teams &= !team.is_empty() || is_valid;
            setup.previews[side] = get_section(ScriptKey::Preview)
                .get_node(PreviewKey::BATTLERS[side])
                .map(|node| loader.load_team(node, TeamUsage::Preview));
            setup.profiles[side] = read_profile(battler, diagnostics);
            setup.replay.battlers.push(Battler {
                stats: read_link(battler.get_text(BattlerKey::Name), battler.get_node(BattlerKey::Stats), diagnostics),
                team_size: team_sizes.iter().cycle().nth(side).copied().unwrap_or(team.len()),
                team: Vec::new(),
            });
            state.sides[side].team = team.iter().map(|member| member.pokemon.clone()).collect();
            setup.teams[side] = team;
        }
        (setup, state)
    }

    /// Returns the replay without its log, for a battle whose final state is `state`.
    pub(super) fn into_replay(mut self, state: &BattleState) -> Replay {
        self.replay.is_imported = self.is_imported;
        for ((battler, side), members) in self.replay.battlers.iter_mut().zip(&state.sides).zip(&self.teams) {
            battler.team.extend(side.team.iter().enumerate().map(|(index, pokemon)| TeamRecord {
                name: pokemon.name.clone(),
                species: pokemon.species.clone(),
                initial_item: members.get(index).and_then(|member| member.item),
                participation: match (pokemon.has_fainted, pokemon.has_entered) {
                    (true, _) => Participation::Fainted,
                    (false, true) => Participation::Survived,
                    (false, false) => Participation::NotSent,
                },
            }));
        }
        self.replay
    }

    pub fn get_battler_name(&self, side: usize) -> &str {
        &self.replay.battlers[side].stats.name
    }

    /// Returns `None` for a Pokémon that a protocol name added during the battle.
    pub(super) fn find_member(&self, index: PokemonIndex) -> Option<&TeamMember> {
        self.teams[index.side].get(index.member)
    }

    /// Returns `true` if the side has forfeited, or has as many fainted Pokémon as its team size.
    #[inline]
    pub fn is_eliminated(&self, side: usize, state: &BattleState) -> bool {
        let side_state = &state.sides[side];
        side_state.has_forfeited || (1..=side_state.fainted_count).contains(&self.replay.battlers[side].team_size)
    }

    /// Returns the result if no two opposing sides remain.
    pub fn find_result(&self, state: &BattleState) -> Option<BattleResult> {
        let mut remaining_sides = state.list_sides().filter(|&side| !self.is_eliminated(side, state));
        let Some(side) = remaining_sides.next() else { return Some(BattleResult::Tie) };
        // Showdown compatibility: `Battle.checkWin` names the first side of a team, even if it is eliminated.
        let first_side = state.game_type.find_ally_side(side).map_or(side, |ally_side| ally_side.min(side));
        remaining_sides.all(|other_side| state.are_allies(side, other_side)).then_some(BattleResult::Win(first_side))
    }

    pub fn create_checker(&self, syntax: Syntax, state: &BattleState) -> Checker {
        let sets = self.teams.iter().map(|team| team.iter().map(|member| member.set.clone()).collect());
        Checker::new(syntax, self.clauses.clone(), sets.collect(), state)
    }

    #[inline]
    pub fn create_matchup_context<'a>(&self, state: &'a BattleState, dex: &'a Dex) -> MatchupContext<'a> {
        MatchupContext { state, dex, is_inverse: self.is_inverse, is_imported: self.is_imported }
    }

    fn read_rules(&mut self, rules: &Object<'_>, diagnostics: &mut DiagnosticCollector) {
        self.replay.generation = rules.get_number(RulesKey::Generation).unwrap_or(9);
        self.game_type = rules.get_keyword(RulesKey::GameType).unwrap_or_default();
        self.replay.game_type = self.game_type;
        self.hp_display = rules.get_keyword(RulesKey::HpDisplay).unwrap_or_default();
        let weather = rules.get_text(RulesKey::Weather).map(Weather::to_protocol_name);
        self.initial_weather = weather.filter(|&name| !name.is_empty() && name != Weather::NONE).map(String::from);
        for node in rules.get_list(RulesKey::Clauses) {
            let clause = resolve_clause(node, diagnostics);
            if let Some(clause) = clause
                && !self.clauses.contains(&clause)
            {
                self.clauses.push(clause);
            }
            self.is_inverse |= clause == Some(Clause::Inverse);
            self.rule_texts.push(
                clause
                    .map_or_else(|| format_custom_clause(node.as_str()).into(), |clause| clause.get_rule_text().into()),
            );
        }
        if let Some(terrain) = rules.get_text(RulesKey::Terrain) {
            self.rule_texts.push(format!("Terrain: {terrain}").into());
        }
        self.replay.format = rules
            .get_text(RulesKey::Format)
            .map_or_else(|| format_default_title(rules, self.replay.generation), String::from);
    }
}

/// Returns the number of battlers, or reports that `game_type` does not allow it.
fn count_sides(
    script: &Object<'_>,
    rules: &Object<'_>,
    game_type: GameType,
    diagnostics: &mut DiagnosticCollector,
) -> Option<usize> {
    let allowed_counts = game_type.get_side_counts();
    let game_type_name = <&str>::from(game_type);
    let battlers = ScriptKey::BATTLERS.map(|key| script.get_node(key));
    if let Some((extra_battler, number)) =
        battlers.iter().zip(1..).skip(*allowed_counts.end()).find_map(|(&node, number)| Some((node?, number)))
    {
        let message = format!("`battler{number}` is not allowed in {game_type_name}, which has two battlers");
        diagnostics.report_error(
            codes::TOO_MANY_PEOPLE,
            extra_battler.span,
            message,
            "set `gametype` in `rules` to freeforall or multi",
        );
        return None;
    }
    let side_count = battlers.iter().rposition(Option::is_some).map_or(0, |side| side + 1).max(*allowed_counts.start());
    // The reader has already reported a missing first or second battler.
    if let Some(missing_side) = (2..side_count).find(|&side| battlers[side].is_none()) {
        let span = rules.get_node(RulesKey::GameType).map(|node| node.span).unwrap_or_default();
        let message = format!("`battler{}` is missing from a {game_type_name} battle", missing_side + 1);
        diagnostics.report_error(codes::MISSING_PROPERTY, span, message, "add it, or change `gametype`");
        return None;
    }
    Some(side_count)
}

fn format_default_title(rules: &Object<'_>, generation: i64) -> String {
    let mut title = format!("[Gen {generation}] URPG");
    for text in [RulesKey::Size, RulesKey::Style].into_iter().filter_map(|key| rules.get_text(key)) {
        if !text.is_empty() && !RESERVED_TITLE_WORDS.iter().any(|word| text.contains(word)) {
            title.extend([" ", text]);
        }
    }
    title
}

/// Returns the clause that `node` names or misspells, or `None` for a custom clause.
fn resolve_clause(node: &Node<'_>, diagnostics: &mut DiagnosticCollector) -> Option<Clause> {
    let name = node.as_str().trim();
    Clause::from_name(name).or_else(|| {
        let intended_clause = Clause::from_misspelled_name(name);
        let hint = match intended_clause {
            Some(clause) => format!("it is read as {}", clause.get_title()),
            None => Clause::suggest_keywords(name).unwrap_or_else(|| UNCORRECTED_NAME_HINT.into()),
        };
        diagnostics.report_warning(
            codes::UNKNOWN_NAME,
            node.span,
            format!("unknown clause {}", quote_text(name)),
            hint,
        );
        intended_clause
    })
}

/// Converts `weather` to `Weather Clause`.
fn format_custom_clause(name: &str) -> String {
    let name = name.trim();
    let suffix = if name.to_lowercase().ends_with("clause") { "" } else { " Clause" };
    let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
    format!("{}{rest}{suffix}", initial.to_uppercase())
}

/// Returns the team sizes in text such as `2v2` or `3 vs 6`. They repeat if there are more sides.
fn parse_team_sizes(text: &str) -> Vec<usize> {
    let numbers = text.split(|character: char| !character.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    numbers.filter(|&size| size > 0).take(MAX_SIDE_COUNT).collect()
}

/// Returns `true` if `style` has the word Preview, and not as in `No Preview`, `no team preview` or `Preview Off`.
fn requests_preview(style: &str) -> bool {
    let style = style.to_lowercase();
    let mut words =
        style.split(|character: char| !character.is_alphabetic()).filter(|word| !matches!(*word, "" | "team"));
    let mut previous_word = "";
    while let Some(word) = words.next() {
        if word == "preview" {
            return !matches!(previous_word, "no" | "non" | "without") && words.next() != Some("off");
        }
        previous_word = word;
    }
    false
}

fn check_version(node: &Node<'_>, diagnostics: &mut DiagnosticCollector) {
    let parse_version = |version: &str| -> Option<Vec<u64>> {
        version.trim().split(['-', '+']).next()?.split('.').map(|number| number.parse().ok()).collect()
    };
    let version = parse_version(node.as_str());
    if version.is_none() {
        diagnostics.report_error(
            codes::WRONG_VALUE,
            node.span,
            format!("{} is not a version", quote_text(node.as_str())),
            format!("write {SCHEMA_VERSION}"),
        );
    } else if version > parse_version(SCHEMA_VERSION) {
        let message =
            format!("version {} is newer than the supported version {SCHEMA_VERSION}", quote_text(node.as_str()));
        diagnostics.report_error(codes::NEWER_VERSION, node.span, message, "update dexsmith");
    }
}

fn read_profile(battler: &Object<'_>, diagnostics: &mut DiagnosticCollector) -> PlayerProfile {
    let format_value =
        |node: &Node<'_>| node.as_number().map_or_else(|| node.as_str().into(), |number| number.to_string());
    if let Some(name) = battler.get_node(BattlerKey::Name)
        && name.as_str().is_empty()
    {
        diagnostics.report_error(codes::WRONG_VALUE, name.span, "the battler's `name` is empty", "write a name");
    }
    let avatar = battler.get_node(BattlerKey::Avatar);
    let icon = battler.get_node(BattlerKey::Icon);
    if avatar.is_none()
        && let Some(icon) = icon
        && !icon.as_number().is_some_and(|number| ICON_RANGE.contains(&number))
    {
        let hint = format!("the icons are {} to {}", ICON_RANGE.start(), ICON_RANGE.end());
        diagnostics.report_warning(
            codes::UNKNOWN_ICON,
            icon.span,
            format!("unknown icon {}", format_value(icon)),
            hint,
        );
    }
    PlayerProfile {
        avatar: avatar.or(icon).map(format_value).unwrap_or_default(),
        rating: battler.get_node(BattlerKey::Rating).map(format_value).unwrap_or_default(),
    }
}

fn read_link(name: Option<&str>, uri_node: Option<&Node<'_>>, diagnostics: &mut DiagnosticCollector) -> Link {
    let mut link = Link { name: name.unwrap_or_default().into(), url: None };
    let Some(uri_node) = uri_node else { return link };
    let uri = uri_node.as_str().trim();
    if !is_uri(uri) {
        let message = format!("{} is not a URI, so it is not linked", quote_text(uri));
        diagnostics.report_warning(
            codes::NOT_A_URI,
            uri_node.span,
            message,
            "write the complete URL, starting with https://",
        );
    } else if is_http_url(uri) {
        link.url = Some(uri.into());
    }
    link
}

/// Returns `true` if `text` has a scheme and no whitespace.
fn is_uri(text: &str) -> bool {
    let Some((scheme, _)) = text.split_once(':') else { return false };
    scheme.starts_with(|character: char| character.is_ascii_alphabetic())
        && scheme.chars().all(|character| character.is_ascii_alphanumeric() || "+-.".contains(character))
        && !text.contains(char::is_whitespace)
}
