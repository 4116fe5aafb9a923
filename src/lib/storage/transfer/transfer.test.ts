import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { FUTURE_VERSION } from '../../../testing/future-version';
import { Device } from '../../../testing/device';
import { calculeteRecord } from '../../../testing/records';
import { range } from '../../engine/random';
import { addGames } from '../games';
import { countGames, createProfile } from '../profiles/profiles';
import { topFive } from '../rankings';
import { deleteGame } from '../removal';
import { exportEverything, exportGames, exportRounds } from './export';
import { MAX_IMPORT_BYTES } from './format';
import { importExport, type Answer } from './import';
import { inspectExport } from './inspect';

const SAMPLE = readFileSync(new URL('../fixtures/export-1.json', import.meta.url), 'utf8');
const sample = () => JSON.parse(SAMPLE);
const withGame = (fields: object) =>
  JSON.stringify({ ...sample(), games: [...sample().games, { ...sample().games[0], ...fields }] });

async function playerCalled(name: string, fields = {}) {
  const { db } = new Device('');
  const profile = await createProfile(db, { name, ...fields });
  async function take(content: BlobPart, answer: Answer = { isOwn: true }) {
    const file = content instanceof Blob ? content : new Blob([content]);
    await inspectExport(db, profile, file);
    const { added, damaged } = await importExport(db, profile, file, answer);
    return { added, damaged };
  }
  return { db, profile, take };
}

test('a long export imports as it was, and importing twice adds nothing', async () => {
  const [from, to] = [await playerCalled('Ada'), await playerCalled('ada')];
  const played = calculeteRecord('seed');
  const games = range(1, 501).map((n) => ({ ...played, id: `game-${n}`, startedAt: n }));
  await addGames(from.db, from.profile.id, games, 'device');
  const file = await exportEverything(from.db, from.profile);
  expect(JSON.parse(await file.text()).games).toEqual(games);

  expect(await to.take(file)).toEqual({ added: 501, damaged: 0 });
  expect(await to.take(file)).toEqual({ added: 0, damaged: 0 });
  expect(await to.db.outbox.count()).toBe(501);
  expect(JSON.parse(await (await exportEverything(to.db, to.profile)).text()).games).toEqual(games);
});

test('another player’s export imports unranked, and leaves the profile as it is', async () => {
  const { db, profile, take } = await playerCalled('Ben');
  expect(await take(SAMPLE, { isOwn: false })).toEqual({ added: 5, damaged: 0 });
  expect(await topFive(db, profile.id, 'calculete/classic-easy')).toEqual([]);
  expect(new Set((await db.games.toArray()).map(({ origin }) => origin))).toEqual(
    new Set(['imported']),
  );
  expect([await db.profiles.get(profile.id), await db.unfinished.count()]).toEqual([profile, 0]);
});

test.each([
  ['Renamed', { accountId: sample().profile.accountId }, true],
  ['ÉMILE', { accountId: 'on-another-server' }, false],
  ['Ben', { accountId: 'ben' }, false],
  ['Guest', {}, false],
])('whether Émile’s export is known to be by %s', async (name, fields, isKnown) => {
  const { db, profile } = await playerCalled(name, fields);
  expect((await inspectExport(db, profile, new Blob([SAMPLE]))).isSameAccount).toBe(isKnown);
});

test('a preview says what is new, and changes nothing', async () => {
  const { db, profile } = await playerCalled('Guest');
  await addGames(db, profile.id, [sample().games[0]], 'device');
  const preview = await inspectExport(db, profile, new Blob([withGame({ id: 'again' })]));
  expect(preview).toMatchObject({ newGames: 5, originals: 0, removed: 0, paused: 1 });
  expect([...preview.perGame.keys()].sort().join()).toBe(
    'calculete,cognizance,math-race,numbernauts,smartipants',
  );
  expect([await db.games.count(), await db.profiles.get(profile.id)]).toEqual([1, profile]);
});

test('the player’s own originals replace unranked copies, and never the other way round', async () => {
  const { db, profile, take } = await playerCalled('SamStar');
  const file = new Blob([SAMPLE]);
  await take(file, { isOwn: false });
  expect(await inspectExport(db, profile, file)).toMatchObject({ newGames: 0, originals: 5 });
  const imported = await importExport(db, profile, file, { isOwn: true });
  expect(imported).toMatchObject({ added: 0, ranked: 5, paused: 1 });
  await take(file, { isOwn: false });
  expect(await topFive(db, profile.id, 'calculete/classic-easy')).toMatchObject([{ score: 29 }]);
  expect(await countGames(db, profile.id)).toBe(5);
});

test('an undo takes back the games, the name and the settings, and leaves what was there', async () => {
  const { db, profile, take } = await playerCalled('Guest');
  await addGames(db, profile.id, [sample().games[0]], 'device');
  const { undo } = await importExport(db, profile, new Blob([SAMPLE]), { isOwn: true });
  expect((await db.profiles.get(profile.id))?.name).toBe('Émile');
  await undo();
  expect(await db.games.toArray()).toMatchObject([{ id: 'calculete-1' }]);
  expect(await db.unfinished.count()).toBe(0);
  expect(await db.profiles.get(profile.id)).toMatchObject(profile);
  expect(await take(SAMPLE)).toEqual({ added: 4, damaged: 0 });
});

