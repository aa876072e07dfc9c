// Writes the decisions of Showdown's battles in the line syntax, and compares the rest of each log with what is filled in.
import { parseArgs } from 'node:util';
import { COMMON_OPTIONS, ComparisonReport, runDexsmith } from './harness.mjs';
import { ABILITIES, ATTACKS, ITEMS, STATUS_MOVES, playBattle } from './line-syntax-battles.mjs';
import { Dex } from './showdown.mjs';

/** @import { TestSet } from './line-syntax-battles.mjs' */

const { values: options } = parseArgs({ options: { ...COMMON_OPTIONS, cases: { type: 'string', default: '20' } } });
const GENERATIONS = [3, 4, 5, 6, 7, 8, 9];
/** Spacers, notes, the hit count, and silent lines that only one of the two logs has. */
const IGNORED_LINE_PATTERN = /^\|($|t:|debug|upkeep|-hint|-hitcount|-ability\|.*\|Pressure\|\[silent\]|-heal.*Regenerator|-end.*(Flash Fire|Nightmare)\|\[silent\])/;

/** @type {(protocolName: string) => string} */
const getNickname = protocolName => protocolName.slice(protocolName.indexOf(' ') + 1);

/**
 * Returns the battle's lines for comparison. A move's line is reduced to its user and name, and the rest is exact.
 * @param {string[]} lines
 * @returns {string[]}
 */
function normalizeLines(lines) {
  const battleLines = lines.slice(lines.indexOf('|start')).filter(line => !IGNORED_LINE_PATTERN.test(line));
  return battleLines.map(line => (line.startsWith('|move|') ? line.split('|', 4).join('|') : line));
}

/**
 * Converts a log to the referee's decisions: moves, switches, attacks' damage and everything that is rolled.
 * @param {string[]} lines
 * @param {number} generation
 * @returns {string[]}
 */
function listDecisions(lines, generation) {
  const game = Dex.forGen(generation);
  /** @type {string[]} */
  const decisions = [];
  /** @type {Map<string, number>} */
  const hpByName = new Map();
  /** @type {{ user: string, move: ReturnType<typeof game.moves.get>, index: number } | undefined} */
  let current;
  let isEndOfTurn = false;
  /** @type {(outcome: string) => void} */
  const addOutcome = outcome => {
    if (current) decisions[current.index] += ` ${outcome}`;
  };
  for (const [lineIndex, line] of lines.entries().drop(lines.indexOf('|turn|1'))) {
    const [, command, subject = '', value = '', ...rest] = line.split('|');
    const name = getNickname(subject);
    const hasSource = line.includes('[from]');
    const oldHp = hpByName.get(name) ?? findInitialHp(lines, name);
    const newHp = parseInt(command === 'switch' || command === 'drag' ? rest[0] : value);
    const isOnTarget = current !== undefined && name !== current.user && current.move.category !== 'Status';
    if (command === 'turn') {
      decisions.push(`Turn ${subject}`);
      isEndOfTurn = false;
    } else if (command === 'switch' || command === 'drag') {
      decisions.push(`> ${name}`);
    } else if (command === 'move' && !line.includes('Magic Bounce')) {
      current = { user: name, move: game.moves.get(value), index: decisions.push(`${name} ${value}`) - 1 };
    } else if (command === '-damage' && isOnTarget && !hasSource) {
      // The referee writes the damage before Focus Sash or Sturdy reduces it.
      const isReduced = lines.slice(lineIndex - 3, lineIndex + (generation === 4 ? 6 : 0)).some(text => /\|(Focus Sash|Sturdy)$/.test(text)) && newHp === 1;
      addOutcome(newHp === 0 && !current?.move.multihit ? 'ko' : String(oldHp - (isReduced ? 0 : newHp)));
    } else if (command === '-damage' && line.endsWith('[from] confusion')) {
      decisions.push(`${name} ${oldHp - newHp} from confusion`);
    } else if (command === '-crit' || command === '-miss') {
      addOutcome(command.slice(1));
    } else if (command === '-status' && isOnTarget && !hasSource && (current?.move.secondary?.chance ?? 100) < 100) {
      addOutcome(value);
    } else if (command === '-fail' && current?.move.stallingMove) {
      addOutcome('fail');
    } else if (isOnTarget && value.endsWith('Substitute') && (command === '-end' || command === '-activate')) {
      addOutcome(`${command === '-end' ? 'breaks' : 'sub'} ${lines[lineIndex - 1].split('|').at(-1)}`);
    } else if (command === 'cant') {
      decisions.push(`${name} cant "${value}"${rest.map(field => ` args "${field}"`).join('')}`);
    } else if (command === '-curestatus' && line.endsWith('[msg]') && !lines[lineIndex - 1].includes('[eat]')) {
      decisions.push(`${name} cure`);
    } else if (value === 'confusion' && (command === '-activate' || command === '-end')) {
      decisions.push(`${name} ${command.slice(1)} "confusion"`);
    } else if (command === '-end' && isEndOfTurn && (rest.join() === '[partiallytrapped]' || (generation === 4 && value === 'move: Taunt'))) {
      decisions.push(`${name} end "${value}"${rest.map(field => ` args "${field}"`).join('')}`);
    }
    if (['', 'switch', 'drag', 'cant'].includes(command)) current = undefined;
    if (command === '' || command === 'move') isEndOfTurn = command === '';
    if (['switch', 'drag', '-damage', '-heal', '-sethp'].includes(command)) hpByName.set(name, newHp);
  }
  return decisions;
}

