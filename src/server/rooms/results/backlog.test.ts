import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../testing/server-env';
import { Backlog } from './backlog';

const game = (id: string, solved = 1) => [{ id, name: 'Ada', total: { score: 10, solved } }];
const idsIn = ({ games }: Backlog) => [...games].map(({ id }) => id);
const ROOMY = { seats: 100, bytes: 10_000, bytesInMemory: 10_000 };

function setUp() {
  const [folder, warnings] = [tempFolder(), [] as string[]];
  onTestFinished(() => rm(folder, { recursive: true }));
  return { folder, warnings, log: { info() {}, warn: (line: string) => void warnings.push(line) } };
}

test.each([{ seats: 2 }, { bytes: 130 }])('past %o, games are left out', async (limit) => {
  const { folder, warnings, log } = setUp();
  const backlog = new Backlog(folder, log, { ...ROOMY, ...limit });
  await Promise.all(['a', 'b', 'c', 'd'].map((id) => backlog.add(game(id))));
  expect(await readdir(folder)).toEqual(['a.json', 'b.json']);
  expect(warnings).toEqual([expect.stringContaining('newer ones are left out')]);
  await backlog.remove([...backlog.games]);
  await backlog.add(game('e'));
  expect(await readdir(folder)).toEqual(['e.json']);
});

test('what the disk refuses waits in memory, up to a limit', async () => {
  const { folder, log } = setUp();
  await writeFile(join(folder, 'file'), '');
  const backlog = new Backlog(join(folder, 'file', 'x'), log, { ...ROOMY, bytesInMemory: 100 });
  for (const id of ['a', 'b']) await backlog.add(game(id));
  expect(idsIn(backlog)).toEqual(['a']);
  expect(await backlog.read([...backlog.games][0])).toEqual(game('a'));
});

test('files of an earlier run are judged again, and a damaged one is only logged', async () => {
  const { folder, warnings, log } = setUp();
  await writeFile(join(folder, 'a.json'), JSON.stringify(game('a', 200)));
  await writeFile(join(folder, 'b.json'), JSON.stringify(game('b', 399)));
  await writeFile(join(folder, 'c.json'), '[{');
  const backlog = new Backlog(folder, log);
  await backlog.load();
  expect([...backlog.games].map(({ additions }) => additions.length)).toEqual([1, 0]);
  expect(warnings).toEqual([expect.stringContaining('could not be read')]);
});
