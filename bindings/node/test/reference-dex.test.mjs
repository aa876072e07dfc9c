// Compares `Dex`, `validateSet` and `getGenerator` with Showdown's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as dexsmith from 'dexsmith';
import { createComparison, showdown, skip } from './comparison.mjs';

const COMMON_FIELDS = ['id', 'name', 'exists', 'effectType', 'num', 'gen', 'isNonstandard'];
const FIELDS = {
  species: [
    'baseSpecies', 'forme', 'cosmeticFormes', 'otherFormes', 'isCosmeticForme', 'types', 'abilities', 'baseStats', 'bst', 'maxHP', 'gender',
    'genderRatio', 'weightkg', 'weighthg', 'heightm', 'color', 'tags', 'eggGroups', 'canHatch', 'prevo', 'evos', 'evoLevel', 'nfe', 'tier',
    'doublesTier', 'natDexTier', 'unreleasedHidden', 'maleOnlyHidden', 'isMega', 'isPrimal', 'gmaxUnreleased', 'battleOnly', 'changesFrom',
    'requiredItem', 'requiredItems', 'requiredAbility', 'requiredMove', 'requiredTeraType',
  ],
  moves: ['type', 'category', 'basePower', 'accuracy', 'pp', 'priority', 'target', 'flags', 'boosts'],
  items: ['megaStone', 'forcedForme', 'itemUser', 'zMoveType', 'isGem', 'isPokeball', 'isPrimalOrb'],
  abilities: ['rating'],
  natures: ['plus', 'minus'],
};
const MODS = ['gen1', 'gen2', 'gen3', 'gen4', 'gen5', 'gen6', 'gen7', 'gen7letsgo', 'gen8', 'gen8bdsp', 'gen9', 'champions'];

const selectFields = (record, fields) => Object.fromEntries(fields.map(field => [field, record[field] ?? undefined]));

/** The game data stores egg groups as a set, so their order is not compared. */
function describeRecord(record, kind) {
  const fields = selectFields(record, [...COMMON_FIELDS, ...FIELDS[kind]]);
  return kind === 'species' ? { ...fields, eggGroups: record.eggGroups.toSorted() } : fields;
}

test('each table has the same records in the same order', { skip }, t => {
  const { compareValues, assertAllEqual } = createComparison(t);
  for (const mod of MODS) {
    for (const kind of Object.keys(FIELDS)) {
      const [actual, expected] = [dexsmith, showdown].map(({ Dex }) => Dex.mod(mod)[kind].all().map(record => describeRecord(record, kind)));
      compareValues(`${mod} ${kind}`, actual.length, expected.length);
      for (const [index, record] of expected.entries()) compareValues(mod, actual[index], record);
    }
  }
  assertAllEqual(40_000);
});

test('get resolves aliases, spellings and unknown names identically', { skip }, t => {
  const { compareCall, assertAllEqual } = createComparison(t);
  const names = [
    'ttar', ' Mr. Mime ', 'Nidoran♀', 'Alolan Ninetales', 'Mega Gengar', 'Gastrodon-East', 'Unown-B', 'eq', 'Hidden Power Fire 70', 'lefties',
    'STATIC', 'jolly', 'No Such Name', 'constructor', '__proto__', '', undefined,
  ];
  for (const kind of Object.keys(FIELDS)) {
    for (const name of names.filter(name => showdown.Dex[kind].get(name).exists || ['No Such Name', '', undefined].includes(name))) {
      compareCall(`${kind} ${name}`, ({ Dex }) => describeRecord(Dex[kind].get(name), kind));
    }
    compareCall(kind, ({ Dex }) => names.map(name => Dex[kind].get(name).exists));
  }
  for (const value of [...names, null, 25, { id: 'Mr. Mime' }, { userid: 'Red' }, {}, true]) {
    compareCall(`toID ${value}`, ({ Dex }) => Dex.toID(value));
  }
  for (const name of names) compareCall(`packName ${name}`, ({ Teams }) => Teams.packName(name));
  assertAllEqual(70);
});