/** @type {(lines: string[], name: string) => number} */
const findInitialHp = (lines, name) => parseInt(lines.find(line => line.startsWith('|switch|') && line.includes(name))?.split('|')[4] ?? '0');

/** @type {(team: TestSet[]) => string} */
const formatTeam = team => `Team: ${team.map(set => `${set.species} @ ${set.item} / ${set.ability}`).join(', ')}`;

const report = new ComparisonReport(Number(options.show));
const unusedNames = new Set([...ATTACKS, ...STATUS_MOVES, ...ABILITIES, ...ITEMS]);
let lineCount = 0;
for (const generation of GENERATIONS) {
  for (let caseIndex = 0; caseIndex < Number(options.cases); caseIndex++) {
    const { teams, lines } = playBattle(generation, `${options.seed} ${generation} ${caseIndex}`);
    if (!lines.includes('|turn|1')) continue;
    const header = ['Battler: Alder', formatTeam(teams[0]), 'Battler: Birch', formatTeam(teams[1]), `Rules: gen ${generation}`];
    const { outputLines, stderr } = runDexsmith(['build-replay', '--to', 'log', '--message-format', 'short'], [...header, ...listDecisions(lines, generation)]);
    const expectedLines = normalizeLines(lines);
    const actualLines = normalizeLines(outputLines);
    const index = [...expectedLines, undefined].findIndex((line, lineIndex) => line !== actualLines[lineIndex]);
    lineCount += expectedLines.length;
    for (const set of teams.flat().filter(({ species }) => expectedLines.some(line => line.includes(species)))) {
      const usedMoves = set.moves.filter(move => expectedLines.some(line => line.endsWith(`${set.species}|${move}`)));
      for (const name of [set.ability, set.item, ...usedMoves]) unusedNames.delete(name);
    }
    const difference = outputLines.length
      ? [`case ${caseIndex} after ${expectedLines.slice(Math.max(index - 2, 0), index).join(' ')}`,
        `Showdown: ${expectedLines.slice(index, index + 2).join(' ')}`, `dexsmith: ${actualLines.slice(index, index + 2).join(' ')}`]
      : [`case ${caseIndex}: ${stderr.split('\n').find(line => line.includes('error'))}`];
    report.recordCase(`gen${generation}`, index < 0 ? undefined : difference);
  }
}
report.printSummary(`battles are identical (${lineCount} lines; not used: ${[...unusedNames].join(', ') || 'nothing'})`);
