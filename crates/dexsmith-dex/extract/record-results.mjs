// Records Showdown's results for seeded teams and seeds, which `import-data` then compares with dexsmith's.
// node record-results.mjs SHOWDOWN_DIR REQUEST_FILE OUTPUT_FILE [PREVIOUS_RULES_JSON]
/// <reference lib="esnext.collection" />
import { readFileSync, writeFileSync } from 'node:fs';
import { generateBoundaryTeams } from './boundary-teams.mjs';
import { chooseDistinguishingMoves, generateCoverageSets } from './coverage-sets.mjs';
import { registerRetiredFormats } from './retired-formats.mjs';
import { createRandom, generateShowdownSeed } from './seeded-random.mjs';
import { SetSampler } from './set-sampler.mjs';
import { loadShowdown } from './showdown.mjs';

/**
 * @import { PokemonSet } from './set-sampler.mjs'
 * @import { Showdown } from './showdown.mjs'
 *
 * @typedef {object} TestCase
 * @property {string} format The format's ID.
 * @property {string} input A packed team, or a seed if the format generates its teams.
 *
 * @typedef {object} Request
 * @property {string[]} formats The IDs of the formats to record.
 * @property {TestCase[]} mismatches Cases that differed in other formats, to adapt to `formats`. If there are none,
 *   new cases are generated.
 */

const BOUNDARY_TEAM_COUNT = 100;
/** Seeds are generated until this many consecutive teams have no new pair of species and role. */
const REDUNDANT_SEED_COUNT = 100;
const MAX_SEED_COUNT = 2000;
/** Challenge Cup and Hackmons Cup treat all species alike, and Showdown takes up to 60 ms for one of their teams. */
const CUP_GENERATORS = ['randomCC', 'randomHC'];
const MAX_CUP_SEED_COUNT = 100;
const MAX_ADAPTED_CASE_COUNT = 200;
const MAX_RESAMPLED_CASE_COUNT = 10;
const RESAMPLE_COUNT = 5;

class Recorder {
  /** @type {(TestCase & { expected: string | null })[]} `expected` is a packed team, or null for an illegal team. */
  results = [];
  /** @type {Map<string, SetSampler>} */
  #samplers = new Map();
  /** @type {Map<SetSampler, PokemonSet[]>} */
  #teammates = new Map();

  /** @param {Showdown} showdown */
  constructor(showdown) {
    this.showdown = showdown;
  }

  /**
   * @param {string} formatId
   * @returns {SetSampler}
   */
  getSampler(formatId) {
    return this.#samplers.getOrInsertComputed(formatId, () => new SetSampler(new this.showdown.TeamValidator(formatId), createRandom(formatId)));
  }

  /**
   * Packs `team` with every name in its canonical form and every ability written out.
   * @param {PokemonSet[]} team
   * @returns {string}
   */
  packTeam(team) {
    const { Teams } = this.showdown;
    return Teams.pack(Teams.unpack(Teams.pack(team)));
  }

  /**
   * @param {string} format
   * @param {PokemonSet[]} team
   */
  recordValidation(format, team) {
    skipIfShowdownThrows(() => {
      const input = this.packTeam(team);
      const sets = this.showdown.Teams.unpack(input) ?? [];
      const problems = new this.showdown.TeamValidator(format).validateTeam(sets);
      // Showdown compatibility: Inheritance prefixes `pokeball` with "undefined" if the set has no ball.
      for (const set of sets) set.pokeball &&= set.pokeball.replace(/^undefined/, '');
      this.results.push({ format, input, expected: problems ? null : this.packTeam(sets) });
    });
  }

  /**
   * Validates `set` in a team of the format's minimum size.
   * @param {SetSampler} sampler
   * @param {PokemonSet} set
   */
  recordSetValidation(sampler, set) {
    const { format, ruleTable: { minTeamSize } } = sampler.validator;
    const teammates = this.#teammates.getOrInsertComputed(sampler, () => (minTeamSize > 1 ? sampler.sampleLegalTeam(minTeamSize).slice(1) : []));
    this.recordValidation(format.id, [set, ...teammates]);
  }

  /**
   * @param {string} format
   * @param {string} seed
   * @returns {(PokemonSet & { role?: string })[] | undefined}
   */
  recordGeneration(format, seed) {
    return skipIfShowdownThrows(() => {
      const team = this.showdown.Teams.generate(format, { seed: /** @type {PRNGSeed} */ (seed) });
      this.results.push({ format, input: seed, expected: this.packTeam(team) });
      return team;
    });
  }
}

/**
 * A case for which Showdown throws has no result to compare. dexsmith rejects a format that has no results.
 * @template T
 * @param {() => T} recordCases
 * @returns {T | undefined}
 */
function skipIfShowdownThrows(recordCases) {
  try {
    return recordCases();
  } catch (error) {
    console.error(`warning: ${error}`);
    return undefined;
  }
}

/**
 * Generators have special cases for single species and roles, so the sample must include nearly all of them.
 * @param {Recorder} recorder
 * @param {string} formatId
 * @param {Set<string>} coveredRoles The pairs of species and role seen in any format with the same generator.
 */
