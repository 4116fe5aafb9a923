import { expect, test } from 'vitest';
import { TestClock } from '../../../testing/rooms-clock';
import { Match } from '../../engine/match';
import { newLog } from '../../engine/new-log';
import { mathRace } from '../../games/math-race/rules/v1';
import { rulesFor } from '../../games/rules';
import { answerTo } from '../../games/shared/rules/problem';
import { LocalSession } from './local-session.svelte';

function start(countdownFrom?: number) {
  const deal = { game: 'math-race', version: 1, settings: { level: 'easy' }, seed: 'seed' };
  const [clock, saved, ended] = [new TestClock(), [], []];
  const session = new LocalSession({
    match: new Match(mathRace, deal.settings, deal.seed),
    log: newLog(deal, 'fresh'),
    clock,
    countdown: true,
    players: [],
    onprogress: (log) => saved.push(log),
    onend: (record) => ended.push(record),
  });
  session.resume(countdownFrom);
  const answer = () => session.send(answerTo(session.view.question));
  return { session, clock, saved, ended, answer };
}

test('no input counts in the three seconds of the countdown', () => {
  const { session, clock, answer } = start();
  clock.skip(2999);
  answer();
  expect([session.phase, session.log.inputs]).toEqual(['countdown', []]);
  clock.skip(1);
  answer();
  expect([session.phase, session.result.score]).toEqual(['playing', 10]);
});

test('a countdown that began earlier goes on, and one that ran out has a last second', () => {
  expect(start(-1200).session.now).toBe(-1800);
  expect(start(-9000).session.now).toBe(-1000);
});

test('a round is drawn in the frame of its time, before the timer, and no input is logged earlier', () => {
  const settings = { mode: 'standard', cues: ['position'], n: 1, variable: false, roundMs: 3000 };
  const deal = { game: 'smartipants', version: 1, settings, seed: 'seed' };
  const clock = new TestClock();
  clock.inFrameAfter = (delay, call) => clock.after(delay - 10, call);
  const session = new LocalSession({
    match: new Match(rulesFor(deal), settings, deal.seed),
    log: newLog(deal, 'fresh'),
    clock,
    countdown: true,
    keepsToFrames: true,
    players: [],
    onprogress() {},
  });
  session.resume();
  clock.skip(5989);
  const firstRound = session.view;
  clock.skip(1);
  expect(session.view).not.toEqual(firstRound);
  session.send('position');
  expect(session.log.inputs).toEqual([[3000, 0, 'position']]);
});

test('a pause stops the time and is logged, unless it came in the countdown', () => {
  const { session, clock } = start();
  session.pause();
  session.resume();
  clock.skip(5000);
  session.pause();
  clock.skip(600_000);
  session.resume();
  clock.skip(500);
  expect([session.now, session.log.pauses]).toEqual([2500, [2000]]);
});

test('an input is saved just after it is drawn, and the time once a second', () => {
  const { clock, saved, answer } = start();
  clock.skip(3250);
  answer();
  expect(saved).toEqual([]);
  clock.skip(2100);
  expect(saved.map(({ duration }) => duration)).toEqual([300, 1300, 2300]);
});

test('the game ends once, on the rules’ time, and leaves no timer behind', () => {
  const { session, clock, ended } = start();
  clock.skip(100_000);
  session.end();
  expect(ended).toMatchObject([{ ending: 'finished', duration: 60_000 }]);
  expect(clock.pending).toBe(0);
});
