import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Device } from '../../testing/device';
import { restoreDatabase } from '../../testing/indexed-db';
import { nextLesson, onDay } from '../../testing/lessons';
import { calculeteRecord } from '../../testing/records';
import { range } from '../engine/random';
import { summarise } from '../engine/record';
import { ALL_FACTS, STAGES } from '../games/shared/rules/path';
import { learnerFrom } from '../stats/learn/learner';
import { planLesson } from '../stats/learn/plan';
import { factState, starsOf } from '../stats/learn/progress';
import { rowsOf } from './database';
import { addGames } from './games';
import { loadLearner } from './learner';
import { createProfile, listProfiles } from './profiles/profiles';
import { deleteGame, moveGame, takeBackImport } from './removal';
import { importExport } from './transfer/import';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const knows = ({ number }) => number % 7 !== 0;
const course = (days, options) =>
  days.reduce((records, day) => [...records, nextLesson(records, day, options)], []);
const lessons = course(range(1, 6), { knows });

/** Short games, one a day from day 100. */
const sample = calculeteRecord('seed', 20_000);
const quizzes = range(100, 349).map((day) => ({ ...sample, id: `quiz${day}`, ...onDay(day) }));

async function expectRebuilt(db, profileId) {
  const records = (await rowsOf(db.records, profileId).toArray()).map(({ record }) => record);
  const learner = await loadLearner(db, profileId);
  expect(learner).toEqual(learnerFrom(records));
  return learner;
}

async function tablet(...records) {
  const device = new Device('');
  await device.play();
  await addGames(device.db, device.profileId, records, 'server');
  await loadLearner(device.db, device.profileId);
  return device;
}

test('games that arrive in any order give the same facts as a rebuild', async () => {
  const orders = fc.shuffledSubarray(lessons, { minLength: lessons.length });
  await fc.assert(
    fc.asyncProperty(orders, async (order) => {
      const { db, profileId } = await tablet();
      for (const [at, record] of order.entries()) {
        await addGames(db, profileId, [record], 'server');
        const { facts } = await loadLearner(db, profileId);
        expect(facts).toEqual(learnerFrom(order.slice(0, at + 1)).facts);
      }
    }),
    { seed: 2026, numRuns: 8 },
  );
});

test('a new or slightly late game is the only record read, and a very late one still counts', async () => {
  const { db, profileId } = await tablet(...quizzes);
  const reads = vi.spyOn(db.records, 'bulkGet');
  for (const day of [400, 300]) {
    await addGames(db, profileId, [{ ...lessons[0], id: `day${day}`, ...onDay(day) }], 'server');
    await expectRebuilt(db, profileId);
  }
  await loadLearner(db, profileId);
  expect(reads.mock.calls.map(([keys]) => keys.length)).toEqual([1, 1]);
  await addGames(db, profileId, lessons, 'server');
  expect((await expectRebuilt(db, profileId)).lessonDays).toEqual([1, 2, 3, 4, 5, 6, 300, 400]);
});

test('it follows a removal, its undo, and a move to another profile', async () => {
  const { db, profileId } = await tablet(...lessons);
  const ben = (await createProfile(db, { name: 'Ben' })).id;
  await expectRebuilt(db, ben);
  const undo = await deleteGame(db, profileId, lessons[1].id);
  await addGames(db, profileId, [quizzes[0]], 'device');
  expect((await expectRebuilt(db, profileId)).lessonDays).toEqual([1, 3, 4, 5, 6]);
  await undo();
  await moveGame(db, profileId, ben, lessons[5].id);
  expect((await expectRebuilt(db, profileId)).lessonDays).toEqual([1, 2, 3, 4, 5]);
  expect((await expectRebuilt(db, ben)).lessonDays).toEqual([6]);
});

test('it follows an import and its undo', async () => {
  const { db, profileId } = await tablet(lessons[0]);
  const before = await loadLearner(db, profileId);
  const file = fixture('export-1.json');
  await importExport(db, (await listProfiles(db))[0], new Blob([file]), { isOwn: true });
  expect(await expectRebuilt(db, profileId)).not.toEqual(before);
  await takeBackImport(
    db,
    profileId,
    JSON.parse(file).games.map(({ id }) => id),
  );
  expect(await expectRebuilt(db, profileId)).toEqual(before);
});

test('it finds a game that an older app wrote beside it', async () => {
  const { db, profileId } = await tablet(...lessons);
  const [record] = quizzes;
  await db.games.add({ ...summarise(record), profileId, objection: null });
  await db.records.add({ profileId, id: record.id, record });
  expect((await expectRebuilt(db, profileId)).days).toContain(100);
});

test('a star that was just shown stays when older misses arrive, and the next lesson records it', async () => {
  const [stage] = STAGES;
  const earned = course(range(1, 4), { stage: stage.id });
  const { db, profileId } = await tablet(...earned);
  const missed = nextLesson([], 3, { seed: 'missed', knows: ({ fact }) => fact !== '1+1' });
  await addGames(db, profileId, [missed], 'server');
  const learner = await loadLearner(db, profileId);
  expect([factState(learner, '1+1'), starsOf(learner, stage)]).toEqual(['learning', 2]);
  expect(planLesson(learner, { today: 5, seed: 's', minutes: 3, pace: 'usual' }).stars[0]).toBe(2);
});

test.each([
  ['device-1.json', '1+10 15-5 2×10 2×2 2×3 2×4 2×5 3×4 3×5 4×8 5×5 7-3'],
  ['device-2.json', '2×2 2×5'],
])('the typed answers and the misses in the released %s count', async (name, facts) => {
  await restoreDatabase(name, JSON.parse(fixture(name)));
  const { db, profileId } = new Device('', name);
  const learner = await expectRebuilt(db, profileId);
  const learning = ALL_FACTS.filter((fact) => factState(learner, fact) === 'learning');
  expect(learning.sort().join(' ')).toBe(facts);
});
