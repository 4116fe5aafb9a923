import { expect, test } from './support/static-test';
import { CHALLENGES, SOLO_GAMES } from './support/walk/places';
import { walk } from './support/walk/walk';

const { WALK_SEED = '1', WALK_STEPS = '50' } = process.env;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a random walk always has a way out, the right deal, and each game stored once @long', async ({
  page,
}) => {
  const length = Number(WALK_STEPS);
  test.setTimeout(60_000 + length * 5000);
  const errors: string[] = [];
  page.context().on('weberror', (problem) => errors.push(problem.error().message));
  await walk(page.context(), WALK_SEED, length, [...SOLO_GAMES, ...CHALLENGES]);
  expect(errors).toEqual([]);
});
