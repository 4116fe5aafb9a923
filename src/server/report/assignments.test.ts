import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../lib/engine/random';
import { assign, unassign } from '../../lib/protocol/assignments';
import type { InputOf } from '../../lib/protocol/endpoint';
import { readGroupBoards, readMember, readReport } from '../../lib/protocol/group-report';
import { deleteGroup, deletePupil, leaveGroup, movePupil } from '../../lib/protocol/groups';
import { DAY } from '../../lib/stats/days';
import { invite, makeClass } from '../../testing/groups';
import { onDay } from '../../testing/lessons';
import { addPlayer, runSql } from '../../testing/players';
import { stageLesson } from '../../testing/practice';
import { device, FRIDAY, newClass, NOW, WORK } from '../../testing/reports';
import { startTestServer, type TestServer } from '../../testing/server';
import { testEnv } from '../../testing/server-env';
import { backUp, restore } from '../commands/backup';
import { readSettings } from '../settings';

let server: TestServer;
beforeAll(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: NOW });
  server = await startTestServer();
});
afterAll(async () => {
  vi.useRealTimers();
  await server.stop();
});

/** The tables of this folder that mention an id. */
async function tablesWith(id: string) {
  const tables = [];
  for (const table of ['assignments', 'member_summaries', 'member_syncs']) {
    if (JSON.stringify(await runSql(server, `SELECT * FROM ${table}`))?.includes(id))
      tables.push(table);
  }
  return tables;
}

test('a sync brings each member their own work that has not ended', async () => {
  const group = await newClass(server, 'Ada', 'Ben');
  const [ada, ben] = group.pupils;
  await group.assign({ id: 'ended', from: '2026-03-09', to: '2026-03-13' });
  await group.assign({ minutes: 10 });
  await group.assign();
  vi.setSystemTime(NOW + 1000);
  onTestFinished(() => void vi.setSystemTime(NOW));
  await group.assign({ id: 'extra', kind: 'path', memberIds: [ben.id] });

  const membership = { id: group.groupId, name: 'Year 4', kind: 'class', boards: true };
  expect((await ada.pull()).groups).toEqual([{ ...membership, role: 'pupil', work: [WORK] }]);
  expect((await ben.pull()).groups?.[0].work.map(({ id }) => id)).toEqual(['extra', 'sevens']);
  const leader = device(server, group.leaderId, group.token);
  expect((await leader.pull()).groups).toEqual([{ ...membership, role: 'leader', work: [] }]);
  const outsider = await addPlayer(server);
  expect(await device(server, outsider.id, outsider.token).pull()).not.toHaveProperty('groups');

  const remove = () => server.call(unassign, { groupId: group.groupId, id: 'sevens' }, group.token);
  await remove();
  await remove();
  vi.setSystemTime(NOW + 120_000);
  expect((await ada.pull()).groups?.[0].work).toEqual([]);
  const { members } = await group.report();
  expect(members.map(({ syncedAt }) => syncedAt)).toEqual([NOW + 120_000, NOW + 1000]);
});

test('work that makes no sense is refused with its reason, and a group holds 50 pieces', async () => {
  const group = await newClass(server);
  const refusals: [Partial<InputOf<typeof assign>>, string][] = [
    [{ to: '2026-03-15' }, 'work-ends-first'],
    [{ to: '2027-03-17' }, 'work-too-long'],
    [{ from: '2026-02-30' }, 'invalid-field'],
    [{ from: '2026-01-05', to: '2026-01-09' }, 'work-long-past'],
    [{ stages: [] }, 'work-without-stages'],
    [{ stages: ['times-77'] }, 'work-without-stages'],
    [{ memberIds: [] }, 'work-for-nobody'],
    [{ memberIds: [group.leaderId] }, 'unknown-member'],
  ];
  for (const [fields, reason] of refusals) {
    await expect(group.assign(fields)).rejects.toMatchObject({ reason });
  }
  const held = `'${group.groupId}', '${JSON.stringify({ ...WORK, id: 'held' })}'`;
  await runSql(
    server,
    `INSERT INTO assignments (groupId, work) SELECT ${held} FROM json_each('[${range(1, 48)}]')`,
  );
  const tries = await Promise.allSettled(range(1, 5).map((n) => group.assign({ id: `w${n}` })));
  const reasons = tries.flatMap((each) => (each.status === 'rejected' ? each.reason.reason : []));
  expect(reasons).toEqual(Array(3).fill('too-much-work'));

  vi.setSystemTime(NOW + 30 * DAY);
  onTestFinished(() => void vi.setSystemTime(NOW));
  await group.assign({ from: '2026-04-20', to: '2026-04-24' });
  expect((await group.report()).assignments.map(({ id }) => id)).toEqual(['sevens']);
});

