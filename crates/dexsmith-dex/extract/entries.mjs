// One game's species, moves, items, abilities, natures, types and learnsets, as complete tables.
import { listMoveEffects } from './move-effects.mjs';
import { STAT_IDS, toId } from './showdown.mjs';
import { listItemTraits, listMoveTraits } from './traits.mjs';

/** @import { Entry, Game, Showdown, Table } from './showdown.mjs' */

const BOOST_IDS = /** @type {const} */ (['atk', 'def', 'spa', 'spd', 'spe', 'accuracy', 'evasion']);

/**
 * @template {{ name: string }} T
 * @param {readonly T[]} effects
 * @param {(effect: T) => Entry} createEntry
 * @returns {Table}
 */
export const createTable = (effects, createEntry) => Object.fromEntries(effects.map(effect => [effect.name, createEntry(effect)]));

/**
 * Lists the IDs of the tags by which a ban list can refer to `effect`.
 * @param {Showdown} showdown
 * @param {{ effectType: string }} effect
 * @returns {string[]}
 */
function listTags({ Tags }, effect) {
  return Object.keys(Tags).filter(id => {
    const { speciesFilter, moveFilter, genericFilter } = Tags[id];
    const specificFilter = { Pokemon: speciesFilter, Move: moveFilter }[effect.effectType];
    return (specificFilter ?? genericFilter)?.(effect);
  });
}

/**
 * @param {Showdown} showdown
 * @param {{ effectType: string, num: number, gen: number, isNonstandard: string | null }} effect
 * @returns {Entry}
 */
const extractCommonFields = (showdown, effect) => ({
  number: effect.num,
  generation: effect.gen,
  nonstandard: effect.isNonstandard,
  tags: listTags(showdown, effect),
});

/**
 * Lists every species that a set can name: those in the Pokédex, then the cosmetic formes that have no entry of their own.
 * @param {Game} game
 */
export function listAllSpecies(game) {
  const cosmeticNames = game.species.all().flatMap(species => species.cosmeticFormes ?? []);
  const unlistedFormes = cosmeticNames.filter(name => !game.data.Pokedex[toId(name)]).map(name => game.species.get(name));
  return [...new Set([...game.species.all(), ...unlistedFormes])];
}

/**
 * @param {Showdown} showdown
 * @param {Game} game
 * @returns {Table}
 */
export function extractSpecies(showdown, game) {
  /** @type {(name: string | undefined) => string | undefined} */
  const resolveName = name => (game.species.get(name).exists ? game.species.get(name).name : undefined);
  // Showdown compatibility: these are compared by name, so no set can have one that a mod has misspelled.
  /** @type {(table: Game['items' | 'abilities'], name: string) => boolean} */
  const isExactName = (table, name) => table.get(name).exists && table.get(name).name === name;
  return createTable(listAllSpecies(game), species => {
    const goData = game.species.getPokemonGoData(species.id);
    return {
      ...extractCommonFields(showdown, species),
      base: species.baseSpecies === species.name ? undefined : species.baseSpecies,
      forme: species.forme,
      cosmetic: species.isCosmeticForme,
      // A few fan-made formes have a third type in battle, which does not affect a team.
      types: species.types.slice(0, 2),
      stats: STAT_IDS.map(stat => species.baseStats[stat]),
      abilities: Object.fromEntries(Object.entries(species.abilities).filter(([, name]) => name && isExactName(game.abilities, name))),
      unreleasedHidden: species.unreleasedHidden === true,
      pastHidden: species.unreleasedHidden === 'Past',
      maleOnlyHidden: species.maleOnlyHidden,
      gender: species.gender,
      femalePerMille: Math.round(species.genderRatio.F * 1000),
      hectograms: Math.round(species.weightkg * 10),
      centimetres: Math.round(species.heightm * 100),
      colour: species.color,
      tier: species.tier,
      doublesTier: species.doublesTier,
      natDexTier: species.natDexTier,
      eggGroups: species.eggGroups,
      canHatch: species.canHatch,
      mother: resolveName(species.mother),
      prevo: resolveName(species.prevo),
      evos: species.evos.map(resolveName),
      canEvolve: species.nfe,
      evoLevel: species.evoLevel,
      evoMove: species.evoType === 'levelMove' ? species.evoMove : undefined,
      evolvesInAlola: species.evoRegion === 'Alola',
      changesFrom: resolveName(species.changesFrom),
      battleOnly: resolveName([species.battleOnly].flat()[0]),
      battleOnlyFrom: Array.isArray(species.battleOnly) ? species.battleOnly : undefined,
      cosmeticFormes: species.cosmeticFormes?.map(resolveName),
      otherFormes: species.otherFormes?.map(resolveName).filter(Boolean),
      mega: species.isMega,
      primal: species.isPrimal,
      requiredItems: species.requiredItems?.map(name => (isExactName(game.items, name) ? name : null)),
      requiredAbility: species.requiredAbility,
      requiredMove: species.requiredMove,
      requiredTeraType: species.requiredTeraType,
      canGigantamax: Boolean(species.canGigantamax),
      gigantamaxUnreleased: species.gmaxUnreleased,
      gigantamaxForme: game.data.Pokedex[`${species.id}gmax`]?.name,
      gigantamaxOf: species.name.endsWith('-Gmax') ? resolveName(species.name.slice(0, -'-Gmax'.length)) : undefined,
      go: goData?.encounters,
      letsGoChain: goData?.LGPERestrictiveMoves,
    };
  });
}