function recordNewSeeds(recorder, formatId, coveredRoles) {
  const random = createRandom(formatId);
  const isCup = CUP_GENERATORS.includes(recorder.showdown.Dex.formats.get(formatId).team ?? '');
  const maxSeedCount = isCup ? MAX_CUP_SEED_COUNT : MAX_SEED_COUNT;
  let redundantCount = 0;
  for (let seedCount = 0; seedCount < maxSeedCount && redundantCount < REDUNDANT_SEED_COUNT; seedCount++) {
    const previousSize = coveredRoles.size;
    const team = recorder.recordGeneration(formatId, generateShowdownSeed(random)) ?? [];
    for (const { species, role } of team) coveredRoles.add(`${species} ${role}`);
    redundantCount = coveredRoles.size > previousSize ? 0 : redundantCount + 1;
  }
}

/**
 * @param {Showdown} showdown
 * @param {string} formatId
 * @returns {string | undefined} A key that is equal for formats that draw from the same sets, if `formatId` generates teams.
 */
function getGeneratorKey({ Dex }, formatId) {
  const { team, mod, gameType } = Dex.formats.get(formatId);
  return team && `${team} ${mod} ${gameType}`;
}

/**
 * @param {Recorder} recorder
 * @param {string[]} formatIds
 */
function recordNewCases(recorder, formatIds) {
  const { showdown } = recorder;
  /** @type {SetSampler[]} */
  const samplers = [];
  /** @type {Map<string, Set<string>>} */
  const coveredRolesByGenerator = new Map();
  for (const formatId of formatIds) {
    const generatorKey = getGeneratorKey(showdown, formatId);
    if (generatorKey) {
      recordNewSeeds(recorder, formatId, coveredRolesByGenerator.getOrInsert(generatorKey, new Set()));
      continue;
    }
    skipIfShowdownThrows(() => {
      const teams = generateBoundaryTeams(showdown, formatId, BOUNDARY_TEAM_COUNT, createRandom(formatId));
      for (const team of teams) recorder.recordValidation(formatId, team);
      samplers.push(recorder.getSampler(formatId));
    });
  }
  for (const gameSamplers of Map.groupBy(samplers, ({ dex }) => dex).values()) {
    skipIfShowdownThrows(() => {
      for (const { sampler, set } of generateCoverageSets(gameSamplers)) recorder.recordSetValidation(sampler, set);
    });
  }
}

/**
 * Validates the members of mismatched teams in `formatId`, starting with those from the same game.
 * @param {Recorder} recorder
 * @param {string} formatId
 * @param {{ source: SetSampler, set: PokemonSet, teamSize: number }[]} members
 */
function recordAdaptedSets(recorder, formatId, members) {
  const target = recorder.getSampler(formatId);
  const allowedNames = new Set(target.allowedSpecies.map(({ name }) => name));
  const candidates = members.filter(({ set }) => allowedNames.has(set.species));
  // A member of a smaller team is more likely to be the cause of the mismatch.
  candidates.sort((left, right) => Number(right.source.dex === target.dex) - Number(left.source.dex === target.dex) || left.teamSize - right.teamSize);
  for (const { source, set } of candidates.slice(0, MAX_ADAPTED_CASE_COUNT)) {
    const level = (set.level ?? 100) === source.defaultLevel ? target.defaultLevel : set.level;
    recorder.recordSetValidation(target, { ...set, level, evs: source.dex === target.dex ? set.evs : target.sampleEvs() });
  }
  // This format may ban the move that differed, but allow another move from the same learnset.
  for (const { set } of candidates.slice(0, MAX_RESAMPLED_CASE_COUNT)) {
    const species = target.dex.species.get(set.species);
    const moveIds = new Set(Array.from({ length: RESAMPLE_COUNT }, () => chooseDistinguishingMoves(target, species)).flat());
    for (const moveId of moveIds) recorder.recordSetValidation(target, target.createSet(species, [moveId]));
  }
}

/**
 * Formats share most of their logic, so a case that differs in one format is the best test of the others.
 * @param {Recorder} recorder
 * @param {Request} request
 */
function recordAdaptedCases(recorder, { formats, mismatches }) {
  const { Dex, Teams } = recorder.showdown;
  const members = mismatches.filter(({ format }) => !Dex.formats.get(format).team).flatMap(({ format, input }) => {
    const team = Teams.unpack(input) ?? [];
    return team.map(set => ({ source: recorder.getSampler(format), set, teamSize: team.length }));
  });
  for (const formatId of formats) {
    const generatorKey = getGeneratorKey(recorder.showdown, formatId);
    if (!generatorKey) {
      skipIfShowdownThrows(() => recordAdaptedSets(recorder, formatId, members));
      continue;
    }
    const seedCases = mismatches.filter(({ format }) => getGeneratorKey(recorder.showdown, format) === generatorKey);
    for (const { input } of seedCases.slice(0, MAX_ADAPTED_CASE_COUNT)) recorder.recordGeneration(formatId, input);
    // A format with other rules gives another team for the same seed, so it also needs a complete sample of its own.
    if (seedCases.length) recordNewSeeds(recorder, formatId, new Set());
  }
}

const [showdownDirectory, requestPath, outputPath, previousRulesPath] = process.argv.slice(2);
const showdown = loadShowdown(showdownDirectory);
registerRetiredFormats(showdown, previousRulesPath);
// Some formats use the globals that Showdown's server defines.
Object.assign(globalThis, { Dex: showdown.Dex, toID: showdown.Dex.toID });
/** @type {Request} */
const request = JSON.parse(readFileSync(requestPath, 'utf8'));
const recorder = new Recorder(showdown);
if (request.mismatches.length) recordAdaptedCases(recorder, request);
else recordNewCases(recorder, request.formats);
writeFileSync(outputPath, JSON.stringify(recorder.results));
