import { describe, expect, test } from 'vitest';
import { playedRecord } from '../../../../testing/records';
import { autoplay } from '../../../engine/autoplay';
import { Match } from '../../../engine/match';
import { newLog } from '../../../engine/new-log';
import { range } from '../../../engine/random';
import { standingOf } from '../../../engine/standing';
import { nBackBot } from './bot';
import { cueSets, silentCues, type Cue } from './cues';
import { dPrime } from './d-prime';
import { smartipants } from './v1';
import { countsOf } from './scoring';
import { drawTrials, type Trial } from './sequence';
import type { SmartipantsSettings } from './settings';

function standard(
  n: number,
  cues: Cue[] = ['colour', 'audio'],
  variable = false,
): SmartipantsSettings {
  return { mode: 'standard', cues, n, variable, roundMs: 3000 };
}

function practice(rounds: number, lures: number): SmartipantsSettings {
  return {
    mode: 'practice',
    cues: ['position'],
    n: 3,
    variable: false,
    rounds,
    paceMs: 1000,
    lures,
  };
}

const EVERY_SETTING = range(1, 20).flatMap((n) =>
  cueSets().flatMap((cues) => [standard(n, cues), standard(n, cues, true)]),
);

/** The scored rounds whose stimulus is the one `offset` rounds beyond their own n back. */
function repeats(trials: Trial[], cue: Cue, offset = 0) {
  return range(0, trials.length - 1).filter((round) => {
    const { back, stimuli } = trials[round];
    return back !== null && stimuli[cue] === trials[round - back - offset]?.stimuli[cue];
  });
}

describe('the sequence', () => {
  test('every n, set of cues and variable setting has n + 20 rounds and 6 matches a cue', () => {
    expect(EVERY_SETTING).toHaveLength(20 * 31 * 2);
    const faults = EVERY_SETTING.flatMap((settings, index) =>
      range(1, 4).flatMap((attempt) => {
        const trials = drawTrials(settings, `${index}-${attempt}`);
        const fits =
          trials.length === settings.n + 20 &&
          trials.findIndex(({ back }) => back !== null) === settings.n &&
          settings.cues.every((cue) => repeats(trials, cue).length === 6);
        return fits ? [] : settings;
      }),
    );
    expect(faults).toEqual([]);
  });

  test('there are eight of each stimulus, and three sides', () => {
    const settings = standard(2, ['position', 'colour', 'image', 'audio', 'side']);
    const trials = range(1, 20).flatMap((seed) => drawTrials(settings, `${seed}`));
    const kinds = settings.cues.map((cue) =>
      [...new Set(trials.map(({ stimuli }) => stimuli[cue]))].sort(),
    );
    expect(kinds).toEqual([range(0, 7), range(0, 7), range(0, 7), range(0, 7), [0, 1, 2]]);
  });

  test('a match cannot be predicted from its round, or from another cue', () => {
    const games = range(1, 3000).map((seed) => drawTrials(standard(2), `${seed}`));
    const matches = games.map((trials) => [repeats(trials, 'colour'), repeats(trials, 'audio')]);
    for (const round of range(2, 21)) {
      const share = matches.filter(([colour]) => colour.includes(round)).length / games.length;
      expect(Math.abs(share - 0.3)).toBeLessThan(0.03);
    }
    const both = matches.flatMap(([colour, audio]) =>
      colour.filter((round) => audio.includes(round)),
    );
    expect(both.length / (6 * games.length)).toBeCloseTo(0.3, 1);
  });

  test('variable n uses every distance from 1 to n', () => {
    const backs = range(1, 10).flatMap((seed) =>
      drawTrials(standard(4, ['image'], true), `${seed}`)
        .slice(4)
        .map(({ back }) => back),
    );
    expect([...new Set(backs)].sort()).toEqual([1, 2, 3, 4]);
  });

  test('the share of lures is as chosen', () => {
    function lureShare(settings: SmartipantsSettings) {
      const [cue] = settings.cues;
      let [lures, nonMatches] = [0, 0];
      for (const seed of range(1, 100)) {
        const trials = drawTrials(settings, `${seed}`);
        const matches = repeats(trials, cue);
        const near = new Set([...repeats(trials, cue, 1), ...repeats(trials, cue, -1)]);
        lures += [...near].filter((round) => !matches.includes(round)).length;
        nonMatches += trials.length - settings.n - matches.length;
      }
      return lures / nonMatches;
    }
    expect(lureShare(practice(50, 0))).toBe(0);
    expect(lureShare(practice(50, 50))).toBeCloseTo(0.5, 1);
    expect(lureShare(standard(3))).toBeCloseTo(0.2, 1);
  });

  test('practice has the chosen rounds, and a number of matches that varies', () => {
    const games = range(1, 30).map((seed) => drawTrials(practice(200, 20), `${seed}`));
    expect(new Set(games.map(({ length }) => length))).toEqual(new Set([203]));
    expect(new Set(games.map((trials) => repeats(trials, 'position').length)).size).toBeGreaterThan(
      10,
    );
  });
});

