// Runs a batch call on an array of teams.
import { checkBatchText } from './arguments';
import { type EncodedTeam, encodeTeam } from './encode-team';
import { createError, createWarning } from './errors';
import type { Problem } from './responses';
import type { NameTables, TeamInput } from './sets';
import type { WarningHandler } from './warnings';

/**
 * Text that the caller passed, or the caller's sets.
 * @internal
 */
export type ListElement = string | [EncodedTeam];

/** A chunk bounds the memory that the addon uses. */
const MAX_CHUNK_TEAM_COUNT = 2048;
const MAX_CHUNK_LENGTH = 1 << 20;
/** The length of the results as JSON. Their objects use about twice as many bytes. */
const MAX_RESULT_LENGTH = 384 << 20;
const MAX_WARNING_COUNT = 1000;

function* encodeChunks(teams: readonly TeamInput[], nameTables: NameTables): Generator<ListElement[]> {
  let chunk: ListElement[] = [];
  let chunkLength = 0;
  for (const [index, team] of teams.entries()) {
    if (typeof team !== 'string' && !Array.isArray(team)) throw new TypeError(`\`teams[${index}]\` must be a string or an array of sets`);
    const element: ListElement = typeof team === 'string' ? checkBatchText(team) : [encodeTeam(team, nameTables)];
    chunk.push(element);
    chunkLength += typeof element === 'string' ? element.length : element[0].length;
    if (chunk.length === MAX_CHUNK_TEAM_COUNT || chunkLength > MAX_CHUNK_LENGTH) {
      yield chunk;
      chunk = [];
      chunkLength = 0;
    }
  }
  // An empty chunk still checks the options.
  yield chunk;
}

/**
 * `processChunk` returns the JSON of a result and a list of messages for each team. A null result is an invalid team.
 * @internal
 */
export function processTeamList<Result>(
  teams: readonly TeamInput[],
  { nameTables, onWarning, isStrict }: { nameTables: NameTables; onWarning: WarningHandler; isStrict: boolean },
  processChunk: (chunk: ListElement[]) => string,
): Result[] {
  const results: Result[] = [];
  let resultLength = 0;
  let warningCount = 0;
  for (const chunk of encodeChunks(teams, nameTables)) {
    const json = processChunk(chunk);
    resultLength += json.length;
    if (resultLength > MAX_RESULT_LENGTH) throw createError('DEXSMITH_USAGE', `the results exceed ${MAX_RESULT_LENGTH >> 20} MiB as JSON; pass fewer teams`);
    for (const [result, messages] of JSON.parse(json) as [Result, Problem[]][]) {
      const teamIndex = results.length;
      if (result === null && isStrict) throw createError('DEXSMITH_INPUT', `\`teams[${teamIndex}]\` is invalid: ${messages[0].message}`, messages);
      for (const message of messages) if (++warningCount <= MAX_WARNING_COUNT) onWarning({ ...message, teamIndex });
      results.push(result);
    }
  }
  if (warningCount > MAX_WARNING_COUNT) onWarning(createWarning('too-many-messages', `${warningCount - MAX_WARNING_COUNT} more warnings are not shown`));
  return results;
}
