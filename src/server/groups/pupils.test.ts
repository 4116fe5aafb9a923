import { EventSource } from 'eventsource';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import PocketBase from 'pocketbase';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../lib/engine/random';
import * as account from '../../lib/protocol/account';
import { assign } from '../../lib/protocol/assignments';
import { logInByCard, logInByPictures } from '../../lib/protocol/group-logins';
import { readReport } from '../../lib/protocol/group-report';
import * as calls from '../../lib/protocol/groups';
import { readDistribution, readLeaderboard, topicOf } from '../../lib/protocol/leaderboards';
import { createRoom, raceLeaderboard } from '../../lib/protocol/rooms';
import { pull, push } from '../../lib/protocol/sync';
import { gatherGroup } from '../../testing/group-races';
import { deviceCode, invite, logInPupil, makeClass } from '../../testing/groups';
import { addPlayer, runSql } from '../../testing/players';
import { calculeteRecord } from '../../testing/records';
import { RoomFixture } from '../../testing/rooms';
import { startTestServer, type TestServer } from '../../testing/server';
import { clientOf, PASSWORD } from '../../testing/server-client';
import { tempFolder, testEnv } from '../../testing/server-env';
import { WRONG_CARDS_A_MINUTE } from '../accounts/guard';
import { backUp, restore } from '../commands/backup';
import { clientFor } from '../pocketbase/queries';
import { readSettings } from '../settings';

const EASY = 'calculete/classic-easy';
const fixture = new RoomFixture({ TRUST_PROXY: '1' });
const call: TestServer['call'] = (...request) => fixture.server.call(...request);
const outcome = (answer: Promise<unknown>) => answer.then(() => 'ok').catch(({ reason }) => reason);

/** A new leader's class, whose first pupil has logged in. */
async function classWith(...names: string[]) {
  const leader = await addPlayer(fixture.server);
  const { groupId, pupils } = await makeClass(fixture.server, leader.token, names);
  const session = await logInPupil(fixture.server, pupils[0]);
  return { leader, groupId, pupils, ...session, first: { groupId, pupilId: pupils[0].id } };
}

/** Gives the first pupil a game, a preference, set work, a summary, a race and a login by pictures. */
async function busyClass(name: string) {
  const made = await classWith(name, `${name} B`);
  const { leader, groupId, pupils, token } = made;
  await call(push, { games: [calculeteRecord(name.toLowerCase())] }, token);
  await call(account.editAccount, { preferences: { sound: false } }, token);
  await call(pull, { cursor: 0 }, token);
  const dates = { from: '2030-01-01', to: '2030-01-07' };
  const memberIds = pupils.map(({ id }) => id);
  const work = { id: groupId, kind: 'path' as const, stages: [], minutes: 5, memberIds, ...dates };
  await call(assign, { groupId, ...work }, leader.token);
  // The pupil misses the end, for which any other room would store its result with every name.
  const group = { groupId, leaderToken: leader.token };
  const [screen, racer] = await fixture.start(await gatherGroup(fixture, group, [token]));
  await racer.solve();
  await fixture.drop(racer, screen);
  await screen.send('end-game');
  const report = () => call(readReport, { id: groupId }, leader.token);
  await expect.poll(async () => (await report()).races, { timeout: 20_000 }).toHaveLength(1);
  await call(calls.createLink, { groupId, kind: 'member' }, leader.token);
  const code = await deviceCode(fixture.server, groupId, leader.token);
  const [{ id: pupilId, pictures }] = pupils;
  await outcome(call(logInByPictures, { code, pupilId, pictures: [...pictures].reverse() }));
  await call(logInByPictures, { code, pupilId, pictures });
  return { ...made, code };
}

/** The tables of the whole database that hold any of these texts. */
async function tablesWith(...texts: string[]): Promise<string[]> {
  const tables = await runSql(
    fixture.server,
    "SELECT name FROM sqlite_master WHERE type = 'table'",
  );
  const found = tables.map(async ([table]) => {
    const rows = JSON.stringify(await runSql(fixture.server, `SELECT * FROM "${table}"`));
    return texts.some((text) => rows.includes(text)) ? [table] : [];
  });
  return (await Promise.all(found)).flat();
}

