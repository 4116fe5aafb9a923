import * as v from 'valibot';
import { expect, test } from 'vitest';
import { STAGES } from '../games/shared/rules/path';
import { avatarSchema } from '../protocol/names';
import { avatarName, AVATARS, avatarsOpenedBetween, FREE_AVATARS } from './avatar-list';
import { avatarUrl } from './avatars';

test('the released avatars need no stars', () => {
  expect(FREE_AVATARS.join(' ')).toBe(
    'fox cat dog panda frog lion koala unicorn penguin octopus monkey rabbit',
  );
});

test('every avatar has its own picture, suits the server, and can be earned', () => {
  expect(new Set(AVATARS.map(({ id }) => avatarUrl(id))).size).toBe(24);
  expect(AVATARS.filter(({ id }) => !v.is(avatarSchema, id))).toEqual([]);
  const stars = AVATARS.map((avatar) => avatar.stars);
  expect(stars).toEqual(stars.toSorted((a, b) => a - b));
  expect(stars.at(-1)).toBeLessThanOrEqual(STAGES.length * 3);
});

test('an avatar opens once, at its own star', () => {
  const opened = (before: number, after: number) =>
    avatarsOpenedBetween(before, after).map(({ id }) => id);
  expect([opened(0, 0), opened(0, 4), opened(4, 7)]).toEqual([[], ['chick', 'bear'], []]);
});

test.each(['yeti', 'constructor'])('the unknown avatar %s is the fox', (id) => {
  expect([avatarName(id), avatarUrl(id)]).toEqual(['Fox', avatarUrl('fox')]);
});
