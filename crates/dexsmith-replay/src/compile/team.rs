//! Loading of the Pokémon that a script lists.

use bumpalo::Bump;
use compact_str::{CompactString, format_compact};
use dexsmith_dex::{
    ByStat, Dex, Id, ItemId, Move, MoveId, Species, SpeciesId, TypeId, compute_hidden_power_type, games,
    mechanics::compute_max_hp, moves, species,
};
use dexsmith_diagnostic::{DiagnosticCollector, quote_text};
use foldhash::HashSet;

use super::{
    name_normalization::{TypoPolicy, find_id},
    team_text::parse_team_text,
};
use crate::{
    codes,
    diagnostics::ScriptDiagnostics,
    limits::{MAX_HP, MAX_TEAM_SIZE},
    mechanics::SetSummary,
    protocol::Health,
    script::{DEFAULT_EV, DEFAULT_IV, DEFAULT_LEVEL, Node, Object, SetKey, StatKey},
    state::{BattleState, HeldItem, Pokemon},
};

pub(super) const MAX_DYNAMAX_LEVEL: u32 = 10;

/// A Pokémon's initial state, and the parts of its set that only the compiler needs.
#[derive(Clone, Debug)]
pub(super) struct TeamMember {
    pub pokemon: Pokemon,
    pub set: SetSummary,
    pub has_item: bool,
    pub item: Option<ItemId>,
    pub tera_type: Option<TypeId>,
    pub dynamax_level: u32,
    pub is_gigantamax: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TeamUsage {
    Battle,
    /// The Pokémon need no HP, and `-*` can hide a forme.
    Preview,
}

/// Returns the name of a Pokémon without a nickname, which is its base species.
pub(crate) fn get_default_nickname<'a>(species_name: &'a str, dex: &'a Dex) -> &'a str {
    // A hack's new species exist only in generation 4.
    let find_base = |id| {
        dex.get_current_row::<Species>(id)
            .map(|species| species.base_species)
            .or_else(|| Some(dex.get_game(games::GEN4)?.get_species(id)?.base_species))
    };
    dex.find_id(species_name).and_then(find_base).map_or(species_name, |base| dex.get_name(base))
}

pub(super) struct TeamLoader<'a> {
    pub dex: &'a Dex,
    pub state: &'a BattleState,
    pub diagnostics: &'a mut DiagnosticCollector,
    pub arena: &'a Bump,
    pub typo_policy: TypoPolicy,
}

