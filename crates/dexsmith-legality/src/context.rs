//! The read-only state that every check uses, computed once for a format.

use std::sync::OnceLock;

use dexsmith_dex::{Dex, Game, RuleId, rules};
use dexsmith_rules::{BanList, CombinationBan, Limits, Rules};

use crate::{combination_index::CombinationIndex, father_candidates::FatherCandidate, game_features::GameFeatures};

/// Which parts of a set must be obtainable in the games.
#[derive(Clone, Copy)]
pub(crate) struct ObtainableRules {
    pub moves: bool,
    pub abilities: bool,
    pub formes: bool,
    /// `Obtainable Misc`: levels, genders, events and IVs.
    pub misc: bool,
    /// `-Nonexistent`. Without it, EVs and IVs are not checked.
    pub bans_nonexistent: bool,
}

#[derive(Clone)]
pub(crate) struct ValidationContext {
    pub rules: Rules,
    pub features: GameFeatures,
    // The next four fields are derived from `rules`, for the hot path.
    pub game: Game,
    pub generation: u8,
    pub limits: Limits,
    pub obtainable: ObtainableRules,
    /// The latest generation that a Pokémon can have been in. Tradebacks make it the one after the format's.
    pub max_source_generation: u8,
    /// The format's name in messages.
    pub display_name: String,
    /// Empty if every species can choose its Tera type.
    pub tera_captains: Vec<dexsmith_dex::SpeciesId>,
    /// Whether the sets come from open team sheets.
    pub is_sheet_mode: bool,
    pub combination_index: Option<CombinationIndex>,
    /// Computed by the first breeding search.
    pub father_candidates: OnceLock<Vec<FatherCandidate>>,
}

impl ValidationContext {
    pub fn new(rules: Rules) -> Self {
        let generation = rules.get_game().get_generation();
        let allows_tradeback = rules.has_rule(rules::ALLOW_TRADEBACK);
        Self {
            features: GameFeatures::new(rules.get_game()),
            game: rules.get_game().clone(),
            generation,
            tera_captains: rules.get_tera_captains().into(),
            limits: rules.get_limits(),
            obtainable: ObtainableRules {
                moves: rules.has_rule(rules::OBTAINABLE_MOVES),
                abilities: rules.has_rule(rules::OBTAINABLE_ABILITIES),
                formes: rules.has_rule(rules::OBTAINABLE_FORMES),
                misc: rules.has_rule(rules::OBTAINABLE_MISC),
                bans_nonexistent: rules.get_bans().is_nonexistent_banned(),
            },
            max_source_generation: if allows_tradeback { (generation + 1).min(8) } else { generation },
            display_name: [rules.get_name(), if rules.has_custom_rules() { " with custom rules" } else { "" }].concat(),
            is_sheet_mode: false,
            combination_index: CombinationIndex::new(&rules),
            father_candidates: OnceLock::new(),
            rules,
        }
    }

    #[inline]
    pub fn get_dex(&self) -> &Dex {
        self.game.get_dex()
    }

    #[inline]
    pub fn get_bans(&self) -> &BanList {
        self.rules.get_bans()
    }

    #[inline]
    pub fn get_combinations(&self) -> &[CombinationBan] {
        self.rules.get_table().get_combinations()
    }

    #[inline]
    pub fn has_rule(&self, rule: RuleId) -> bool {
        self.rules.has_rule(rule)
    }

    /// Returns `true` if the format generates its teams, and so accepts none.
    #[inline]
    pub fn has_generator(&self) -> bool {
        self.rules.get_root_format().generator.is_some()
    }

    /// Returns `true` if a Bottle Cap can raise the IVs of a Pokémon at `level`.
    #[inline]
    pub fn can_hyper_train(&self, level: i32) -> bool {
        let min_level = if self.generation < 9 { 100 } else { 50 };
        self.generation >= 7 && level >= min_level
    }
}
