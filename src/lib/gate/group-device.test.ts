import { afterAll, beforeAll, expect, test } from 'vitest';
import { Device } from '../../testing/device';
import { deviceCode, logInPupil, makeClass } from '../../testing/groups';
import { addPlayer } from '../../testing/players';
import { calculeteRecord } from '../../testing/records';
import { startTestServer, type TestServer } from '../../testing/server';
import { systemClock, type Clock } from '../engine/clock';
import { liftWait } from '../protocol/group-logins';
import * as calls from '../protocol/groups';
import { pull } from '../protocol/sync';
import { REMOTE_PREFIX } from '../storage/cache';
import { groupCopyKey } from '../storage/group-copies';
import { locksOf } from '../storage/profiles/locks';
import { ensureProfile } from '../storage/profiles/profiles';
import { caller } from '../sync/engine/api';
import { becomeGroupDevice } from '../sync/engine/group-device';
import { enterByPictures } from './picture-login';
import { checkPin, giveUpPin, setPin } from './pin';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const OFFLINE = () => Promise.reject(new TypeError('Failed to fetch'));
const game = (id: string) => ({ ...calculeteRecord(id), id });

class Tablet extends Device {
  time = 0;
  patience: Clock = { now: () => 0, after: () => () => {} };
  code = '';
  readonly call = caller({
    url: server.url,
    clock: systemClock,
    fetch: (address, init) => this.fetch(address, init),
  });

  async setUp(code: string) {
    this.code = code;
    await ensureProfile(this.db);
    await becomeGroupDevice(this.db, this.call, code);
  }

  /** Gives the name of who is let in, or the code of the refusal. */
  async tap({ id, pictures }: calls.Pupil): Promise<string> {
    const { db, call, patience: clock, code } = this;
    try {
      const attempt = { code, pupilId: id, pictures };
      const profile = await enterByPictures({ db, call, clock, now: () => this.time }, attempt);
      this.profileId = profile.id;
      return profile.name;
    } catch (error) {
      return (error as { code: string }).code;
    }
  }

  miss(pupil: calls.Pupil): Promise<string> {
    return this.tap({ ...pupil, pictures: [...pupil.pictures].reverse() });
  }

  async everything(): Promise<string> {
    return JSON.stringify(await Promise.all(this.db.tables.map((table) => table.toArray())));
  }
}

async function classroom(...names: string[]) {
  const { token } = await addPlayer(server);
  const { groupId, pupils } = await makeClass(server, token, names);
  const tablet = new Tablet(server.url);
  await tablet.setUp(await deviceCode(server, groupId, token));
  const gamesOf = async (pupilId: string) =>
    (await server.call(calls.exportPupil, { groupId, pupilId }, token)).games.length;
  return { token, groupId, pupils, tablet, gamesOf };
}

async function leaderSession(token: string) {
  return { token, account: (await server.call(pull, { cursor: 0 }, token)).account };
}

test('a pupil who has used the device logs in offline, and every pupil’s games sync later', async () => {
  const { pupils, tablet, gamesOf } = await classroom('Ada', 'Ben', 'Cara');
  const [ada, ben, cara] = pupils;
  await tablet.play(game('guest'));
  expect([await tablet.tap(ada), await tablet.tap(ben)]).toEqual(['Ada', 'Ben']);
  tablet.fetch = OFFLINE;
  await tablet.play(game('ben'));
  expect([await tablet.tap(cara), await tablet.miss(ada)]).toEqual(['no-answer', 'wrong-code']);
  expect(await tablet.tap(ada)).toBe('Ada');
  await tablet.play(game('ada-1'), game('ada-2'));
  expect(await tablet.everything()).not.toContain(ada.pictures.join());
  tablet.fetch = fetch;
  expect(await tablet.syncer.sync()).toEqual([]);
  expect([await gamesOf(ada.id), await gamesOf(ben.id)]).toEqual([2, 1]);
});

test('a server that says nothing does not keep a known pupil waiting', async () => {
  const { pupils, tablet } = await classroom('Ada');
  await tablet.tap(pupils[0]);
  tablet.fetch = () => new Promise(() => {});
  tablet.patience = { now: () => 0, after: (_, call) => (call(), () => {}) };
  expect(await tablet.tap(pupils[0])).toBe('Ada');
});

test('wrong tries online and offline add up, and the wait ends by time or by a leader', async () => {
  const { token, groupId, pupils, tablet } = await classroom('Ada', 'Ben');
  const [ada, ben] = pupils;
  for (const pupil of pupils) await tablet.tap(pupil);
  for (let n = 0; n < 3; n++) await tablet.miss(ada);
  tablet.fetch = OFFLINE;
  for (let n = 0; n < 2; n++) expect(await tablet.miss(ada)).toBe('wrong-code');
  expect([await tablet.tap(ada), await tablet.tap(ben)]).toEqual(['too-many', 'Ben']);
  tablet.time += 15 * 60_000;
  expect(await tablet.tap(ada)).toBe('Ada');

  tablet.fetch = fetch;
  for (let n = 0; n < 3; n++) await tablet.miss(ada);
  tablet.fetch = OFFLINE;
  expect(await tablet.tap(ada)).toBe('too-many');
  await server.call(liftWait, { groupId, pupilId: ada.id }, token);
  tablet.fetch = fetch;
  expect(await tablet.tap(ada)).toBe('Ada');
  tablet.fetch = OFFLINE;
  expect(await tablet.tap(ada)).toBe('Ada');
});

