import { afterAll, beforeAll, expect, test } from 'vitest';
import * as work from '../../lib/protocol/assignments';
import type { Endpoint } from '../../lib/protocol/endpoint';
import * as logins from '../../lib/protocol/group-logins';
import * as races from '../../lib/protocol/group-races';
import * as reports from '../../lib/protocol/group-report';
import * as calls from '../../lib/protocol/groups';
import { deviceCode, invite, logInPupil, makeClass } from '../../testing/groups';
import { addPlayer } from '../../testing/players';
import { startTestServer, type TestServer } from '../../testing/server';
import { PASSWORD } from '../../testing/server-client';

const CALLERS = [
  'guest',
  'pupil',
  'member',
  'formerMember',
  'otherLeader',
  'formerLeader',
] as const;
type Caller = (typeof CALLERS)[number];
type Outcomes = Record<Caller, number>;

const LEADERS: Outcomes = {
  guest: 401,
  pupil: 403,
  member: 403,
  formerMember: 404,
  otherLeader: 404,
  formerLeader: 404,
};
const THE_GROUP: Outcomes = { ...LEADERS, pupil: 200, member: 200 };
const ACCOUNTS: Outcomes = { ...THE_GROUP, formerMember: 200, otherLeader: 200, formerLeader: 200 };
const everyone = (status: number) =>
  Object.fromEntries(CALLERS.map((who) => [who, status])) as Outcomes;

const WORK = {
  id: 'work',
  kind: 'path',
  stages: [],
  minutes: 5,
  from: '2030-01-01',
  to: '2030-01-07',
};

let server: TestServer;
let leaderToken: string;
let secrets: { code: string; pictures: string[] };
let tokens: Record<Caller, string | undefined>;
let ids: Record<'groupId' | 'pupilId' | 'accountId' | 'linkId' | 'code' | 'otherGroupId', string>;

beforeAll(async () => {
  server = await startTestServer();
  const [leader, member, formerMember, otherLeader, formerLeader] = await Promise.all(
    Array.from({ length: 5 }, () => addPlayer(server)),
  );
  leaderToken = leader.token;
  const { groupId, pupils } = await makeClass(server, leaderToken, ['Mia', 'Noah']);
  for (const { token } of [member, formerMember]) {
    await invite(server, { groupId, leaderToken }, token);
  }
  await invite(server, { groupId, leaderToken }, formerLeader.token, 'leader');
  await server.call(calls.leaveGroup, { groupId }, formerMember.token);
  await server.call(calls.removeFromGroup, { groupId, accountId: formerLeader.id }, leaderToken);
  const { link } = await server.call(calls.createLink, { groupId, kind: 'member' }, leaderToken);
  await statusOf(work.assign, { groupId, ...WORK }, leaderToken);
  secrets = { code: await deviceCode(server, groupId, leaderToken), pictures: pupils[0].pictures };
  tokens = {
    guest: undefined,
    pupil: (await logInPupil(server, pupils[0])).token,
    member: member.token,
    formerMember: formerMember.token,
    otherLeader: otherLeader.token,
    formerLeader: formerLeader.token,
  };
  ids = {
    groupId,
    pupilId: pupils[0].id,
    accountId: member.id,
    linkId: link.id,
    code: link.code,
    otherGroupId: (await makeClass(server, otherLeader.token)).groupId,
  };
});
afterAll(() => server.stop());

function statusOf(endpoint: Endpoint, input: object, token?: string): Promise<number> {
  return server.call(endpoint, input, token).then(
    () => 200,
    (error) => error.status,
  );
}

/** Valid input for every route, each of which reads only its own fields. */
function inputFor({ method }: Endpoint, more: object = {}): object {
  const { groupId, pupilId, otherGroupId } = ids;
  if (method === 'GET') return { id: groupId, groupId, memberId: pupilId, ...more };
  const named = { name: 'Zed', names: ['Zed'], password: PASSWORD, kind: 'member' };
  return { ...ids, ...named, toGroupId: otherGroupId, pictures: secrets.pictures, ...more };
}

