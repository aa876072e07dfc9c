// Applies move-effects.json and the type chart when Showdown loads the mod. Every export contains this same code.
/* global __dirname, exports, require */
'use strict';

/**
 * @typedef {Record<string, any>} Entry An entry of one of Showdown's data tables.
 * @typedef {{ effectOf?: string, chance?: number, kingsRock?: boolean }} MoveEffect
 */

/** @type {Record<string, MoveEffect>} */
const moveEffects = require(`${__dirname}/move-effects.json`).MoveEffects;

/** Every other field of a move is part of its effect. Other moves refer to a `condition`, so it stays too. */
const NON_EFFECT_FIELDS = new Set([
  'accuracy', 'basePower', 'category', 'condition', 'contestType', 'desc', 'flags', 'gen', 'isNonstandard', 'maxMove', 'name',
  'noPPBoosts', 'num', 'pp', 'priority', 'shortDesc', 'target', 'type', 'zMove',
]);

/** These conditions and abilities identify an effect by the ID of the move that has it in retail. */
const ID_CHECKING_CONDITIONS = ['bounce', 'charge', 'destinybond', 'dig', 'dive', 'fly'];
const ID_CHECKING_ABILITIES = ['damp', 'oblivious'];

/**
 * Returns a view of a move whose `id` is that of the retail move with its effect. Other values are returned unchanged.
 * @param {any} value
 */
function withEffectId(value) {
  if (!value?.effectOf || Object.isFrozen(value)) return value;
  return new Proxy(value, { get: (move, key) => (key === 'id' ? move.effectOf : move[key]) });
}

/**
 * Returns a copy of `entry` whose event handlers receive moves through `withEffectId`.
 * @param {Entry} entry
 */
function wrapHandlers(entry) {
  const wrappedEntry = { ...entry };
  for (const [key, handler] of Object.entries(entry)) {
    if (typeof handler !== 'function') continue;
    wrappedEntry[key] = function (/** @type {unknown[]} */ ...values) {
      return handler.apply(this, values.map(withEffectId));
    };
  }
  return wrappedEntry;
}

/**
 * Replaces the effect that `move` inherited with that of `sourceMove`. A field set in moves.ts is kept.
 * @param {Entry} move
 * @param {Entry} inheritedMove
 * @param {Entry} sourceMove
 */
function replaceEffect(move, inheritedMove, sourceMove) {
  for (const key of Object.keys({ ...inheritedMove, ...sourceMove })) {
    // A two-turn move applies the condition with its own ID while it charges.
    const isEffectField = !NON_EFFECT_FIELDS.has(key) || (key === 'condition' && sourceMove.flags.charge);
    if (!isEffectField || move[key] !== inheritedMove[key]) continue;
    if (sourceMove[key] === undefined) delete move[key];
    else move[key] = sourceMove[key];
  }
}

/**
 * Sets the chance of each secondary effect that `move` has from `sourceMove`.
 * @param {Entry} move
 * @param {Entry} sourceMove
 * @param {number} chance
 */
function setChance(move, sourceMove, chance) {
  if (move.secondary && move.secondary === sourceMove.secondary) move.secondary = { ...move.secondary, chance };
  if (move.secondaries && move.secondaries === sourceMove.secondaries) {
    move.secondaries = move.secondaries.map((/** @type {Entry} */ secondary) => ({ ...secondary, chance }));
  }
}

/**
 * Makes a delayed attack use its own name and numbers, which Showdown's `onTry` has as literals.
 * @param {Entry} move
 */
function wrapDelayedAttack(move) {
  const { onTry } = move;
  move.onTry = function (/** @type {Pokemon} */ source, /** @type {Pokemon} */ target, /** @type {ActiveMove} */ activeMove) {
    const result = onTry.call(this, source, target, activeMove);
    if (result === false) return result;
    const { id, name, accuracy, basePower, category, flags } = activeMove;
    const damage = this.actions.getDamage(source, target, { name, basePower, category, flags, willCrit: false, type: '???' }, true);
    const delayedAttack = target.side.slotConditions[target.position].futuremove;
    delayedAttack.move = id;
    delayedAttack.moveData = { ...delayedAttack.moveData, id, name, accuracy, category, damage };
    return result;
  };
}

/**
 * @param {Record<string, Entry>} moves
 * @param {Record<string, Entry>} parentMoves
 */
function applyMoveEffects(moves, parentMoves) {
  for (const [id, { effectOf, chance }] of Object.entries(moveEffects)) {
    if (!moves[id]) continue;
    const move = { ...moves[id] };
    const sourceMove = parentMoves[effectOf ?? id] ?? {};
    if (effectOf) {
      replaceEffect(move, parentMoves[id] ?? {}, sourceMove);
      move.effectOf = effectOf;
      // Showdown gives Trump Card no PP Ups, which would weaken it.
      if (effectOf === 'trumpcard') move.noPPBoosts = true;
    }
    if (chance !== undefined) setChance(move, sourceMove, chance);
    const hasOwnNumbers = ['accuracy', 'basePower', 'category', 'name'].some(key => move[key] !== sourceMove[key]);
    if (move.flags?.futuremove && move.onTry && move.onTry === sourceMove.onTry && hasOwnNumbers) wrapDelayedAttack(move);
    moves[id] = move;
  }
  for (const move of Object.values(moves)) {
    if (move.onHit === parentMoves.mirrormove.onHit && move !== parentMoves.mirrormove) move.onHit = useMirroredMove;
  }
  for (const id of ID_CHECKING_CONDITIONS) {
    for (const [moveId, move] of Object.entries(moves)) {
      if (move.condition === parentMoves[id].condition) moves[moveId] = { ...move, condition: wrapHandlers(move.condition) };
    }
  }
}

