// Plays scripted battles in the mod exported from create-battle-hack.mjs, and asserts that each edit takes effect.
import assert from 'node:assert/strict';
import { toShowdownId } from './data-checks.mjs';
import { getExportedFormat, loadModule } from './showdown.mjs';

/**
 * @import { Checkout } from './checkout.mjs'
 * @import { FormatPair, Showdown } from './showdown.mjs'
 * @typedef {{ species?: string, ability?: string, item?: string, moves: string[] }} SetOptions
 * @typedef {{ attacker: SetOptions, defender: SetOptions, turnCount?: number, isDoubles?: boolean }} Scenario
 * @typedef {(scenario: Scenario, seed?: number) => string} PlayScenario Returns the battle's log.
 */

/** The mod's README names these as not exported. */
const NON_TRANSFERABLE_MOVES = ['bide', 'chatter', 'lastresort', 'mimic', 'pursuit', 'rollout', 'sketch', 'struggle', 'uproar'];

/** @type {(log: string, moveId: string) => string} Showdown chooses the messages of Rest and Belly Drum by their IDs. */
const normalizeMessages = (log, moveId) => (moveId === 'bellydrum' ? log.replaceAll(/-(set)?boost\|.*/g, '-boost') : log.replaceAll('|[silent]', ''));

/** @type {(move: string, defender?: Partial<SetOptions>, options?: Partial<Scenario>) => Scenario} */
const createAttack = (move, defender = {}, options = {}) => ({ attacker: { moves: [move] }, defender: { moves: ['Splash'], ...defender }, ...options });

/**
 * Each pattern must match the log of the first named game, and not that of the other.
 * @type {[description: string, matchingGame: 'hack' | 'retail', pattern: RegExp, scenario: Scenario][]}
 */
const CASES = [
  ['changed matchup', 'hack', /-resisted\|p2a/, createAttack('Surf', { species: 'Glaceon' })],
  ['matchup of a new type', 'hack', /-supereffective\|p2a/, createAttack('Vine Whip', { species: 'Glaceon' })],
  ['removed Ground immunity', 'hack', /-resisted\|p2a/, createAttack('Earthquake', { species: 'Pidgeot' })],
  ['added Ground immunity', 'hack', /-immune\|p2a/, createAttack('Earthquake', { species: 'Pinsir' })],
  ['added effect', 'hack', /-status\|p2a: \w+\|brn/, createAttack('Scratch')],
  ['removed effect', 'retail', /\[from\] recoil/i, createAttack('Double-Edge')],
  ['removed explosion', 'retail', /faint\|p1a/, createAttack('Self-Destruct')],
  ['added explosion and Damp', 'hack', /ability: Damp/, createAttack('Strength', { ability: 'Damp' })],
  ['effect on a flying target', 'hack', /-damage\|p2a/, createAttack('Wing Attack', { species: 'Ninjask', moves: ['Fly'] })],
  ['effect on the user', 'hack', /-boost\|p1a: \w+\|atk\|2/, createAttack('Leer')],
  ['power of a delayed attack', 'hack', /-damage\|p2a: \w+\|(99|100)\/100/, createAttack('Doom Desire', {}, { turnCount: 3 })],
  ['raised chance', 'hack', /-status\|p2a: \w+\|par/, createAttack('Thunderbolt')],
  ['lowered chance', 'retail', /-unboost\|p2a: \w+\|spe/, createAttack('Icy Wind')],
  ['range', 'hack', /Water Gun.*\[spread\] p2a,p2b/, createAttack('Water Gun', {}, { isDoubles: true })],
  ['removed Protect flag', 'hack', /-damage\|p2a/, createAttack('Peck', { moves: ['Protect'] })],
  ['removed contact flag', 'retail', /Rough Skin/, createAttack('Peck', { ability: 'Rough Skin' })],
  ['added contact flag', 'hack', /Rough Skin/, createAttack('Swift', { ability: 'Rough Skin' })],
  ['removed Mirror Move flag', 'retail', /move\|p2a: \w+\|Peck/, createAttack('Peck', { moves: ['Mirror Move'] })],
];

/**
 * @param {Showdown} showdown
 * @param {string} singlesFormat
 * @param {string} doublesFormat
 * @returns {PlayScenario} Each Pokémon uses its first move on every turn.
 */
function createScenarioPlayer({ Battle, Teams }, singlesFormat, doublesFormat) {
  /** @type {(options: SetOptions, defaultSpecies: string) => string} */
  const packTeam = (options, defaultSpecies) => {
    const set = { species: defaultSpecies, ability: 'Run Away', gender: 'M', ...options };
    return Teams.pack(/** @type {PokemonSet[]} */ ([set, { ...set, name: 'Partner', moves: ['Splash'] }]));
  };
  return ({ attacker, defender, turnCount = 1, isDoubles = false }, seed = 1) => {
    const battle = new Battle({
      formatid: /** @type {ID} */ (isDoubles ? doublesFormat : singlesFormat),
      seed: `${seed},2,3,4`,
      p1: { name: 'Attacker', team: packTeam(attacker, 'Mew') },
      p2: { name: 'Defender', team: packTeam(defender, 'Snorlax') },
    });
    battle.reportPercentages = true;
    battle.reportExactHP = false;
    while (!battle.ended && battle.turn <= turnCount) battle.makeChoices();
    return battle.log.filter(line => !/^\|(t:|tier|debug)\|/.test(line)).join('\n');
  };
}

