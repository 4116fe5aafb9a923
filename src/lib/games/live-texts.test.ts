import { expect, test } from 'vitest';
import { playedRecord } from '../../testing/records';
import { SAMPLES } from '../../testing/samples';
import { range } from '../engine/random';
import { LIVE_GAMES } from './live-games';
import { liveTextFor } from './live-texts';

test.each(LIVE_GAMES)(
  '$rules.id has a label for each figure, and a first value for each choice',
  (live) => {
    const { rules, draft, fixed } = live;
    const settings = { ...draft, ...fixed };
    const bots = range(1, rules.seats(settings)).map(SAMPLES[rules.id].bot);
    const ids = Object.keys(
      live.figures(playedRecord(rules, settings, 'abc', bots).result, settings),
    );
    const { figureLabels, choices } = liveTextFor(rules.id);
    // Older apps show the ids, so in English the two agree.
    expect(ids.map((id) => figureLabels[id])).toEqual(ids);
    expect(choices.filter(({ field }) => !(field in draft))).toEqual([]);
  },
);
