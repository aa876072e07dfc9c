// Imports game data and generates JSON Schemas.
import { addon } from './native';
import type { DataOptions } from './options';
import type { ImportDataResponse } from './responses';
import { openWorkspace } from './workspace';

export type SchemaKind = 'team' | 'species' | 'sprite' | 'replay';

/** Returns a JSON Schema as text. A species or sprite schema lists the constants and limits of `checkout`. */
export function generateSchema(kind: SchemaKind, options?: DataOptions & { checkout?: string }): string {
  return openWorkspace(options).native.generateSchema(kind, options?.checkout);
}

/** Extracts game data from a built copy of Showdown, whose code it runs with the `node` on `PATH`. */
export function importData(showdownDirectory: string, outputDirectory: string): ImportDataResponse {
  return JSON.parse(addon.importData(showdownDirectory, outputDirectory));
}
