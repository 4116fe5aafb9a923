import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { range } from '../../lib/engine/random';
import * as calls from '../../lib/protocol/groups';
import { invite, makeClass } from '../../testing/groups';
import { addPlayer, runSql } from '../../testing/players';
import { startTestServer, type TestServer } from '../../testing/server';
import { PASSWORD } from '../../testing/server-client';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const outcome = (answer: Promise<unknown>) => answer.then(() => 'ok').catch(({ reason }) => reason);
const namesUpTo = (count: number) => range(1, count).map((n) => `Pupil ${n}`);
const players = (count: number) => Promise.all(range(1, count).map(() => addPlayer(server)));

/** How many of the answers had each outcome. */
async function tally(answers: Promise<unknown>[]): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const found of await Promise.all(answers.map(outcome))) {
    counts[found] = (counts[found] ?? 0) + 1;
  }
  return counts;
}

async function newClass(names: string[] = []) {
  const { id, token } = await addPlayer(server);
  const { groupId, pupils } = await makeClass(server, token, names);
  return {
    ...{ id, token, leaderToken: token, groupId, pupils },
    roster: () => server.call(calls.readRoster, { id: groupId }, token),
    add: (more: string[]) => server.call(calls.addPupils, { groupId, names: more }, token),
    link: async (kind: 'leader' | 'member') =>
      (await server.call(calls.createLink, { groupId, kind }, token)).link,
  };
}

const joinBy = ({ code }: calls.GroupLink, { token }: { token: string }) =>
  server.call(calls.joinGroup, { code }, token);

test('a leader makes a group, names it, and gives its pupils their avatars', async () => {
  const { token } = await addPlayer(server);
  const { group } = await server.call(calls.createGroup, { name: ' Us ', kind: 'family' }, token);
  expect(group).toMatchObject({ name: 'Us', kind: 'family', boards: true });
  const groupId = group.id;
  await server.call(calls.editGroup, { groupId, name: `"Ours" & '<b>` }, token);
  await server.call(calls.editGroup, { groupId, boards: false }, token);
  const input = { groupId, names: ['Zoë', 'Al'], avatars: ['owl'] };
  expect((await server.call(calls.addPupils, input, token)).pupils).toMatchObject([
    { name: 'Zoë', avatar: 'owl' },
    { name: 'Al', avatar: 'fox' },
  ]);
  expect((await server.call(calls.listGroups, {}, token)).groups).toEqual([
    { ...group, name: `"Ours" & '<b>`, boards: false, role: 'leader', pupils: 2, leaders: 1 },
  ]);
});

test('one list sent five times at once adds nobody twice', async () => {
  const { add, roster } = await newClass();
  const answers = await Promise.all(range(1, 5).map(() => add(['Sam', 'Ada', 'Sam'])));
  for (const answer of answers) expect(answer).toEqual(answers[0]);
  expect((await roster()).pupils.map(({ name }) => name)).toEqual(['Ada', 'Sam', 'Sam 2']);
});

test('a list with a bad name, or with one pupil too many, adds nobody', async () => {
  const { add, roster } = await newClass(['Ada']);
  expect(await outcome(add(['Ben', '<script>']))).toBe('name-signs');
  expect(await outcome(add(namesUpTo(201)))).toBe('group-full');
  expect(await outcome(add(namesUpTo(200)))).toBe('group-full');
  expect((await roster()).pupils).toHaveLength(1);
  const strays = `SELECT id FROM users WHERE nameKey LIKE '#%'
    AND id NOT IN (SELECT player FROM group_members)`;
  expect(await runSql(server, strays)).toEqual([]);
});

test('of a new pupil, a moved one and two joiners at once, one takes the 200th place', async () => {
  const { token, groupId, add, link } = await newClass(namesUpTo(199));
  const other = await makeClass(server, token, ['Moved']);
  const move = { groupId: other.groupId, pupilId: other.pupils[0].id, toGroupId: groupId };
  const [invitation, joiners] = [await link('member'), await players(2)];
  expect(
    await tally([
      add(['New']),
      server.call(calls.movePupil, move, token),
      ...joiners.map((joiner) => joinBy(invitation, joiner)),
    ]),
  ).toEqual({ ok: 1, 'group-full': 3 });
  expect((await add(namesUpTo(199))).pupils).toHaveLength(199);
});

