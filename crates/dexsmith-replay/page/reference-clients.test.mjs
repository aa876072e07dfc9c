// Checks the logs of the example battles with the verifier and the client of `@pkmn`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Battle } from '@pkmn/client';
import { Generations } from '@pkmn/data';
import { Dex } from '@pkmn/dex';
import { Protocol } from '@pkmn/protocol';
import { Verifier } from '@pkmn/protocol/verifier';

const EXAMPLES = new URL('../../../examples/battles/', import.meta.url);
const STAGES = { atk: 'Atk', def: 'Def', spa: 'SpA', spd: 'SpD', spe: 'Spe' };
const generations = new Generations(Dex, data => Boolean(data.exists));

/**
 * Checks the client's Pokémon against the lines that end the text of a turn.
 * @param {Battle} battle
 * @param {string} text
 */
function assertSameActivePokemon(battle, text) {
  for (const side of battle.sides) {
    const statusLines = text.split('\n').filter(line => line.startsWith(`${side.name}: `) && /\d%(?! \[KO)/.test(line));
    const clientPokemon = side.active.flatMap(pokemon => (pokemon && !pokemon.fainted ? [pokemon] : []));
    assert.equal(statusLines.length, clientPokemon.length, text);
    clientPokemon.forEach((pokemon, slot) => {
      const [, name, percent, labels] = /^.*?: (\S+).* ([\d.]+)%(.*)$/.exec(statusLines[slot]) ?? [];
      const stages = Object.entries(STAGES).flatMap(([stat, label]) => {
        const stage = pokemon.boosts[/** @type {keyof typeof STAGES} */ (stat)];
        return stage ? [`[${label} ${stage > 0 ? '+' : ''}${stage}]`] : [];
      });
      const displayName = pokemon.name === pokemon.species.baseSpecies ? pokemon.speciesForme : pokemon.name;
      assert.deepEqual(
        [name, percent, labels.match(/\[(\w+ [+-]\d|[A-Z]{3})\]/g) ?? []],
        [displayName, ((100 * pokemon.hp) / pokemon.maxhp).toFixed(2), stages.concat(pokemon.status ? `[${pokemon.status.toUpperCase()}]` : [])],
      );
    });
  }
}

for (const name of readdirSync(EXAMPLES)) {
  /** @type {(...options: string[]) => string} */
  const buildReplay = (...options) =>
    execFileSync(process.env.DEXSMITH ?? 'dexsmith', ['build-replay', fileURLToPath(new URL(name, EXAMPLES)), ...options], { encoding: 'utf8' });
  const lines = buildReplay('--to', 'log').trimEnd().split('\n');

  test(`${name} passes the verifier, with its generation's names`, () => {
    const generation = generations.get(Number(lines.find(line => line.startsWith('|gen|'))?.slice(5)));
    // The two packages declare a generation's type differently.
    const verifier = new Verifier(/** @type {never} */ (generation));
    assert.deepEqual(lines.filter(line => verifier.verifyLine(line)), []);
  });

  test(`${name} gives the client the same state as the text, after every turn`, () => {
    const battle = new Battle(generations);
    for (const line of lines) {
      if (line.startsWith('|turn|')) assertSameActivePokemon(battle, buildReplay('--turn', String(battle.turn)));
      const { args, kwArgs } = Protocol.parseBattleLine(line);
      battle.add(args, kwArgs);
    }
    assertSameActivePokemon(battle, buildReplay('--turn', String(battle.turn)));
    const fainted = battle.sides.flatMap(side => side.team.filter(pokemon => pokemon.fainted).map(pokemon => pokemon.name));
    const knockedOut = [...buildReplay('--to', 'text').matchAll(/(\S+) is knocked out/g)].map(match => match[1]);
    assert.deepEqual(fainted.sort(), knockedOut.sort());
  });
}
