import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { range } from '../../lib/engine/random';
import type { GameRecord } from '../../lib/engine/record';
import { readGroupBoards } from '../../lib/protocol/group-report';
import { editGroup } from '../../lib/protocol/groups';
import { pushMarks } from '../../lib/protocol/sync';
import { addPractice, historyOf, newMemberSummary } from '../../lib/stats/groups/member-summary';
import { practiceOf } from '../../lib/stats/groups/practice';
import { nextLesson, onDay } from '../../testing/lessons';
import { runSql } from '../../testing/players';
import { mixedHistory, sampleGame, stageLesson } from '../../testing/practice';
import { FRIDAY, newClass, NOW } from '../../testing/reports';
import { startTestServer, type TestServer } from '../../testing/server';

let server: TestServer;
beforeAll(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: NOW });
  server = await startTestServer();
});
afterAll(async () => {
  vi.useRealTimers();
  await server.stop();
});

function totalsOf(...games: GameRecord[]) {
  const rounds = games.flatMap(({ result }) => result.rounds);
  const ms = games.reduce((sum, { duration }) => sum + duration, 0);
  return { ms, asked: rounds.length, right: rounds.filter(({ right }) => right).length };
}

test("a report's figures follow from the games, whenever they arrive", async () => {
  const group = await newClass(server, 'Ada', 'Ben', 'Cy');
  const [ada, ben] = group.pupils;
  await group.assign();
  await group.assign({ id: 'check', kind: 'tables-check', memberIds: [ben.id] });
  const [monday, tuesday, wednesday] = [4, 3, 2].map((ago) =>
    stageLesson('times-2', `twos${ago}`, onDay(FRIDAY - ago)),
  );
  const sevens = stageLesson('times-7', 'sevens', onDay(FRIDAY - 2), '2×7');
  await ada.push(wednesday, sevens, sampleGame('smartipants', 'memory', onDay(FRIDAY)));
  await group.report();
  await ada.push(monday, tuesday);
  // Friday in Auckland, and still Thursday in Greenwich.
  const morning = { startedAt: Date.UTC(2026, 2, 19, 20), utcOffset: 13 * 60 };
  const check = sampleGame('tables-check', 'check', morning);
  await ben.push(check);
  await ben.pull();

  const { members, mostMissed } = await group.report();
  expect(members.map(({ name, syncedAt }) => [name, syncedAt])).toEqual([
    ['Ada', null],
    ['Ben', NOW],
    ['Cy', null],
  ]);
  expect(members.map(({ days }) => days)).toEqual([
    [
      { date: '2026-03-16', ...totalsOf(monday) },
      { date: '2026-03-17', ...totalsOf(tuesday) },
      { date: '2026-03-18', ...totalsOf(wednesday, sevens) },
    ],
    [{ date: '2026-03-20', ...totalsOf(check) }],
    [],
  ]);
  expect(members.map(({ work }) => work)).toEqual([
    { sevens: { doneOn: ['2026-03-18'] } },
    { sevens: { doneOn: [] }, check: { doneOn: ['2026-03-20'], score: totalsOf(check).right } },
    { sevens: { doneOn: [] } },
  ]);

  const askings = [monday, tuesday, sevens, wednesday]
    .flatMap(({ result }) => result.rounds)
    .filter(({ subject }) => /^(2 × 7|7 × 2)$/.test(subject))
    .slice(-10);
  const missed = askings.filter(({ right }) => !right).length;
  expect(members[0].hard).toEqual([{ fact: '2×7', missed, asked: askings.length }]);
  expect(mostMissed[0].fact).toBe('2×7');
  const missesIn = (facts: { missed: number }[]) =>
    facts.reduce((sum, each) => sum + each.missed, 0);
  expect(missesIn(mostMissed)).toBe(missed + 25 - check.result.score);

  const { member, lessons } = await group.member(ada.id);
  expect(member).toEqual(members[0]);
  expect(lessons.map(({ stage }) => stage)).toEqual(['times-2', 'times-7', 'times-2', 'times-2']);
  expect(lessons[1]).toEqual({
    ...{ date: '2026-03-18', kind: 'lesson', stage: 'times-7', missed: ['2×7'] },
    ...totalsOf(sevens),
  });
});