test('a new card ends the old pictures offline too, and the waiting game outlasts it', async () => {
  const { token, groupId, pupils, tablet, gamesOf } = await classroom('Ada');
  await tablet.tap(pupils[0]);
  await tablet.play(game('waiting'));
  const { pupil } = await server.call(calls.renewCard, { groupId, pupilId: pupils[0].id }, token);
  await tablet.syncer.sync();
  await tablet.logIn(await logInPupil(server, pupil));
  tablet.fetch = OFFLINE;
  expect(await tablet.tap(pupils[0])).toBe('no-answer');
  tablet.fetch = fetch;
  expect(await tablet.tap(pupil)).toBe('Ada');
  await tablet.syncer.sync();
  expect(await gamesOf(pupil.id)).toBe(1);
});

test('a deleted pupil’s name goes at the next sync, and their games stay', async () => {
  const { token, groupId, pupils, tablet } = await classroom('Perpetua', 'Quirinus', 'Rosalind');
  await tablet.tap(pupils[0]);
  await tablet.play(game('synced'));
  await tablet.syncer.sync();
  await tablet.play(game('waiting'));
  for (const { id } of pupils.slice(0, 2)) {
    await server.call(calls.deletePupil, { groupId, pupilId: id }, token);
  }
  await tablet.syncer.sync();
  expect((await tablet.everything()).match(/Perpetua|Quirinus|Rosalind/g)).toEqual(['Rosalind']);
  expect(await tablet.ids()).toEqual(['synced', 'waiting']);
});

test.each([
  { uploads: 'work', fails: false, onServer: 1, onDevice: [] },
  { uploads: 'fail', fails: true, onServer: 0, onDevice: ['last'] },
])('a withdrawn link takes every name and loses no game, if uploads $uploads', async (row) => {
  const { token, groupId, pupils, tablet, gamesOf } = await classroom('Perpetua', 'Quirinus');
  await tablet.tap(pupils[0]);
  await tablet.play(game('last'));
  const { links } = await server.call(calls.readRoster, { id: groupId }, token);
  await server.call(calls.withdrawLink, { groupId, linkId: links[0].id }, token);
  tablet.fetch = (url, init) => (row.fails && url.includes('push') ? OFFLINE() : fetch(url, init));
  await tablet.syncer.sync();
  expect(await tablet.everything()).not.toMatch(/Perpetua|Quirinus|Year 4|"token"/);
  expect([await gamesOf(pupils[0].id), await tablet.ids()]).toEqual([row.onServer, row.onDevice]);

  await tablet.logIn(await logInPupil(server, pupils[0]));
  tablet.fetch = fetch;
  await tablet.syncer.sync();
  expect([await gamesOf(pupils[0].id), await tablet.ids()]).toEqual([1, ['last']]);
});

test('a captive portal does not pass for a withdrawn link', async () => {
  const { tablet } = await classroom('Ada');
  tablet.fetch = async () => new Response('<h1>Not found</h1>', { status: 404 });
  await tablet.syncer.sync();
  expect((await locksOf(tablet.db)).device?.pupils).toMatchObject([{ name: 'Ada' }]);
});

test('it keeps no leader’s login or report, from before it was set up or after', async () => {
  const { token, groupId, tablet: first } = await classroom('Ada');
  const tablet = new Tablet(server.url);
  await tablet.play(game('own'));
  for (const step of [() => tablet.setUp(first.code), () => tablet.syncer.sync()]) {
    await tablet.logIn(await leaderSession(token));
    const key = REMOTE_PREFIX + groupCopyKey(tablet.profileId, groupId);
    await tablet.db.cache.put({ key, value: { at: 0, report: 'The report' } });
    await step();
    expect(await tablet.everything()).not.toMatch(/The report|"token"/);
    expect(await tablet.ids()).toEqual(['own']);
  }
});

test('a PIN has few tries, and giving it up costs the login but no game', async () => {
  const tablet = new Tablet(server.url);
  await tablet.logIn(await leaderSession((await addPlayer(server)).token));
  await tablet.play(game('own'));
  const { db, profileId } = tablet;
  for (const bad of ['123', '123456789', '12a4', '']) {
    await expect(setPin(db, profileId, bad)).rejects.toThrow('4 to 8 digits');
  }
  await setPin(db, profileId, '20481632');
  expect(await tablet.everything()).not.toContain('20481632');
  await checkPin(db, profileId, '20481632', 0);
  for (let n = 0; n < 5; n++) {
    await expect(checkPin(db, profileId, '1234', 0)).rejects.toThrow('not the PIN');
  }
  await expect(checkPin(db, profileId, '20481632', 0)).rejects.toThrow('Too many');
  expect(await giveUpPin(db, profileId)).toMatchObject({ name: 'Guest' });
  expect(await locksOf(db)).toEqual({ pins: [] });
  expect(await tablet.everything()).not.toContain('"token"');
  expect(await tablet.ids()).toEqual(['own']);
});
