import { afterAll, beforeAll, expect, test } from 'vitest';
import { range } from '../../lib/engine/random';
import type { GameRecord } from '../../lib/engine/record';
import { standingOf } from '../../lib/engine/standing';
import { calculete } from '../../lib/games/calculete/rules/v1';
import { readLeaderboard, readDistribution } from '../../lib/protocol/leaderboards';
import { digestOf, EMPTY_DIGEST } from '../../lib/protocol/digest';
import { digestOfMarks, type Mark } from '../../lib/protocol/marks';
import { fetchGames, listIds, pull, push, pushMarks } from '../../lib/protocol/sync';
import { addPlayer, runSql } from '../../testing/players';
import { calculeteRecord } from '../../testing/records';
import { startTestServer, type TestServer } from '../../testing/server';

const EASY = 'calculete/classic-easy';
let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const dealOf = (game: GameRecord) => standingOf(calculete, game).dealBoard ?? '';

/** As a device makes it: a removal names the try that the game has spent. */
function markOf(game: GameRecord, revision: number): Mark {
  const attempt = { dealBoard: dealOf(game), startedAt: game.startedAt };
  return { id: game.id, revision, replaced: false, ...(revision % 2 === 1 && { attempt }) };
}

async function newPlayer() {
  const { id, token } = await addPlayer(server);
  const send = (...marks: (Mark & { record?: unknown })[]) =>
    server.call(pushMarks, { marks }, token);
  return {
    id,
    token,
    send,
    push: (...games: GameRecord[]) => server.call(push, { games }, token),
    mark: (record: GameRecord, revision: number) => send({ ...markOf(record, revision), record }),
    pull: (digests: { digest?: string; marksDigest?: string } = {}, cursor = 0) =>
      server.call(pull, { cursor, ...digests }, token),
    scoreOn: async (id: string) =>
      (await server.call(readLeaderboard, { id }, token)).own?.score ?? null,
  };
}

const daily = (day: number, pace: number, startedAt: number) =>
  calculeteRecord(`daily-2026-01-${day}`, pace, { origin: 'daily', startedAt });

test('a removed game leaves the leaderboards and the answers, keeps its id, and can be put back', async () => {
  const ada = await newPlayer();
  const [best, next] = [calculeteRecord('best', 1000), calculeteRecord('next', 3000)];
  const digest = digestOf([best.id, next.id]);
  await ada.push(best, next);
  expect(await ada.mark(best, 1)).toEqual({ accountId: ada.id, stored: [best.id], lacking: [] });

  expect((await ada.push(best)).stored).toEqual([best.id]);
  expect(await ada.scoreOn(EASY)).toBe(next.result.score);
  expect(await ada.scoreOn(dealOf(best))).toBeNull();
  const marks = [markOf(best, 1)];
  expect(await ada.pull({ marksDigest: EMPTY_DIGEST })).toMatchObject({
    ...{ games: [next], cursor: 2, digest, marks },
  });
  expect((await ada.pull({ digest, marksDigest: digestOfMarks(marks) })).marks).toBeUndefined();
  expect((await server.call(listIds, {}, ada.token)).ids).toContain(best.id);
  expect((await server.call(fetchGames, { ids: [best.id] }, ada.token)).games).toEqual([]);

  await ada.mark(next, 1);
  expect((await server.call(readDistribution, { setting: EASY })).players).toBe(0);
  await ada.mark(best, 2);
  await ada.mark(best, 1);
  expect(await ada.scoreOn(EASY)).toBe(best.result.score);
  expect(await ada.pull()).toMatchObject({ games: [best], digest });
});

test('a removal holds when it arrives before its game, and an undo needs the record', async () => {
  const ben = await newPlayer();
  const game = calculeteRecord('unseen');
  await ben.send(markOf(game, 1));
  expect(await ben.pull()).toMatchObject({ games: [], digest: digestOf([game.id]) });
  expect((await ben.send(markOf(game, 2))).lacking).toEqual([game.id]);
  const other = calculeteRecord('other');
  expect((await ben.send({ ...markOf(game, 2), record: other })).lacking).toEqual([game.id]);

  await ben.push(game);
  expect((await ben.pull()).games).toEqual([]);
  await ben.send(markOf(game, 2));
  expect((await ben.pull()).games).toEqual([game]);
  expect(await ben.scoreOn(EASY)).toBe(game.result.score);
});

test('an app that knows no marks agrees on the digest, whichever removed games it has', async () => {
  const cleo = await newPlayer();
  const games = range(0, 4).map((n) => calculeteRecord(`old-app-${n}`));
  const [kept, ...removed] = games.map(({ id }) => id);
  await cleo.push(...games);
  await cleo.send(...games.slice(1).map((game) => markOf(game, 1)));
  for (const had of [[], [removed[2]], [removed[0], removed[3]], removed.slice(1), removed]) {
    const digest = digestOf([kept, ...had]);
    expect(await cleo.pull({ digest }, 5)).toMatchObject({ games: [], digest });
  }
  const firstSync = await cleo.pull({ digest: EMPTY_DIGEST });
  expect(firstSync).toMatchObject({ games: [games[0]], digest: digestOf([kept]) });
  const lacksKept = await cleo.pull({ digest: digestOf(removed) }, 5);
  expect(lacksKept.digest).toBe(digestOf([kept, ...removed]));
});

