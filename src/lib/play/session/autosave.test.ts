import { beforeEach, expect, test } from 'vitest';
import { testTab } from '../../../testing/host';
import { calculeteRecord } from '../../../testing/records';
import { saveUnfinished } from '../../storage/unfinished';
import { Autosave } from './autosave';

const dependencies = await testTab();
const { db, player, repositories } = dependencies;
const record = calculeteRecord('kept');
const { result: _result, ending: _ending, ...whole } = record;
const until = (duration) => ({
  ...whole,
  duration,
  inputs: whole.inputs.filter(([at]) => at < duration),
});
const tabAt = (duration) =>
  new Autosave(dependencies, player.id, { log: until(duration), source: 'code' }, true);
const changeFor = async (tab) =>
  tab.changeElsewhere(repositories, await repositories.listUnfinished(player.id));

beforeEach(() => Promise.all([db.unfinished, ...db.gameTables].map((table) => table.clear())));

test('a running game whose profile another tab removed goes to who is playing now', async () => {
  const tab = new Autosave(dependencies, 'removed', { log: until(0) });
  await tab.saveProgress(until(30_000));
  expect(await repositories.unfinishedGames(player.id)).toEqual([until(30_000)]);
  await tab.abandon(until(30_000));
  expect(await db.games.toArray()).toMatchObject([{ profileId: player.id, ending: 'abandoned' }]);
  expect(await db.unfinished.count()).toBe(0);
});

test('of two tabs that resume one game, the first to play on keeps it', async () => {
  await saveUnfinished(db, player.id, until(10_000));
  const [first, second] = [tabAt(10_000), tabAt(10_000)];
  expect(await first.saveProgress(until(15_000))).toBeUndefined();
  expect(await second.saveProgress(until(20_000))).toBe('overtaken');
  expect(await second.saveResult(whole, record)).toBe('overtaken');
  expect(await changeFor(first)).toBeUndefined();
  expect(await changeFor(second)).toMatchObject({ log: until(15_000), source: 'code' });
  expect(await first.saveResult(whole, record)).toBe(true);
  expect(await db.games.toArray()).toMatchObject([{ ending: 'finished', origin: 'fresh' }]);
});

test('a game that was left in one tab is not stored again by another', async () => {
  await saveUnfinished(db, player.id, until(10_000));
  const [first, second] = [tabAt(10_000), tabAt(10_000)];
  await first.abandon(until(12_000));
  expect(await second.saveResult(whole, record)).toBe('ended');
  await second.abandon(until(10_000));
  expect(await changeFor(second)).toBe('ended');
  expect(await db.games.toArray()).toMatchObject([{ ending: 'abandoned', duration: 12_000 }]);
  expect(await db.unfinished.count()).toBe(0);
});