describe('playing', () => {
  test('a perfect player gets 20 points a cue, and an idle one 14 points and 0%', () => {
    const faults = EVERY_SETTING.filter((settings, index) => {
      const deal = { settings, seed: `${index}` };
      const perfect = autoplay(smartipants, deal, [nBackBot(100)]).result(0);
      const idle = autoplay(smartipants, deal, []).result(0);
      const { length } = settings.cues;
      const got = [perfect.score, perfect.stats.accuracy, idle.score, idle.stats.accuracy];
      return got.join() !== [20 * length, 1000, 14 * length, 0].join();
    });
    expect(faults).toEqual([]);
  });

  test('a stimulus shows for 500 ms of its 3,000', () => {
    const match = new Match(smartipants, standard(2), 'a');
    const seen = [0, 499, 500, 2999, 3000].map((at) => {
      match.advance(at);
      return [match.view(0).round, match.view(0).showing];
    });
    expect(seen).toEqual([
      [0, true],
      [0, true],
      [0, false],
      [0, false],
      [1, true],
    ]);
    match.advance(Infinity);
    expect(match.at).toBe(66_000);
  });

  test('two cues pressed together both count, but only once, and only in a scored round', () => {
    const match = new Match(smartipants, standard(2), 'a');
    expect(match.play('colour', 0, 5999)).toBe(false);
    const counted = ['colour', 'audio', 'colour', 'image'].map((cue) => match.play(cue, 0, 6400));
    expect(counted).toEqual([true, true, false, false]);
    match.advance(9000);
    expect(match.result(0).rounds).toMatchObject([
      { subject: 'colour', given: 1, took: 400 },
      { subject: 'audio', given: 1, took: 400 },
    ]);
    expect(match.play('colour', 0, 66_000)).toBe(false);
  });

  test('the view shows the next round’s sounds, and nothing else of it', () => {
    const match = new Match(smartipants, standard(1, ['position', 'audio', 'side']), 'a');
    const { nextSounds } = match.view(0);
    match.advance(3000);
    const { audio, side } = match.view(0).stimuli;
    expect(nextSounds).toEqual({ audio, side });
  });
});

describe('the scoreboard', () => {
  function counts(hits: number, falseAlarms: number) {
    const round = (expected: number, given: boolean) => ({
      at: 0,
      took: given ? 400 + 100 * expected : 3000,
      subject: 'audio',
      expected,
      given: Number(given),
      right: expected === Number(given),
    });
    return countsOf([
      ...range(1, 6).map((index) => round(1, index <= hits)),
      ...range(1, 14).map((index) => round(0, index <= falseAlarms)),
    ]);
  }

  test('counts five hits and two false alarms', () => {
    expect(counts(5, 2)).toEqual({
      points: 17,
      hits: 5,
      misses: 1,
      falseAlarms: 2,
      accuracy: 625,
      reactionMs: 500,
    });
  });

  test('d′ has its known values', () => {
    expect(dPrime(counts(6, 0))).toBeCloseTo(3.2991, 4);
    expect(dPrime(counts(5, 2))).toBeCloseTo(1.7591, 4);
    expect(dPrime(counts(0, 14))).toBeCloseTo(-3.2991, 4);
  });
});

describe('ranking', () => {
  const standing = (settings: SmartipantsSettings, skill: number) =>
    standingOf(smartipants, playedRecord(smartipants, settings, 'a', [nBackBot(skill)]));

  test('the highest n passed comes first, and games not passed come last', () => {
    const keys = [
      standing(standard(20), 100),
      standing(standard(2), 100),
      standing(standard(1), 100),
    ];
    expect(keys.map(({ key }) => key)).toEqual([201_000, 21_000, 11_000]);
    expect(standing(standard(20), 70).key).toBeLessThan(800);
  });

  test('a board is a set of cues, and a top five is one n of it', () => {
    expect(standing(standard(3, ['position'], true), 100)).toMatchObject({
      board: 'smartipants/position-variable',
      topFive: 'smartipants/position-variable-3',
      unrankedReason: null,
    });
    expect(standing(practice(20, 0), 100).board).toBeNull();
  });

  test('a game that was ended early is not ranked, however accurate', () => {
    const deal = { game: 'smartipants', version: 1, settings: standard(2), seed: 'a' };
    const record = autoplay(smartipants, deal, [nBackBot(100)], 40_000).record(
      newLog(deal, 'fresh'),
    );
    expect(record.result.stats.accuracy).toBe(1000);
    expect(standingOf(smartipants, record).key).toBeNull();
  });
});

test('a silent set has as many cues, as far as there are any', () => {
  expect(silentCues(['colour', 'audio'])).toEqual(['position', 'colour']);
  expect(silentCues(['side'])).toEqual(['position']);
  expect(silentCues(['position', 'image', 'audio', 'side'])).toEqual([
    'position',
    'colour',
    'image',
  ]);
});
