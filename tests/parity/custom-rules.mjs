// Generates seeded `@@@` custom rules.
import { Dex, TeamValidator } from './showdown.mjs';

/** @import { Random } from '../../crates/dexsmith-dex/extract/seeded-random.mjs' */

const MAX_RULE_COUNT = 3;
const MAX_ATTEMPT_COUNT = 1000;
const TAGS = ['Uber', 'OU', 'UU', 'Mega', 'Mythical', 'Restricted Legendary', 'Past', 'CAP', 'Unobtainable'];
const VALUE_RULES = [
  'Max Level = 50', 'Min Level = 10', 'Max Team Size = 3', 'Min Team Size = 2', 'Max Move Count = 6', 'EV Limit = 100',
  'Adjust Level = 50', 'Min Source Gen = 6', 'Force Monotype = Water', 'Item Clause = 1',
];

/**
 * Returns `formatId` with one to three random custom rules that Showdown accepts together.
 * @param {string} formatId
 * @param {Random} random
 * @returns {string}
 */
export function addRandomCustomRules(formatId, { chooseElement, sampleIndex }) {
  const dex = Dex.forFormat(formatId);
  const namedRules = Object.values(dex.data.Rulesets).filter(rule => rule.effectType !== 'Format' && !rule.hasValue);
  const activeRuleIds = [...Dex.formats.getRuleTable(Dex.formats.get(formatId)).keys()].filter(key => /^[a-z]/.test(key));
  /** @type {(table: { all(): readonly { name: string }[] }) => string} */
  const chooseName = table => chooseElement(table.all()).name;
  const ruleGenerators = [
    () => chooseElement(namedRules).name,
    () => `!${chooseElement(activeRuleIds)}`,
    () => chooseElement(['-', '+', '*']) + chooseName(chooseElement([dex.species, dex.moves, dex.abilities, dex.items])),
    () => chooseElement(['-', '+']) + chooseElement(TAGS),
    () => `-${chooseName(dex.abilities)} ${chooseElement(['+', '++'])} ${chooseName(dex.moves)}`,
    () => chooseElement(['', '!! ']) + chooseElement(VALUE_RULES),
  ];
  for (let attempt = 0; attempt < MAX_ATTEMPT_COUNT; attempt++) {
    const rules = Array.from({ length: 1 + sampleIndex(MAX_RULE_COUNT) }, () => chooseElement(ruleGenerators)());
    const formatName = `${formatId}@@@${rules.join(',')}`;
    if (isValidFormat(formatName)) return formatName;
  }
  throw new Error(`Showdown rejected ${MAX_ATTEMPT_COUNT} consecutive custom rule lists for ${formatId}`);
}

/**
 * @param {string} formatName
 * @returns {boolean}
 */
function isValidFormat(formatName) {
  try {
    new TeamValidator(Dex.formats.validate(formatName));
    return true;
  } catch {
    return false;
  }
}