impl TeamLoader<'_> {
    /// Loads a list of sets, or a string in any team format.
    pub fn load_team(&mut self, team: &Node<'_>, usage: TeamUsage) -> Vec<TeamMember> {
        let sets =
            if team.is_list() { team.as_list() } else { parse_team_text(team, self.diagnostics, self.arena, self.dex) };
        if sets.len() > MAX_TEAM_SIZE {
            let message = format!("the team has {} Pokémon, and the limit is {MAX_TEAM_SIZE}", sets.len());
            self.diagnostics.report_error(
                codes::UNREADABLE_BATTLE,
                team.span,
                message,
                "list only the Pokémon that may be sent",
            );
            return Vec::new();
        }
        let mut members: Vec<_> = sets.iter().filter_map(|set| self.load_member(set, usage)).collect();
        deduplicate_nicknames(&mut members);
        members
    }

    /// Loads a set, or a string that is short for `{"species": ...}`.
    fn load_member(&mut self, node: &Node<'_>, usage: TeamUsage) -> Option<TeamMember> {
        let dex = self.dex;
        let set = node.as_object().unwrap_or_else(|| Object::new(SetKey::get_schema(), self.arena));
        let species_node = set.get_node(SetKey::Species).unwrap_or(node);
        let mut input_name = species_node.as_text()?.trim();
        let mut forme_wildcard = "";
        let species_id = if usage == TeamUsage::Preview {
            (input_name, forme_wildcard) =
                input_name.split_at(input_name.strip_suffix("-*").unwrap_or(input_name).len());
            let name_node = Node { span: species_node.span, ..input_name.into() };
            find_id::<SpeciesId>(&name_node, "species", TypoPolicy::Keep, self.diagnostics, dex)
        } else {
            dex.find_id(input_name)
        };
        let species_name = species_id.map_or(input_name, |id| dex.get_name(id));
        let max_hp = set.get_number(SetKey::MaxHp).or_else(|| self.compute_set_max_hp(species_id?, set));
        if max_hp.is_none() && usage == TeamUsage::Battle && !node.has_errors {
            let hint = dex
                .suggest_names(input_name, dex.list_ids::<SpeciesId>())
                .unwrap_or_else(|| "give it a `maxHp`".into());
            let message = format!("unknown species {}, so its HP cannot be computed", quote_text(input_name));
            self.diagnostics.report_error(codes::MISSING_PROPERTY, species_node.span, message, hint);
        }
        let max_hp = max_hp.unwrap_or(100).clamp(1, MAX_HP) as u32;
        let nickname = set.get_text(SetKey::Name).filter(|name| !name.trim().is_empty());
        let item_node = set.get_node(SetKey::Item).filter(|item| item.as_text() != Some(""));
        let item = item_node.and_then(|node| self.find_id(node, "item"));
        let ability = set.get_node(SetKey::Ability).and_then(|node| self.find_id(node, "ability"));
        let listed_moves = self.load_moves(set);
        let typed_hidden_power = listed_moves
            .iter()
            .rfind(|move_data| move_data.base_move == moves::HIDDEN_POWER && move_data.id != moves::HIDDEN_POWER);
        let pokemon = Pokemon {
            name: nickname.unwrap_or_else(|| get_default_nickname(species_name, dex)).into(),
            species: CompactString::new(species_name) + forme_wildcard,
            species_id,
            details_suffix: format_details_suffix(set),
            health: Health { hp: max_hp, max_hp, status: None },
            has_fixed_max_hp: true,
            ability,
            item: item.map_or(HeldItem::Unspecified, HeldItem::Known),
            hidden_power_type: typed_hidden_power
                .map(|move_data| move_data.move_type)
                .or_else(|| self.find_hidden_power_type(set)),
            ..Pokemon::default()
        };
        Some(TeamMember {
            pokemon,
            set: SetSummary::new(
                set,
                species_node.span.with_fallback(node.span),
                listed_moves.iter().map(|move_data| move_data.base_move).collect(),
                dex,
            ),
            has_item: item_node.is_some(),
            item,
            tera_type: set.get_text(SetKey::TeraType).and_then(|name| dex.find_id(name)),
            dynamax_level: set
                .get_number(SetKey::DynamaxLevel)
                .map_or(MAX_DYNAMAX_LEVEL, |level| level.clamp(0, MAX_DYNAMAX_LEVEL.into()) as u32),
            is_gigantamax: set.get_node(SetKey::Gigantamax).is_some_and(Node::is_true),
        })
    }

    fn find_id<I: Id + PartialEq>(&mut self, node: &Node<'_>, noun: &str) -> Option<I> {
        find_id(node, noun, self.typo_policy, self.diagnostics, self.dex)
    }

    /// Returns the set's known moves, and warns of each other one.
    fn load_moves(&mut self, set: &Object<'_>) -> Vec<Move> {
        let nodes = set.get_list(SetKey::Moves).iter();
        nodes
            .filter_map(|node| self.dex.get_current_row::<Move>(self.find_id::<MoveId>(node, "move")?).copied())
            .collect()
    }

    /// Returns the type in `hpType`, or otherwise the type for `ivs` if the set has them.
    fn find_hidden_power_type(&self, set: &Object<'_>) -> Option<TypeId> {
        set.get_text(SetKey::HpType).and_then(|name| self.dex.find_id(name)).or_else(|| {
            let ivs = set.get_object(SetKey::Ivs)?;
            let get_iv =
                |stat_index: usize| ivs.get_number(stat_index as u8).unwrap_or(DEFAULT_IV).clamp(0, DEFAULT_IV) as i32;
            compute_hidden_power_type(self.state.get_generation(), &ByStat(std::array::from_fn(get_iv)))
        })
    }

    fn compute_set_max_hp(&self, species_id: SpeciesId, set: &Object<'_>) -> Option<i64> {
        let base_hp = self.state.get_species(species_id, self.dex)?.base_stats.0[0];
        if species_id == species::SHEDINJA {
            return Some(1);
        }
        let ev = set.get_object(SetKey::Evs).map_or(DEFAULT_EV, |evs| evs.get_number(StatKey::Hp).unwrap_or(0));
        let mut iv = set.get_object(SetKey::Ivs).and_then(|ivs| ivs.get_number(StatKey::Hp)).unwrap_or(DEFAULT_IV);
        // Generations 1 and 2 have DVs, and an IV is twice the DV.
        if self.state.get_generation() <= 2 {
            iv -= iv % 2;
        }
        Some(compute_max_hp(base_hp, iv + ev / 4, set.get_number(SetKey::Level).unwrap_or(DEFAULT_LEVEL)))
    }
}

/// Returns the text that follows the species in a details field, such as `, L50, F, shiny`.
fn format_details_suffix(set: &Object<'_>) -> CompactString {
    let mut suffix = match set.get_number(SetKey::Level) {
        None | Some(DEFAULT_LEVEL) => CompactString::default(),
        Some(level) => format_compact!(", L{level}"),
    };
    if let Some(gender @ ("M" | "F")) = set.get_text(SetKey::Gender) {
        suffix.extend([", ", gender]);
    }
    if set.get_node(SetKey::Shiny).is_some_and(Node::is_true) {
        suffix.push_str(", shiny");
    }
    suffix
}

/// Renames the second and later Pokémon with one nickname to `Name 2`, `Name 3` and so on.
fn deduplicate_nicknames(members: &mut [TeamMember]) {
    let mut used_names: HashSet<_> = members.iter().map(|member| member.pokemon.name.clone()).collect();
    if used_names.len() == members.len() {
        return;
    }
    let mut seen_names = HashSet::default();
    for member in members {
        let name = &mut member.pokemon.name;
        if !seen_names.insert(name.clone()) {
            let mut numbered_names = (2..).map(|number| format_compact!("{name} {number}"));
            *name = numbered_names.find(|numbered_name| used_names.insert(numbered_name.clone())).unwrap_or_default();
        }
    }
}
