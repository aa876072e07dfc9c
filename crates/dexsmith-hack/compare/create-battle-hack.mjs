// Edits a copy of retail into a hack that changes battles: matchups, effects, chances, ranges and flags.
// battle-behavior.mjs asserts the result of each edit.
// node create-battle-hack.mjs COPY_OF_RETAIL
import showdown from 'pokemon-showdown';
import { Checkout } from './checkout.mjs';

/** @import { Json } from './checkout.mjs' */

const checkout = new Checkout(process.argv[2]);
const { appendConstants, editMove } = checkout;

/** @type {(name: string, chance?: number) => Json} */
const createEffect = (name, chance = 0) => ({ type: `BATTLE_EFFECT_${name}`, chance });

// A copy of one retail move for each effect, under a new name.
const retailMoves = checkout.listMoves();
const copiedDirectories = [...Map.groupBy(retailMoves, move => move.data.effect.type).values()].map(([move]) => move.directory);
for (const directory of copiedDirectories) editMove(`copy_of_${directory}`, { name: `Copy of ${directory}` }, directory);
appendConstants('moves', copiedDirectories.map(directory => `MOVE_COPY_OF_${directory.toUpperCase()}`), 1);

editMove('scratch', { effect: createEffect('BURN_HIT', 100) });
editMove('thunderbolt', { effect: createEffect('PARALYZE_HIT', 100) });
editMove('icy_wind', { effect: createEffect('LOWER_SPEED_HIT', 1), accuracy: 0 });
editMove('double_edge', { effect: createEffect('HIT') });
editMove('selfdestruct', { effect: createEffect('HIT') });
editMove('strength', { effect: createEffect('HALVE_DEFENSE'), power: 200 });
editMove('wing_attack', { effect: createEffect('DOUBLE_DAMAGE_FLY_OR_BOUNCE') });
editMove('leer', { effect: createEffect('ATK_UP_2'), range: 'RANGE_USER', flags: [] });
editMove('doom_desire', { power: 1, accuracy: 0 });
editMove('water_gun', { range: 'RANGE_ADJACENT_OPPONENTS' });
editMove('peck', { flags: [] });
editMove('swift', { flags: ['MOVE_FLAG_MAKES_CONTACT'] });
editMove('headbutt', { effect: createEffect('HIT'), flags: ['MOVE_FLAG_TRIGGERS_KINGS_ROCK'] });

appendConstants('pokemon_types', ['TYPE_SOUND'], 1);
editMove('vine_whip', { type: 'TYPE_SOUND' });

const MULTIPLIERS = ['10', 'TYPE_MULTI_SUPER_EFF', 'TYPE_MULTI_NOT_VERY_EFF', 'TYPE_MULTI_IMMUNE'];
const retailTypes = showdown.Dex.mod('gen4').types.all().filter(type => !type.isNonstandard);
const matchups = new Map(retailTypes.flatMap(defender => retailTypes.map(attacker =>
  [`TYPE_${attacker.name}, TYPE_${defender.name}`.toUpperCase(), MULTIPLIERS[defender.damageTaken[attacker.name]]])));
matchups.set('TYPE_WATER, TYPE_ICE', 'TYPE_MULTI_NOT_VERY_EFF');
matchups.set('TYPE_SOUND, TYPE_ICE', 'TYPE_MULTI_SUPER_EFF');
matchups.set('TYPE_GROUND, TYPE_FLYING', 'TYPE_MULTI_NOT_VERY_EFF');
matchups.set('TYPE_GROUND, TYPE_BUG', 'TYPE_MULTI_IMMUNE');
const rows = [...matchups].map(([pair, multiplier]) => `    { ${pair}, ${multiplier} },\n`);
checkout.writeFile('src/battle/battle_lib.c', `static const u8 sTypeMatchupMultipliers[][3] = {\n${rows.join('')}    { 0xFF, 0xFF, 0 },\n};\n`);
