// Opens the game data that a call's options select.
import { checkOptions } from './arguments';
import { type NativeWorkspace, addon } from './native';
import type { DataOptions } from './options';
import type { NameTables } from './sets';
import { getWarningHandler } from './warnings';

/** @internal */
export interface Workspace {
  native: NativeWorkspace;
  nameTables: NameTables;
}

/**
 * The addon caches the game data. This only avoids copying its name tables to JavaScript on each call. An ID is not reused
 * while its workspace is reachable.
 */
const workspacesById = new Map<number, WeakRef<Workspace>>();
const workspaceFinalizer = new FinalizationRegistry<number>(id => {
  if (!workspacesById.get(id)?.deref()) workspacesById.delete(id);
});
/** The addon checks for data from `update-data` at the same interval. */
const DEFAULT_WORKSPACE_LIFETIME_MS = 1000;
let defaultWorkspace: Workspace | undefined;
let defaultWorkspaceTime = 0;

function attachNameTables(native: NativeWorkspace): Workspace {
  const id = native.getId();
  let workspace = workspacesById.get(id)?.deref();
  if (!workspace) {
    workspace = { native, nameTables: native.listNames() };
    workspacesById.set(id, new WeakRef(workspace));
    workspaceFinalizer.register(workspace, id);
  }
  return workspace;
}

/** @internal */
export function openWorkspace(options: DataOptions | null | undefined): Workspace {
  if (options) checkOptions(options);
  // A worker thread has its own `process.env`, which the addon cannot read.
  const data = options?.data ?? (process.env.DEXSMITH_DATA || undefined);
  const customSource = data ?? options?.formats ?? options?.hack;
  const isDefault = customSource === undefined || customSource === null;
  if (isDefault && defaultWorkspace && Math.abs(Date.now() - defaultWorkspaceTime) < DEFAULT_WORKSPACE_LIFETIME_MS) return defaultWorkspace;
  const workspace = attachNameTables(new addon.Workspace(data, options?.formats, options?.hack, getWarningHandler(options)));
  if (isDefault) {
    defaultWorkspace = workspace;
    defaultWorkspaceTime = Date.now();
  }
  return workspace;
}
