import { afterAll, beforeAll, expect, test } from 'vitest';
import { Device } from '../../testing/device';
import { invite, logInPupil, makeClass } from '../../testing/groups';
import { nextLesson } from '../../testing/lessons';
import { startTestServer, type TestServer } from '../../testing/server';
import { assign, unassign } from '../protocol/assignments';
import { deleteGroup, leaveGroup } from '../protocol/groups';
import { DAY, dayAt } from '../stats/days';
import { logOut } from '../sync/engine/linking';
import { REMOTE_PREFIX } from './cache';
import { groupCopyKey } from './group-copies';
import { todaysWork } from './todays-work';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const FIRST = dayAt(new Date()) + 1;
const date = (later: number) => new Date((FIRST + later) * DAY).toISOString().slice(0, 10);

test('set work arrives with a sync, counts its own lessons day by day, and leaves again', async () => {
  const { token } = await server.signUp('Teacher');
  const { groupId, pupils } = await makeClass(server, token, ['Mia']);
  const work = { groupId, id: 'sixes', kind: 'stages' as const, stages: ['times-6'], minutes: 5 };
  await server.call(assign, { ...work, from: date(0), to: date(1) }, token);
  const device = new Device(server.url);
  await device.logIn(await logInPupil(server, pupils[0]));
  const on = (later: number) => todaysWork(device.db, device.profileId, date(later));
  const play = (seed: string, stage: string) => device.play(nextLesson([], FIRST, { seed, stage }));

  expect(await on(0)).toBeNull();
  await device.syncer.sync();
  expect(await on(0)).toMatchObject({ groupName: 'Year 4', isDone: false, minutesLeft: 5 });
  await play('other', 'times-2');
  await play('first', 'times-6');
  expect(await on(0)).toMatchObject({ isDone: false, minutesLeft: 2 });
  await play('second', 'times-6');
  expect(await on(0)).toMatchObject({ isDone: true, minutesLeft: 0 });
  expect(await on(1)).toMatchObject({ isDone: false, minutesLeft: 5 });
  expect([await on(-1), await on(2)]).toEqual([null, null]);

  await server.call(unassign, { groupId, id: 'sixes' }, token);
  await device.syncer.sync();
  expect(await on(1)).toBeNull();
});

test.each(['leaving', 'deletion', 'logout'])('a kept report goes after a %s', async (end) => {
  const [owner, helper] = [await server.signUp(`A ${end}`), await server.signUp(`B ${end}`)];
  const { groupId } = await makeClass(server, owner.token);
  await invite(server, { groupId, leaderToken: owner.token }, helper.token, 'leader');
  const device = new Device(server.url);
  await device.logIn(helper);
  const key = REMOTE_PREFIX + groupCopyKey(device.profileId, groupId);
  await device.db.cache.put({ key, value: 'report' });
  await device.syncer.sync();
  expect(await device.db.cache.get(key)).toEqual({ key, value: 'report' });

  if (end === 'leaving') await server.call(leaveGroup, { groupId }, helper.token);
  if (end === 'deletion') await server.call(deleteGroup, { groupId }, owner.token);
  if (end === 'logout') await logOut(device.db, device.profileId);
  await device.syncer.sync();
  expect(await device.db.cache.get(key)).toBeUndefined();
});
