import { expect, test } from 'vitest';
import { splitMessages } from './split';

const chunk = (messages, imports = [], dynamicImports = []) => ({
  messages,
  imports,
  dynamicImports,
});
const idsByFile = (chunks) =>
  Object.fromEntries(
    [...splitMessages(chunks, new Set(['Play']))].map(([file, parts]) => [
      file,
      parts.map(({ ids }) => ids),
    ]),
  );

test('an import waits for its own messages and its imports’, but not for those already there', () => {
  expect(
    idsByFile({
      host: chunk(['Play'], [], ['game', 'database']),
      database: chunk(['Play']),
      game: chunk(['Level'], ['host', 'pad'], ['review']),
      pad: chunk(['Erase']),
      review: chunk(['Missed'], ['game']),
    }),
  ).toEqual({ game: [['Erase', 'Level']], review: [['Missed']] });
});

test('a message that only one of two importers has stays in the part', () => {
  expect(
    idsByFile({
      game: chunk([], ['pad'], ['review']),
      history: chunk([], [], ['review']),
      pad: chunk(['Erase']),
      review: chunk(['Missed'], ['pad']),
    }),
  ).toEqual({ review: [['Erase', 'Missed']] });
});

test('a shared chunk with many messages is a part of its own, so that it is fetched once', () => {
  const refusals = [...'abcdefghijklmnopqrst'];
  expect(
    idsByFile({
      host: chunk([], [], ['sync', 'result']),
      failures: chunk(refusals),
      sync: chunk([], ['failures']),
      result: chunk(['Again'], ['failures']),
    }),
  ).toEqual({ sync: [refusals], result: [refusals, ['Again']] });
});