test.each(['giver', 'taker'])('a moved game ranks once, if the %s syncs first', async (first) => {
  const [mia, ben, zoe] = await Promise.all([newPlayer(), newPlayer(), newPlayer()]);
  const game = calculeteRecord(`moved-${first}`);
  const { score } = game.result;
  const scores = () => Promise.all([mia, ben, zoe].map((player) => player.scoreOn(EASY)));
  async function move(from: typeof mia, to: typeof mia, revision: number) {
    const steps = [() => from.mark(game, revision), () => to.mark(game, revision + 1)];
    for (const step of first === 'giver' ? steps : steps.reverse()) await step();
  }
  await mia.push(game);
  await move(mia, ben, 1);
  expect(await scores()).toEqual([null, score, null]);
  await zoe.push(game);
  expect(await scores()).toEqual([null, score, null]);
  await zoe.mark(game, 1);
  await move(ben, mia, 3);
  expect(await scores()).toEqual([score, null, null]);
});

test('a move does not undo an admin’s hiding', async () => {
  const [mia, ben] = await Promise.all([newPlayer(), newPlayer()]);
  const game = calculeteRecord('hidden');
  await mia.push(game);
  await runSql(server, `UPDATE games SET hidden = TRUE WHERE gameId = '${game.id}'`);
  await mia.mark(game, 1);
  await ben.mark(game, 2);
  expect(await ben.scoreOn(EASY)).toBeNull();
});

test('a removal gives back neither a fresh seed nor a first attempt', async () => {
  const dov = await newPlayer();
  const [fresh, synced, unsynced] = [
    calculeteRecord('known'),
    daily(10, 4000, 5),
    daily(11, 4000, 5),
  ];
  await dov.push(fresh, synced);
  await dov.send(
    markOf(fresh, 1),
    { ...markOf(synced, 1), attempt: undefined },
    markOf(unsynced, 1),
  );
  await dov.push(calculeteRecord('known', 900), daily(10, 900, 6), daily(11, 900, 6));
  await dov.push(daily(10, 900, 4), daily(11, 900, 4));
  for (const board of [EASY, dealOf(synced), dealOf(unsynced)]) {
    expect(await dov.scoreOn(board)).toBeNull();
  }
  await dov.mark(unsynced, 2);
  expect(await dov.scoreOn(dealOf(unsynced))).toBe(unsynced.result.score);
});

test('a daily game that was moved to the wrong player and back has not spent their try', async () => {
  const eve = await newPlayer();
  const [siblings, own] = [daily(12, 4000, 5), daily(12, 900, 6)];
  await eve.mark(siblings, 2);
  await eve.push(own);
  expect(await eve.scoreOn(dealOf(own))).toBe(siblings.result.score);
  const undo = { id: siblings.id, revision: 3, replaced: false };
  await eve.send(undo);
  expect(await eve.scoreOn(dealOf(own))).toBe(own.result.score);
  expect((await eve.pull({ marksDigest: EMPTY_DIGEST })).marks).toEqual([undo]);
});

test('an original replaces its imported copy and ranks, and nothing else replaces a game', async () => {
  const finn = await newPlayer();
  const original = calculeteRecord('original');
  const copy: GameRecord = { ...original, origin: 'imported' };
  const { id, startedAt } = original;
  await finn.push(copy);
  await finn.push(calculeteRecord('unrelated', 2000, { id, startedAt }));
  await finn.send({ id, revision: 0, replaced: true });
  expect(await finn.pull({ marksDigest: EMPTY_DIGEST })).not.toHaveProperty('marks');
  expect(await finn.scoreOn(EASY)).toBeNull();

  await finn.push(original, copy);
  await finn.push({ ...original, origin: 'challenge' });
  expect(await finn.scoreOn(EASY)).toBe(original.result.score);
  const marks = [{ id, revision: 0, replaced: true }];
  expect(await finn.pull({ marksDigest: EMPTY_DIGEST })).toMatchObject({
    ...{ games: [original], digest: digestOf([id]), marks },
  });
  expect(await finn.pull({ marksDigest: digestOfMarks(marks) })).not.toHaveProperty('marks');
});

test('pushes, marks and pulls sent many times at once end as if each came once', async () => {
  const gus = await newPlayer();
  const games = range(1, 6).map((n) => calculeteRecord(`at-once-${n}`, 900 * n));
  const [removed, putBack] = games;
  await Promise.all(
    range(1, 8).flatMap(() => [
      gus.mark(putBack, 2),
      gus.push(...games),
      gus.mark(removed, 1),
      gus.mark(putBack, 1),
      gus.pull({ marksDigest: EMPTY_DIGEST }),
    ]),
  );
  const marksDigest = digestOfMarks([markOf(removed, 1), markOf(putBack, 2)]);
  const page = await gus.pull({ marksDigest });
  expect(page).toMatchObject({ cursor: 6, digest: digestOf(games.map(({ id }) => id)) });
  expect([page.games.length, page.marks]).toEqual([5, undefined]);
  expect(await gus.scoreOn(EASY)).toBe(putBack.result.score);
});
