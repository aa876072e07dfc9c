// Reports the warnings of calls whose return value cannot include them.
import type { Problem } from './responses';

/** In a call on an array of teams, a warning has the index of its team. */
export type Warning = Problem & { teamIndex?: number };
export type WarningHandler = (warning: Warning) => void;

const MAX_REMEMBERED_MESSAGE_COUNT = 1000;
const skippedKeyMessages = new Set<string>();

function emitProcessWarning({ code, message, hint, file, line, teamIndex }: Warning): void {
  const location = line === null ? '' : `${file === null ? 'line ' : `${file}:`}${line}: `;
  const team = teamIndex === undefined ? '' : `teams[${teamIndex}]: `;
  process.emitWarning(`${team}${location}${message}${hint === null ? '' : ` (${hint})`}`, { type: 'DexsmithWarning', code });
}

/** A program that adds its own key to every set gets one warning for that key, not one for each call. */
function emitSetWarning(warning: Warning): void {
  if (warning.code === 'skipped') {
    if (skippedKeyMessages.has(warning.message)) return;
    if (skippedKeyMessages.size < MAX_REMEMBERED_MESSAGE_COUNT) skippedKeyMessages.add(warning.message);
  }
  emitProcessWarning(warning);
}

/** @internal */
export function getWarningHandler(options: { onWarning?: WarningHandler } | null | undefined, input: 'text' | 'sets' = 'text'): WarningHandler {
  return options?.onWarning ?? (input === 'sets' ? emitSetWarning : emitProcessWarning);
}