test('a card logs its pupil in, however it is typed', async () => {
  const { pupils, account: own } = await classWith('Mia');
  expect(pupils[0].cardCode).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  expect(own).toMatchObject({ id: pupils[0].id, name: 'Mia', listed: false, hasPassword: false });
  expect(own.pupil?.alias).toMatch(/^\w+ \w+ \d\d$/);

  await runSql(
    fixture.server,
    `UPDATE group_members SET cardCode = '0011ABCD2345' WHERE player = '${own.id}'`,
  );
  expect((await call(logInByCard, { code: ' oO iL–abcd 2345' })).account).toEqual(own);
  expect((await call(logInByCard, { code: '٠٠١١-ABCD-२३४५' })).account).toEqual(own);
  for (const code of ['', '---', "' || role != '", '0011-ABCD-2346']) {
    expect(await outcome(call(logInByCard, { code }))).toBe('wrong-card');
  }
});

test('a pupil’s alias is in the language of the leader who adds them', async () => {
  const { leader, groupId } = await classWith('Mia');
  const russian = clientOf(fixture.server.url, { 'accept-language': 'ru-RU,ru;q=0.9,en;q=0.8' });
  const { pupils } = await russian.call(calls.addPupils, { groupId, names: ['Оля'] }, leader.token);
  const { account: own } = await logInPupil(fixture.server, pupils[0]);
  expect(own.pupil?.alias).toMatch(/^\p{sc=Cyrillic}+ \p{sc=Cyrillic}+ \d\d$/u);
});

test('wrong cards are limited for an address, and its right ones still work', async () => {
  const { pupils } = await classWith('Mia');
  const school = clientOf(fixture.server.url, { 'x-forwarded-for': '192.0.2.1' });
  const wrong = () => outcome(school.call(logInByCard, { code: 'AAAA' }));
  await fixture.server.services.limits.take(
    'card/192.0.2.1',
    Infinity,
    600_000,
    WRONG_CARDS_A_MINUTE - 1,
  );
  expect([await wrong(), await wrong()]).toEqual(['wrong-card', 'too-many-wrong-codes']);
  expect(await outcome(logInPupil(school, pupils[0]))).toBe('ok');
});

test('a new card ends the old one and its logins, even those under way', async () => {
  const { leader, pupils, first, token } = await classWith('Mia');
  const logins = range(1, 8).map(() =>
    logInPupil(fixture.server, pupils[0]).catch(() => ({ token })),
  );
  const { pupil } = await call(calls.renewCard, first, leader.token);
  for (const old of [{ token }, ...(await Promise.all(logins))]) {
    expect(await outcome(call(account.readAccount, {}, old.token))).toBe('token-expired');
  }
  expect(await outcome(logInPupil(fixture.server, pupils[0]))).toBe('wrong-card');
  expect((await logInPupil(fixture.server, pupil)).account.name).toBe('Mia');
  const roster = await call(calls.readRoster, { id: first.groupId }, leader.token);
  expect(roster.pupils).toEqual([pupil]);
});

test('a pupil syncs its avatar and preferences, and can change nothing else of itself', async () => {
  const { token, account: own } = await classWith('Mia');
  const refused = [
    call(account.editAccount, { name: 'Queen' }, token),
    call(account.editAccount, { listed: true }, token),
    call(account.changePassword, { password: PASSWORD }, token),
    call(account.renewRecoveryCode, {}, token),
    call(account.deleteAccount, {}, token),
    call(createRoom, { username: 'Mia', listed: true, token }),
  ];
  expect(new Set(await Promise.all(refused.map(outcome)))).toEqual(new Set(['not-for-pupils']));
  expect(await fixture.connect('', 'Mia').send('watch-lobby', { token })).toBe('forbidden');

  const users = clientFor(fixture.server.services.database.url, token).collection('users');
  await expect(users.update(own.id, { listed: true })).rejects.toMatchObject({ status: 403 });
  await expect(users.delete(own.id)).rejects.toMatchObject({ status: 403 });
  const recovery = { name: own.pupil.alias, code: '', password: PASSWORD };
  expect(await outcome(call(account.recover, recovery))).toBe('wrong-recovery-code');

  const edit = { name: 'Mia', listed: false, avatar: 'owl', preferences: { sound: false } };
  await call(account.editAccount, edit, token);
  expect((await call(pull, { cursor: 0 }, token)).account).toEqual({ ...own, ...edit });
});