test('a game that was removed comes back only if the player asks for it', async () => {
  const { db, profile, take } = await playerCalled('Émile');
  await take(SAMPLE);
  await deleteGame(db, profile.id, 'calculete-1');
  expect(await inspectExport(db, profile, new Blob([SAMPLE]))).toMatchObject({
    newGames: 0,
    removed: 1,
  });
  expect(await take(SAMPLE)).toEqual({ added: 0, damaged: 0 });
  expect(await take(SAMPLE, { isOwn: true, restoresRemoved: true })).toEqual({
    added: 1,
    damaged: 0,
  });
  expect(await countGames(db, profile.id)).toBe(5);
});

test.each([
  ['a byte-order mark', `\ufeff${SAMPLE}`],
  ['CRLF and tabs', JSON.stringify(sample(), null, '\t').replaceAll('\n', '\r\n')],
  ['one line', JSON.stringify(sample())],
  ['its games first', JSON.stringify({ games: [], ...sample() }, null, 4)],
  ['UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le').swap16()],
])('an export with %s imports as usual', async (_, content) => {
  const { db, profile, take } = await playerCalled('Émile');
  expect(await take(content)).toEqual({ added: 5, damaged: 0 });
  expect(await topFive(db, profile.id, 'calculete/classic-easy')).toMatchObject([{ score: 29 }]);
});

test.each([
  ['cut in a game', SAMPLE.slice(0, 9000), /cut short/],
  ['cut at its last brace', SAMPLE.trimEnd().slice(0, -1), /cut short/],
  ['edited into bad JSON', SAMPLE.replace('"seed":"math-race"', '"seed":math'), /damaged/],
  ['without its profile', JSON.stringify({ ...sample(), profile: null }), /damaged/],
  ['of a newer format', JSON.stringify({ app: 'pocketwits', format: 2 }), /newer Pocketwits/],
  [
    'with a game of newer rules',
    withGame({ id: 'next', version: FUTURE_VERSION }),
    /newer Pocketwits/,
  ],
  ['with a new game', withGame({ id: 'next', game: 'chess' }), /newer Pocketwits/],
  ['of another app', '{"games":[{"id":"a"}]}', /not a Pocketwits export/],
  ['a spreadsheet', 'game,score\r\ncalculete,3', /not a Pocketwits export/],
  ['UTF-16 with no mark', Buffer.from(SAMPLE, 'utf16le'), /not a Pocketwits export/],
  ['empty', '', /not a Pocketwits export/],
  [
    'too large',
    Object.defineProperty(new Blob([SAMPLE]), 'size', { value: MAX_IMPORT_BYTES + 1 }),
    /larger than 2 GB/,
  ],
])('a file that is %s changes nothing, and says why', async (_, content, reason) => {
  const { db, profile, take } = await playerCalled('Émile');
  await expect(take(content)).rejects.toThrow(reason);
  expect([await db.games.count(), await db.profiles.get(profile.id)]).toEqual([0, profile]);
});

test('an odd name, avatar or preference costs no game', async () => {
  const { take } = await playerCalled('Ben');
  const profile = { name: '<Émile>', avatar: null, preferences: { 'a.b': 'x'.repeat(20_000) } };
  expect(await take(JSON.stringify({ ...sample(), profile }))).toEqual({ added: 5, damaged: 0 });
});

test('a game whose score was edited is left out and counted', async () => {
  const { take } = await playerCalled('Émile');
  const result = { ...sample().games[0].result, score: 99 };
  expect(await take(withGame({ id: 'edited', result }))).toEqual({ added: 5, damaged: 1 });
});

test('an entry that is no game at all is counted, in the preview too', async () => {
  const { db, profile, take } = await playerCalled('Émile');
  const file = withGame({ id: 'undated', startedAt: 1e18 });
  expect(await inspectExport(db, profile, new Blob([file]))).toMatchObject({
    newGames: 5,
    unreadable: 1,
  });
  expect(await take(file)).toEqual({ added: 5, damaged: 1 });
});

test('games and rounds export as CSV, in local time, with no cell that a spreadsheet would run', async () => {
  const { db, profile } = await playerCalled('Ada');
  const [played] = sample().games;
  const [first, second] = played.result.rounds;
  const rounds = [first, { ...second, subject: '=cmd|"x",1', right: false, given: -3 }];
  const game = {
    ...played,
    startedAt: Date.UTC(2026, 0, 2, 1, 43),
    result: { ...played.result, rounds },
  };
  await addGames(db, profile.id, [game], 'device');
  const table = async (file: Blob) =>
    Papa.parse(await file.text(), { header: true, skipEmptyLines: true }).data;

  expect(await table(await exportGames(db, profile))).toMatchObject([
    {
      game_id: 'calculete-1',
      local_time: '2026-01-01 19:43:00',
      settings: 'mode: classic, level: easy',
      score: '29',
      rounds: '2',
      rounds_right: '1',
    },
  ]);
  expect(await table(await exportRounds(db, profile))).toMatchObject([
    { game_id: 'calculete-1', round: '1', subject: '67 - 48', expected: '19', right: 'true' },
    { round: '2', subject: `'=cmd|"x",1`, given: '-3', right: 'false' },
  ]);
});
