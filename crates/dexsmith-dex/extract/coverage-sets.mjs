// Sets that use every species, learnset, move, ability and item of a game, so that a change to one special case is found.

/** @import { PokemonSet, SetSampler, Species } from './set-sampler.mjs' */

/**
 * @typedef {object} CoverageSet
 * @property {SetSampler} sampler The sampler of the format to validate `set` in.
 * @property {PokemonSet} set
 */

/**
 * Lists every species from which `species` could inherit moves. Showdown's own list is not sufficient, because it may
 * be the logic that changed.
 * @param {SetSampler} sampler
 * @param {Species} species
 * @returns {Species[]}
 */
function listRelatives(sampler, species) {
  const relatives = new Set([species, ...sampler.listLearnsets(species).map(learnset => learnset.species)]);
  for (const { prevo, baseSpecies, changesFrom } of relatives) {
    for (const name of [prevo, baseSpecies, changesFrom]) {
      if (name) relatives.add(sampler.dex.species.get(name));
    }
  }
  return [...relatives];
}

/**
 * Chooses, for each relative of `species`, a move that no other relative learns in the game's generation.
 * @param {SetSampler} sampler
 * @param {Species} species
 * @returns {string[]}
 */
export function chooseDistinguishingMoves(sampler, species) {
  const { dex, random } = sampler;
  const learnsets = listRelatives(sampler, species).map(({ id }) => dex.species.getLearnsetData(id).learnset ?? {});
  /** @type {(sources: string[] | undefined) => boolean} */
  const hasCurrentSource = sources => sources?.some(source => source.startsWith(String(dex.gen))) ?? false;
  return learnsets.flatMap(learnset => {
    const currentMoves = Object.keys(learnset).filter(moveId => hasCurrentSource(learnset[moveId]));
    const unsharedMoves = currentMoves.filter(moveId => learnsets.every(other => other === learnset || !hasCurrentSource(other[moveId])));
    const exclusiveMoves = unsharedMoves.filter(moveId => learnsets.every(other => other === learnset || !other[moveId]));
    return random.chooseElement(exclusiveMoves) ?? random.chooseElement(unsharedMoves) ?? random.chooseElement(currentMoves) ?? [];
  });
}

/**
 * Orders formats so that the first has the fewest other reasons to reject a set, which would hide a difference.
 * @param {SetSampler[]} samplers
 * @returns {SetSampler[]}
 */
function sortByPermissiveness(samplers) {
  return samplers.toSorted(({ validator: { ruleTable: left } }, { validator: { ruleTable: right } }) =>
    Number(right.has('obtainablemoves')) - Number(left.has('obtainablemoves'))
    || Number(Boolean(left.checkCanLearn)) - Number(Boolean(right.checkCanLearn))
    || left.minTeamSize - right.minTeamSize
    || left.size - right.size);
}

/**
 * @param {SetSampler[]} gameSamplers One sampler for each format of a game.
 * @returns {Generator<CoverageSet>}
 */
export function* generateCoverageSets(gameSamplers) {
  const samplers = sortByPermissiveness(gameSamplers);
  const { dex } = samplers[0];
  /** @type {Set<string>} */
  const usedNames = new Set();
  for (const species of dex.species.all()) {
    const sampler = samplers.find(({ allowedSpecies }) => allowedSpecies.includes(species));
    if (!sampler) continue;
    const moveIds = chooseDistinguishingMoves(sampler, species);
    for (const moveId of moveIds) yield { sampler, set: sampler.createSet(species, [moveId]) };
    if (!moveIds.length) continue;

    for (const ability of Object.values(species.abilities)) {
      if (usedNames.has(ability)) continue;
      usedNames.add(ability);
      yield { sampler, set: { ...sampler.createSet(species, [moveIds[0]]), ability } };
    }
    for (const moveId of sampler.listMoves(species, source => source.startsWith(String(dex.gen)))) {
      if (usedNames.has(moveId)) continue;
      usedNames.add(moveId);
      yield { sampler, set: sampler.createSet(species, [moveId]) };
    }
  }
  const [sampler] = samplers;
  const [legalSet] = sampler.sampleLegalTeam(1);
  for (const { name } of sampler.items) yield { sampler, set: { ...legalSet, item: name } };
}
