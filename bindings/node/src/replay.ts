// Builds and imports replays.
import { checkBatchText, serializeJson } from './arguments';
import type { DataOptions } from './options';
import type { ReplayResponse } from './responses';
import { openWorkspace } from './workspace';

export interface ReplayOptions extends DataOptions {
  /** The default is `html`, or `text` if `turn` is specified. */
  to?: 'html' | 'log' | 'json' | 'text' | 'bbcode' | 'markdown' | 'script';
  /** Builds a page that makes no network requests. */
  offline?: boolean;
  /** Returns the text of only this turn. Turn 0 is the start of the battle. */
  turn?: number;
}

function serializeDocument(parameter: string, document: string | object): string {
  if (typeof document === 'string') return checkBatchText(document);
  if (typeof document !== 'object' || document === null || ArrayBuffer.isView(document)) {
    throw new TypeError(`\`${parameter}\` must be a string or a plain object`);
  }
  return serializeJson(parameter, document, 2);
}

/** Compiles a battle script, which is text or an object. */
export function buildReplay(script: string | object, options?: ReplayOptions): ReplayResponse {
  const [text, warnings] = openWorkspace(options).native.buildReplay(serializeDocument('script', script), options?.to, options?.offline ?? false, options?.turn);
  return { text, warnings: JSON.parse(warnings) };
}

/** Converts a Showdown replay's log, JSON or page to the text of a battle script. */
export function importReplay(replay: string | object, options?: DataOptions): ReplayResponse {
  const [text, warnings] = openWorkspace(options).native.importReplay(serializeDocument('replay', replay));
  return { text, warnings: JSON.parse(warnings) };
}
