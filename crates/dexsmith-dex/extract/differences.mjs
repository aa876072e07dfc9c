// A game is stored as its differences from its parent.
import { isDeepStrictEqual } from 'node:util';

/** @import { Entry, Table } from './showdown.mjs' */

/**
 * Returns null for a falsy or empty `value`, which is every field's default.
 * @param {unknown} value
 * @returns {unknown}
 */
const normalizeDefault = value => (!value || (typeof value === 'object' && !Object.keys(value).length) ? null : value);

/**
 * Returns the fields of `entry` that differ from `parentEntry`. A null clears the parent's value.
 * @param {Entry} entry
 * @param {Entry} parentEntry
 * @returns {Entry}
 */
function diffFields(entry, parentEntry) {
  const keys = [...new Set([...Object.keys(entry), ...Object.keys(parentEntry)])];
  const changedKeys = keys.filter(key => !isDeepStrictEqual(normalizeDefault(entry[key]), normalizeDefault(parentEntry[key])));
  return Object.fromEntries(changedKeys.map(key => [key, normalizeDefault(entry[key])]));
}

/**
 * Replaces a learnset's `moves` with `movesChanged` if fewer than half of them differ from `parentEntry`.
 * @param {Entry} changedFields
 * @param {Entry} parentEntry
 * @returns {Entry}
 */
function compressMoves({ moves, ...otherFields }, parentEntry) {
  const uncompressedFields = { ...(moves !== undefined && { moves }), ...otherFields };
  if (!moves || !parentEntry.moves) return uncompressedFields;
  const movesChanged = diffFields(/** @type {Entry} */ (moves), /** @type {Entry} */ (parentEntry.moves));
  return Object.keys(movesChanged).length < Object.keys(moves).length / 2 ? { movesChanged, ...otherFields } : uncompressedFields;
}

/**
 * Returns the entries of `table` that differ from `parentTable`. A null removes the parent's entry.
 * @param {Table} table
 * @param {Table} parentTable
 * @returns {Record<string, Entry | null>}
 */
export function diffTables(table, parentTable) {
  const removedEntries = Object.keys(parentTable).filter(name => !table[name]).map(name => [name, null]);
  const changedEntries = Object.entries(table).flatMap(([name, entry]) => {
    const parentEntry = parentTable[name] ?? {};
    const fields = compressMoves(diffFields(entry, parentEntry), parentEntry);
    return !parentTable[name] || Object.keys(fields).length ? [[name, fields]] : [];
  });
  return Object.fromEntries([...changedEntries, ...removedEntries]);
}

/**
 * Returns the shortest prefix of `ids` after which the remaining IDs are in the order of `parentIds`.
 * @param {string[]} ids
 * @param {string[]} parentIds
 * @returns {string[]}
 */
export function findReorderedPrefix(ids, parentIds) {
  const parentIndexes = new Map(parentIds.map((id, index) => [id, index]));
  let length = ids.length;
  while (length > 0 && (parentIndexes.get(ids[length - 1]) ?? Infinity) < (parentIndexes.get(ids[length]) ?? parentIds.length)) length--;
  return ids.slice(0, length);
}