/** @type {(playHack: PlayScenario, playRetail: PlayScenario) => void} */
function checkCases(playHack, playRetail) {
  for (const [description, matchingGame, pattern, scenario] of CASES) {
    const logs = { hack: playHack(scenario), retail: playRetail(scenario) };
    for (const [game, log] of Object.entries(logs)) assert.equal(pattern.test(log), game === matchingGame, `${description}, in ${game}:\n${log}`);
  }
  assert.doesNotMatch(playHack(createAttack('Ice Beam', { species: 'Glaceon' }, { turnCount: 40 })), /\|frz/, 'Ice is still immune to freezing');
  assert.match(playHack(createAttack('Earthquake', { species: 'Pidgeot', ability: 'Levitate' })), /-immune/);

  /** @type {(log: string) => string | undefined} */
  const findFirstDamage = log => /^\|-damage\|p2a.*/m.exec(log)?.[0];
  const wall = { species: 'Shuckle' };
  assert.equal(findFirstDamage(playHack(createAttack('Strength', wall))), findFirstDamage(playRetail(createAttack('Self-Destruct', wall))));

  /** @type {(move: string) => boolean} */
  const canFlinch = move => Array.from({ length: 60 }, (_, seed) => seed).some(seed =>
    playHack({ attacker: { item: "King's Rock", moves: [move] }, defender: { moves: ['Splash'] } }, seed).includes('|flinch'));
  assert.deepEqual(['Headbutt', 'Peck'].map(canFlinch), [true, false], "King's Rock follows the flag");
}

/**
 * Asserts that a new move with a retail move's file gives the same battle as that move.
 * @param {PlayScenario} playHack
 * @param {ModdedDex} dex
 * @param {Checkout} checkout
 * @returns {number} The number of effects compared.
 */
function checkCopiedMoves(playHack, dex, checkout) {
  const filesByDirectory = new Map(checkout.listMoves().map(({ directory, data }) => [directory, JSON.stringify({ ...data, name: '' })]));
  const differences = [];
  let comparedCount = 0;
  for (const copyDirectory of filesByDirectory.keys().filter(directory => directory.startsWith('copy_of_'))) {
    const originalDirectory = copyDirectory.replace('copy_of_', '');
    const copiedMove = dex.moves.get(copyDirectory);
    const originalMove = dex.moves.get(toShowdownId(originalDirectory));
    const isEdited = filesByDirectory.get(originalDirectory) !== filesByDirectory.get(copyDirectory);
    // Conversion skips its own type by move ID in the game too, so its copy must differ.
    if (isEdited || originalMove.id === 'conversion' || NON_TRANSFERABLE_MOVES.includes(originalMove.id)) continue;
    for (const opponentMove of ['Tackle', 'Ember', 'Growl']) {
      const [copyLog, originalLog] = [copiedMove, originalMove].map(move => playHack({
        attacker: { item: 'Sitrus Berry', moves: [move.name, 'Ice Beam'] },
        defender: { item: 'Oran Berry', moves: [opponentMove] },
        turnCount: 4,
      }).replaceAll(copiedMove.name, originalMove.name)).map(log => normalizeMessages(log, originalMove.id));
      // A delayed attack's damage is rolled twice for a move with its own name.
      if (originalMove.flags.futuremove) assert.match(copyLog, /-end\|p2a: \w+\|move: Future Sight/);
      else if (copyLog !== originalLog) {
        const originalLines = originalLog.split('\n');
        const firstDifference = copyLog.split('\n').find((line, index) => line !== originalLines[index]);
        differences.push(`${copiedMove.name} against ${opponentMove}: ${firstDifference}`);
      }
    }
    comparedCount++;
  }
  assert.deepEqual(differences, []);
  return comparedCount;
}

/**
 * @param {string} showdownDirectory The Showdown package with the mod installed.
 * @param {Checkout} checkout
 * @param {FormatPair[]} pairs
 * @returns {string} A summary.
 */
export function checkBattleBehavior(showdownDirectory, checkout, pairs) {
  const showdown = /** @type {Showdown} */ (loadModule(showdownDirectory));
  const retailFormats = ['gen4customgame', 'gen4doublescustomgame'];
  const hackFormats = retailFormats.map(format => getExportedFormat(pairs, format));
  const playHack = createScenarioPlayer(showdown, hackFormats[0], hackFormats[1]);
  checkCases(playHack, createScenarioPlayer(showdown, retailFormats[0], retailFormats[1]));
  const effectCount = checkCopiedMoves(playHack, showdown.Dex.forFormat(hackFormats[0]), checkout);
  return `${CASES.length} edits change their battles, and ${effectCount} effects give a new move the same battles as their retail move`;
}
