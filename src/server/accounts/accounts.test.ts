import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { range } from '../../lib/engine/random';
import * as calls from '../../lib/protocol/account';
import { pull, push } from '../../lib/protocol/sync';
import { calculeteRecord } from '../../testing/records';
import { startTestServer, type TestServer } from '../../testing/server';
import { clientOf, PASSWORD } from '../../testing/server-client';
import { resetPassword } from './credentials';
import { EDITS_A_MINUTE, QUICK_WRONG_GUESSES, SIGN_UPS_AN_HOUR } from './guard';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer({ env: { TRUST_PROXY: '1' } })));
afterAll(() => server.stop());

const from = (address: string) => clientOf(server.url, { 'x-forwarded-for': address });
const outcome = (call: Promise<unknown>) => call.then(() => 'ok').catch((error) => error.code);
const logIn = (name: string, password = PASSWORD) => server.call(calls.logIn, { name, password });

test('"Émile" signs up, and logs in as "émile "', async () => {
  const { account } = await server.signUp('Émile');
  expect((await logIn('e\u0301mile ')).account).toEqual(account);
  await expect(server.signUp(' ÉMILE')).rejects.toMatchObject({
    status: 409,
    field: 'name',
    message: 'That name is taken. Choose another.',
  });
});

test.each([
  ['İpek', 'ipek'],
  ["O'Brien", 'o’brien'],
])('"%s" signs up, and logs in as "%s"', async (name, typed) => {
  await server.signUp(name);
  expect((await logIn(typed)).account.name).toBe(name);
  expect(await outcome(server.signUp(typed))).toBe('name-taken');
});

test.each([
  ['Ada', 'not the password'],
  ['Nobody', PASSWORD],
  ["x' || name != '\\", PASSWORD],
  ['Émile', ''],
  ['Émile', 'x'.repeat(500)],
])('logging in as %s with a wrong password gets a sentence', async (name, password) => {
  await expect(logIn(name, password)).rejects.toMatchObject({
    field: 'password',
    message: 'That name and password do not match.',
  });
});

test.each([
  [{ password: 'short' }, 'password', 'A password needs at least 8 characters.'],
  [{ password: 'ж'.repeat(40) }, 'password', 'That password is too long. Choose a shorter one.'],
  [{ name: 'sh1t' }, 'name', 'That name is not allowed here. Choose another.'],
  [{ name: '\u0410da' }, 'name', 'Write the name with letters from one alphabet.'],
  [{ name: 7 }, 'name', 'Type a name.'],
  [{ preferences: 'none' }, 'preferences', 'This request is not valid: check “preferences”.'],
])('a sign-up with %o is refused beside its field', async (fields, field, message) => {
  const input = { name: 'Fine', password: PASSWORD, ...fields } as never;
  await expect(server.call(calls.signUp, input)).rejects.toMatchObject({ field, message });
});

test('edits merge field by field in order of arrival, and a role is out of reach', async () => {
  const preferences = { sound: true, 'calculete.saved': [{ name: 'a"b\\' }] };
  const input = { name: 'Ben', password: PASSWORD, preferences, admin: true };
  const { token } = await server.call(calls.signUp, input);
  const edit = (changes: object) => server.call(calls.editAccount, changes, token);
  await Promise.all([
    edit({ preferences: { sound: false } }),
    edit({ preferences: { patterns: true, gone: 1 } }),
    edit({ avatar: 'owl', admin: true, hidden: true }),
    edit({ name: 'Benjamin' }),
  ]);
  expect(await edit({ preferences: { gone: null } })).toMatchObject({
    name: 'Benjamin',
    avatar: 'owl',
    admin: false,
    hidden: false,
    preferences: { ...preferences, sound: false, patterns: true, gone: null },
  });
  expect(await outcome(edit({ name: 'émile', avatar: 'bee' }))).toBe('name-taken');
  expect((await logIn('benjamin')).account.avatar).toBe('owl');
});

