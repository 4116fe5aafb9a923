/** Where Learn's games are, under the app's base path. Each lesson starts as its page opens. */
export const TODAY_PATH = '/lesson';
export const TABLES_CHECK_PATH = '/tables-check';

export function stagePath(stage: string): string {
  return `${TODAY_PATH}?${new URLSearchParams({ stage })}`;
}

/** A lesson towards the `minutes` of set work that are left, on one of its stages or else on the path. */
export function workPath(stages: string[], minutes: number): string {
  const query = new URLSearchParams({ minutes: String(minutes) });
  if (stages.length > 0) query.set('stages', stages.join(','));
  return `${TODAY_PATH}?${query}`;
}

/** A lesson of just these facts, such as a game's misses. */
export function fixPath(facts: string[]): string {
  return `${TODAY_PATH}?${new URLSearchParams({ fix: facts.join(',') })}`;
}