/**
 * @param {Partial<Record<string, number>> | null | undefined} boosts
 * @returns {number[] | undefined}
 */
const listBoosts = boosts => (boosts ? BOOST_IDS.map(boostId => boosts[boostId] ?? 0) : undefined);

/**
 * @param {Showdown} showdown
 * @param {Game} game
 * @returns {Table}
 */
export const extractMoves = (showdown, game) =>
  createTable(game.moves.all(), move => ({
    ...extractCommonFields(showdown, move),
    variantOf: move.placeholderFor,
    type: move.type,
    category: move.category,
    target: move.target,
    power: move.basePower,
    accuracy: move.accuracy === true ? undefined : move.accuracy,
    pp: move.pp,
    priority: move.priority,
    flags: Object.keys(move.flags).sort(),
    traits: listMoveTraits(move),
    ohko: Boolean(move.ohko),
    causesSleep: move.status === 'slp',
    lowersAccuracy: move.boosts?.accuracy
      ? move.boosts.accuracy < 0
      : move.secondaries?.some(effect => effect.chance === 100 && (effect.boosts?.accuracy ?? 0) < 0),
    hampers: move.secondaries?.some(
      ({ boosts, status, volatileStatus }) => (boosts?.accuracy ?? 0) < 0 || status === 'frz' || volatileStatus === 'flinch',
    ),
    ownDamage: Boolean(move.damageCallback),
    boosts: listBoosts(move.boosts),
    zBoosts: listBoosts(move.zMove?.boost),
    effects: listMoveEffects(game, move),
  }));

/**
 * @param {Showdown} showdown
 * @param {Game} game
 * @returns {Table}
 */
export const extractItems = (showdown, game) =>
  createTable(game.items.all(), item => ({
    ...extractCommonFields(showdown, item),
    traits: listItemTraits(item),
    megaStone: item.megaStone,
    forcedForme: item.forcedForme,
    users: item.itemUser?.filter(name => game.species.get(name).exists),
    record: /^TR\d\d/.test(item.name) ? /move (.*?)\./.exec(item.desc)?.[1] : undefined,
    zMoveType: item.zMove ? item.zMoveType : undefined,
    naturalGiftType: item.naturalGift?.type,
    gem: item.isGem,
    ball: item.isPokeball,
  }));

/**
 * @param {Showdown} showdown
 * @param {Game} game
 * @returns {Table}
 */
export const extractAbilities = (showdown, game) =>
  createTable(game.abilities.all(), ability => ({ ...extractCommonFields(showdown, ability), rating: Math.round(ability.rating * 10) }));

/**
 * @param {Showdown} _showdown
 * @param {Game} game
 * @returns {Table}
 */
export const extractNatures = (_showdown, game) => createTable(game.natures.all(), ({ plus, minus }) => ({ plus, minus }));

/**
 * @param {Showdown} _showdown
 * @param {Game} game
 * @returns {Table}
 */
export const extractTypes = (_showdown, game) =>
  createTable(game.types.all(), type => {
    /** @type {(effectivenessCode: number) => string[]} */
    const listAttackingTypes = effectivenessCode => game.types.all().map(({ name }) => name).filter(name => type.damageTaken[name] === effectivenessCode).sort();
    return {
      nonstandard: type.isNonstandard,
      weakTo: listAttackingTypes(1),
      resists: listAttackingTypes(2),
      immuneTo: listAttackingTypes(3),
      hiddenPowerIvs: STAT_IDS.map(stat => type.HPivs[stat] ?? 31),
      hiddenPowerDvs: STAT_IDS.map(stat => type.HPdvs[stat] ?? 15),
    };
  });

/**
 * @param {Showdown} _showdown
 * @param {Game} game
 * @returns {Table}
 */
export function extractLearnsets(_showdown, game) {
  const speciesWithLearnset = listAllSpecies(game).filter(({ id }) => game.data.Learnsets[id]);
  return createTable(speciesWithLearnset, ({ id }) => {
    const { learnset, eventOnly, eventData, encounters } = game.species.getLearnsetData(id);
    const encounterLevels = encounters?.flatMap(({ generation, level }) => (generation === 1 && level ? [level] : []));
    const existingMoves = Object.entries(learnset ?? {}).filter(([move]) => game.data.Moves[move]);
    return {
      moves: learnset && Object.fromEntries(existingMoves.map(([move, sources]) => [move, sources.join(' ')])),
      teaches: Boolean(learnset),
      eventOnly,
      lowestGen1Level: encounterLevels?.length ? Math.min(...encounterLevels) : undefined,
      events: eventData?.map(event => ({
        generation: event.generation,
        level: event.level,
        canBeShiny: Boolean(event.shiny) || undefined,
        alwaysShiny: event.shiny === true || undefined,
        gender: event.gender,
        nature: event.nature,
        ivs: event.ivs && STAT_IDS.map(stat => event.ivs?.[stat] ?? null),
        perfectIvs: event.perfectIVs,
        hiddenAbility: event.isHidden || undefined,
        ability: event.abilities?.length === 1 ? game.abilities.get(event.abilities[0]).name : undefined,
        japanOnly: event.japan,
        emeraldEgg: event.emeraldEventEgg,
      })),
    };
  });
}
