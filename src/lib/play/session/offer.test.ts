import { expect, test } from 'vitest';
import { FUTURE_VERSION } from '../../../testing/future-version';
import { newLog } from '../../engine/new-log';
import { calculete } from '../../games/calculete/rules/v1';
import { gameToOffer } from './offer';

const game = { info: { id: 'calculete' }, versions: [calculete] };
const EASY = { mode: 'classic', level: 'easy' };
const HARD = { mode: 'classic', level: 'hard' };
const deal = (settings, seed) => ({ game: 'calculete', version: 1, settings, seed });
const stored = (id, settings, { origin = 'fresh', source, ...fields } = {}) => ({
  log: { ...newLog(deal(settings, id), origin), id, ...fields },
  source,
});
const GAMES = [
  stored('race', { level: 'easy' }, { game: 'math-race' }),
  stored('from a newer app', EASY, { version: 9 }),
  stored('damaged', EASY, { inputs: [[5, 0, 99]] }),
  stored('dare', EASY, { origin: 'challenge', source: 'code' }),
  stored('framed', HARD, { source: 'page-a' }),
  stored('released', EASY),
];

test.each([
  ['a plain address offers the newest game that can go on', {}, 'dare'],
  ['an id picks its game', { id: 'released', settings: HARD }, 'released'],
  ['an id that is gone says nothing', { id: 'gone' }, 'dare'],
  ['a link offers only an ordinary game with its settings', { settings: EASY }, 'released'],
  ['a challenge offers its own deal', { deal: deal(EASY, 'dare') }, 'dare'],
  ['a challenge offers no other', { deal: deal(HARD, 'dare'), id: 'dare' }, undefined],
  [
    'a challenge offers no other version',
    { deal: { ...deal(EASY, 'dare'), version: FUTURE_VERSION } },
    undefined,
  ],
  ['an embed offers what was begun in it', { embed: 'page-a', settings: EASY }, 'framed'],
  ['an embed leaves another page’s game alone', { embed: 'page-b', settings: HARD }, undefined],
  ['an embed knows an older log by its settings', { embed: 'page-b', settings: EASY }, 'released'],
])('%s', (_, asked, id) => {
  expect(gameToOffer(game, GAMES, asked)?.log.id).toBe(id);
});
