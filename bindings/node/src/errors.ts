// The errors that the package throws.
import type { Problem } from './responses';

/** The error for anything except an argument of the wrong type. */
export interface DexsmithError extends Error {
  code: 'DEXSMITH_INPUT' | 'DEXSMITH_FORMAT' | 'DEXSMITH_NAME' | 'DEXSMITH_DATA' | 'DEXSMITH_USAGE';
  /** Each error in the input. */
  problems: Problem[];
}

/** @internal */
export function createError(code: DexsmithError['code'], message: string, problems: Problem[] = []): DexsmithError {
  return Object.assign(new Error(message), { code, problems });
}

/** @internal */
export function createWarning(code: string, message: string): Problem {
  return {
    code, slot: null, field: null, index: null, message, hint: null,
    file: null, line: null, column: null, endLine: null, endColumn: null, severity: 'warning',
  };
}

/** @internal */
export function createLimitError(message: string): DexsmithError {
  return createError('DEXSMITH_INPUT', message, [{ ...createWarning('over-limit', message), severity: 'error' }]);
}