test("only a group's leaders see its members and set its work", async () => {
  const [group, other] = [await newClass(server, 'Ada'), await newClass(server, 'Ben')];
  const { groupId } = group;
  const [ada] = group.pupils;
  for (const [token, status] of [
    [ada.token, 403],
    [other.token, 404],
  ] as const) {
    const calls = await Promise.allSettled([
      server.call(readReport, { id: groupId }, token),
      server.call(readMember, { groupId, memberId: ada.id }, token),
      server.call(assign, { groupId, ...WORK }, token),
      server.call(unassign, { groupId, id: WORK.id }, token),
    ]);
    expect(calls).toMatchObject(Array(4).fill({ reason: { status } }));
  }
  await expect(server.call(readGroupBoards, { id: groupId }, other.token)).rejects.toMatchObject({
    status: 404,
  });
  await expect(other.member(ada.id)).rejects.toMatchObject({ reason: 'unknown-member' });
  await invite(server, { groupId, leaderToken: group.token }, other.token, 'leader');
  await invite(server, { groupId: other.groupId, leaderToken: other.token }, group.token);
  await expect(group.member(group.leaderId)).rejects.toMatchObject({ reason: 'unknown-member' });
});

test('a member brings their history, and takes all of it away on leaving', async () => {
  const group = await newClass(server, 'Ada');
  const { groupId } = group;
  const { id, token } = await addPlayer(server);
  const eve = device(server, id, token);
  await eve.push(stageLesson('times-7', 'sevens', onDay(FRIDAY)));
  await invite(server, { groupId, leaderToken: group.token }, token);
  await group.assign({ memberIds: [id, group.pupils[0].id] });
  await group.assign({ id: 'own', memberIds: [id] });
  await eve.pull();
  expect((await group.member(id)).member.work.sevens.doneOn).toEqual(['2026-03-20']);
  expect(await tablesWith(id)).toHaveLength(3);

  await server.call(leaveGroup, { groupId }, token);
  const { members, assignments } = await group.report();
  expect(members.map(({ name }) => name)).toEqual(['Ada']);
  expect(assignments).toEqual([{ ...WORK, memberIds: [group.pupils[0].id] }]);
  await expect(group.member(id)).rejects.toMatchObject({ reason: 'unknown-member' });
  expect((await eve.pull()).groups).toBeUndefined();
  expect(await tablesWith(id)).toEqual([]);
});

test('a pupil who is moved leaves their work behind, and a deletion leaves nothing', async () => {
  const group = await newClass(server, 'Ada', 'Ben', 'Cy');
  const { groupId, token, pupils } = group;
  const [ada, ben, cy] = pupils;
  await group.assign({ memberIds: pupils.map(({ id }) => id) });
  await group.assign({ id: 'all' });
  await Promise.all(pupils.map((pupil) => pupil.pull()));
  await group.report();

  const { groupId: toGroupId } = await makeClass(server, token);
  await server.call(movePupil, { groupId, pupilId: ada.id, toGroupId }, token);
  expect(await tablesWith(ada.id)).toEqual(['member_summaries', 'member_syncs']);
  await server.call(deletePupil, { groupId, pupilId: ben.id }, token);
  expect(await tablesWith(ben.id)).toEqual([]);
  await server.call(deleteGroup, { groupId }, token);
  expect([await tablesWith(cy.id), await tablesWith(groupId)]).toEqual([[], []]);
});

test('a restored backup brings back the work and the summaries that it held', async () => {
  const group = await newClass(server, 'Ada');
  const [ada] = group.pupils;
  const [thursday, friday] = [FRIDAY - 1, FRIDAY].map((day) =>
    stageLesson('times-7', `day${day}`, onDay(day)),
  );
  await group.assign();
  await ada.push(thursday);
  await ada.pull();
  const before = await group.report();
  const settings = readSettings(testEnv(server.dataDir));
  const file = join(server.dataDir, 'backup.zip');
  await backUp(settings, file);
  await ada.push(friday);
  await group.assign({ id: 'later' });
  await group.report();

  vi.useRealTimers();
  await restore(settings, file);
  vi.useFakeTimers({ toFake: ['Date'], now: NOW });
  expect(await tablesWith(ada.id)).toEqual(['member_summaries', 'member_syncs']);
  expect(await group.report()).toEqual(before);
  await ada.push(friday);
  expect((await group.report()).members[0].work.sevens.doneOn).toEqual([
    '2026-03-19',
    '2026-03-20',
  ]);
});
