import { describe, expect, test } from 'vitest';
import { autoplay } from '../../../engine/autoplay';
import { Match } from '../../../engine/match';
import { range } from '../../../engine/random';
import { astronautBot } from './bot';
import { numbernauts } from './v1';
import type { NumbernautsInput, FirstSettings, State } from './state';

const VERSUS = { mode: 'versus', rival: 'friend' } as const;

/** Multiples of 2, on a board where each cell holds its own index: the even cells fit. */
function mission(settings: FirstSettings = { mode: 'classic' }, change: Partial<State> = {}) {
  const match = new Match(numbernauts, settings, 'mission');
  match.state = { ...match.state, criterion: 0, cells: range(0, 29), ...change };
  const ask = (inputs: NumbernautsInput[], seat = 0) =>
    inputs.map((input) => match.play(input, seat, match.at));
  const wait = (time: number) => match.advance(match.at + time);
  function take(cells: number[], seat = 0) {
    for (const cell of cells) {
      ask([cell, 'collect'], seat);
      wait(1500);
    }
  }
  return { match, ask, wait, take, astronaut: (seat = 0) => match.view(seat).astronauts[seat] };
}

const EVEN = range(0, 14).map((half) => 2 * half);

describe('walking', () => {
  test.each<[string, NumbernautsInput[]]>([
    ['a tap', [23]],
    ['four keys at once', ['right', 'right', 'right', 'down']],
  ])('%s takes 120 ms a cell', (_, inputs) => {
    const { ask, wait, astronaut } = mission();
    ask(inputs);
    const trail = [0, 119, 1, 120, 120].map((time) => (wait(time), astronaut().cell));
    expect(trail).toEqual([15, 15, 16, 17, 23]);
  });

  test('the edge stops the astronaut', () => {
    expect(mission().ask(['left', 'left', 'left'])).toEqual([true, true, false]);
  });

  test('a collection asked for on the way happens on arrival, even if a new goal follows', () => {
    const { match, ask, wait, astronaut } = mission();
    ask([0, 'collect', 29]);
    wait(5000);
    expect(match.result(0).rounds.map(({ given }) => given)).toEqual([0]);
    expect(astronaut().cell).toBe(29);
  });
});

describe('a run', () => {
  test('a right number gives 10 points and empties its cell, once', () => {
    const { match, ask } = mission();
    expect(ask(['collect', 'collect'])).toEqual([true, false]);
    expect([match.result(0).score, match.view(0).cells[14]]).toEqual([10, null]);
  });

  test('a wrong number empties its cell and costs a life, and the third ends the game', () => {
    const { match, take, astronaut } = mission();
    take([1, 3]);
    expect([match.view(0).cells[1], astronaut().lives, match.isOver]).toEqual([null, 1, false]);
    take([5]);
    expect([match.result(0).score, match.isOver]).toEqual([0, true]);
  });

  test('fifteen wait for the next level, and lives last for the whole run', () => {
    const { match, ask, take, astronaut } = mission();
    expect(ask(['next'])).toEqual([false]);
    take([1, ...EVEN]);
    expect(match.view(0).cleared).toBe(true);
    expect(ask(['up', 'next'])).toEqual([false, true]);
    expect(match.view(0)).toMatchObject({ level: 2, criterion: 1, found: 0, aliens: [] });
    expect([astronaut().lives, match.result(0).score]).toEqual([2, 150]);
  });

  test('a perfect player reaches every level, and then they go round again', () => {
    const deal = { settings: { mode: 'classic' } as const, seed: 'perfect' };
    const { rounds, stats } = autoplay(numbernauts, deal, [astronautBot(100, 100)], 400_000).result(
      0,
    );
    expect(new Set(rounds.map(({ subject }) => subject)).size).toBe(38);
    expect(rounds[38 * 15].subject).toBe('Multiples of 2');
    expect(stats.lives).toBe(3);
  });

  test('practice stays with its criterion, and has no board', () => {
    const settings = { mode: 'practice', criterion: 11 } as const;
    const match = autoplay(numbernauts, { settings, seed: 'a' }, [astronautBot(100, 100)], 30_000);
    expect(match.view(0).level).toBeGreaterThan(2);
    expect(new Set(match.result(0).rounds.map((round) => round.subject))).toEqual(
      new Set(['Multiples of 7']),
    );
    expect(numbernauts.category(settings).board).toBeNull();
  });
});