test('the boards rank this week apart from all that is known, until a leader turns them off', async () => {
  const { groupId, token, pupils, report } = await newClass(server, 'Ada', 'Ben', 'Cy');
  const [ada, ben, cy] = pupils;
  // A fact is shown on one day, and known after three more with a quick answer.
  function learn(stage: string, lastDay: number) {
    const games: GameRecord[] = [];
    for (const day of range(lastDay - 3, lastDay)) {
      games.push(nextLesson(games, day, { stage, seed: `${stage}-${day}` }));
    }
    return games;
  }
  await ada.push(...learn('add-to-5', FRIDAY - 7), ...learn('make-10', FRIDAY - 20));
  await ben.push(...learn('add-to-5', FRIDAY - 5));
  const read = async () => (await server.call(readGroupBoards, { id: groupId }, cy.token)).boards;

  const boards = (await read()).map(({ id, rows }) => [
    id,
    rows.map(({ name, value }) => `${name} ${value}`),
  ]);
  expect(Object.fromEntries(boards)).toEqual({
    'most-improved': ['Ben 6'],
    'facts-known': ['Ada 11', 'Ben 6'],
    'days-practised': ['Ben 2'],
  });
  expect((await report()).members.map(({ known }) => known.slice(0, 3))).toEqual([
    [6, 0, 5],
    [6, 0, 0],
    [0, 0, 0],
  ]);
  await server.call(editGroup, { groupId, boards: false }, token);
  expect(await read()).toEqual([]);
});

test('a running summary equals one made anew, after late, repeated and removed games', async () => {
  const history = mixedHistory('ada', 60, FRIDAY, 40);
  const index = fc.nat(history.length - 1);
  const step = fc.record({
    next: fc.nat(25),
    others: fc.uniqueArray(index, { maxLength: 2 }),
    toggled: fc.option(index, { freq: 2 }),
  });
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 6, maxLength: 6 }),
    async (steps) => {
      const group = await newClass(server, 'Ada');
      const [ada] = group.pupils;
      const revisions = new Map<GameRecord, number>();
      let played = 0;
      for (const { next, others, toggled } of steps) {
        // The first of each run is held back, and may come late as one of the others.
        const games = new Set(
          [
            ...history.slice(played + 1, (played += next)),
            ...others.map((at) => history[at]),
          ].filter((game) => history.indexOf(game) < played),
        );
        await ada.push(...games);
        for (const game of games) revisions.set(game, revisions.get(game) ?? 0);
        if (toggled !== null) {
          const record = history[toggled];
          const revision = (revisions.get(record) ?? 0) + 1;
          revisions.set(record, revision);
          const marks = [{ id: record.id, revision, replaced: false, record }];
          await server.call(pushMarks, { marks }, ada.token);
        }
        const kept = [...revisions].flatMap(([game, revision]) => (revision % 2 === 0 ? game : []));
        const anew = newMemberSummary();
        addPractice(anew, kept.flatMap(practiceOf));
        const running = await server.services.summaries.update(ada.id);
        expect(running && historyOf(running)).toEqual(historyOf(anew));
      }
    },
  );
  // One game comes late among the recent ones, and then one from long before them.
  const late = [
    { next: 45, others: [], toggled: null },
    { next: 10, others: [], toggled: null },
    { next: 0, others: [45], toggled: null },
    { next: 0, others: [0], toggled: null },
  ];
  await fc.assert(property, { seed: 18, numRuns: 4, examples: [[late]], endOnFailure: true });
});

test('a report reads only new games, and long work counts from its first day', async () => {
  const group = await newClass(server, 'Ada');
  const [ada] = group.pupils;
  const lesson = stageLesson('times-7', 'sevens', {});
  const on = (day: number) => ({ ...lesson, id: `day${day}`, ...onDay(day) });
  await group.assign({ from: '2026-01-01' });
  await ada.push(...range(FRIDAY - 45, FRIDAY - 1).map(on));
  await group.report();
  await runSql(server, `UPDATE games SET record = 'null' WHERE player = '${ada.id}'`);
  await ada.push(on(FRIDAY));

  for (const { members } of [await group.report(), await group.report()]) {
    expect(members[0].work.sevens.doneOn).toHaveLength(46);
    expect(members[0].days).toHaveLength(28);
  }
});