test('a pupil’s name is in one table, and in no board, room, event or log', async () => {
  const { leader, token, account: own, pupils } = await classWith('Wilhelmina');
  vi.stubGlobal('EventSource', EventSource);
  const boards = new PocketBase(`${fixture.server.url}/pb`).collection('boards');
  const events: unknown[] = [];
  await boards.subscribe(topicOf(EASY), (event) => events.push(event));
  onTestFinished(() => boards.unsubscribe());
  await call(push, { games: [calculeteRecord('pupil', 900)] }, token);
  await call(push, { games: [calculeteRecord('teacher')] }, leader.token);
  await call(push, { games: [calculeteRecord('again', 1500)] }, leader.token);
  await expect.poll(() => events, { timeout: 20_000 }).not.toEqual([]);

  const creation = { asApps: true, token, countGuests: true };
  const racers = await fixture.race(['Wilhelmina', 'Guest'], creation);
  for (const racer of racers) await racer.solve(2);
  for (const racer of racers) await racer.send('end-game');
  await fixture.skip(120_000, racers);
  await racers[1].next('game-over');
  await expect
    .poll(() => call(raceLeaderboard, {}), { timeout: 20_000 })
    .toEqual([expect.objectContaining({ username: 'Guest' })]);

  const board = await call(readLeaderboard, { id: EASY }, token);
  expect(board).toMatchObject({ players: 1, rows: [{ name: leader.id }], own: null });
  expect((await call(readDistribution, { setting: EASY })).players).toBe(1);
  const seen = JSON.stringify([events, racers[1].heard]);
  expect(seen).toContain(own.pupil.alias);
  expect(seen).not.toContain('Wilhelmina');
  expect(await tablesWith('Wilhelmina', pupils[0].cardCode.replaceAll('-', ''))).toEqual([
    'group_members',
  ]);
  expect(fixture.server.logged).toEqual([]);
  expect(await outcome(fixture.server.signUp('Wilhelmina'))).toBe('ok');
});

test('a pupil is renamed and moved with its card, unless the name is taken there', async () => {
  const { leader, first, pupils, token } = await classWith('Mia', 'Noah');
  const other = await makeClass(fixture.server, leader.token, ['MIA']);
  const move = () => call(calls.movePupil, { ...first, toGroupId: other.groupId }, leader.token);
  const rename = (name: string) => call(calls.renamePupil, { ...first, name }, leader.token);
  expect(await outcome(move())).toBe('name-taken-in-group');
  expect(await outcome(rename('noah'))).toBe('name-taken-in-group');
  await rename('Mia K.');
  expect((await move()).pupil).toEqual({ ...pupils[0], name: 'Mia K.' });
  await call(calls.deleteGroup, first, leader.token);
  expect((await call(account.readAccount, {}, token)).name).toBe('Mia K.');
  expect((await call(calls.listGroups, {}, token)).groups).toMatchObject([
    { id: other.groupId, role: 'pupil', pupils: 2, leaders: 1 },
  ]);
});

test('a pupil who is handed over keeps its games, off the boards and out of the group', async () => {
  const { leader, first, pupils, token } = await busyClass('Odalys');
  const handOver = (name: string) =>
    call(calls.handOverPupil, { ...first, name, password: PASSWORD }, leader.token);
  expect(await outcome(handOver(leader.id))).toBe('name-taken');
  const { recoveryCode } = await handOver('Oda');

  expect(await outcome(handOver('Oda 2'))).toBe('unknown-member');
  expect(await outcome(call(account.readAccount, {}, token))).toBe('token-expired');
  expect(await outcome(logInPupil(fixture.server, pupils[0]))).toBe('wrong-card');
  await call(calls.deleteGroup, first, leader.token);
  const session = await call(account.logIn, { name: 'oda', password: PASSWORD });
  expect(session.account).toMatchObject({ name: 'Oda', listed: false, hasPassword: true });
  expect(session.account.pupil).toBeUndefined();
  expect((await call(pull, { cursor: 0 }, session.token)).games).toHaveLength(2);
  const recovery = { name: 'Oda', code: recoveryCode, password: PASSWORD };
  expect(await outcome(call(account.recover, recovery))).toBe('ok');
});

