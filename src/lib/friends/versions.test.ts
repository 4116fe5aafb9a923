// What a device and the server do once Math Race has a new version that deals other problems.
import { afterAll, beforeEach, expect, test } from 'vitest';
import { finish, sessionOf, solve, testTab } from '../../testing/host';
import { playedRecord } from '../../testing/records';
import { startTestServer } from '../../testing/server';
import { addFutureVersion, FUTURE_VERSION, futureRace } from '../../testing/future-version';
import { game as released } from '../games/math-race/game';
import { raceBot } from '../games/math-race/rules/bot';
import { mathRace } from '../games/math-race/rules/v1';
import { encode } from '../play/sharing/code';
import { push } from '../protocol/sync';
import { openCode } from './open';

const EASY = { level: 'easy' };
const game = { ...released, versions: [mathRace, futureRace] };
const server = await startTestServer();
const { token } = await server.signUp('Ada');

beforeEach(addFutureVersion);
afterAll(() => server.stop());

async function expectAccepted(record) {
  const answer = await server.call(push, { games: [record] }, token);
  expect(answer).toMatchObject({ stored: [record.id], refused: [], waiting: [] });
}

async function startChallenge(tab, code, day) {
  const { deal, origin, sender } = openCode(code, day);
  const ghost = sender && { name: sender.name, picture: '', log: sender.log };
  const host = await tab.open(game, { code, deal, origin, ghost, hasExpired: () => false });
  await host.play(deal.settings);
  return host;
}

async function finalGhostScore(host, clock) {
  const session = sessionOf(host);
  await expect.poll(() => session.rivals, { timeout: 20_000 }).toMatchObject([{ kind: 'ghost' }]);
  solve(host, clock, 3);
  await finish(host, clock);
  return session.rivals[0].score;
}

test('an old daily game runs under version 1', async () => {
  const tab = await testTab();
  const host = await startChallenge(tab, 'daily', '2024-01-01');
  solve(host, tab.clock, 3);
  const record = await finish(host, tab.clock);
  expect(record).toMatchObject({ version: 1, origin: 'daily', result: { score: 30 } });
  await expectAccepted(record);
});

test('an old challenge and its ghost run under version 1', async () => {
  const tab = await testTab();
  const sent = playedRecord(mathRace, EASY, 'dare', [raceBot(3000, 100)]);
  const host = await startChallenge(tab, encode({ deal: sent, name: 'Bo', log: sent }));
  expect(await finalGhostScore(host, tab.clock)).toBe(sent.result.score);
  expect(host.screen.record).toMatchObject({ version: 1, seed: 'dare', result: { score: 30 } });
  await expectAccepted(host.screen.record);
});

test('a game that was paused before the update goes on under version 1', async () => {
  const tab = await testTab();
  const before = await tab.open(released);
  await before.play(EASY);
  solve(before, tab.clock, 2);
  sessionOf(before).pause();
  await expect
    .poll(() => tab.repositories.unfinishedGames('first'))
    .toMatchObject([{ duration: 5000 }]);

  const host = await tab.open(game);
  await host.resume(sessionOf(host));
  solve(host, tab.clock, 1);
  const record = await finish(host, tab.clock);
  expect(record).toMatchObject({ version: 1, result: { score: 30 } });
  await expectAccepted(record);
});

test.each([mathRace, futureRace])(
  'a best game of version $version runs as a ghost under its own rules',
  async (rules) => {
    const tab = await testTab();
    const best = playedRecord(rules, EASY, 'best', [raceBot(3000, 100)]);
    await tab.repositories.saveGame('first', best);
    const host = await tab.open(game);
    host.setup.adopt({ rival: 'ghost' });
    await host.play(EASY);
    expect(await finalGhostScore(host, tab.clock)).toBe(best.result.score);
  },
);

test.each([
  ['a released mode', EASY, 1],
  ['a new mode', { level: 'expert' }, FUTURE_VERSION],
  ['a released mode with a new setting', { ...EASY, noSkips: true }, FUTURE_VERSION],
])('a fresh game of %s gets the oldest version that can play it', async (_, settings, version) => {
  const tab = await testTab();
  const host = await tab.open({ ...game, opponents: undefined });
  await host.play(settings);
  solve(host, tab.clock, 3);
  const record = await finish(host, tab.clock);
  expect(record).toMatchObject({ version, settings, result: { score: 30 } });
  await expectAccepted(record);
});
