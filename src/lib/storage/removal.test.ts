import { expect, test } from 'vitest';
import { Device } from '../../testing/device';
import { calculeteRecord } from '../../testing/records';
import { loadHistoryCache } from '../progress/history/history-cache';
import { loadFacts } from './facts';
import { addGames, loadRecord } from './games';
import { gameIds } from './profiles/links';
import { countGames, createProfile, removeProfile } from './profiles/profiles';
import { currentBest, deviceBoard, firstTry, topFive } from './rankings';
import { deleteGame, moveGame, restoreGames, takeBackImport, type Undo } from './removal';
import { historyRepository } from './repositories/history';

const EASY = 'calculete/classic-easy';
const DEAL = `${EASY}@1:deal`;
const best = calculeteRecord('best', 4000, { id: 'best', startedAt: 1000 });
const other = calculeteRecord('other', 9000, { id: 'other', startedAt: 2000 });
const attempt = (id: string, startedAt: number) =>
  calculeteRecord('deal', 9000, { id, startedAt, origin: 'challenge' });

async function tablet(...records) {
  const device = new Device('');
  await device.play(...records);
  const { db, profileId: mia } = device;
  return { device, db, mia, ben: (await createProfile(db, { name: 'Ben' })).id };
}

async function charted({ db }: Device, profileId: string) {
  const { entries } = await loadHistoryCache(
    historyRepository(db),
    profileId,
    await countGames(db, profileId),
  );
  return { ids: entries.map(({ id }) => id), facts: await loadFacts(db, profileId) };
}

test('a deleted game leaves the top five, the best and the board, and an undo brings it back', async () => {
  const { db, mia } = await tablet(best, other);
  const shown = async () => [
    (await topFive(db, mia, EASY)).map(({ id }) => id),
    (await currentBest(db, mia, 'calculete'))?.id,
    (await deviceBoard(db, EASY)).map(({ game }) => game.id),
  ];
  const undo = (await deleteGame(db, mia, 'best')) as Undo;
  expect(await shown()).toEqual([['other'], 'other', ['other']]);
  expect(await deleteGame(db, mia, 'best')).toBe('game-gone');
  await undo();
  expect(await shown()).toEqual([['best', 'other'], 'best', ['best']]);
  expect(await loadRecord(db, mia, 'best')).toEqual(best);
});

test('the charts and the fact map lose a deleted game, also when another has taken its place', async () => {
  const late = { ...other, id: 'late', startedAt: 1500 };
  const { device, db, mia } = await tablet(best, other);
  await charted(device, mia);
  await deleteGame(db, mia, 'best');
  await device.play(late);
  const without = await tablet(other, late);
  expect(await charted(device, mia)).toEqual(await charted(without.device, without.mia));
});

test('a moved game ranks for its new player, and can be moved back and forth', async () => {
  const { db, mia, ben } = await tablet(best);
  for (const [from, to] of [
    [mia, ben],
    [ben, mia],
    [mia, ben],
  ]) {
    await moveGame(db, from, to, 'best');
    expect(await deviceBoard(db, EASY)).toMatchObject([{ profile: { id: to } }]);
    expect(await gameIds(db, from)).toEqual([]);
  }
});

test('a removal never gives the first try back, but an undone move costs the other player none', async () => {
  const { db, mia, ben } = await tablet(attempt('one', 1000), attempt('two', 2000));
  await addGames(db, ben, [attempt('bens', 3000)], 'device');
  const undo = (await moveGame(db, mia, ben, 'one')) as Undo;
  expect(await firstTry(db, mia, DEAL)).toBe('removed');
  expect(await deviceBoard(db, DEAL)).toMatchObject([
    { profile: { id: ben }, game: { id: 'one' } },
  ]);
  await undo();
  expect((await deviceBoard(db, DEAL)).map(({ game }) => game.id)).toEqual(['one', 'bens']);
  await deleteGame(db, mia, 'two');
  expect(await firstTry(db, mia, DEAL)).toMatchObject({ id: 'one' });
});

test('an old export or a second delivery does not bring a game back, unless the player asks', async () => {
  const { device, db, mia } = await tablet(best);
  await deleteGame(db, mia, 'best');
  expect(await addGames(db, mia, [best], 'device')).toEqual([]);
  await device.play(best);
  expect(await device.ids()).toEqual([]);
  await restoreGames(db, mia, [best]);
  expect(await device.ids()).toEqual(['best']);
});

test('a move harms nothing that the other player has under the same id', async () => {
  const { db, mia, ben } = await tablet({ ...best, origin: 'imported' }, other);
  const bens = [best, { ...best, id: 'other' }];
  await addGames(db, ben, bens, 'device');
  expect(await moveGame(db, mia, ben, 'other')).toBe('clash');
  await ((await moveGame(db, mia, ben, 'best')) as Undo)();
  expect(await Promise.all(bens.map(({ id }) => loadRecord(db, ben, id)))).toEqual(bens);
  expect(await gameIds(db, mia)).toEqual(['best', 'other']);
});

test('an original takes the place of its unranked copy, and never the other way round', async () => {
  const copy = { ...best, origin: 'imported' as const };
  const { device, db, mia } = await tablet(copy);
  await charted(device, mia);
  expect(await addGames(db, mia, [best], 'device')).toEqual([best]);
  expect(await addGames(db, mia, [copy], 'device')).toEqual([]);
  expect(await topFive(db, mia, EASY)).toMatchObject([{ id: 'best' }]);
  expect((await loadHistoryCache(historyRepository(db), mia, 1)).entries).toMatchObject([
    { origin: 'fresh' },
  ]);
});

test('an import that a guest takes back, and a removed profile, leave nothing behind', async () => {
  const { db, mia, ben } = await tablet(best, other);
  const undo = (await moveGame(db, mia, ben, 'other')) as Undo;
  await takeBackImport(db, mia, ['best']);
  expect(await addGames(db, mia, [best], 'device')).toEqual([best]);

  await removeProfile(db, mia);
  await undo();
  expect(await gameIds(db, ben)).toEqual(['other']);
  expect(await moveGame(db, ben, mia, 'other')).toBe('profile-gone');
  await deleteGame(db, ben, 'other');
  await removeProfile(db, ben);
  expect(await Promise.all(db.gameTables.map((table) => table.count()))).toEqual([
    0, 0, 0, 0, 0, 0,
  ]);
});
