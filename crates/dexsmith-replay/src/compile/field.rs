//! Events of the field, the result and the room.

use compact_str::format_compact;
use dexsmith_dex::{Move, categories, moves};
use dexsmith_diagnostic::quote_text;
use smallvec::SmallVec;

use super::{compiler::Compiler, event::get_required_node, setup::BattleResult};
use crate::{
    codes,
    diagnostics::{ScriptDiagnostics, ScriptResult, create_error},
    protocol::{Command, Field, GameType, MAX_SIDE_COUNT, PokemonReference, Weather, create_message, to_effect_id},
    script::{EXTRA_KEYS, EventCategory, EventKey, Node, Object, Value},
    state::Hazards,
};

/// Side conditions that a move starts on the side of its user.
const ALLY_SIDE_CONDITIONS: [&str; 12] = [
    "auroraveil",
    "craftyshield",
    "lightscreen",
    "luckychant",
    "matblock",
    "mist",
    "quickguard",
    "reflect",
    "safeguard",
    "tailwind",
    "waterpledge",
    "wideguard",
];

/// The move that an effect is part of.
#[derive(Clone, Copy)]
pub(super) struct MoveContext<'a> {
    pub move_data: Option<&'a Move>,
    pub user: PokemonReference<'a>,
    pub target: Option<PokemonReference<'a>>,
}

impl<'a> Compiler<'a> {
    pub(super) fn compile_field_effect(
        &mut self,
        key: EventKey,
        node: &Node<'_>,
        event: &Object<'_>,
        move_context: Option<MoveContext<'_>>,
    ) -> ScriptResult<()> {
        let mut message = create_message!(key.get_command().unwrap_or_default());
        let mut side_fields = SmallVec::new();
        if key.get_category() == EventCategory::Side {
            side_fields = self.resolve_side_fields(key, node, event, move_context)?;
            message.fields.extend(side_fields.first().copied());
        }
        match node.value {
            Value::Number(number) => message.push_field(number),
            Value::Text(text) if key == EventKey::Weather => message.push_field(Weather::to_protocol_name(text)),
            Value::Text(text) => {
                if !self.is_exact && text.contains('|') {
                    let warning = format!("Showdown's player truncates {} at its `|`", quote_text(text));
                    self.diagnostics.report_warning(codes::BAD_TEXT, node.span, warning, "remove it");
                }
                message.push_field(text);
            }
            _ => {}
        }
        if key == EventKey::Field
            && let Some(context) = move_context
        {
            message.push_field(Field::Owner(context.user));
        }
        for &next_side_field in side_fields.iter().skip(1) {
            self.emit_message(&message);
            message.fields[0] = next_side_field;
        }
        // The extras of a move's event belong to the `move` message.
        self.emit_with_extras(message, move_context.is_none().then_some(event));
        Ok(())
    }