describe('arcade', () => {
  const alienOn = (cell: number, landed: boolean) => ({
    aliens: [{ cell, landed, movesAt: 10_000, moves: 0 }],
  });

  test('an alien is announced for 2.5 s, lands where it said, and roams a cell at a time', () => {
    for (const seed of range(1, 20)) {
      const match = new Match(numbernauts, { mode: 'arcade' }, `seed-${seed}`);
      const alienAt = (at: number) => (match.advance(at), match.view(0).aliens[0]);
      const [announced, landed, moved] = [2499, 2500, 3860].map(alienAt);
      expect([announced.landed, landed.landed, landed.cell]).toEqual([false, true, announced.cell]);
      expect([1, 6]).toContain(Math.abs(moved.cell - landed.cell));
    }
  });

  test('an announced alien is harmless until it lands', () => {
    const { ask, wait, astronaut } = mission({ mode: 'arcade' }, alienOn(15, false));
    ask(['right']);
    wait(9999);
    expect(astronaut().lives).toBe(3);
    wait(1);
    expect(astronaut().lives).toBe(2);
  });

  test('contact costs a life and stops the walk, and then the astronaut is safe for 2 s', () => {
    const { ask, wait, astronaut } = mission({ mode: 'arcade' }, alienOn(15, true));
    ask([17]);
    wait(1000);
    expect(astronaut()).toMatchObject({ cell: 15, lives: 2 });
    ask(['left', 'right', 'left']);
    wait(1000);
    expect(astronaut().lives).toBe(2);
    ask(['right']);
    expect(astronaut().lives).toBe(1);
  });
});

describe('head to head', () => {
  test('it ends at 15 between the two', () => {
    const { match, take } = mission(VERSUS);
    take(EVEN.slice(0, 9), 0);
    take(EVEN.slice(9), 1);
    expect(match.isOver).toBe(true);
    expect(match.result(1)).toMatchObject({ score: 60, stats: { rivalScore: 90 } });
  });

  test.each([
    [0, 1],
    [1, 0],
  ])('on one number, seat %i asks first and wins, and seat %i loses nothing', (first, second) => {
    const { ask, wait, astronaut } = mission(VERSUS);
    for (const seat of [0, 1]) ask([14], seat);
    wait(1000);
    for (const seat of [first, second]) ask(['collect'], seat);
    expect(astronaut(first)).toMatchObject({ cell: 14, collected: 1, lives: 3 });
    expect(astronaut(second)).toMatchObject({ cell: 14, collected: 0, lives: 3 });
  });

  test('of two who arrive in the same millisecond, the one who asked first wins', () => {
    const { ask, wait, astronaut } = mission(VERSUS);
    ask([20, 'collect'], 1);
    wait(120);
    ask([20, 'collect'], 0);
    wait(1000);
    expect([astronaut(0).collected, astronaut(1).collected]).toEqual([0, 1]);
  });

  test('a player with no lives is out while the other plays on, until both are', () => {
    const { match, ask, take } = mission(VERSUS);
    take([1, 3, 5], 0);
    expect([...ask(['down'], 0), ...ask(['down'], 1), match.isOver]).toEqual([false, true, false]);
    take([7, 9, 11], 1);
    expect(match.isOver).toBe(true);
  });

  test('two computers finish any level with 150 points between them', () => {
    const matches = range(1, 40).map((seed) =>
      autoplay(numbernauts, { settings: VERSUS, seed: `seed-${seed}` }, [
        astronautBot(900, 100),
        astronautBot(900, 100),
      ]),
    );
    expect(new Set(matches.map((m) => m.result(0).score + m.result(1).score))).toEqual(
      new Set([150]),
    );
    expect(new Set(matches.map((match) => match.view(0).criterion)).size).toBeGreaterThan(15);
  });
});