test('an export gives a pupil’s profile and every game, a page at a time', async () => {
  const { leader, first, token } = await classWith('Mia');
  const game = calculeteRecord('export', 20_000);
  const games = range(1, 201).map((n) => ({ ...game, id: `game-${n}` }));
  for (const part of [games.slice(0, 200), games.slice(200)])
    await call(push, { games: part }, token);
  const page = await call(calls.exportPupil, first, leader.token);
  const last = await call(calls.exportPupil, { ...first, cursor: page.cursor }, leader.token);
  expect([page.more, last.more, last.cursor]).toEqual([true, false, 201]);
  expect([...page.games, ...last.games]).toEqual(games);
  expect(page.profile).toEqual({ id: first.pupilId, name: 'Mia', avatar: 'fox', preferences: {} });
});

test('deleting a pupil leaves nothing of it', async () => {
  const { leader, first, token, account: own } = await busyClass('Perpetua');
  expect(await tablesWith(own.id)).toEqual(
    expect.arrayContaining([
      'users',
      'games',
      'preferences',
      'assignments',
      'member_summaries',
      'group_races',
    ]),
  );
  await call(calls.deletePupil, first, leader.token);
  expect(await tablesWith(own.id, '"Perpetua"')).toEqual([]);
  expect(await outcome(call(pull, { cursor: 0 }, token))).toBe('account-gone');
});

test('deleting a group leaves nothing of it or its pupils, and keeps its members', async () => {
  const { leader, groupId, pupils, code } = await busyClass('Quirinus');
  const member = await addPlayer(fixture.server);
  await invite(fixture.server, { groupId, leaderToken: leader.token }, member.token);
  await call(calls.deleteGroup, { groupId }, leader.token);
  expect(await tablesWith(groupId, code, 'Quirinus', ...pupils.map(({ id }) => id))).toEqual([]);
  expect(await call(calls.listGroups, {}, member.token)).toEqual({ groups: [] });
});

test('a group outlives one leader’s account, and goes with the last one’s', async () => {
  const { leader, groupId, pupils, token } = await busyClass('Rosalind');
  const second = await addPlayer(fixture.server);
  await invite(fixture.server, { groupId, leaderToken: leader.token }, second.token, 'leader');
  await call(account.deleteAccount, {}, leader.token);
  expect((await call(calls.listGroups, {}, token)).groups).toMatchObject([{ leaders: 1 }]);
  await call(account.deleteAccount, {}, second.token);
  const ids = [groupId, leader.id, second.id, ...pupils.map(({ id }) => id)];
  expect(await tablesWith('Rosalind', ...ids)).toEqual([]);
});

test('a backup holds groups and cards, and a pupil that it lacks is taken in again', async () => {
  const folder = tempFolder();
  const [dataDir, backup] = [join(folder, 'data'), join(folder, 'backup.zip')];
  const settings = readSettings(testEnv(dataDir));
  let server = await startTestServer({ dataDir });
  onTestFinished(() => server.stop().then(() => rmSync(folder, { recursive: true })));
  const { token } = await addPlayer(server);
  const { groupId, pupils } = await makeClass(server, token, ['Mia']);
  await server.call(calls.createLink, { groupId, kind: 'member' }, token);
  const roster = await server.call(calls.readRoster, { id: groupId }, token);
  await backUp(settings, backup);

  const games = [calculeteRecord('guest', 2000, { id: 'old', startedAt: 1_600_000_000_000 })];
  async function takeIn(): Promise<string> {
    const added = await server.call(calls.addPupils, { groupId, names: ['Noah'] }, token);
    const session = await logInPupil(server, added.pupils[0]);
    await server.call(push, { games }, session.token);
    expect((await server.call(pull, { cursor: 0 }, session.token)).games).toEqual(games);
    return session.token;
  }
  const lost = await takeIn();
  await server.stop();
  await restore(settings, backup);
  server = await startTestServer({ dataDir });

  expect(await server.call(calls.readRoster, { id: groupId }, token)).toEqual(roster);
  expect((await logInPupil(server, pupils[0])).account.name).toBe('Mia');
  expect(await outcome(server.call(pull, { cursor: 0 }, lost))).toBe('account-gone');
  await takeIn();
});
