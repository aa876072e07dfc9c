// Seeded teams on the boundary of legality: a legal team with one member replaced or mutated.
import { SetSampler, createStats } from './set-sampler.mjs';

/**
 * @import { Random } from './seeded-random.mjs'
 * @import { PokemonSet } from './set-sampler.mjs'
 * @import { Game, Showdown } from './showdown.mjs'
 */

const BALLS = ['Poke Ball', 'Cherish Ball', 'Dream Ball', 'Beast Ball', 'Safari Ball', 'Master Ball'];
const TEAMS_PER_LEGAL_TEAM = 20;

/**
 * @param {Game} latestGame
 * @param {SetSampler} sampler
 * @returns {((set: PokemonSet, team: PokemonSet[]) => unknown)[]}
 */
function listMutations(latestGame, sampler) {
  const { dex, random: { chooseElement } } = sampler;
  const typeNames = latestGame.types.names();
  return [
    set => (set.moves[0] = chooseElement(dex.moves.all()).name),
    set => set.moves.push(chooseElement(sampler.moves).name),
    set => set.moves.push(set.moves[0]),
    set => (set.moves[0] = `Hidden Power ${chooseElement(typeNames)}`),
    set => (set.ability = chooseElement(sampler.abilities)?.name ?? 'Levitate'),
    set => (set.ability = dex.species.get(set.species).abilities.H ?? set.ability),
    set => (set.item = chooseElement(latestGame.items.all()).name),
    set => (set.species = chooseElement(dex.species.all()).name),
    set => (set.species = chooseElement(dex.species.get(dex.species.get(set.species).baseSpecies).otherFormes ?? [set.species])),
    set => (set.evs = createStats(() => chooseElement([0, 0, 0, 2, 32, 33, 85, 200, 252, 255]))),
    set => (set.evs = createStats(() => 0)),
    set => (set.ivs = createStats(() => chooseElement([0, 1, 14, 30, 31, 31]))),
    set => (set.level = chooseElement([1, 5, 15, 30, 49, 50, 51, 55, 99, 101])),
    set => (set.shiny = true),
    set => (set.gender = chooseElement(['M', 'F', 'N'])),
    set => (set.pokeball = chooseElement(BALLS)),
    set => (set.teraType = chooseElement(typeNames)),
    set => (set.hpType = chooseElement(typeNames)),
    set => (set.gigantamax = true),
    set => (set.happiness = chooseElement([0, 70, 160])),
    set => (set.name = chooseElement(['Sparky', 'Nineteen characters', chooseElement(sampler.allowedSpecies).name])),
    (set, team) => Object.assign(set, structuredClone(chooseElement(team))),
    (set, team) => (set.item = chooseElement(team).item),
    (set, team) => (set.ability = chooseElement(team).ability),
    (_set, team) => team.push(sampler.sampleBasicSet()),
  ];
}

/**
 * @param {Pick<Showdown, 'Dex' | 'TeamValidator'>} showdown
 * @param {string} formatName A format's ID, optionally with custom rules.
 * @param {number} teamCount
 * @param {Random} random
 * @returns {PokemonSet[][]}
 */
export function generateBoundaryTeams({ Dex, TeamValidator }, formatName, teamCount, random) {
  const { chooseElement, sampleBool, sampleIndex } = random;
  const sampler = new SetSampler(new TeamValidator(formatName), random);
  const { minTeamSize, maxTeamSize } = sampler.validator.ruleTable;
  const mutations = listMutations(Dex, sampler);
  const legalTeams = Array.from({ length: Math.ceil(teamCount / TEAMS_PER_LEGAL_TEAM) }, () =>
    sampler.sampleLegalTeam(Math.max(minTeamSize, 1 + sampleIndex(Math.min(maxTeamSize, 6)))));
  return Array.from({ length: teamCount }, () => {
    const team = structuredClone(chooseElement(legalTeams));
    const memberIndex = sampleIndex(team.length);
    const decile = sampleIndex(10);
    if (decile < 3) team[memberIndex] = sampler.sampleRareMoveSet();
    else if (decile < 4) team[memberIndex] = sampler.sampleEventSet();
    else if (decile < 5) team[memberIndex] = sampler.sampleBasicSet();
    if (decile >= 5 || sampleBool(0.2)) chooseElement(mutations)(team[memberIndex], team);
    return team;
  });
}
