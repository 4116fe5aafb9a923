import { describe, expect, test } from 'vitest';
import { playedRecord } from '../../testing/records';
import { autoplay } from '../engine/autoplay';
import { Match } from '../engine/match';
import { newLog } from '../engine/new-log';
import { range } from '../engine/random';
import { standingOf } from '../engine/standing';
import { answerTo } from './shared/rules/problem';
import { quizBot } from './shared/rules/quiz-bot';
import { calculete } from './calculete/rules/v1';
import { memoryBot } from './cognizance/rules/bot';
import { chanceOfClearing } from './cognizance/rules/luck';
import { cognizance } from './cognizance/rules/v1';
import { raceBot } from './math-race/rules/bot';
import { mathRace } from './math-race/rules/v1';
import { astronautBot } from './numbernauts/rules/bot';
import { numbernauts } from './numbernauts/rules/v1';
import { practice } from './practice/rules/v1';
import { nBackBot } from './smartipants/rules/bot';
import { smartipants } from './smartipants/rules/v1';

/** How long a quiz shows a right answer before its next question. */
const FEEDBACK = 250;
const DUAL = { mode: 'standard', cues: ['colour', 'audio'], n: 4, variable: false, roundMs: 3000 };

function standingAfter(rules, settings, seed, bot, origin = 'fresh') {
  const deal = { game: rules.id, version: rules.version, settings, seed };
  const match = autoplay(rules, deal, [bot], 90_000);
  return standingOf(rules, match.record(newLog(deal, origin), 'stopped'));
}

/** Presses `reaction` ms into each round. */
function reacting(reaction) {
  const bot = nBackBot(100);
  return (view, now, random) => {
    const move = bot(view, now, random);
    return move.rest > 20 ? { ...move, rest: view.endsAt - now + reaction } : move;
  };
}

/** Collects a number every `pace` ms, its walk included. */
function sweeping(pace) {
  const bot = astronautBot(0, 100);
  let dueAt = 0;
  return (view, now, random) => {
    const move = bot(view, now, random);
    if (move.input === 'next') dueAt = now;
    if (move.input === 'next' || move.input === 'collect') return move;
    dueAt += pace;
    return { ...move, rest: Math.max(move.rest - 119, dueAt - now) };
  };
}

describe.each([
  ['Calculete', calculete, { mode: 'bonus', level: 'easy' }, () => quizBot(333 + FEEDBACK, 98)],
  [
    'Practice',
    practice,
    { mode: 'weak', timed: true, facts: [] },
    () => quizBot(333 + FEEDBACK, 98),
  ],
  ['Math Race', mathRace, { level: 'easy' }, () => raceBot(333, 98)],
  ['Numbernauts', numbernauts, { mode: 'classic' }, () => sweeping(333)],
  ['Cognizance, hard', cognizance, { size: 'hard' }, () => memoryBot(167)],
  ['Cognizance, basic', cognizance, { size: 'basic' }, () => memoryBot(167)],
  ['Smartipants', smartipants, DUAL, () => reacting(250)],
])('%s', (_name, rules, settings, bot) => {
  test('trips no check at three answers a second, or its equal', () => {
    const verdicts = range(1, 25).map((n) => standingAfter(rules, settings, `s${n}`, bot()));
    expect(new Set(verdicts.map(({ implausible }) => implausible))).toEqual(new Set([null]));
  });
});

test.each([
  [[0, 300, 300], 'too-fast'],
  [[0, 0, 600, 600, 600], 'too-fast'],
  [[...Array(10).fill(120), ...Array(20).fill(900)], 'too-fast'],
  [[0, 300], 'quick-median'],
  [[50, ...Array(9).fill(700)], null],
])('Math Race answers that take %j ms in turn are %s', (times, verdict) => {
  const deal = { game: 'math-race', version: 1, settings: { level: 'easy' }, seed: 's' };
  const match = new Match(mathRace, deal.settings, deal.seed);
  for (const index of range(0, 59)) {
    match.play(answerTo(match.view(0).question), 0, match.at + times[index % times.length]);
  }
  const record = match.record(newLog(deal, 'fresh'), 'stopped');
  expect(standingOf(mathRace, record).implausible).toBe(verdict);
});

test.each([
  ['Numbernauts with no time to read', numbernauts, { mode: 'classic' }, astronautBot(0, 100)],
  ['Smartipants pressed at each onset', smartipants, DUAL, reacting(0)],
  ['Cognizance at 20 cards a second', cognizance, { size: 'hard' }, memoryBot(50)],
])('%s is too fast, on a daily board too', (_name, rules, settings, bot) => {
  expect(standingAfter(rules, settings, 'daily-2026-01-01', bot, 'daily')).toMatchObject({
    implausible: 'too-fast',
    unrankedReason: 'too-fast',
  });
});

test.each([
  ['hard', 'too-lucky'],
  ['medium', 'too-lucky'],
  ['easy', null],
])('Cognizance %s with no miss, at a calm pace, is %s', (size, verdict) => {
  const { pictures } = cognizance.start({ size }, 's');
  const cards = [...pictures.keys()].sort((a, b) => pictures[a] - pictures[b]);
  const seer = () => ({ input: cards.shift(), rest: 800 });
  const standing = standingOf(cognizance, playedRecord(cognizance, { size }, 's', [seer]));
  expect(standing).toMatchObject({ implausible: verdict, topFive: `cognizance/${size}` });
});

test('the chance of clearing a board is what a perfect memory meets in play', () => {
  expect(chanceOfClearing(3, 0)).toBeCloseTo(1 / 15, 10);
  const tries = range(1, 2000).map(
    (n) => playedRecord(cognizance, { size: 'easy' }, `s${n}`, [memoryBot(500)]).result.score,
  );
  for (const misses of [2, 3, 4]) {
    const share = tries.filter((count) => count <= 6 + misses).length / tries.length;
    expect(Math.abs(chanceOfClearing(6, misses) - share)).toBeLessThan(0.03);
  }
});
