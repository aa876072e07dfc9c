// Compiles, compares and exports the species of pokeplatinum checkouts.
import { checkOptions, checkStringArray, omitNullOptions } from './arguments';
import { createError } from './errors';
import { type NativeWorkspace, addon } from './native';
import type { BatchOptions, DataOptions } from './options';
import type { DiffSpeciesResponse, ExportModResponse, Problem } from './responses';
import { openWorkspace } from './workspace';

export interface SpeciesOptions extends BatchOptions {
  /** Also writes the outputs that have changed to this directory. */
  outDir?: string;
  /** A file in which to list the inputs, for Make or Ninja. Requires `outDir`. */
  depfile?: string;
  /** A tutor list that replaces the checkout's. */
  tutors?: string;
  /** A regional Pokédex that replaces the checkout's. */
  regional?: string;
  /** The species' directories, as pokeplatinum's build lists them in `SPECIES`. */
  speciesList?: string;
}

export interface DiffSpeciesOptions extends BatchOptions, Omit<DataOptions, 'hack'> {
  /** The default is `markdown`. */
  to?: 'markdown' | 'json' | 'html';
}

export interface ExportModOptions extends BatchOptions, Omit<DataOptions, 'hack'> {
  /** The Gen 4 formats whose rules the mod's formats use. The default is `gen4ou`. */
  baseFormats?: readonly string[];
}

const MAX_BASE_FORMAT_COUNT = 1000;

/** @internal */
export function openWorkspaceWithoutHack(options: DataOptions | undefined): NativeWorkspace {
  if (options?.hack) throw createError('DEXSMITH_USAGE', '`hack` does not apply to a function that takes a checkout');
  return openWorkspace(options).native;
}

/** Compiles the species of a pokeplatinum checkout. `checkout` is its root or its `res/pokemon`. */
export function buildSpecies(checkout: string, options?: SpeciesOptions): { files: Record<string, Uint8Array>; warnings: Problem[] } {
  if (options) checkOptions(options);
  const [files, warnings] = addon.buildSpecies(checkout, omitNullOptions(options));
  return { files: Object.fromEntries(files), warnings: JSON.parse(warnings) };
}

/** Lists the changes between two checkouts. */
export function diffSpecies(oldCheckout: string, newCheckout: string, options?: DiffSpeciesOptions): DiffSpeciesResponse {
  return JSON.parse(openWorkspaceWithoutHack(options).diffSpecies(oldCheckout, newCheckout, options?.to ?? 'markdown', options?.jobs));
}

/** Writes a hack as a mod for a Showdown server. The mod is named after `outputDirectory`. */
export function exportMod(checkout: string, outputDirectory: string, options?: ExportModOptions): ExportModResponse {
  const baseFormats = checkStringArray('baseFormats', options?.baseFormats ?? [], MAX_BASE_FORMAT_COUNT);
  return JSON.parse(openWorkspaceWithoutHack(options).exportMod(checkout, outputDirectory, baseFormats, options?.jobs));
}
