import { expect, test } from 'vitest';
import { range } from '../../../lib/engine/random';
import { newAlias } from '../../groups/pupil-names';
import { additionsOf } from './totals';

test('a pupil who was seated as a guest adds nothing to the public totals', () => {
  const aliases = new Set<string>();
  const names = [...range(1, 200).map(() => newAlias(aliases)), 'Brave Otter'];
  const total = { score: 10, solved: 1, endedAt: 0 };
  const additions = additionsOf(names.map((name) => ({ id: name, name, total })));
  expect(additions).toMatchObject([{ username: 'Brave Otter' }]);
});
