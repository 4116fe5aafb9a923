import { expect, test, vi } from 'vitest';
import { finish, sessionOf, solve, testTab } from '../../../testing/host';
import { game } from '../../games/math-race/game';

const EASY = { level: 'easy' };
const challengeOf = (hasExpired = () => false) => ({
  code: 'code',
  deal: { game: 'math-race', version: 1, settings: EASY, seed: 'dare' },
  origin: 'challenge',
  hasExpired,
});

/** Leaves a game paused after two answers, and stored. */
async function pausedGame(tab, challenge) {
  const host = await tab.open(game, challenge);
  await host.play(EASY);
  solve(host, tab.clock, 2);
  sessionOf(host).pause();
  await expect
    .poll(() => tab.repositories.unfinishedGames('first'))
    .toMatchObject([{ duration: 5000 }]);
  return host;
}

test('Play wakes the sound, remembers the settings, and ends in a saved result', async () => {
  const tab = await testTab();
  const host = await tab.open(game);
  await host.play(EASY);
  expect(tab.wakeAudio).toHaveBeenCalledOnce();
  expect(tab.player.preferences['math-race.settings']).toMatchObject(EASY);
  solve(host, tab.clock, 3);
  const record = await finish(host, tab.clock);
  expect(record).toMatchObject({ ending: 'finished', duration: 60_000, result: { score: 30 } });
  expect(host.screen.isSaved).toBe(true);
  expect(await tab.repositories.loadRecord('first', record.id)).toEqual(record);
  expect(await tab.db.unfinished.count()).toBe(0);
});

test('after a reload the game opens paused, where it was', async () => {
  const tab = await testTab();
  const { gameId } = await pausedGame(tab);
  const host = await tab.open(game);
  expect(host.gameId).toBe(gameId);
  expect(sessionOf(host)).toMatchObject({ phase: 'paused', now: 5000, result: { score: 20 } });
});

test('a game that is left is stored as abandoned', async () => {
  const tab = await testTab();
  const host = await pausedGame(tab);
  host.leave();
  expect(host.screen.name).toBe('start');
  await expect.poll(() => tab.db.games.toArray()).toMatchObject([{ ending: 'abandoned' }]);
});

test('a running game stays with who began it, and a paused one waits for them', async () => {
  const tab = await testTab();
  const host = await pausedGame(tab);
  await host.resume(sessionOf(host));
  tab.player.id = 'second';
  host.followPlayer();
  expect(sessionOf(host).phase).toBe('playing');
  sessionOf(host).pause();
  host.followPlayer();
  expect(host.screen.name).toBe('start');
  expect(await tab.repositories.unfinishedGames('first')).toHaveLength(1);
  expect(await tab.repositories.unfinishedGames('second')).toEqual([]);
});

test('a tab that plays on with a game that ended in another says so', async () => {
  const [first, second] = [await testTab('two tabs'), await testTab('two tabs')];
  const winner = await pausedGame(first);
  const loser = await second.open(game);
  await winner.resume(sessionOf(winner));
  await finish(winner, first.clock);
  await loser.resume(sessionOf(loser));
  second.clock.skip(1000);
  await expect.poll(() => loser.screen).toEqual({ name: 'start', endedElsewhere: true });
  expect(await second.db.games.count()).toBe(1);
});

test('a game’s own page sends an unfinished challenge on to its address', async () => {
  const tab = await testTab();
  await pausedGame(tab, challengeOf());
  expect((await tab.open(game)).screen.name).toBe('start');
  expect(tab.redirects).toMatchObject([{ source: 'code', log: { seed: 'dare' } }]);
});

test('other settings on a challenge’s page need the player’s consent', async () => {
  const host = await (await testTab()).open(game, challengeOf());
  await host.play({ level: 'hard' });
  expect([host.screen.name, host.unconfirmedSettings]).toEqual(['start', { level: 'hard' }]);
  await host.beginFresh(host.unconfirmedSettings);
  expect(sessionOf(host).opening).toMatchObject({ origin: 'fresh', settings: { level: 'hard' } });
});

test('a challenge that has expired does not start', async () => {
  const challenge = challengeOf(() => true);
  const host = await (await testTab()).open(game, challenge);
  await host.play(EASY);
  expect(host.screen.name).toBe('start');
});

test('a game that the database refuses shows its result, and is saved later', async () => {
  const tab = await testTab();
  const full = new DOMException('The disk is full.', 'QuotaExceededError');
  vi.spyOn(tab.repositories, 'saveGame').mockRejectedValueOnce(full);
  const host = await tab.open(game);
  await host.play(EASY);
  await finish(host, tab.clock);
  expect([host.screen.isSaved, tab.storage.errors.cannotSave]).toEqual([false, true]);
  tab.becomeVisible();
  await expect.poll(() => tab.storage.errors.cannotSave).toBe(false);
  expect(await tab.db.games.count()).toBe(1);
});

test('a bug in saving is logged, and not blamed on the device', async () => {
  const tab = await testTab();
  const bug = new TypeError('A bug.');
  vi.spyOn(tab.repositories, 'saveGame').mockRejectedValueOnce(bug);
  const host = await tab.open(game);
  await host.play(EASY);
  await finish(host, tab.clock);
  expect([tab.bugs, tab.storage.errors.cannotSave]).toEqual([[bug], false]);
});

test('a database that hangs holds the result back for four seconds', async () => {
  const tab = await testTab();
  const host = await pausedGame(tab);
  vi.spyOn(tab.repositories, 'saveProgress').mockReturnValue(new Promise(() => undefined));
  sessionOf(host).end();
  tab.clock.skip(3999);
  await new Promise(setImmediate);
  expect(host.screen.name).toBe('game');
  tab.clock.skip(1);
  await expect.poll(() => host.screen.isSaved).toBe(false);
});
