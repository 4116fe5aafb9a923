import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../lib/engine/random';
import { verify } from '../../lib/engine/verify';
import { ALL_RULES } from '../../lib/games/rules';
import { MAX_RACES_KEPT, openGroupRace } from '../../lib/protocol/group-races';
import { readReport } from '../../lib/protocol/group-report';
import * as calls from '../../lib/protocol/groups';
import { joinRoom, raceLeaderboard } from '../../lib/protocol/rooms';
import { appOn, gatherGroup } from '../../testing/group-races';
import { invite, logInPupil, makeClass } from '../../testing/groups';
import { addPlayer } from '../../testing/players';
import { keyOf, RoomFixture } from '../../testing/rooms';
import type { Racer } from '../../testing/rooms-client';
import type { TestServer } from '../../testing/server';
import { unavailable } from '../failure';
import { storeRace } from '../report/races';

const fixture = new RoomFixture();
const call: TestServer['call'] = (...request) => fixture.server.call(...request);
const namesIn = (racer: Racer) => racer.last('room-update').players.map(({ username }) => username);
const miss = (racer: Racer) => racer.send('submit-answer', { answer: racer.rightAnswer + 1 });

async function classOf(...names: string[]) {
  const leader = await addPlayer(fixture.server);
  const { groupId, pupils } = await makeClass(fixture.server, leader.token, names);
  const sessions = await Promise.all(pupils.map((pupil) => logInPupil(fixture.server, pupil)));
  const report = () => call(readReport, { id: groupId }, leader.token);
  const tokens = sessions.map(({ token }) => token);
  return { groupId, leader, leaderToken: leader.token, pupils, sessions, tokens, report };
}

async function newMember(group: { groupId: string; leaderToken: string }) {
  const member = await addPlayer(fixture.server);
  await invite(fixture.server, group, member.token);
  return member;
}

/** A device that shows Home. */
async function home(token: string) {
  const device = fixture.connect('', 'Home');
  expect(await device.send('watch-groups', { token })).toBeUndefined();
  return device;
}

async function end(screen: Racer) {
  await screen.send('end-game');
  await screen.next('game-over');
}

test('a class races its facts in teams, and the result goes to its report and not the totals', async () => {
  const group = await classOf('Mia', 'Noah');
  const options = { facts: ['7×8'], sides: 'teams', minutes: 2 } as const;
  const racers = await gatherGroup(fixture, group, group.tokens, options);
  const [screen, mia, noah] = await fixture.start(racers);
  expect(namesIn(screen)).toEqual(['Mia', 'Noah']);
  await miss(mia);
  await mia.solve();
  await miss(noah);
  await noah.solve(3);
  await fixture.skip(120_000, racers);
  expect((await screen.next('game-over')).leaderboard).toEqual([]);

  const { record } = mia.last('game-record');
  expect(record).toMatchObject({ version: 3, settings: { level: 'facts', facts: ['7×8'] } });
  expect(verify(record, ALL_RULES).ok).toBe(true);
  await expect.poll(async () => (await group.report()).races, { timeout: 20_000 }).toHaveLength(1);
  const { races, mostMissed } = await group.report();
  expect(races[0]).toMatchObject({
    options,
    missed: [{ fact: '7×8', players: 2 }],
    teams: [{ score: 10 }, { score: 30 }],
    players: [
      { id: group.pupils[1].id, name: 'Noah', score: 30, right: 3, wrong: 1, team: 1 },
      { id: group.pupils[0].id, name: 'Mia', score: 10, right: 1, wrong: 1, team: 0 },
    ],
  });
  expect(mostMissed).toMatchObject([{ fact: '7×8', missed: 2 }]);
  expect(await call(raceLeaderboard, {})).toEqual([]);
});

test('only members and leaders get a seat, and only with today’s app', async () => {
  const [group, other] = [await classOf('Mia'), await classOf('Zed')];
  const [member, former] = [await newMember(group), await newMember(group)];
  const [screen] = await gatherGroup(fixture, group, [member.token]);
  await call(calls.leaveGroup, { groupId: group.groupId }, former.token);
  const { roomId } = screen;

  const outsider = fixture.connect(roomId, 'Mia');
  for (const token of [undefined, 'expired', former.token, other.leaderToken, other.tokens[0]]) {
    expect(await outsider.join({ ...appOn('outside', token), nameInGroup: 'Mia' })).toBe(
      'forbidden',
    );
    const request = { roomId, username: 'Mia', ...appOn('outside', token) };
    await expect(call(joinRoom, request)).rejects.toMatchObject({
      status: 403,
      reason: 'members-only',
    });
  }
  const [token] = group.tokens;
  for (const client of [{}, { token }, { ...appOn('old', token), versions: { 'math-race': 1 } }]) {
    expect(await outsider.join(client)).toBe('needs-update');
  }
  expect(new Set(outsider.heard.map(([event]) => event))).toEqual(new Set(['error']));

  await screen.send('configure', { settings: {} });
  expect(await outsider.join({ token })).toBe('needs-update');
  expect(screen.last('room-update').room?.options?.podiumOnly).toBe(true);
  expect(namesIn(screen)).toEqual([member.id]);
  await outsider.send('watch-lobby', { token: member.token });
  expect(outsider.last('lobby-update').rooms).toEqual([]);
});

