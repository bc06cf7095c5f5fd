/** A handler can throw anything, and `String` makes "[object Object]" of some things and throws on others. */
export function noteOf(thrown: unknown): string {
  try {
    return thrown instanceof Error || typeof thrown === 'string' ? String(thrown) : JSON.stringify(thrown);
  } catch {
    return 'The handler threw a value that cannot be shown as text.';
  }
}
