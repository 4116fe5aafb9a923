import fc from 'fast-check';
import { parse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { calculeteRecord, playedRecord } from '../../testing/records';
import { SAMPLES } from '../../testing/samples';
import { range, stream } from '../engine/random';
import { oldestRulesFor } from '../engine/versions';
import { quizBot } from '../games/shared/rules/quiz-bot';
import { calculete } from '../games/calculete/rules/v1';
import { dailyDeal } from '../games/daily';
import { raceBot } from '../games/math-race/rules/bot';
import { mathRace } from '../games/math-race/rules/v1';
import { astronautBot } from '../games/numbernauts/rules/bot';
import { numbernauts } from '../games/numbernauts/rules/v1';
import { ALL_RULES, rulesFor } from '../games/rules';
import { encode } from '../play/sharing/code';
import { challengeLink } from '../play/sharing/link';
import { findCode } from './find-code';
import { openCode } from './open';

const PAGE = 'https://pocketwits.example.org/challenge';
const open = (text) => openCode(findCode(text), '2026-12-25');
const record = calculeteRecord('friend');
const link = challengeLink(PAGE, record, 'Émile');

test.each(ALL_RULES)('a link holds a whole game of version $version of $id', (rules) => {
  const { id, version } = rules;
  const versions = ALL_RULES.filter((each) => each.id === id);
  const samples = SAMPLES[id].settings.filter(
    (each) => oldestRulesFor(versions, each) === rules && rules.seats(each) === 1,
  );
  expect(samples).not.toEqual([]);
  for (const settings of samples) {
    const played = playedRecord(rules, settings, 'abc123def456', [SAMPLES[id].bot()]);
    expect(open(challengeLink(PAGE, played, '李明'))).toMatchObject({
      deal: { game: id, version, settings, seed: 'abc123def456' },
      sender: { name: '李明', outcome: played.result, log: { inputs: played.inputs } },
    });
  }
});

describe('a game of about 60 answers fits 400 characters', () => {
  const custom = {
    mode: 'custom',
    level: 'hard',
    operators: ['+', '÷'],
    rightPoints: 17,
    wrongPoints: 99,
    timed: false,
    questions: 60,
  };
  test.each([
    [calculete, { mode: 'classic', level: 'hard' }, quizBot(700, 100)],
    [calculete, custom, quizBot(9000, 70)],
    [mathRace, { level: 'hard' }, raceBot(950, 95)],
  ])('%#', (rules, settings, bot) => {
    const played = playedRecord(rules, settings, 'abc123def456', [bot]);
    expect(played.inputs.length).toBeGreaterThanOrEqual(60);
    expect(challengeLink(PAGE, played, 'Maximiliane-Ørsted 9').length).toBeLessThanOrEqual(400);
  });
});

test('a game too long for 1,500 characters travels without its ghost', () => {
  const long = playedRecord(numbernauts, { mode: 'classic' }, 'long', [astronautBot(900, 100)]);
  const short = challengeLink(PAGE, long, 'Ada');
  expect(short.length).toBeLessThan(300);
  expect(open(short).sender).toEqual({
    name: 'Ada',
    outcome: { score: long.result.score, stats: long.result.stats },
  });
});

test.each([
  `${link}.`,
  `${link}?utm_source=chat`,
  `${link}&fbclid=abc`,
  link.replace('#', '?fbclid=abc#'),
  link.replace('#', '%23'),
  `Beat this #1 score (${link})!`,
  ` ${link.split('#')[1]}\n`,
])('opens after a messenger made it %s', (text) => {
  expect(open(text).sender.outcome.score).toBe(record.result.score);
});

test('any cut, and any changed character, is reported as damage', () => {
  const code = findCode(link);
  const changed = (at) => code.slice(0, at) + (code[at] === 'x' ? 'y' : 'x') + code.slice(at + 1);
  const broken = range(0, code.length - 1).flatMap((at) => [code.slice(0, at), changed(at)]);
  expect(new Set(broken.map(open))).toEqual(new Set(['damaged']));
});

const withChecksum = (body) =>
  body +
  stream(body, 'checksum')
    .int(0, 36 ** 5 - 1)
    .toString(36)
    .padStart(5, '0');

test('a newer format, newer rules or an unknown game is reported as newer', () => {
  expect(open(withChecksum('2anything'))).toBe('newer');
  expect(open(encode({ deal: { ...record, version: 9 }, name: '' }))).toBe('newer');
  expect(open(encode({ deal: { ...record, game: 'chess' }, name: '' }))).toBe('newer');
});

test('a well-formed code with impossible contents is damaged', () => {
  const codes = [
    encode({ deal: { ...record, settings: { mode: 'classic', level: 'silly' } }, name: '' }),
    encode({
      deal: record,
      name: '',
      log: {
        duration: 60_000,
        inputs: [
          [1, 0, 0],
          [2, 0, 0],
        ],
      },
    }),
    encode({ deal: record, name: '', log: { duration: 9e9, inputs: [] } }),
    encode({ deal: record, name: 'x'.repeat(500_000) }),
    withChecksum(`1${'A'.repeat(100_000)}`),
  ];
  expect(codes.map(open)).toEqual(Array(5).fill('damaged'));
  fc.assert(
    fc.property(
      fc.stringMatching(/^[\w-]{0,300}$/),
      (noise) => open(withChecksum(`1${noise}`)) === 'damaged',
    ),
    { seed: 7 },
  );
});

test('a link of format 1 still opens', () => {
  expect(
    open(
      '1ACaLxhUsUOPQwgVoUVpRZmoeKIoPd-ZmAqNJJ9oMGC9gl0THxsYCANjhOoHk50cdjzTlzwNMnboy7OCkJfZS2Adaeji',
    ).sender,
  ).toMatchObject({ name: 'Émile', outcome: { score: 11 } });
});

test('the daily game follows from the date alone, and its rules accept it', () => {
  expect(open(`${PAGE}#daily`)).toEqual({
    origin: 'daily',
    deal: {
      game: 'calculete',
      version: 1,
      settings: { mode: 'classic', level: 'medium' },
      seed: 'daily-2026-12-25',
    },
  });
  for (const deal of range(10, 28).map((day) => dailyDeal(`2027-02-${day}`))) {
    expect(parse(rulesFor(deal).settings, deal.settings)).toEqual(deal.settings);
  }
});
