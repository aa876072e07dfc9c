// What each move does besides its damage, in the order in which the simulator applies it.

/** @import { Entry, Game } from './showdown.mjs' */
/** @typedef {import('pokemon-showdown/dist/sim/dex-moves.js').Move} Move */
/** @typedef {import('pokemon-showdown/dist/sim/dex-moves.js').HitEffect} HitEffect */

/** The kind of effect for each command that can announce a condition. */
const KINDS_BY_COMMAND = new Map([
  ['-start', 'volatile'], ['-singleturn', 'singleTurn'], ['-singlemove', 'singleMove'], ['-mustrecharge', 'recharge'],
  ['-sidestart', 'side'], ['-fieldstart', 'field'], ['-weather', 'weather'],
]);
/** Conditions that start only in some battle states, or that the simulator ends early. */
const CONDITIONAL_IDS = ['bide', 'powershift', 'powertrick', 'smackdown', 'uproar'];
/** A call that logs a constant name, with at most an `[of]` tag after it. */
const LOG_CALL_PATTERN = /this\.add\("(-\w+)"(?:, \w+)?(?:, "([^"]+)")?(, [`"]\[of\] [^,]*?)?\);/g;

/**
 * Returns the last line with a constant name that `handler` logs. The earlier ones are for special causes.
 * @param {unknown} handler
 * @param {(command: string) => boolean} isExpectedCommand
 */
function findLogCall(handler, isExpectedCommand) {
  const match = [...String(handler).matchAll(LOG_CALL_PATTERN)].findLast(([, command]) => isExpectedCommand(command));
  return match && { command: match[1], name: match[2], namesUser: Boolean(match[3]) };
}

/**
 * @param {Game} game
 * @param {string | undefined} conditionId
 * @returns {Entry[]} No effect if the log does not show the condition.
 */
function describeCondition(game, conditionId) {
  if (!conditionId || CONDITIONAL_IDS.includes(conditionId)) return [];
  if (conditionId === 'partiallytrapped') return game.gen > 1 ? [{ kind: 'trap' }] : [];
  const condition = /** @type {Entry} */ (/** @type {unknown} */ (game.conditions.get(conditionId)));
  const start = findLogCall(condition.onStart ?? condition.onSideStart ?? condition.onFieldStart, command => KINDS_BY_COMMAND.has(command));
  if (!start) return [];
  const end = findLogCall(condition.onEnd ?? condition.onSideEnd ?? condition.onFieldEnd, command => command.endsWith('end'));
  const duration = /this\.random\(/.test(String(condition.durationCallback)) ? undefined : condition.duration;
  return [{ kind: KINDS_BY_COMMAND.get(start.command), name: start.name, endName: end?.name, duration, namesUser: start.namesUser }];
}

/**
 * @param {Game} game
 * @param {HitEffect | null | undefined} hit
 * @param {Entry} sharedFields
 * @returns {Entry[]}
 */
function listHitEffects(game, hit, sharedFields) {
  if (!hit) return [];
  const conditionIds = [hit.volatileStatus, hit.sideCondition, hit.weather, hit.terrain, hit.pseudoWeather];
  return [
    ...Object.entries(hit.boosts ?? {}).map(([name, stages]) => ({ kind: 'boost', name, stages })),
    ...(hit.status ? [{ kind: 'status', name: hit.status }] : []),
    ...conditionIds.flatMap(conditionId => describeCondition(game, conditionId)),
  ].map(effect => ({ ...effect, ...sharedFields }));
}

/**
 * @param {Game} game
 * @param {Move} move
 * @returns {Entry[]}
 */
export function listMoveEffects(game, move) {
  const { heal, drain, recoil } = move;
  const effects = [
    ...Object.entries({ heal, drain, recoil }).flatMap(([kind, fraction]) => (fraction ? [{ kind, fraction }] : [])),
    ...listHitEffects(game, move, {}),
    ...listHitEffects(game, move.self, { onUser: true, random: (move.self?.chance ?? 100) < 100 }),
    ...(move.secondaries ?? []).flatMap(secondary => {
      const sharedFields = { secondary: true, random: (secondary.chance ?? 100) < 100 };
      return [...listHitEffects(game, secondary, sharedFields), ...listHitEffects(game, secondary.self, { ...sharedFields, onUser: true })];
    }),
    ...listHitEffects(game, move.selfBoost, { onUser: true }),
    ...(move.hasCrashDamage ? [{ kind: 'crash' }] : []),
    ...(move.selfdestruct ? [{ kind: 'selfDestruct', name: String(move.selfdestruct) }] : []),
    ...(move.forceSwitch ? [{ kind: 'forceSwitch' }] : []),
  ];
  return effects.map(effect => Object.fromEntries(Object.entries(effect).filter(([, value]) => value)));
}