// Those that change who is in the group come last.
const ROUTES: [Endpoint, Outcomes, object?][] = [
  [calls.readRoster, LEADERS],
  [calls.editGroup, LEADERS],
  [calls.deleteGroup, LEADERS],
  [calls.addPupils, LEADERS],
  [calls.renamePupil, LEADERS],
  [calls.renewCard, LEADERS],
  [calls.movePupil, LEADERS],
  [calls.handOverPupil, LEADERS],
  [calls.deletePupil, LEADERS],
  [calls.exportPupil, LEADERS],
  [calls.createLink, LEADERS],
  [calls.withdrawLink, LEADERS],
  [calls.removeFromGroup, LEADERS],
  [logins.liftWait, LEADERS],
  // These get a member's link. Only the right code opens them, whoever is logged in.
  [logins.readTiles, everyone(404)],
  [logins.logInByPictures, everyone(404)],
  [logins.logInByCard, everyone(400)],
  [reports.readReport, LEADERS],
  [reports.readMember, LEADERS],
  [work.assign, LEADERS, WORK],
  [work.unassign, LEADERS, WORK],
  [races.openGroupRace, LEADERS, { key: 'a-key-of-sixteen' }],
  [reports.readGroupBoards, THE_GROUP],
  [calls.listGroups, ACCOUNTS],
  [calls.readLink, { ...ACCOUNTS, guest: 200 }],
  [calls.createGroup, { ...ACCOUNTS, pupil: 403 }, { kind: 'family' }],
];
const JOINING: typeof ROUTES = [
  [calls.leaveGroup, { ...LEADERS, member: 200 }],
  [calls.joinGroup, { ...ACCOUNTS, pupil: 403 }],
];

async function outcomesOf(endpoint: Endpoint, more?: object): Promise<object> {
  const input = inputFor(endpoint, more);
  const statuses = CALLERS.map(async (who) => [who, await statusOf(endpoint, input, tokens[who])]);
  return Object.fromEntries(await Promise.all(statuses));
}

const titled = (routes: typeof ROUTES) =>
  routes.map(([endpoint, expected, more]) => ({ path: endpoint.path, endpoint, expected, more }));

async function leadersView(): Promise<object> {
  const input = { id: ids.groupId };
  const { assignments } = await server.call(reports.readReport, input, leaderToken);
  return { ...(await server.call(calls.readRoster, input, leaderToken)), assignments };
}

test('the table names every route of groups', () => {
  const paths = Object.values<unknown>({
    ...calls,
    ...logins,
    ...races,
    ...reports,
    ...work,
  }).flatMap((value) => (value as Partial<Endpoint>).path ?? []);
  expect([...ROUTES, ...JOINING].map(([{ path }]) => path).sort()).toEqual(paths.sort());
});

test.each(titled(ROUTES))('$path leaves the group as it was', async (route) => {
  const before = await leadersView();
  expect(await outcomesOf(route.endpoint, route.more)).toEqual(route.expected);
  expect(await leadersView()).toEqual(before);
});

test('a device’s link gives anyone the tiles, and nobody a place in the group', async () => {
  expect(await outcomesOf(logins.readTiles, secrets)).toEqual(everyone(200));
  expect(await outcomesOf(calls.joinGroup, secrets)).toEqual({
    ...everyone(404),
    guest: 401,
    pupil: 403,
  });
});

test('naming their own group gives a leader nothing of another’s', async () => {
  const before = await leadersView();
  const own = { groupId: ids.otherGroupId };
  const ask = (endpoint: Endpoint, more = {}) =>
    statusOf(endpoint, inputFor(endpoint, { ...own, ...more }), tokens.otherLeader);
  const { renamePupil, renewCard, movePupil, handOverPupil, deletePupil, exportPupil } = calls;
  const ofOnePerson = [renamePupil, renewCard, movePupil, handOverPupil, deletePupil, exportPupil];
  for (const endpoint of [
    ...ofOnePerson,
    logins.liftWait,
    calls.removeFromGroup,
    reports.readMember,
  ]) {
    expect(await ask(endpoint), endpoint.path).toBe(404);
  }
  await ask(calls.withdrawLink);
  await ask(work.assign, { ...WORK, minutes: 60 });
  await ask(work.unassign, WORK);
  expect(await leadersView()).toEqual(before);
});

test('a leader cannot manage a member as a pupil, or move a pupil to another’s group', async () => {
  const { renamePupil, renewCard, handOverPupil, deletePupil, exportPupil, movePupil } = calls;
  for (const endpoint of [renamePupil, renewCard, handOverPupil, deletePupil, exportPupil]) {
    const input = inputFor(endpoint, { pupilId: ids.accountId });
    expect(await statusOf(endpoint, input, leaderToken), endpoint.path).toBe(404);
  }
  expect(await statusOf(movePupil, inputFor(movePupil), leaderToken)).toBe(404);
  const pupil = { ...ids, accountId: ids.pupilId };
  expect(await statusOf(calls.removeFromGroup, pupil, leaderToken)).toBe(404);
});

test.each(titled(JOINING))('$path is for ordinary accounts', async ({ endpoint, expected }) => {
  expect(await outcomesOf(endpoint)).toEqual(expected);
});
