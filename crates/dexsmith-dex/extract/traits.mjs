// Properties of moves and items that team generators test, other than their numbers and flags.

/**
 * @param {Record<string, unknown>} traits
 * @returns {string[]}
 */
const listTrueKeys = traits => Object.keys(traits).filter(name => traits[name]);

/**
 * @param {import('pokemon-showdown/dist/sim/dex-moves.js').Move} move
 * @returns {string[]}
 */
export const listMoveTraits = move => listTrueKeys({
  'fixed damage': move.damage || move.damageCallback,
  'constant damage': move.damage,
  'variable power': move.basePowerCallback,
  'multi-hit': move.multihit,
  'five hits': Array.isArray(move.multihit) && move.multihit[1] === 5,
  'recoil': move.recoil || move.hasCrashDamage,
  'drain': move.drain,
  'secondary': move.secondary || move.hasSheerForceBoost,
  'likely secondary': (move.secondary?.chance ?? 0) >= 20 && (move.secondary?.chance ?? 0) < 100,
  'weather': move.weather,
  'protects': move.stallingMove,
  'switches out': move.selfSwitch,
  'faints user': move.selfdestruct,
  'z or max': move.isZ || move.isMax,
});

/**
 * @param {import('pokemon-showdown/dist/sim/dex-items.js').Item} item
 * @returns {string[]}
 */
export const listItemTraits = item => listTrueKeys({ 'z-crystal': item.zMove, 'primal orb': item.isPrimalOrb });