test('a pupil has their name in their group’s room, and their alias in any other', async () => {
  const group = await classOf('Mia');
  const member = await newMember(group);
  await call(
    calls.renamePupil,
    { groupId: group.groupId, pupilId: group.pupils[0].id, name: member.id },
    group.leaderToken,
  );
  const [screen] = await gatherGroup(fixture, group, [member.token, ...group.tokens]);
  expect(namesIn(screen)).toEqual([member.id, `${member.id} 2`]);

  const [host] = await fixture.gather(['Ada'], { asApps: true });
  const away = fixture.connect(host.roomId, 'Anyone');
  await away.join(appOn('device2', group.tokens[0]));
  expect(namesIn(away)).toEqual(['Ada', group.sessions[0].account.pupil?.alias]);
});

test('a pupil carries on from another device, with their score', async () => {
  const group = await classOf('Mia');
  const [screen, mia] = await fixture.start(await gatherGroup(fixture, group, group.tokens));
  await mia.solve(2);
  const spare = fixture.connect(screen.roomId, 'Anyone');
  expect(await spare.join(appOn('spare', group.tokens[0]))).toBeUndefined();
  await spare.solve();
  expect((await mia.next('error')).code).toBe('replaced');
  await end(screen);
  expect(screen.last('game-result').players).toMatchObject([{ username: 'Mia', score: 30 }]);
});

test('without the database a seat can be taken back, and a newcomer is told to try again', async () => {
  const group = await classOf('Mia', 'Noah');
  const [screen, mia] = await gatherGroup(fixture, group, [group.tokens[0]]);
  await fixture.drop(mia, screen);
  const outage = vi.spyOn(fixture.server.services, 'accountFor').mockRejectedValue(unavailable());
  onTestFinished(() => outage.mockRestore());
  const [back, noah] = range(1, 2).map(() => fixture.connect(screen.roomId, 'Anyone'));
  expect(await back.join(appOn('device1', group.tokens[0]))).toBeUndefined();
  expect(await noah.join(appOn('device2', group.tokens[1]))).toBe('unavailable');
  expect(back.last('room-update').players).toMatchObject([{ username: 'Mia', guest: false }]);
});

test('Home hears of its own group’s room for as long as that can be joined', async () => {
  const [group, other] = [await classOf('Mia', 'Noah'), await classOf('Zed')];
  const { groupId } = group;
  const former = await newMember(group);
  const [early, outsider, left] = await Promise.all(
    [group.tokens[0], other.tokens[0], former.token].map(home),
  );
  await call(calls.leaveGroup, { groupId }, former.token);

  const racers = await gatherGroup(fixture, group, [group.tokens[1]]);
  const [screen] = racers;
  const [open, closed] = [screen.roomId, null].map((roomId) => ({ groupId, roomId }));
  expect(await early.next('group-race')).toEqual(open);
  expect((await home(group.tokens[0])).all('group-race')).toEqual([open]);
  await fixture.start(racers);
  await end(screen);
  expect(await early.next('group-race')).toEqual(closed);
  await screen.send('rematch');
  expect(await early.next('group-race')).toEqual(open);
  for (const { socket } of racers) socket.close();
  expect(await early.next('group-race')).toEqual(closed);

  await Promise.all([outsider.settle(), left.settle()]);
  expect([outsider.heard, left.heard]).toEqual([[], []]);
  expect(await outsider.send('watch-groups', { token: 'expired' })).toBe('forbidden');
});

test.each([[[]], [['7x8']], [['7÷0']], [['3-5']], [Array(21).fill('7×8')]])(
  'the facts %j are refused',
  async (facts) => {
    const { groupId, leaderToken } = await classOf();
    const request = { groupId, key: keyOf('screen'), options: { facts } };
    await expect(call(openGroupRace, request, leaderToken)).rejects.toMatchObject({
      status: 400,
      field: 'options',
    });
  },
);

test('a report keeps the latest races, once each, and only the scores of those still there', async () => {
  const group = await classOf('Mia', 'Noah');
  const { groupId, leaderToken, pupils } = group;
  const member = await newMember(group);
  const scores = [...pupils, member, { id: 'gone' }].map(({ id }) => ({
    id,
    score: 10,
    right: 1,
    wrong: 0,
  }));
  const store = (endedAt: number, to = groupId) =>
    fixture.server.pocketbase((pb) =>
      storeRace(pb, { groupId: to, matchId: `m${endedAt}`, endedAt, summary: {}, scores }),
    );
  for (const endedAt of [...range(0, MAX_RACES_KEPT), MAX_RACES_KEPT]) await store(endedAt);
  await store(99, 'deletedgroup');
  const stored = () =>
    fixture.server.pocketbase((pb) =>
      pb.collection('group_races').getFullList({ filter: 'endedAt < 100', sort: 'endedAt' }),
    );
  expect((await stored()).map(({ endedAt }) => endedAt)).toEqual(range(1, MAX_RACES_KEPT));

  await call(calls.leaveGroup, { groupId }, member.token);
  const { groupId: toGroupId } = await makeClass(fixture.server, leaderToken);
  await call(calls.movePupil, { groupId, toGroupId, pupilId: pupils[0].id }, leaderToken);
  await call(calls.renamePupil, { groupId, pupilId: pupils[1].id, name: 'Noa' }, leaderToken);
  expect((await stored())[0].scores).toEqual([scores[1]]);
  expect((await group.report()).races[0]).toMatchObject({
    match: 'm20',
    players: [{ name: 'Noa' }],
  });
  await call(calls.deletePupil, { groupId, pupilId: pupils[1].id }, leaderToken);
  expect(await stored()).toEqual([]);
});
