import { expect, test } from 'vitest';
import { Match } from '../../../engine/match';
import type { Predictor } from '../../live-game';
import { liveNumbernauts } from './live';
import { numbernauts, type NumbernautsView } from './v1';
import type { NumbernautsInput } from './state';

function versus() {
  const server = new Match(numbernauts, { mode: 'versus', rival: 'friend' }, 'seed');
  const predictor = liveNumbernauts.predictor?.() as Predictor<NumbernautsView, NumbernautsInput>;
  return { server, predictor, first: server.view(0) };
}

test('the own astronaut walks at once, at the usual pace, and collects nothing', () => {
  const { predictor, first } = versus();
  for (const input of ['right', 'collect', 'down'] as const) predictor.expect(first, input, 1000);
  const shown = [1000, 1119, 1120].map((now) => predictor.show(first, now, false).view);
  expect(shown.map(({ astronauts }) => astronauts[0].cell)).toEqual([13, 13, 19]);
  expect(shown[2].cells).toEqual(first.cells);
  expect(shown[2].astronauts[1]).toEqual(first.astronauts[1]);
});

test('a late view never pulls the astronaut back, and the server has the last word', () => {
  const { server, predictor, first } = versus();
  predictor.expect(first, 15, 0);
  server.play(15, 0, 300);
  const cellAt = (now: number) => predictor.show(server.view(0), now, true).view.astronauts[0].cell;
  expect([server.view(0).astronauts[0].cell, cellAt(600)]).toEqual([13, 15]);
  server.play(0, 0, 310);
  server.advance(2000);
  expect(cellAt(2000)).toBe(0);
});
