import { expect, test } from 'vitest';
import { calculeteRecord, playedRecord } from '../../../testing/records';
import { TestClock } from '../../../testing/rooms-clock';
import { addFutureVersion, FUTURE_VERSION, futureRace } from '../../../testing/future-version';
import type { GameRecord } from '../../engine/record';
import { replay } from '../../engine/replay';
import type { Rules } from '../../engine/rules';
import { raceBot } from '../../games/math-race/rules/bot';
import { mathRace } from '../../games/math-race/rules/v1';
import { ReplaySession } from './replay-session.svelte';

function watch(record: GameRecord) {
  const clock = new TestClock();
  const session = new ReplaySession(
    record,
    (seat) => ({ name: `Seat ${seat}`, picture: '' }),
    clock,
  );
  return { session, clock };
}

test.each<[number, Rules]>([
  [1, mathRace],
  [FUTURE_VERSION, futureRace],
])(
  'with a new version released, a record of version %i replays under its own rules',
  (_, rules) => {
    addFutureVersion();
    const record = playedRecord(rules, { level: 'easy' }, 'seed', [raceBot(2000, 95)]);
    const { session, clock } = watch(record);
    clock.skip(record.duration);
    expect(record.result.score).toBeGreaterThan(10);
    expect(session.view).toMatchObject({ score: record.result.score });
    expect(session.view).toEqual(replay(rules, record)?.view(0));
  },
);

test('a record of a version that this app lacks is not played under another', () => {
  const record = playedRecord(futureRace, { level: 'easy' }, 'seed', [raceBot(2000, 95)]);
  expect(() => watch(record)).toThrow(`No version ${FUTURE_VERSION} of math-race`);
});

test('an input shows at its own moment, and the replay ends with the record', () => {
  const record = calculeteRecord('seed');
  const [[firstInputAt]] = record.inputs;
  const { session, clock } = watch(record);
  const opening = session.view;
  expect(session.players).toEqual([{ name: 'Seat 0', picture: '' }]);

  clock.skip(firstInputAt - 1);
  expect(session.view).toEqual(opening);
  clock.skip(1);
  expect(session.view).not.toEqual(opening);
  expect([session.phase, session.now]).toEqual(['playing', firstInputAt]);

  clock.skip(record.duration);
  expect([session.phase, session.now, clock.pending]).toEqual(['over', record.duration, 0]);
});

test('a replay that is stopped leaves no timer behind', () => {
  const { session, clock } = watch(calculeteRecord('seed'));
  expect(clock.pending).toBe(1);
  session.stop();
  expect(clock.pending).toBe(0);
});

test('a paused replay stands still with its board in view, and goes on from there', () => {
  const { session, clock } = watch(calculeteRecord('seed'));
  clock.skip(1234);
  session.toggle();
  clock.skip(9000);
  expect([session.phase, session.now, clock.pending]).toEqual(['playing', 1234, 0]);
  session.toggle();
  clock.skip(500);
  expect(session.clock()).toBe(1734);
});

test('at double speed, the rest of a replay takes half the time', () => {
  const { session, clock } = watch(calculeteRecord('seed'));
  clock.skip(20_000);
  session.setSpeed(2);
  clock.skip(19_999);
  expect([session.phase, session.clock()]).toEqual(['playing', 59_998]);
  clock.skip(1);
  expect(session.phase).toBe('over');
});

test('seeking either way shows the game as it stood then, and stays within it', () => {
  const record = calculeteRecord('seed');
  const straight = watch(record);
  straight.clock.skip(12_000);
  const { session, clock } = watch(record);

  session.seek(99_000);
  expect([session.phase, session.now, clock.pending]).toEqual(['over', 60_000, 0]);
  session.seek(12_000);
  expect([session.phase, clock.pending]).toEqual(['playing', 1]);
  expect(session.view).toEqual(straight.session.view);
  session.seek(-5000);
  expect(session.view).toMatchObject({ number: 1, score: 0 });
});

test('a replay that has ended plays again from the start', () => {
  const { session, clock } = watch(calculeteRecord('seed'));
  session.toggle();
  session.seek(60_000);
  session.toggle();
  clock.skip(300);
  expect([session.phase, session.clock()]).toEqual(['playing', 300]);
});