test.each([101, 1100, 100_000])('a preference nested %i deep is refused', async (depth) => {
  const { token } = await logIn('Benjamin');
  const response = await fetch(server.url + calls.editAccount.path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: token },
    body: `{"preferences":{"deep":${'['.repeat(depth)}${']'.repeat(depth)}}}`,
  });
  expect(await response.json()).toEqual({
    code: 'bad-input',
    field: 'preferences',
    reason: 'preference-too-large',
    error: 'That preference is too large to sync.',
  });
});

test('an account that edits without end is told to wait', async () => {
  const { token, account } = await server.signUp('Busy');
  const edit = () => outcome(server.call(calls.editAccount, { preferences: { a: 1 } }, token));
  await server.services.limits.take(`edit/${account.id}`, Infinity, 60_000, EDITS_A_MINUTE - 2);
  expect([await edit(), await edit()]).toEqual(['ok', 'too-many']);
});

test('logging out everywhere ends every token, and keeps the password and the code', async () => {
  const first = await server.signUp('Cass');
  const second = await logIn('Cass');
  await server.call(calls.logOutEverywhere, {}, second.token);
  for (const { token } of [first, second]) {
    expect(await outcome(server.call(pull, { cursor: 0 }, token))).toBe('token-expired');
  }
  const { token } = await logIn('Cass');
  expect(await outcome(server.call(calls.editAccount, { avatar: 'owl' }, token))).toBe('ok');
  const input = { name: 'Cass', code: first.recoveryCode, password: PASSWORD };
  expect(await outcome(server.call(calls.recover, input))).toBe('ok');
});

test('a new password needs the old one, and ends the other sessions', async () => {
  const old = await server.signUp('Cleo');
  const change = (currentPassword: string) =>
    server.call(calls.changePassword, { currentPassword, password: 'a new one' }, old.token);
  await expect(change('wrong')).rejects.toMatchObject({ field: 'currentPassword' });
  const { token } = await change(PASSWORD);
  expect(await outcome(server.call(calls.readAccount, {}, old.token))).toBe('token-expired');
  expect(await outcome(server.call(calls.readAccount, {}, token))).toBe('ok');
  expect(await outcome(logIn('Cleo', 'a new one'))).toBe('ok');
});

test('a recovery code works once, however it is typed, and can be renewed', async () => {
  const { recoveryCode } = await server.signUp('Dov');
  const recover = (code: string) =>
    server.call(calls.recover, { name: 'dov', code, password: 'recovered' });
  const second = await recover(recoveryCode.toLowerCase().replace(/-/g, ' ').replace(/0/g, 'o'));
  expect(await outcome(recover(recoveryCode))).toBe('wrong-code');
  const input = { currentPassword: 'recovered' };
  const third = await server.call(calls.renewRecoveryCode, input, second.token);
  expect(await outcome(recover(second.recoveryCode))).toBe('wrong-code');
  expect(await outcome(recover(third.recoveryCode))).toBe('ok');
});

test('deleting an account leaves no row of it, and its devices learn that it is gone', async () => {
  const { token, account } = await server.signUp('Eve');
  await server.call(calls.editAccount, { preferences: { sound: false } }, token);
  await server.call(push, { games: [calculeteRecord('eve')] }, token);
  const remove = (currentPassword: string) =>
    outcome(server.call(calls.deleteAccount, { currentPassword }, token));
  expect(await remove('wrong')).toBe('wrong-password');
  expect(await remove(PASSWORD)).toBe('ok');
  await server.services.storeRecord(account.id, calculeteRecord('late', 900, { origin: 'live' }));

  const everything = await server.pocketbase(async (pb) => {
    const collections = await pb.collections.getFullList();
    return Promise.all(collections.map(({ name }) => pb.collection(name).getFullList()));
  });
  expect(JSON.stringify(everything)).not.toContain(account.id);
  expect(await server.pocketbase((pb) => pb.collection('counts').getFullList())).toEqual([]);
  expect(await outcome(server.call(pull, { cursor: 0 }, token))).toBe('account-gone');
  expect(await outcome(server.signUp('Eve'))).toBe('ok');
});

test('a class of 40 behind one address signs up and logs in at once', async () => {
  const school = from('192.0.2.1');
  const names = range(1, 40).map((n) => `Pupil ${n}`);
  await Promise.all(names.map((name) => school.signUp(name)));
  const logins = names.map((name) => school.call(calls.logIn, { name, password: PASSWORD }));
  expect((await Promise.all(logins)).map(({ account }) => account.name)).toEqual(names);
});

