import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readExport } from './read';

const HEADER = { app: 'pocketwits', format: 1, profile: {}, unfinished: [] };

async function batchesOf(text: string): Promise<unknown[][]> {
  const batches: unknown[][] = [];
  const header = await readExport(new Blob([text]), (games) => void batches.push(games));
  expect(header.games).toEqual([]);
  return batches;
}

test('the reader finds the same games as JSON.parse, and no others', async () => {
  // Once Node 24's own JSON.parse has met a key of one backslash, it misreads other escaped keys.
  const key = fc.constantFrom('games', 'app', '"', 'a\\b', 'end\\', '}');
  const object = fc.dictionary(key, fc.jsonValue({ stringUnit: 'grapheme' }));
  const property = fc.asyncProperty(
    object,
    fc.array(object),
    fc.nat(2),
    async (other, games, indent) => {
      const text = JSON.stringify({ other, games, ...HEADER, after: [other] }, null, indent);
      expect((await batchesOf(text)).flat()).toEqual(JSON.parse(text).games);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 100 });
});

test('a file of several pieces is handed over piece by piece, with its letters whole', async () => {
  const games = ['a', 'ab', 'abc'].map((id) => ({ id, text: '🦊é'.repeat(150_001) }));
  const batches = await batchesOf(JSON.stringify({ ...HEADER, games }));
  expect(batches).toEqual(games.map((game) => [game]));
});

test('a file of nothing but open brackets is refused', async () => {
  await expect(batchesOf(`{"app":"pocketwits","a":${'['.repeat(20_000)}`)).rejects.toThrow(
    /damaged/,
  );
});