test('formats have the same fields and games, and a copy has the same rules', { skip }, t => {
  const { compareCall, compareValues, assertAllEqual } = createComparison(t);
  const fields = ['id', 'name', 'exists', 'effectType', 'mod', 'gameType', 'team', 'debug', 'customRules'];
  for (const name of [...showdown.formatIds('all'), 'OU', '[Gen 4] OU', 'gen9randombattle', 'No Such Format']) {
    compareCall(name, ({ Dex }) => [selectFields(Dex.formats.get(name), fields), Dex.forFormat(name).currentMod, Dex.forFormat(name).gen]);
  }
  for (const id of showdown.formatIds('all')) {
    const listRuleTexts = format => dexsmith.listRules(format).map(rule => rule.text);
    compareValues(id, listRuleTexts({ ...dexsmith.Dex.formats.get(id) }), listRuleTexts(id));
  }
  compareCall('lists', ({ Dex }) => selectFields(Dex.formats.get('gen9ou'), ['section', 'ruleset', 'banlist', 'restricted', 'unbanlist']));
  const formatIds = new Set(dexsmith.Dex.formats.all().map(format => format.id));
  assert.deepEqual(showdown.Dex.formats.all().filter(format => !formatIds.has(format.id)), []);
  assertAllEqual(500);
});

test('validateSet gives the same verdict and the same changes', { skip }, t => {
  const { compareCall, assertAllEqual } = createComparison(t);
  const formats = ['gen9ou', 'gen9ubers', 'gen9lc', 'gen9monotype', 'gen9nationaldex', 'gen9vgc2025regi', 'gen7ou', 'gen4ou', 'gen2ou', 'gen1ou'];
  const packedSets = formats.flatMap(format => dexsmith.generateTeamList(format, 2, { seed: [1, 2, 3, 4] })).flatMap(team => team.split(']'));
  for (const format of formats) {
    for (const packedSet of packedSets) {
      compareCall(`${format}: ${packedSet}`, ({ Dex, Teams, TeamValidator }) => {
        const validator = new TeamValidator(format, Dex);
        const [set] = Teams.unpack(packedSet);
        return [validator.dex.gen, validator.validateSet(set, {}) ? 'illegal' : showdown.Teams.pack([set])];
      });
    }
  }
  assertAllEqual(1200);
});

test("a validator accepts Showdown's own Dex", { skip }, () => {
  assert.equal(new dexsmith.TeamValidator('gen4ou', showdown.Dex).dex, dexsmith.Dex.mod('gen4'));
});

test('successive teams of one generator are the same, with their roles', { skip }, t => {
  const { compareValues, assertAllEqual } = createComparison(t);
  const formats = dexsmith.listFormats().filter(({ id, suppliesTeams, refusal }) => suppliesTeams && !refusal && showdown.Dex.formats.get(id).exists);
  for (const { id } of formats) {
    const seed = [1, 2, 3, id.length];
    const [actualGenerator, expectedGenerator] = [dexsmith, showdown].map(({ Teams }) => Teams.getGenerator(id, seed.join(',')));
    // In generations 1 to 3, many teams are needed for Ditto or Wobbuffet to be sampled twice.
    const teamCount = /^gen[123]randombattle$/.test(id) ? 150 : 3;
    for (let teamIndex = 0; teamIndex < teamCount; teamIndex++) {
      const [actual, expected] = [actualGenerator.getTeam(), expectedGenerator.getTeam()];
      compareValues(`${id} ${teamIndex}`, ...[actual, expected].map(team => showdown.canonical(showdown.Teams.pack(team))));
      compareValues(`${id} ${teamIndex}`, ...[actual, expected].map(team => team.map((set, slot) => [set.role, expected[slot]?.speciesId && set.speciesId])));
    }
  }
  assertAllEqual(1000);
});
