//! The mechanics and the transfer sources of a format's game.

use dexsmith_dex::{Game, GameId, TypeId, games, types};

const MAIN_GAME_IDS: [GameId; 9] = [
    games::GEN1,
    games::GEN2,
    games::GEN3,
    games::GEN4,
    games::GEN5,
    games::GEN6,
    games::GEN7,
    games::GEN8,
    games::GEN9,
];

#[derive(Clone)]
pub(crate) struct GameFeatures {
    /// Champions has stat points in place of EVs.
    pub uses_stat_points: bool,
    pub has_items: bool,
    pub has_abilities: bool,
    /// The Ability Patch and transfers from Pokémon GO were added in the same update.
    pub supports_ability_patch_and_go: bool,
    /// The games whose moves Pokémon HOME can restore.
    pub bdsp: Option<Game>,
    pub legends_arceus: Option<Game>,
    main_games: [Option<Game>; 9],
}

impl GameFeatures {
    pub fn new(game: &Game) -> Self {
        let dex = game.get_dex();
        let is_lets_go = game.get_id() == games::GEN7LETSGO;
        Self {
            uses_stat_points: game.is_based_on(games::CHAMPIONS),
            has_items: game.get_generation() > 1 && !is_lets_go,
            has_abilities: game.get_generation() > 2 && !is_lets_go,
            supports_ability_patch_and_go: game.get_generation() >= 8 && game.get_id() != games::GEN8DLC1,
            bdsp: dex.get_game(games::GEN8BDSP),
            legends_arceus: dex.get_game(games::GEN8LEGENDS),
            main_games: MAIN_GAME_IDS.map(|id| dex.get_game(id)),
        }
    }

    pub fn get_main_game(&self, generation: u8) -> Option<&Game> {
        self.main_games.get(usize::from(generation).checked_sub(1)?)?.as_ref()
    }
}

/// Returns `true` if Hidden Power can have the type `id`.
pub(crate) fn is_hidden_power_type(id: TypeId) -> bool {
    !matches!(id, types::NORMAL | types::FAIRY | types::STELLAR)
}
