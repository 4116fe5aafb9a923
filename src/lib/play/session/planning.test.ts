import { afterEach, expect, test, vi } from 'vitest';
import { sessionOf, testTab } from '../../../testing/host';
import { game } from '../../games/lesson/game';
import { planFor } from '../../games/lesson/plan';
import { answerTo } from '../../games/shared/rules/problem';
import { Host } from './host.svelte';
import { learnerFor } from './planning';

afterEach(() => vi.useRealTimers());

function setDate(date) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(date) });
}

async function open(tab, search) {
  const host = new Host(game, { query: new URLSearchParams(search), openChallenge() {} }, tab);
  host.offer(await tab.repositories.listUnfinished('first'));
  return host;
}

/** Leaves a lesson paused after three steps, and stored. */
async function pausedLesson(search) {
  setDate('2027-03-01T17:00');
  const tab = await testTab();
  const host = await open(tab, search);
  await host.play(planFor(await learnerFor(game, tab), host.query, tab.player.preferences));
  const session = sessionOf(host);
  for (let step = 0; step < 3; step++) {
    tab.clock.skip(2000);
    session.send(answerTo(session.view.question));
  }
  session.pause();
  await expect
    .poll(() => tab.repositories.unfinishedGames('first'))
    .toMatchObject([{ duration: 6000 }]);
  return tab;
}

test.each([
  ['', '', 'game'],
  ['', 'stage=times-7', 'start'],
  ['stage=times-7', 'stage=times-7', 'game'],
  ['fix=8×7', 'fix=7×8', 'game'],
  ['fix=7×8', 'fix=6×9', 'start'],
  ['fix=7×8', '', 'start'],
])('after a lesson was left at "%s", "%s" opens a %s', async (first, second, screen) => {
  const tab = await pausedLesson(first);
  expect((await open(tab, second)).screen.name).toBe(screen);
});

test('a plan is not remembered as the player’s settings', async () => {
  const { player } = await pausedLesson('');
  expect(player.preferences).not.toHaveProperty(['lesson.settings']);
});

test('a lesson that was left yesterday ends as it stands, and its facts count', async () => {
  const tab = await pausedLesson('');
  expect((await learnerFor(game, tab)).facts).toEqual({});

  setDate('2027-03-02T08:00');
  expect((await open(tab, '')).screen.name).toBe('start');
  expect((await learnerFor(game, tab)).facts).toHaveProperty(['1+1']);
  expect(await tab.db.games.toArray()).toMatchObject([{ ending: 'stopped' }]);
  expect(await tab.db.unfinished.count()).toBe(0);
});
