import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { calculeteRecord } from '../../testing/records';
import { randomId } from '../engine/new-log';
import { DeviceDatabase } from './database';
import { loadFacts } from './facts';
import { addGames, saveGame } from './games';
import { createProfile } from './profiles/profiles';
import { deviceBoard, topFive } from './rankings';
import { abandon, saveUnfinished, unfinishedGames } from './unfinished';

const EASY = 'calculete/classic-easy';
const newDevice = () => new DeviceDatabase(randomId());

function halfOf({ result: _result, ending: _ending, ...log }) {
  return { ...log, duration: 30_000, inputs: log.inputs.filter(([at]) => at < 30_000) };
}

test('the top five has the best games first, and ties go to the earlier one', async () => {
  const db = newDevice();
  const games = [
    ['slow', 6000, 1],
    ['later-twin', 1500, 9],
    ['twin', 1500, 5],
    ['quick', 800, 3],
    ['fair', 2500, 4],
    ['slowest', 9000, 2],
  ].map(([id, pace, startedAt]) => calculeteRecord('same', pace, { id, startedAt }));
  await addGames(
    db,
    'me',
    [...games, calculeteRecord('same', 400, { origin: 'challenge' })],
    'device',
  );
  expect((await topFive(db, 'me', EASY)).map(({ id }) => id)).toEqual([
    'quick',
    'twin',
    'later-twin',
    'fair',
    'slow',
  ]);
  expect(await topFive(db, 'sibling', EASY)).toEqual([]);
});

test('a deal’s board takes each profile’s first attempt, not its best', async () => {
  const db = newDevice();
  const { id } = await createProfile(db, { name: 'Ada' });
  await saveGame(
    db,
    id,
    calculeteRecord('dare', 900, { id: 'second', origin: 'challenge', startedAt: 2 }),
  );
  await saveGame(
    db,
    id,
    calculeteRecord('dare', 5000, { id: 'first', origin: 'challenge', startedAt: 1 }),
  );
  expect((await deviceBoard(db, `${EASY}@1:dare`)).map(({ game }) => game.id)).toEqual(['first']);
  expect(await deviceBoard(db, EASY)).toEqual([]);
});

test('a game whose connection closed as it ended is saved on a retry, with its outbox entry', async () => {
  const db = newDevice();
  await db.open();
  db.close();
  await saveGame(db, 'me', calculeteRecord('closed'));
  expect([await db.games.count(), await db.outbox.count()]).toEqual([1, 1]);
});

test('an ended game replaces its unfinished log, even if that is written late', async () => {
  const db = newDevice();
  const record = calculeteRecord('late');
  await saveUnfinished(db, 'me', halfOf(record));
  await saveGame(db, 'me', record);
  await saveUnfinished(db, 'me', halfOf(record));
  await saveGame(db, 'me', record);
  expect([await unfinishedGames(db, 'me'), await db.games.count()]).toEqual([[], 1]);
});

test('two tabs that resume one game keep both endings, and only the first ranks', async () => {
  const db = newDevice();
  await saveGame(db, 'me', calculeteRecord('both', 3000, { id: 'one' }));
  await saveGame(db, 'me', calculeteRecord('both', 900, { id: 'one' }));
  expect([await db.games.count(), (await topFive(db, 'me', EASY)).length]).toEqual([2, 1]);
});

test('a game left on purpose is kept as abandoned, or dropped if it had no input', async () => {
  const db = newDevice();
  const [played, untouched] = [
    halfOf(calculeteRecord('a')),
    { ...halfOf(calculeteRecord('b')), inputs: [] },
  ];
  for (const log of [played, untouched]) {
    await saveUnfinished(db, 'me', log);
    await abandon(db, 'me', log);
  }
  expect(await db.games.toArray()).toMatchObject([{ seed: 'a', ending: 'abandoned' }]);
  expect([
    await unfinishedGames(db, 'me'),
    await topFive(db, 'me', EASY),
    await loadFacts(db, 'me'),
  ]).toEqual([[], [], {}]);
});

test('the cached fact map equals one built from nothing, whatever order games came in', async () => {
  const [piecemeal, atOnce] = [newDevice(), newDevice()];
  const games = [5, 1, 9, 3].map((day) =>
    calculeteRecord(`day${day}`, 700, { startedAt: day * 1e8 }),
  );
  for (const game of games) {
    await addGames(piecemeal, 'me', [game], 'server');
    await loadFacts(piecemeal, 'me');
  }
  await addGames(atOnce, 'me', games, 'server');
  const facts = await loadFacts(piecemeal, 'me');
  expect(Object.keys(facts).length).toBeGreaterThan(40);
  expect(facts).toEqual(await loadFacts(atOnce, 'me'));
});
