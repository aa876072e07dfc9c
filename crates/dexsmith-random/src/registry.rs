//! Maps a random format to the algorithm that reproduces Showdown's generator.

use dexsmith_dex::{SetListId, game_types, games, set_lists::*, tags};
use dexsmith_legality::{BanStatus, BanTarget, FormatError, Rules};
use dexsmith_team::Set;

use crate::{
    BanKind, GenerateError,
    algorithm::{BattleHistory, PoolExhausted, TeamAlgorithm},
    battle::{LetsGoBattle, RandomBattle, policy, policy::Policy},
    cup::{ChallengeCup, Gen1ChallengeCup, Gen1HackmonsCup, HackmonsCup},
    factory::{Cap1v1, DraftFactory, Factory, FactoryConfig, formats as factory_formats},
    gen1::Gen1Battle,
    rng::Rng,
    settings::Settings,
};

#[derive(Clone, Copy)]
enum AlgorithmKind {
    RandomBattle(&'static Policy),
    LetsGo,
    Gen1,
    Factory(&'static FactoryConfig),
    Cap1v1,
    DraftFactory,
    ChallengeCup,
    HackmonsCup,
    Gen1ChallengeCup,
    Gen1HackmonsCup,
}

/// Each generator, with the fingerprint of the Showdown logic that it reproduces.
const GENERATORS: &[(SetListId, &str, AlgorithmKind)] = &[
    (GEN9, "55f90dbc", AlgorithmKind::RandomBattle(&policy::gen9::GEN9)),
    (GEN9_DOUBLES, "55f90dbc", AlgorithmKind::RandomBattle(&policy::gen9_doubles::DOUBLES)),
    (GEN9_FFA, "9970293f", AlgorithmKind::RandomBattle(&policy::free_for_all::FREE_FOR_ALL)),
    (GEN9_BABY, "e775df0c", AlgorithmKind::RandomBattle(&policy::baby::BABY)),
    (GEN9_CAP, "5ef4b3d7", AlgorithmKind::RandomBattle(&policy::gen9::GEN9_WITH_CAP)),
    (CHAMPIONS, "3dbde206", AlgorithmKind::RandomBattle(&policy::champions::CHAMPIONS)),
    (GEN8, "b5e11d1a", AlgorithmKind::RandomBattle(&policy::gen8::GEN8)),
    (GEN7, "808e2e50", AlgorithmKind::RandomBattle(&policy::gen7::GEN7)),
    (GEN6, "01677ee4", AlgorithmKind::RandomBattle(&policy::gen6::GEN6)),
    (GEN5, "1659c17c", AlgorithmKind::RandomBattle(&policy::gen5::GEN5)),
    (GEN4, "cb18cce7", AlgorithmKind::RandomBattle(&policy::gen4::GEN4)),
    (GEN3, "9df1ee38", AlgorithmKind::RandomBattle(&policy::gen3::GEN3)),
    (GEN2, "df784975", AlgorithmKind::RandomBattle(&policy::gen2::GEN2)),
    (GEN1, "73598d8a", AlgorithmKind::Gen1),
    (BDSP, "79634908", AlgorithmKind::RandomBattle(&policy::bdsp::BDSP)),
    (LETS_GO, "aaed73bc", AlgorithmKind::LetsGo),
    (GEN9_FACTORY, "f4bb63d8", AlgorithmKind::Factory(&factory_formats::BATTLE_FACTORY_9)),
    (GEN8_FACTORY, "a14941d6", AlgorithmKind::Factory(&factory_formats::BATTLE_FACTORY_8)),
    (GEN7_FACTORY, "a60cf98d", AlgorithmKind::Factory(&factory_formats::BATTLE_FACTORY_7)),
    (GEN6_FACTORY, "d12757f5", AlgorithmKind::Factory(&factory_formats::BATTLE_FACTORY_6)),
    (GEN9_BSS, "0f2ff7f7", AlgorithmKind::Factory(&factory_formats::BSS_9)),
    (GEN8_BSS, "ee89f699", AlgorithmKind::Factory(&factory_formats::BSS_8)),
    (GEN7_BSS, "c5d03e26", AlgorithmKind::Factory(&factory_formats::BSS_7)),
    (GEN9_1V1, "b668ff0c", AlgorithmKind::Factory(&factory_formats::FACTORY_1V1)),
    (GEN8_CAP_1V1, "8b39bf11", AlgorithmKind::Cap1v1),
    (GEN9_DRAFT, "1a582865", AlgorithmKind::DraftFactory),
    (GEN9_CHALLENGE_CUP, "7a03f679", AlgorithmKind::ChallengeCup),
    (GEN1_CHALLENGE_CUP, "6189588f", AlgorithmKind::Gen1ChallengeCup),
    (HACKMONS_CUP, "3f27ab9c", AlgorithmKind::HackmonsCup),
    (GEN1_HACKMONS_CUP, "75244e3b", AlgorithmKind::Gen1HackmonsCup),
];

/// The generator of a format that has one in Showdown.
pub struct ShowdownGenerator {
    settings: Settings,
    algorithm: Box<dyn TeamAlgorithm>,
    /// Whether the logic fingerprint in the game data differs from the one in [`GENERATORS`].
    pub has_logic_changed: bool,
}

/// Selects a generator by the format's game and `team` property, as Showdown does.
fn find_generator_id(rules: &Rules, is_cap_allowed: bool) -> Option<SetListId> {
    let format = rules.get_root_format();
    let dex = rules.get_game().get_dex();
    let game = match format.game.to_option()? {
        // These mods change only battle mechanics.
        games::RANDOMROULETTE | games::SHAREDPOWER => games::GEN9,
        game => game,
    };
    Some(match (dex.get_name(format.generator.to_option()?), game) {
        ("random", games::GEN9) if is_cap_allowed && dex.get_id_name(format.id).contains("gen9randombattle") => {
            GEN9_CAP
        }
        ("random", games::GEN9) if format.game_type.contains(game_types::SINGLES) => GEN9,
        ("random", games::GEN9) => GEN9_DOUBLES,
        ("random", games::GEN8BDSP) => BDSP,
        ("random", games::GEN7LETSGO) => LETS_GO,
        ("random", _) => dex.find_exact_id(dex.get_id_name(game))?,
        ("randomFFA", games::GEN9) => GEN9_FFA,
        ("randomBaby", games::GEN9) => GEN9_BABY,
        ("randomFactory", _) => dex.find_exact_id(&format!("{}-factory", dex.get_id_name(game)))?,
        ("randomBSSFactory", _) => dex.find_exact_id(&format!("{}-bss", dex.get_id_name(game)))?,
        ("random1v1Factory", games::GEN9) => GEN9_1V1,
        ("randomCAP1v1", games::GEN8) => GEN8_CAP_1V1,
        ("randomDraftFactory", games::GEN9) => GEN9_DRAFT,
        ("randomCC", games::GEN9) => GEN9_CHALLENGE_CUP,
        ("randomCC", games::GEN1) => GEN1_CHALLENGE_CUP,
        ("randomHC", games::GEN7 | games::GEN8 | games::GEN9) => HACKMONS_CUP,
        ("randomHC", games::GEN1) => GEN1_HACKMONS_CUP,
        _ => return None,
    })
}

/// Returns `true` if the rules unban Create-A-Pokémon, in which case the generator ignores every other ban.
///
/// Showdown compatibility: `hasDirectCustomBanlistChanges` does not detect this unban in a format that repeals a rule,
/// or in Let's Go.
fn is_cap_allowed(rules: &Rules) -> bool {
    let format_rules = rules.get_game().get_dex().get_text(rules.get_root_format().lines);
    let full_name = rules.format_full_name();
    let custom_rules = full_name.split_once("@@@").map_or("", |(_, custom_rules)| custom_rules);
    let is_repeal = |rule: &str| rule.trim().strip_prefix('!').is_some_and(|name| !name.starts_with('!'));
    rules.get_ban_status(BanTarget::Tag(tags::CAP)) == BanStatus::Unbanned
        && rules.get_game().get_id() != games::GEN7LETSGO
        && !format_rules.lines().chain(custom_rules.split(',')).any(is_repeal)
}

impl ShowdownGenerator {
    pub fn new(rules: &Rules, format_name: &str) -> Result<Self, GenerateError> {
        let create_unsupported_error =
            |requirement: &str| FormatError::Unsupported { name: format_name.into(), needs: requirement.into() };
        let is_cap_allowed = is_cap_allowed(rules);
        let generator_id = find_generator_id(rules, is_cap_allowed);
        let &(set_list_id, expected_fingerprint, kind) = GENERATORS
            .iter()
            .find(|(set_list_id, ..)| Some(*set_list_id) == generator_id)
            .ok_or_else(|| create_unsupported_error("a team generator of its own"))?;

        let has_custom_bans = rules.has_direct_bans() && !is_cap_allowed;
        if has_custom_bans && let Some(ban_kind) = kind.find_unsupported_ban_kind(rules) {
            return Err(GenerateError::CustomBans { format_name: format_name.into(), ban_kind });
        }

        let settings = Settings::new(rules);
        let dex = settings.get_dex();
        let fingerprint = dex.get_set_list(set_list_id).map_or("", |set_list| dex.get_text(set_list.logic_fingerprint));
        match kind.create_algorithm(rules, has_custom_bans, &settings) {
            Some(algorithm) if !fingerprint.is_empty() => {
                Ok(Self { has_logic_changed: fingerprint != expected_fingerprint, settings, algorithm })
            }
            _ => {
                Err(create_unsupported_error("set lists that are missing from the game data or have another layout")
                    .into())
            }
        }
    }

    pub fn generate_team(
        &self,
        history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted> {
        self.algorithm.generate_team(&self.settings, history, rng, sets)?;
        let generation = self.settings.game.get_generation();
        if generation <= 3 {
            history.exclude_species(sets, generation);
        }
        Ok(())
    }
}

impl AlgorithmKind {
    /// Returns the reason to reject `rules`, which have custom bans.
    fn find_unsupported_ban_kind(self, rules: &Rules) -> Option<BanKind> {
        match self {
            Self::HackmonsCup => rules.has_custom_combination_bans().then_some(BanKind::Combination),
            _ => Some(BanKind::Any),
        }
    }

    /// Returns `None` if the game data does not have the set lists that the algorithm needs.
    fn create_algorithm(
        self,
        rules: &Rules,
        has_custom_bans: bool,
        settings: &Settings,
    ) -> Option<Box<dyn TeamAlgorithm>> {
        Some(match self {
            Self::RandomBattle(policy) => Box::new(RandomBattle::new(policy, settings)?),
            Self::LetsGo => Box::new(LetsGoBattle::new(settings)?),
            Self::Gen1 => Box::new(Gen1Battle::new(settings)?),
            Self::Factory(config) => Box::new(Factory::new(config, settings)?),
            Self::Cap1v1 => Box::new(Cap1v1::new(settings)?),
            Self::DraftFactory => Box::new(DraftFactory::new(settings)?),
            Self::ChallengeCup => Box::new(ChallengeCup::new(settings)?),
            Self::HackmonsCup => Box::new(HackmonsCup::new(rules, has_custom_bans, settings)),
            Self::Gen1ChallengeCup => Box::new(Gen1ChallengeCup::new(settings)?),
            Self::Gen1HackmonsCup => Box::new(Gen1HackmonsCup::new(settings)),
        })
    }
}