test('an account leads 50 groups and joins 50, even if it asks at once', async () => {
  const [{ token }, joiner] = await players(2);
  const create = () => server.call(calls.createGroup, { name: 'Set', kind: 'class' }, token);
  expect(await tally(range(1, 52).map(create))).toEqual({ ok: 50, 'too-many-groups-led': 2 });
  const { groups } = await server.call(calls.listGroups, {}, token);
  await Promise.all(
    groups.map(({ id }) => invite(server, { groupId: id, leaderToken: token }, joiner.token)),
  );
  const { link } = await newClass();
  expect(await outcome(joinBy(await link('member'), joiner))).toBe('too-many-groups-joined');
  const invitation = await link('leader');
  expect(await outcome(joinBy(invitation, { token }))).toBe('too-many-groups-led');
  expect((await joinBy(invitation, joiner)).role).toBe('leader');
});

test('a group has 20 links and 20 leaders', async () => {
  const { link, roster } = await newClass();
  expect(await tally(range(1, 21).map(() => link('leader')))).toEqual({
    ok: 20,
    'too-many-links': 1,
  });
  const [{ links }, joiners] = [await roster(), await players(20)];
  expect(await tally(joiners.map((joiner, index) => joinBy(links[index], joiner)))).toEqual({
    ok: 19,
    'too-many-leaders': 1,
  });
});

test('a leader’s link works once, and its maker does not spend it by opening it', async () => {
  const made = await newClass();
  const invitation = await made.link('leader');
  await joinBy(invitation, made);
  const joining = (await players(4)).map((joiner) => joinBy(invitation, joiner));
  expect(await tally(joining)).toEqual({ ok: 1, 'unknown-link': 3 });
  expect(await made.roster()).toMatchObject({ leaders: [{}, {}], links: [] });
});

test('a member’s link works until it is withdrawn, and demotes no leader', async () => {
  const made = await newClass();
  const [invitation, [early, late]] = [await made.link('member'), await players(2)];
  expect(await server.call(calls.readLink, invitation)).toEqual({
    group: { id: made.groupId, name: 'Year 4', kind: 'class', boards: true },
    kind: 'member',
  });
  expect(await tally([joinBy(invitation, early), joinBy(invitation, early)])).toEqual({ ok: 2 });
  expect((await joinBy(invitation, made)).role).toBe('leader');
  await server.call(calls.withdrawLink, { ...made, linkId: invitation.id }, made.token);
  expect(await outcome(joinBy(invitation, late))).toBe('unknown-link');
  expect((await made.roster()).members).toEqual([{ id: early.id, name: early.id, avatar: '' }]);

  await joinBy(await made.link('leader'), early);
  expect(await made.roster()).toMatchObject({ leaders: [{}, {}], members: [] });
});

test('a removed leader cannot come back by a link that they saw', async () => {
  const [made, second] = [await newClass(), await addPlayer(server)];
  await invite(server, made, second.token, 'leader');
  const spare = await made.link('leader');
  await server.call(calls.removeFromGroup, { ...made, accountId: second.id }, made.token);
  expect(await outcome(joinBy(spare, second))).toBe('unknown-link');
});

test('when two leaders leave at once, one stays', async () => {
  const [made, second] = [await newClass(), await addPlayer(server)];
  await invite(server, made, second.token, 'leader');
  const leaving = [made, second].map(({ token }) => server.call(calls.leaveGroup, made, token));
  expect(await tally(leaving)).toEqual({ ok: 1, 'last-leader': 1 });
});

test('a server that takes no new accounts makes no pupils, and hands none over', async () => {
  const { groupId, pupils, token, add } = await newClass(['Ada']);
  await server.services.policy.setSignUp(false);
  onTestFinished(() => server.services.policy.setSignUp(true));
  const handOver = { groupId, pupilId: pupils[0].id, name: 'Ada', password: PASSWORD };
  expect(await outcome(add(['Ben']))).toBe('sign-up-closed');
  expect(await outcome(server.call(calls.handOverPupil, handOver, token))).toBe('sign-up-closed');
  expect(await add(['Ada'])).toEqual({ pupils });
});

test('none of this was logged as a failure', () => {
  expect(server.logged).toEqual([]);
});
