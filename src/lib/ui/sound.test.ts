import { expect, test, vi } from 'vitest';
import { playEffect, wakeAudio } from './sound';

test('a run of right answers climbs an octave, through key presses, until a wrong one', () => {
  let cents;
  class Node {
    gain = { setValueAtTime() {}, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {} };
    state = 'running';
    constructor(_context, options) {
      cents = options?.detune ?? cents;
    }
    connect = () => this;
    start() {}
    stop() {}
  }
  for (const name of ['AudioContext', 'OscillatorNode', 'GainNode']) vi.stubGlobal(name, Node);
  vi.stubGlobal('navigator', {});
  wakeAudio();
  function answerRightly() {
    playEffect('tap');
    playEffect('right');
    return cents;
  }

  const run = Array.from({ length: 9 }, answerRightly);
  expect(run).toEqual([0, 200, 400, 500, 700, 900, 1100, 1200, 1200]);
  playEffect('wrong');
  expect(answerRightly()).toBe(0);
  vi.unstubAllGlobals();
});