    /// Returns a field for each side on which `condition` starts or ends.
    fn resolve_side_fields<'n>(
        &self,
        key: EventKey,
        condition: &Node<'_>,
        event: &Object<'n>,
        move_context: Option<MoveContext<'_>>,
    ) -> ScriptResult<SmallVec<Field<'n>, MAX_SIDE_COUNT>>
    where
        'a: 'n,
    {
        let setup = self.setup;
        let create_field = |side| Field::Side { side, battler_name: setup.get_battler_name(side) };
        match (event.get_text(EventKey::Side), move_context) {
            (Some(name), _) if self.state.parse_protocol_name(name).is_some() => {
                return Ok([Field::Text(name)].into());
            }
            (None, Some(context)) if let Some(side) = self.derive_side(key, condition.as_str(), context) => {
                let user_side = context.user.get_side();
                let affects_all_foes = setup.game_type == GameType::FreeForAll
                    && key == EventKey::SideStart
                    && side != user_side
                    && !Hazards::from_effect(condition.as_str()).is_empty();
                return Ok(if affects_all_foes {
                    self.state.list_foe_sides(user_side).map(create_field).collect()
                } else {
                    [create_field(side)].into()
                });
            }
            _ => {}
        }
        let side = self.get_resolver().resolve_side(get_required_node(event, EventKey::Side, condition)?)?;
        Ok([create_field(side)].into())
    }

    /// Returns the side on which a move starts or ends `condition`, or `None` if that needs a target.
    fn derive_side(&self, key: EventKey, condition: &str, context: MoveContext<'_>) -> Option<usize> {
        let user_side = context.user.get_side();
        let target_side = context.target.map(PokemonReference::get_side);
        let hazard = Hazards::from_effect(condition);
        if key == EventKey::SideStart {
            // No attack sets Toxic Spikes, so they come from the target's Toxic Debris.
            let is_attack = context.move_data.is_some_and(|move_data| move_data.category == categories::PHYSICAL);
            let is_on_user_side = (is_attack && hazard == Hazards::TOXIC_SPIKES)
                || ALLY_SIDE_CONDITIONS.contains(&to_effect_id(condition).as_str());
            return if is_on_user_side { Some(user_side) } else { target_side };
        }
        match context.move_data.map(|move_data| move_data.id) {
            Some(moves::RAPID_SPIN | moves::MORTAL_SPIN) => Some(user_side),
            // These remove hazards from both sides.
            Some(moves::DEFOG | moves::TIDY_UP | moves::G_MAX_WIND_RAGE) => {
                let side = target_side?;
                let has_hazard = |side: usize| self.state.sides[side].hazards.intersects(hazard);
                let mut candidates = [side, user_side].into_iter().chain(self.state.list_sides());
                Some(candidates.find(|&candidate| has_hazard(candidate)).unwrap_or(side))
            }
            _ => target_side,
        }
    }

    /// Compiles `win`, `tie` or `forfeit`.
    pub(super) fn compile_result(&mut self, key: EventKey, node: &Node<'_>) -> ScriptResult<()> {
        let result = match key {
            EventKey::Tie => BattleResult::Tie,
            EventKey::Win => BattleResult::Win(self.get_resolver().resolve_side(node)?),
            _ => {
                let loser = self.get_resolver().resolve_side(node)?;
                let notice = format!("{} forfeited.", self.setup.get_battler_name(loser));
                self.emit_message(&create_message!(Command::Message, notice.as_str()));
                let Some(winner) = self.setup.game_type.find_forfeit_winner(loser) else {
                    self.eliminate_side(loser);
                    return Ok(());
                };
                BattleResult::Win(winner)
            }
        };
        if !self.is_exact || key == EventKey::Forfeit {
            self.emit_separator(Command::Empty);
        }
        self.emit_result(result);
        Ok(())
    }

    /// Removes a battler from a free-for-all. As in Showdown, their active Pokémon faints.
    fn eliminate_side(&mut self, side: usize) {
        self.state.sides[side].has_forfeited = true;
        let active_pokemon = self.state.list_active_pokemon(side).next();
        if let Some(index) = active_pokemon {
            self.emit_message(&create_message!(Command::Faint, PokemonReference::Index(index)));
        }
    }

    pub(super) fn emit_result(&mut self, result: BattleResult) {
        let setup = self.setup;
        match result {
            BattleResult::Win(side) => {
                let team_name = setup.replay.format_team_name(side);
                self.emit_message(&create_message!(Command::Win, &*team_name));
            }
            BattleResult::Tie => self.emit_message(&create_message!(Command::Tie)),
        }
    }

    pub(super) fn compile_room_event(
        &mut self,
        key: EventKey,
        node: &Node<'_>,
        event: &Object<'_>,
    ) -> ScriptResult<()> {
        for (extra_key, extra_node) in EventKey::select_properties(event, EXTRA_KEYS) {
            let message = format!("`{}` is not allowed with `{}`", extra_key.get_name(), key.get_name());
            self.diagnostics.report_error(codes::BAD_KEY, extra_node.span, message, "remove it");
        }
        let text = node.as_str();
        match key.get_command() {
            None => self.emit_raw_line(text),
            Some(Command::Chat) if text.starts_with('/') => {
                let message = format!("Showdown would interpret {} as a command", quote_text(text));
                return Err(create_error(
                    codes::BAD_TEXT,
                    node.span,
                    message,
                    "start it with a character other than `/`",
                ));
            }
            Some(Command::Chat) => {
                let (rank, name) = self.get_resolver().resolve_chat_author(event.get_text(EventKey::By));
                let author = format_compact!("{rank}{name}");
                self.emit_message(&create_message!(Command::Chat, author.as_str(), text));
            }
            Some(command) => self.emit_message(&create_message!(command, text)),
        }
        Ok(())
    }
}
