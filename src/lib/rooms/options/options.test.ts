import { parse } from 'valibot';
import { expect, test } from 'vitest';
import { Match } from '../../engine/match';
import { sameJson } from '../../engine/same-json';
import { raceOptions } from '../../games/math-race/rules/room-levels';
import { liveTextFor } from '../../games/live-texts';
import { stageById } from '../../games/shared/rules/path';
import type { RoomPlayer } from '../../protocol/rooms-events';
import { NO_OPTIONS } from '../../protocol/rooms-options';
import type { RoomResult } from '../../protocol/rooms-result';
import { newLearner } from '../../stats/learn/learner';
import { leadersOf } from '../../stats/room-standings';
import { verdictOn } from '../results/verdict';
import { levelFor } from './level';
import { rivalsWithOptions } from './rivals';

const playersWith = (...scores: number[]) =>
  scores.map((score, seat) => ({
    ...({ username: 'ABCDEF'[seat], score, team: seat % 2, connected: true } as RoomPlayer),
    place: 1 + scores.filter((other) => other > score).length,
    figures: {},
  }));

test.each([
  [undefined, undefined],
  ['add-to-5', 'add-10'],
  ['take-from-5', 'add-20'],
  ['times-2', 'add-take'],
  ['times-4', 'first-tables'],
  ['times-7', 'more-tables'],
  ['share-2', 'all-tables'],
  ['share-7', 'medium'],
  ['squares', 'hard'],
])('a learner placed at %s races at %s', (stage, level) => {
  const place = stageById(stage ?? '')?.index ?? null;
  expect(levelFor({ ...newLearner(), place }, raceOptions.levels)).toBe(level);
});

test.each(raceOptions.levels)('$id has a label, and lasts as long as the room says', ({ id }) => {
  expect(liveTextFor('math-race').levelLabels).toHaveProperty([id]);
  for (const minutes of [1, 2, 3]) {
    const { rules, settings } = raceOptions.deal({}, { minutes, fair: true }, id);
    // `verify` refuses settings that a schema would change.
    expect(sameJson(parse(rules.settings, settings), settings)).toBe(true);
    expect(new Match(rules, settings, 'seed').wakesAt).toBe(minutes * 60_000);
  }
});

test.each([
  [[10, 50, 40, 30, 20], 'BCD'],
  [[30, 20, 10], 'AB'],
  [[10, 20], 'B'],
  [[30, 10, 10], 'A'],
  [[40, 30, 20, 20, 10], 'ABCD'],
  [[20, 20], 'AB'],
  [[0, 0], ''],
])('the podium of %j is %j, with nobody who is last', (scores, names) => {
  expect(
    leadersOf(playersWith(...scores))
      .map(({ username }) => username)
      .join(''),
  ).toBe(names);
});

test.each([
  ['each', 'Screen', ['B 50', 'C 40', 'D 30']],
  ['each', 'A', ['B 50']],
  ['teams', 'Screen', ['Green team 70', 'Blue team 120']],
  ['teams', 'A', []],
  ['together', 'Screen', ['Everyone 150']],
] as const)('with sides %s, the road of %s shows %j', (sides, me, cars) => {
  const rivals = rivalsWithOptions(playersWith(10, 50, 40, 30, 20), me, { ...NO_OPTIONS, sides });
  expect(rivals.map(({ name, score }) => `${name} ${score}`)).toEqual(cars);
});

const teams = (...scores: number[]) => ({
  teams: scores.map((score, team) => ({ team, score, size: 2 })),
});

test.each([
  [{}, '{name} wins'],
  [teams(40, 30), 'Your team wins!'],
  [teams(30, 40), 'Blue team wins'],
  [teams(30, 30), 'A draw'],
  [teams(30, 30, 10), '2 teams share first place'],
  [{ together: { score: 100, target: 100 } }, 'You did it together!'],
  [{ together: { score: 90, target: 100 } }, 'Not there yet'],
])('with %j, the last player reads %j and no place', (more, text) => {
  const result = { players: playersWith(10, 40, 30, 20), options: NO_OPTIONS, ...more };
  expect(verdictOn({ result: result as unknown as RoomResult, name: 'A' }).text).toBe(text);
});
