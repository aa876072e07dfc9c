//! Checks that a Pokémon can use a move: its learnset, its set, its status and the turn.

use dexsmith_dex::{Dex, Game, GameId, Move, MoveId, SpeciesId, abilities, games, move_flags, moves, traits};

use super::checker::Inspection;
use crate::{
    codes,
    mechanics::{CurrentMove, format_pokemon_name},
    protocol::{PokemonIndex, ProtocolMessage, Status},
    script::Clause,
};

/// The games that together have every generation's learnsets.
const LEARNSET_GAMES: [GameId; 6] =
    [games::GEN9, games::GEN2, games::GEN8BDSP, games::GEN8LEGENDS, games::GEN7LETSGO, games::CHAMPIONS];

fn has_learn_source(game: &Game, species: SpeciesId, id: MoveId) -> bool {
    game.list_lineage(species).any(|(_, learnset)| !game.get_learn_sources(learnset, id).is_empty())
}

/// Returns `true` if `species` learns the move in any generation, or can Sketch it.
fn can_learn(species: SpeciesId, id: MoveId, battle_game: Option<&Game>, dex: &Dex) -> bool {
    let learns_move =
        |game: &Game| has_learn_source(game, species, id) || has_learn_source(game, species, moves::SKETCH);
    battle_game.is_some_and(learns_move)
        || LEARNSET_GAMES.into_iter().filter_map(|id| dex.get_game(id)).any(|game| learns_move(&game))
}

impl Inspection<'_> {
    /// Checks a `move` message. `previous_move_turn` is the last turn in which the user chose a move before this one.
    #[inline]
    pub fn check_move(&mut self, message: &ProtocolMessage<'_>, previous_move_turn: Option<u32>) {
        let predictor = self.predictor;
        self.history.turn.has_action = true;
        self.history.is_after_move = true;
        let Some(CurrentMove { id, user }) = predictor.tracker.current_move else { return };
        let Some(move_data) = predictor.state.game.as_ref().and_then(|game| game.get_row::<Move>(id)) else { return };
        self.check_move_clauses(move_data, message);
        // A move that another effect calls, as Sleep Talk and Dancer do, is not the user's choice.
        let Some(previous_move_turn) = previous_move_turn else { return };
        let turn = predictor.tracker.turn;
        if previous_move_turn == turn && turn > 0 && self.get_member_history(user).instructed_turn != turn {
            let message = format!("{} moves twice in one turn", self.quote_name(user));
            let new_turn = self.select_fragment(&format!("Turn {}", turn + 1), "], [");
            let source = self.select_fragment("from Dancer", r#""from": "Dancer""#);
            let hint = format!("start the next turn before it with {new_turn}, or name the cause, as in {source}");
            self.report_event(codes::DOUBTFUL_EVENT, message, hint);
        }
        if let Some(status @ (Status::Sleep | Status::Freeze)) = predictor.state[user].health.status {
            self.check_immobile_user(user, move_data, status);
        }
        if !self.get_member_history(user).used_moves.contains(&move_data.base_move) {
            self.check_new_move(user, move_data);
        }
    }

    fn check_immobile_user(&mut self, user: PokemonIndex, move_data: &Move, status: Status) {
        let (is_usable, adjective, verb) = match status {
            Status::Sleep => (matches!(move_data.id, moves::SLEEP_TALK | moves::SNORE), "asleep", "wakes"),
            _ => (move_data.flags.contains(move_flags::DEFROST), "frozen", "thaws"),
        };
        if is_usable {
            return;
        }
        let name = format_pokemon_name(self.predictor.state, user);
        let cure = self.select_fragment(&format!("{name} {verb}"), &format!(r#"{{ "who": "{name}", "cure": true }}"#));
        let skip = self.select_fragment(
            &format!("{name} {adjective}"),
            &format!(r#"{{ "who": "{name}", "cant": "{}" }}"#, status.get_keyword()),
        );
        let message =
            format!("{} uses {} while {adjective}", self.quote_name(user), self.predictor.dex.get_name(move_data.id));
        self.report_event(codes::DOUBTFUL_EVENT, message, format!("write {cure} before it, or {skip} in its place"));
    }

    /// Checks the first use of a move by `user`.
    fn check_new_move(&mut self, user: PokemonIndex, move_data: &Move) {
        let state = self.predictor.state;
        let dex = self.predictor.dex;
        let pokemon = &state[user];
        let id = move_data.base_move;
        let name = dex.get_name(id);
        let is_transformed = pokemon.ability_override.is_some() && pokemon.temporary_forme.is_some();
        // Zacian and Zamazenta get their signature moves in place of Iron Head.
        let is_granted = matches!(id, moves::STRUGGLE | moves::BEHEMOTH_BLADE | moves::BEHEMOTH_BASH);
        if is_granted
            || is_transformed
            || move_data.traits.contains(traits::Z_OR_MAX)
            || self.predictor.has_volatile(user, moves::MIMIC)
        {
            return;
        }
        let used_moves = &mut self.get_member_history(user).used_moves;
        used_moves.push(id);
        let used_count = used_moves.len();
        let span = self.history.span;
        self.check_generation(name, move_data.generation, span);
        let listed_moves =
            self.sets.get(user.side).and_then(|sets| sets.get(user.member)).map_or(&[][..], |set| &set.moves);
        let Some(species) = pokemon.species_id else { return };
        if !can_learn(species, id, state.game.as_ref(), dex) && !self.may_be_illusion(user, id) {
            let message = format!("{} cannot learn {name} in any generation", dex.get_name(species));
            let source = self.select_fragment("from Metronome", r#""from": "Metronome""#);
            self.report_event(
                codes::CANNOT_LEARN,
                message,
                format!("correct the move or its user, or name the cause, as in {source}"),
            );
        } else if !listed_moves.is_empty() && !listed_moves.contains(&id) {
            let message = format!("{name} is not in the set of {}", self.quote_name(user));
            let listed_move = self.select_fragment(&format!("/ {name}"), &format!("\"{name}\""));
            self.report_event(
                codes::DOUBTFUL_EVENT,
                message,
                format!("correct the move, or add {listed_move} to the set's moves"),
            );
        } else if used_count > Self::GAMEBOY_MOVE_COUNT && self.has_clause(Clause::Gameboy) {
            let problem = format!("{} has used {used_count} different moves", self.quote_name(user));
            self.report_clause(Clause::Gameboy, span, &problem, "use one of its first four");
        }
    }

    /// Returns `true` if an imported log may be showing a teammate with Illusion that can learn the move.
    fn may_be_illusion(&self, user: PokemonIndex, id: MoveId) -> bool {
        let state = self.predictor.state;
        let dex = self.predictor.dex;
        let mut team_species =
            state.sides[user.side].team.iter().filter_map(|pokemon| state.get_species(pokemon.species_id?, dex));
        self.predictor.matchup.is_imported
            && team_species
                .any(|species| species.has_ability(abilities::ILLUSION) && can_learn(species.id, id, None, dex))
    }
}