/**
 * Mirror Move's effect, decided by the `mirror` flag. Showdown's generation 4 has a fixed list of moves instead.
 * @this {Battle}
 * @param {Pokemon} user
 */
function useMirroredMove(user) {
  const attack = user.getLastAttackedBy();
  if (!attack?.move || !attack.source.hasMove(attack.move)) return false;
  const { flags, callsMove } = this.dex.moves.get(attack.move);
  if (!flags.mirror || callsMove) return false;
  this.actions.useMove(attack.move, user);
  return undefined;
}

/**
 * Makes an item follow `MOVE_FLAG_TRIGGERS_KINGS_ROCK`. Showdown's generation 4 has a fixed list of moves instead.
 * @param {Entry} item
 * @returns {Entry}
 */
function applyKingsRockFlag(item) {
  return {
    ...item,
    onModifyMove(/** @type {ActiveMove} */ move) {
      const { kingsRock } = moveEffects[move.id] ?? {};
      if (kingsRock === undefined) item.onModifyMove.call(this, move);
      else if (kingsRock) move.secondaries = [...(move.secondaries ?? []), { chance: 10, volatileStatus: 'flinch' }];
    },
  };
}

/** @param {Record<string, Entry>} abilities */
function applyEffectsToAbilities(abilities) {
  for (const id of ID_CHECKING_ABILITIES) abilities[id] = wrapHandlers(abilities[id]);
  const { onSourceTryHeal } = abilities.liquidooze;
  abilities.liquidooze = {
    ...abilities.liquidooze,
    onSourceTryHeal(/** @type {unknown[]} */ ...values) {
      return this.activeMove?.effectOf === 'dreameater' ? undefined : onSourceTryHeal.apply(this, values);
    },
  };
}

/**
 * `damageTaken` also has immunities to statuses and weather, under lowercase keys, which typechart.json omits.
 * @param {Record<string, Entry>} typeChart
 * @param {Record<string, Entry>} parentTypeChart
 */
function mergeStatusImmunities(typeChart, parentTypeChart) {
  for (const [id, { damageTaken }] of Object.entries(parentTypeChart)) {
    const immunities = Object.entries(damageTaken).filter(([key]) => key === key.toLowerCase());
    typeChart[id] = { ...typeChart[id], damageTaken: { ...Object.fromEntries(immunities), ...typeChart[id].damageTaken } };
  }
}

exports.Scripts = {
  ...require(`${__dirname}/scripts.json`).Scripts,

  /** @this {Entry} */
  init() {
    const parentData = this.mod(this.parentMod).data;
    applyMoveEffects(this.data.Moves, parentData.Moves);
    applyEffectsToAbilities(this.data.Abilities);
    for (const id of ['kingsrock', 'razorfang']) this.data.Items[id] = applyKingsRockFlag(this.data.Items[id]);
    mergeStatusImmunities(this.data.TypeChart, parentData.TypeChart);
  },

  actions: {
    inherit: true,

    /**
     * Showdown halves Defense for the IDs of Explosion and Self-Destruct, and the game does for their effect.
     * @this {BattleActions}
     * @param {Pokemon} source
     * @param {Pokemon} target
     * @param {ActiveMove} move
     * @param {boolean} [suppressMessages]
     */
    getDamage(source, target, move, suppressMessages) {
      const effectMove = withEffectId(move);
      const involvesExplosion = [move.id, effectMove.id].some(id => id === 'explosion' || id === 'selfdestruct');
      return Object.getPrototypeOf(this).getDamage.call(this, source, target, involvesExplosion ? effectMove : move, suppressMessages);
    },
  },

  pokemon: {
    inherit: true,

    /**
     * Reads immunity to Ground from the type chart. Showdown assumes that Flying, and only Flying, has it.
     * @this {Pokemon}
     * @param {ActiveMove | string} source
     * @param {boolean} [showMessage]
     */
    runImmunity(source, showMessage) {
      const { type, ignoreImmunity } = typeof source === 'string' ? { type: source, ignoreImmunity: false } : (source ?? {});
      if (type === 'Ground' && !ignoreImmunity) {
        const { dex } = this.battle;
        if (!dex.getImmunity(type, this.getTypes().filter(name => name !== 'Flying'))) {
          if (showMessage) this.battle.add('-immune', this);
          return false;
        }
        if (dex.getImmunity(type, ['Flying']) && this.isGrounded(true)) return true;
      }
      return Object.getPrototypeOf(this).runImmunity.call(this, source, showMessage);
    },
  },
};