test('an address has 3,000 sign-ups an hour, and a refused name uses none', async () => {
  const school = from('192.0.2.3');
  await server.services.limits.take('sign-up/192.0.2.3', Infinity, 60_000, SIGN_UPS_AN_HOUR - 1);
  const outcomes = [];
  for (const name of ['Pupil 1', 'Last', 'Late']) outcomes.push(await outcome(school.signUp(name)));
  expect(outcomes).toEqual(['name-taken', 'ok', 'too-many']);
  expect(await outcome(school.call(calls.logIn, { name: 'Last', password: PASSWORD }))).toBe('ok');
});

test('wrong codes from an address lock nobody else out, however many there are', async () => {
  const school = from('192.0.2.4');
  const { recoveryCode } = await school.signUp('Gus');
  const recover = (name: string, code: string) =>
    outcome(school.call(calls.recover, { name, code, password: PASSWORD }));
  const wrong = await Promise.all(range(1, 300).map((n) => recover(`Pupil ${n}`, 'AAAA')));
  expect(new Set(wrong)).toEqual(new Set(['wrong-code']));

  await server.services.limits.take('guesser/192.0.2.4', Infinity, 60_000, QUICK_WRONG_GUESSES);
  const slow = recover('Nobody', 'AAAA');
  const login = outcome(school.call(calls.logIn, { name: 'Gus', password: PASSWORD }));
  expect([await login, await recover('Gus', recoveryCode)]).toEqual(['ok', 'ok']);
  expect(await slow).toBe('wrong-code');
});

test('a flood of logins from one address does not make another wait for it', async () => {
  const flooder = from('192.0.2.5');
  let answered = 0;
  const flood = range(1, 24).map((n) =>
    outcome(flooder.call(calls.logIn, { name: `Pupil ${n}`, password: 'wrong' })).then(
      () => (answered += 1),
    ),
  );
  await flood[0];
  await logIn('Gus');
  expect(answered).toBeLessThan(16);
  await Promise.all(flood);
});

test('an admin’s reset lets a player in who was locked out', async () => {
  const { account } = await server.signUp('Hal');
  await Promise.all(range(1, 10).map((n) => outcome(logIn('hal', `guess ${n}`))));
  expect(await outcome(logIn('Hal'))).toBe('too-many');
  await resetPassword(server.services.database, account.id, 'from the teacher');
  expect(await outcome(logIn('Hal', 'from the teacher'))).toBe('ok');
});

test('guessing stops after ten tries, even all at once, and does not lock the owner out', async () => {
  await server.signUp('Finn');
  const attempt = (address: string, password: string) =>
    outcome(from(address).call(calls.logIn, { name: 'Finn', password }));
  const guesses = await Promise.all(
    range(1, 14).map((n) => attempt(`10.0.0.${n}, 2001:db8::${n}`, `guess ${n}`)),
  );
  expect(guesses.filter((code) => code === 'wrong-password')).toHaveLength(10);
  expect(await attempt('2001:db8::1', PASSWORD)).toBe('too-many');
  expect(await attempt('192.0.2.2', PASSWORD)).toBe('ok');
  vi.setSystemTime(Date.now() + 15 * 60_000);
  expect(await attempt('2001:db8::1', PASSWORD)).toBe('ok');
});

test('guessing one recovery code from many addresses stops too', async () => {
  const input = { name: 'Finn', code: 'AAAA', password: PASSWORD };
  const guesses = range(1, 51).map((n) =>
    outcome(from(`198.51.100.${n}`).call(calls.recover, input)),
  );
  expect((await Promise.all(guesses)).filter((code) => code === 'too-many')).toHaveLength(1);
});

test('neither the server nor PocketBase has logged any of this', async () => {
  expect(server.logged).toEqual([]);
  expect((await server.pocketbase((pb) => pb.logs.getList())).items).toEqual([]);
  expect(await server.pocketbase((pb) => pb.collection('_authOrigins').getFullList())).toEqual([]);
});
