import { afterAll, expect, test } from 'vitest';
import { startServerProcess } from '../server-process';
import { FAULTS } from './faults';
import { simulate } from './simulate';

const server = await startServerProcess();
afterAll(() => server.stop());

test('every fault strikes, each game ends up once where it was put, and the report follows', async () => {
  const size = { seed: 'short', games: 200, eachFault: 4, eachKill: 1, restores: 1, visits: 4 };
  const { games, kept, corrections, strikes, audits, inClass } = await simulate(server, size);

  expect(new Set(strikes.map(({ fault }) => fault))).toEqual(new Set(Object.keys(FAULTS)));
  expect(games).toBeGreaterThanOrEqual(200);
  const { deleted, moved, undone } = corrections;
  expect(Math.min(deleted, moved, undone)).toBeGreaterThan(0);
  const clean = {
    held: kept,
    lost: 0,
    doubled: 0,
    misplaced: 0,
    resurrected: 0,
    unsent: 0,
    wrongBoards: 0,
  };
  expect(audits).toMatchObject([clean, clean, clean, clean]);

  expect(inClass.findings).toEqual([]);
  const { members, mostMissed } = inClass.reports.at(-1);
  expect(members.map(({ name, days }) => [name, days.length > 0])).toEqual([
    ['Ada', true],
    ['Cleo', true],
    ['Dara', true],
  ]);
  expect(
    members.flatMap(({ work }) => Object.values(work).flatMap(({ doneOn }) => doneOn)),
  ).not.toEqual([]);
  expect(mostMissed).toHaveLength(10);
}, 180_000);
