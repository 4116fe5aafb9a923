import fc from 'fast-check';
import { safeParse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { playedRecord } from '../../testing/records';
import { SAMPLES } from '../../testing/samples';
import { Match } from '../engine/match';
import { newLog } from '../engine/new-log';
import { range } from '../engine/random';
import { replay } from '../engine/replay';
import { sameJson } from '../engine/same-json';
import { standingOf } from '../engine/standing';
import { verify } from '../engine/verify';
import { ALL_INFOS } from './catalog';
import { ALL_RULES } from './rules';

const roundTrip = (value) => JSON.parse(JSON.stringify(value));
const seeds = fc.stringMatching(/^[a-z0-9]{12}$/);
const RUNS = { seed: 2026, numRuns: 8 };

function freeze(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

describe.each(ALL_RULES.map((rules) => ({ id: rules.id, rules })))('$id', ({ id, rules }) => {
  const { settings: allSettings, bot } = SAMPLES[id];
  const play = (settings, seed) =>
    playedRecord(rules, settings, seed, range(1, rules.seats(settings)).map(bot));

  // An old version cannot play the samples of a later one.
  const playable = allSettings.filter((each) => {
    const { success, output } = safeParse(rules.settings, each);
    return success && sameJson(output, each);
  });

  describe.each(playable)('%j', (settings) => {
    test('a played game verifies after a JSON round trip, and not with another score', () => {
      fc.assert(
        fc.property(seeds, (seed) => {
          const record = roundTrip(play(settings, seed));
          expect(record.ending).toBe('finished');
          expect(verify(record, ALL_RULES)).toMatchObject({ ok: true });
          expect(Number.isSafeInteger(standingOf(rules, record).key ?? 0)).toBe(true);
          record.result.score += 1;
          expect(verify(record, ALL_RULES)).toMatchObject({ ok: false, fault: 'replay' });
        }),
        RUNS,
      );
    });

    test('a game resumed at any moment, from its state as JSON, ends the same', () => {
      fc.assert(
        fc.property(seeds, fc.nat(), (seed, moment) => {
          const record = play(settings, seed);
          const duration = moment % record.duration;
          const before = record.inputs.filter(([at]) => at <= duration);
          const match = replay(rules, { ...record, inputs: before, duration });
          match.state = roundTrip(match.state);
          for (const [at, seat, input] of record.inputs.slice(before.length)) {
            freeze(match.state);
            expect(match.play(input, seat, at)).toBe(true);
          }
          match.advance(record.duration);
          expect(match.result(0)).toEqual(record.result);
        }),
        RUNS,
      );
    });

    test('mashing every key, and stopping at any moment, still gives a record that verifies', () => {
      const known = play(settings, 'keys').inputs.map(([, , input]) => input);
      const words = ['skip', 'next', 'up', 'down', 'left', 'right', 'side', ''];
      const input = fc.oneof(fc.constantFrom(...known, ...words), fc.integer({ min: -2, max: 35 }));
      const presses = fc.array(fc.tuple(fc.nat(700), fc.nat(1), input), {
        minLength: 40,
        maxLength: 150,
      });
      fc.assert(
        fc.property(seeds, presses, (seed, mashed) => {
          const match = new Match(rules, settings, seed);
          let at = 0;
          for (const [wait, seat, key] of mashed) match.play(key, seat, (at += wait));
          const log = newLog({ game: id, version: rules.version, settings, seed }, 'fresh');
          expect(verify(roundTrip(match.record(log)), ALL_RULES)).toMatchObject({ ok: true });
          expect(roundTrip(match.view(0))).toEqual(match.view(0));
          expect(JSON.stringify(match.view(0))).not.toContain(seed);
        }),
        RUNS,
      );
    });

    test('its info lists its leaderboard and can word its result', () => {
      const info = ALL_INFOS.find((each) => each.id === id);
      const { value, unit } = info.format(play(settings, 'words').result);
      expect([null, ...info.boards.map((board) => board.id)]).toContain(
        rules.category(settings).board,
      );
      expect(`${info.describe(settings)} ${value} ${unit}`).not.toMatch(/undefined|NaN/);
    });
  });
});
