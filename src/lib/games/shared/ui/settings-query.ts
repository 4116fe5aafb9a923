import type { Settings } from '../../../engine/record';

type Value = Settings[string];

function readLike(sample: Value, text: string): Value {
  if (Array.isArray(sample)) {
    // A plus sign that was not escaped arrives as a space.
    const items = text.replaceAll(' ', '+').split(',').filter(Boolean);
    return typeof sample[0] === 'number' ? items.map(Number) : items;
  }
  if (typeof sample === 'boolean') return text === 'true' || text === '1';
  return typeof sample === 'number' ? Number(text) : text;
}

/** Those fields of `draft` that the query sets. The draft's values give their types. */
export function settingsFromQuery(draft: Settings, query: URLSearchParams): Settings {
  const fields = Object.keys(draft).filter((field) => query.has(field));
  return Object.fromEntries(
    fields.map((field) => [field, readLike(draft[field], query.get(field) ?? '')]),
  );
}

export function settingsToQuery(settings: Settings): string {
  const fields = Object.entries(settings).map(([field, value]) => [field, String(value)]);
  return new URLSearchParams(fields).toString();
}
