// Each request is sent several times at once, to two servers on one PocketBase.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { range } from '../../lib/engine/random';
import * as calls from '../../lib/protocol/account';
import { startTestServer, type TestServer } from '../../testing/server';
import { PASSWORD } from '../../testing/server-client';
import { sharedPocketBase } from '../../testing/server-env';
import { changeCredentials, deleteUser, resetPassword, sessionAfterChange } from './credentials';
import { knownUser } from './users';

let west: TestServer;
let east: TestServer;
beforeAll(async () => {
  west = await startTestServer();
  east = await startTestServer({ env: await sharedPocketBase(west.dataDir) });
});
afterAll(() => east.stop().then(west.stop));

async function atOnce<T>(count: number, send: (target: TestServer, n: number) => Promise<T>) {
  const results = await Promise.allSettled(
    range(1, count).map((n) => send(n % 2 ? west : east, n)),
  );
  return {
    won: results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])),
    refused: results.flatMap((result) =>
      result.status === 'rejected' ? [result.reason.code] : [],
    ),
  };
}

const works = (call: Promise<unknown>) => call.then(Boolean, () => false);
const logsIn = (name: string, password: string) =>
  works(west.call(calls.logIn, { name, password }));
const isAlive = (token: string) => works(east.call(calls.readAccount, {}, token));
const recovers = (name: string, code: string) =>
  works(west.call(calls.recover, { name, code, password: PASSWORD }));
const fields = (prefix: string, count: number) =>
  Object.fromEntries(range(1, count).map((n) => [`${prefix}${n}`, n]));

test('of six sign-ups for one name, one gets it', async () => {
  const { won, refused } = await atOnce(6, (target, n) => target.signUp(n > 3 ? 'İlk' : 'ilk'));
  expect([won.length, refused]).toEqual([1, Array(5).fill('name-taken')]);
});

test('of four players who rename to one name, one gets it', async () => {
  const players = await Promise.all(range(1, 4).map((n) => west.signUp(`Player ${n}`)));
  const { won, refused } = await atOnce(4, (target, n) =>
    target.call(calls.editAccount, { name: 'Wanted' }, players[n - 1].token),
  );
  expect([won.length, refused]).toEqual([1, Array(3).fill('name-taken')]);
});

test('a right password is never taken for guessing', async () => {
  const input = { name: 'Wanted', password: PASSWORD };
  const { refused } = await atOnce(12, () => west.call(calls.logIn, input));
  expect(refused).toEqual([]);
});

test('one recovery code works once, and its winner’s password, token and new code all hold', async () => {
  const { recoveryCode: code } = await west.signUp('Ada');
  const { won, refused } = await atOnce(4, async (target, n) => {
    const password = `password ${n}`;
    return { password, ...(await target.call(calls.recover, { name: 'Ada', code, password })) };
  });
  expect(refused).toEqual(Array(3).fill('wrong-code'));
  const [{ password, token, recoveryCode }] = won;
  expect([await logsIn('Ada', password), await isAlive(token)]).toEqual([true, true]);
  expect(await recovers('Ada', recoveryCode)).toBe(true);
});

test('one old password is changed once', async () => {
  const { token } = await west.signUp('Ben');
  const { won, refused } = await atOnce(4, async (target, n) => {
    const input = { currentPassword: PASSWORD, password: `password ${n}` };
    return { ...input, ...(await target.call(calls.changePassword, input, token)) };
  });
  expect(won).toHaveLength(1);
  expect(['conflict', 'wrong-password', 'token-expired']).toEqual(expect.arrayContaining(refused));
  expect([await logsIn('Ben', won[0].password), await isAlive(won[0].token)]).toEqual([true, true]);
});

test('of the recovery codes that were asked for together, one works', async () => {
  const { token } = await west.signUp('Cleo');
  const { won, refused } = await atOnce(4, (target) =>
    target.call(calls.renewRecoveryCode, { currentPassword: PASSWORD }, token),
  );
  expect(['conflict']).toEqual(expect.arrayContaining(refused));
  const working = [];
  for (const { recoveryCode } of won) working.push(await recovers('Cleo', recoveryCode));
  expect(working.filter(Boolean)).toHaveLength(1);
});

test('six edits keep to the limit of preferences, and an edit that adds none still works', async () => {
  const { token } = await west.signUp('Dov');
  const { won, refused } = await atOnce(6, (target, n) =>
    target.call(calls.editAccount, { preferences: fields(`edit${n}.`, 200) }, token),
  );
  expect(refused).toEqual(Array(5).fill('bad-input'));
  const [known] = Object.keys(won[0].preferences);
  const edit = { avatar: 'owl', preferences: { [known]: 'changed' } };
  const { preferences } = await east.call(calls.editAccount, edit, token);
  expect([Object.keys(preferences).length, preferences[known]]).toEqual([200, 'changed']);
});

test('one new preference sent six times is stored once', async () => {
  const { token } = await west.signUp('Eve');
  const { won } = await atOnce(6, (target) =>
    target.call(calls.editAccount, { preferences: { sound: false } }, token),
  );
  expect(won.map(({ preferences }) => preferences)).toEqual(Array(6).fill({ sound: false }));
});

test('edits do not bring back the tokens that were ended beside them', async () => {
  const { token } = await west.signUp('Finn');
  const { refused } = await atOnce<unknown>(12, (target, n) =>
    n % 3
      ? target.call(calls.editAccount, { avatar: `a${n}` }, token)
      : target.call(calls.logOutEverywhere, {}, token),
  );
  expect(['token-expired']).toEqual(expect.arrayContaining(refused));
  expect([await isAlive(token), await logsIn('Finn', PASSWORD)]).toEqual([false, true]);
});

test('an account is deleted once, and edits beside that leave nothing behind', async () => {
  const { token, account } = await west.signUp('Gus');
  const deleting = atOnce(4, (target) =>
    target.call(calls.deleteAccount, { currentPassword: PASSWORD }, token),
  );
  const editing = await atOnce(2, async (target, n) => {
    for (;;) await target.call(calls.editAccount, { preferences: { [n]: n } }, token);
  });
  const { won, refused } = await deleting;
  expect([won.length, ...refused, ...editing.refused]).toEqual([
    1,
    ...Array(5).fill('account-gone'),
  ]);
  const rows = await west.pocketbase((pb) => pb.collection('preferences').getFullList());
  expect(rows.filter(({ player }) => player === account.id)).toEqual([]);
});

test('what an old password allowed does not outlast an admin’s reset', async () => {
  await west.signUp('Hal');
  const { database } = west.services;
  const before = await knownUser(database, 'Hal');
  await changeCredentials(database, before, { password: 'the intruder’s' });
  await resetPassword(east.services.database, before.id, 'from the teacher');
  const late = [
    () => sessionAfterChange(database, before),
    () => changeCredentials(database, before, { password: 'the intruder’s' }),
    () => deleteUser(database, before),
  ];
  for (const step of late) await expect(step()).rejects.toMatchObject({ code: 'conflict' });
  expect(await logsIn('Hal', 'from the teacher')).toBe(true);
});

test('none of this was logged as a failure', () => {
  expect([...west.logged, ...east.logged]).toEqual([]);
});
