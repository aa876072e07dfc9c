// Showdown's conversions of a name.

/** Returns the lowercase letters and digits of a name, or of an object's `id`. */
export function toID(value: unknown): string {
  let text = value;
  if (typeof value === 'object' && value !== null) {
    const { id, userid, roomid } = value as Record<string, unknown>;
    text = [id, userid, roomid].find(Boolean);
  }
  return typeof text === 'string' || typeof text === 'number' ? String(text).toLowerCase().replace(/[^a-z0-9]+/g, '') : '';
}

/** Returns the letters and digits of a name, as packed text has them. */
export function packName(name: string | null | undefined): string {
  return name ? name.replace(/[^A-Za-z0-9]+/g, '') : '';
}
