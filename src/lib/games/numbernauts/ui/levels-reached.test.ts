import { expect, test } from 'vitest';
import { levelsReached } from './levels-reached';

test('each mode keeps its highest level, also from practice, and one rule counts for none', () => {
  const games = [
    [{ mode: 'classic' }, 7],
    [{ mode: 'classic' }, 3],
    [{ mode: 'arcade' }, 1],
    [{ mode: 'equals' }, 2],
    [{ mode: 'from-level', run: 'equals', level: 2 }, 4],
    [{ mode: 'practice', criterion: 0 }, 20],
  ].map(([settings, level]) => ({ settings, stats: { level } }));
  expect(levelsReached(games)).toEqual({ classic: 7, equals: 4 });
});
