// Converts between Showdown's rule syntax and the lines of `rules.json`.

/** @import { Game } from './showdown.mjs' */

/**
 * Returns a `line` of a format with each name replaced by an unambiguous ID.
 * @param {Game} game
 * @param {string} line
 * @returns {string}
 */
export function resolveLine(game, line) {
  const spec = game.formats.validateRule(line);
  if (typeof spec === 'string') {
    return /^[-+*]/.test(spec) ? spec : spec.replace(/[a-z0-9]+/, id => game.formats.get(id).id);
  }
  const [scope, , , limit, terms] = /** @type {[string, string, string, number, string[]]} */ (spec);
  const combination = terms.join(scope === 'complexTeamBan' ? ' ++ ' : ' + ');
  const isUnban = limit === Infinity;
  return `${isUnban ? '+' : '-'}${combination}${terms.length === 1 || (limit && !isUnban) ? ` > ${isUnban ? 0 : limit}` : ''}`;
}

/**
 * Returns the text that `resolveLine` resolves to `line`. Throws if `game` has no such rule or name.
 * @param {Game} game
 * @param {string} line
 * @returns {string}
 */
export function restoreRuleText(game, line) {
  // In Showdown's syntax, a species' name covers all its formes unless it has the suffix `Base`.
  const text = line.replace(/\b(base)?pokemon:(\w+)/g, (_, /** @type {string | undefined} */ base, /** @type {string} */ id) => {
    const { otherFormes, cosmeticFormes } = game.data.Pokedex[/** @type {Lowercase<string>} */ (id)];
    return `pokemon:${id}${!base && (otherFormes ?? cosmeticFormes) ? 'base' : ''}`;
  });
  if (resolveLine(game, text) !== line) throw new Error(`the rule ${line} has changed its meaning`);
  return text;
}
