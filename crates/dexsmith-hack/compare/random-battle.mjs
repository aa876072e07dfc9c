// Plays a battle in Showdown's simulator between two players that choose at random.
import { join } from 'node:path';
import { loadModule } from './showdown.mjs';

/** @import { Showdown } from './showdown.mjs' */

/**
 * @param {string} showdownDirectory
 * @param {string} format
 * @param {string[]} packedTeams
 * @param {PRNGSeed} seed
 * @returns {Promise<number>} The number of turns.
 */
export async function playRandomBattle(showdownDirectory, format, packedTeams, seed) {
  const { BattleStream, getPlayerStreams } = /** @type {Showdown} */ (loadModule(showdownDirectory));
  const { RandomPlayerAI } = loadModule(join(showdownDirectory, 'dist/sim/tools/random-player-ai.js'));
  const streams = getPlayerStreams(new BattleStream());
  const playerCommands = packedTeams.map((team, index) => `>player p${index + 1} ${JSON.stringify({ name: `Side ${index + 1}`, team })}`);
  const playerPromises = [streams.p1, streams.p2].map(stream => new RandomPlayerAI(stream, { seed }).start());
  const startPromise = streams.omniscient.write([`>start ${JSON.stringify({ formatid: format, seed })}`, ...playerCommands].join('\n'));
  const readLog = async () => {
    let text = '';
    for await (const chunk of streams.omniscient) text += `${chunk}\n`;
    return text;
  };
  const [log] = await Promise.all([readLog(), startPromise, ...playerPromises]);
  if (!/^\|(win\||tie$)/m.test(log)) throw new Error(`a battle in ${format} did not end:\n${packedTeams.join('\n')}\n${log.slice(-2000)}`);
  return log.match(/^\|turn\|/gm)?.length ?? 0;
}
