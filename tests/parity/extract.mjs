// Plays seeded battles in Showdown, and checks that `extract-teams` credits each Pokémon only with what its set has.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom, generateShowdownSeed } from '../../crates/dexsmith-dex/extract/seeded-random.mjs';
import { COMMON_OPTIONS, ComparisonReport, runDexsmith } from './harness.mjs';
import { Battle, Dex, Teams } from './showdown.mjs';

/** @typedef {NonNullable<ReturnType<typeof Teams.import>>} Team */

const GENERATIONS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const FORMAT_IDS = [
  ...GENERATIONS.flatMap(generation => [`gen${generation}randombattle`, `gen${generation}customgame`]),
  ...['gen9randomdoublesbattle', 'gen9doublescustomgame', 'gen7doublescustomgame', 'gen9freeforallrandombattle'],
];
/** Moves and abilities that lend something to a Pokémon. They are added to the teams of custom games. */
const LENDING_MOVES = ['Transform', 'Copycat', 'Metronome', 'Mimic', 'Mirror Move', 'Assist', 'Sleep Talk', 'Trick', 'Thief']
  .concat(['Bestow', 'Bug Bite', 'Fling', 'Skill Swap', 'Role Play', 'Entrainment', 'Magic Coat', 'Snatch', 'Sketch']);
const LENDING_ABILITIES = ['Trace', 'Magic Bounce', 'Imposter', 'Mummy', 'Pickpocket', 'Magician', 'Dancer', 'Frisk']
  .concat(['Symbiosis', 'Wandering Spirit', 'Receiver', 'Pickup']);
const MAX_REQUEST_COUNT = 60;

const { values: options } = parseArgs({ options: { ...COMMON_OPTIONS, logs: { type: 'string' } } });
const random = createRandom(options.seed);

const generateSeed = () => /** @type {`${number},${string}`} */ (generateShowdownSeed(random));

/** @type {(formatId: string) => Team} */
function generateTeam(formatId) {
  const isCustomGame = formatId.endsWith('customgame');
  const dex = Dex.forFormat(formatId);
  const team = Teams.generate(isCustomGame ? `gen${dex.gen}randombattle` : formatId, { seed: generateSeed() });
  if (!isCustomGame) return team;
  for (const set of team.filter(set => set.ability !== 'Illusion' && !/^Za(cian|mazenta)/.test(set.species))) {
    const move = dex.moves.get(random.chooseElement(LENDING_MOVES));
    const ability = dex.abilities.get(random.chooseElement(LENDING_ABILITIES));
    if (move.gen <= dex.gen && !set.moves.includes(move.id)) set.moves[0] = move.id;
    if (ability.gen <= dex.gen && random.sampleBool(0.4)) set.ability = ability.name;
  }
  if (dex.gen >= 5 && !team.some(set => set.species.startsWith('Zoroark'))) {
    const moves = ['darkpulse', 'trick', 'uturn', 'copycat'];
    team[random.sampleIndex(5)] = { ...team[0], name: 'Zoroark', species: 'Zoroark', ability: 'Illusion', item: 'Life Orb', moves };
  }
  return team.filter(set => !/^Za(cian|mazenta)/.test(set.species));
}

/** @type {(formatId: string) => { log: string, teams: Team[] }} */
function playBattle(formatId) {
  const teams = Array.from({ length: Dex.formats.get(formatId).playerCount }, () => generateTeam(formatId));
  const battle = new Battle({ formatid: Dex.toID(formatId), seed: generateSeed() });
  for (const [index, team] of teams.entries()) {
    battle.setPlayer(/** @type {'p1'} */ (`p${index + 1}`), { name: `Player ${index + 1}`, team: structuredClone(team) });
  }
  for (let requestCount = 0; requestCount < MAX_REQUEST_COUNT && !battle.ended; requestCount++) {
    for (const side of battle.sides.filter(side => side.requestState && !side.isChoiceDone())) {
      const chooseAction = () => {
        if (random.sampleBool(0.15)) return `switch ${2 + random.sampleIndex(5)}`;
        const target = battle.gameType !== 'singles' && random.sampleBool(0.7) ? ` ${1 + random.sampleIndex(2)}` : '';
        return `move ${1 + random.sampleIndex(4)}${target}${random.chooseElement(['', '', ' terastallize', ' mega', ' zmove', ' dynamax'])}`;
      };
      const isChosen = Array.from({ length: 12 }).some(() => battle.choose(side.id, side.active.map(chooseAction).join(',')));
      if (!isChosen) battle.choose(side.id, 'default');
    }
  }
  const isPublic = (/** @type {string} */ line, /** @type {number} */ index) =>
    !line.startsWith('|split|') && !battle.log[index - 1]?.startsWith('|split|');
  return { log: battle.log.filter(isPublic).join('\n'), teams };
}

/** @type {(set: Team[number]) => string[]} */
function listValues(set) {
  const moves = set.moves.map(move => Dex.toID(move).replace(/^(hiddenpower|return|frustration).*/, '$1'));
  return [...moves, Dex.toID(set.item), Dex.toID(set.ability)].filter(Boolean);
}

const formatIds = options.formats?.split(',') ?? FORMAT_IDS;
const battles = Array.from({ length: Number(options.cases) }, (_, index) => formatIds[index % formatIds.length])
  .map(formatId => ({ formatId, ...playBattle(formatId) }));
const replayLines = battles.map(({ log }) => JSON.stringify({ log }));
if (options.logs) writeFileSync(options.logs, `${replayLines.join('\n')}\n`);
const records = runDexsmith(['extract-teams', '--to', 'jsonl'], replayLines).outputLines.map(line => JSON.parse(line));
const recordsByRow = Map.groupBy(records, record => record.row);
const report = new ComparisonReport(Number(options.show));
let valueCount = 0;
for (const [index, { formatId, teams }] of battles.entries()) {
  const battleRecords = recordsByRow.get(index + 1) ?? [];
  const mismatches = battleRecords.length === teams.length ? [] : [`battle ${index + 1} has ${battleRecords.length} teams`];
  for (const [sideIndex, record] of battleRecords.entries()) {
    for (const set of Teams.import(record.team) ?? []) {
      const trueSets = teams[sideIndex].filter(trueSet => Dex.species.get(trueSet.species).num === Dex.species.get(set.species).num);
      const trueValues = trueSets.flatMap(listValues);
      const falseValues = listValues(set).filter(value => !trueValues.includes(value));
      valueCount += listValues(set).length;
      if (trueSets.length === 0 || falseValues.length > 0) mismatches.push(`battle ${index + 1} ${record.side} ${set.species}: ${falseValues}`);
    }
  }
  report.recordCase(formatId, mismatches.length > 0 ? mismatches : undefined);
}
report.printSummary(`battles have only true values, of which ${valueCount} were extracted`);
