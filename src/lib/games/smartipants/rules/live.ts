import type { LiveGame } from '../../live-game';
import type { Cue } from './cues';
import type { SmartipantsView } from './rounds';
import { smartipants } from './v1';
import { countsOf, type Counts } from './scoring';
import { ROUND_TIME, type SmartipantsSettings } from './settings';

// The two halves of a figure's id, such as `Position: hits`.
const CUE_IDS: Record<Cue, string> = {
  position: 'Position',
  colour: 'Colour',
  image: 'Image',
  audio: 'Audio',
  // eslint-disable-next-line no-restricted-syntax -- a released id, not text
  side: 'Positional audio',
};
const COUNT_IDS: [keyof Counts, string][] = [
  ['points', 'points'],
  ['hits', 'hits'],
  ['misses', 'misses'],
  ['falseAlarms', 'false alarms'],
  ['reactionMs', 'reaction (ms)'],
  ['accuracy', 'accuracy (%)'],
];

/** What `valuesOf` gives for each cue, under the ids of the figures. */
export function figuresByCue<Value>(
  cues: readonly Cue[],
  valuesOf: (cue: Cue) => Record<keyof Counts, Value>,
): Record<string, Value> {
  const entries = cues.flatMap((cue) => {
    const values = valuesOf(cue);
    return COUNT_IDS.map(([count, id]) => [`${CUE_IDS[cue]}: ${id}`, values[count]] as const);
  });
  return Object.fromEntries(entries);
}

export const liveSmartipants: LiveGame<SmartipantsSettings, SmartipantsView, Cue> = {
  rules: smartipants,
  timing: 'duel',
  players: { least: 2, most: 8 },
  draft: { cues: ['colour', 'audio'], n: 2, variable: false, roundMs: ROUND_TIME.initial },
  fixed: { mode: 'standard' },
  progress: ({ points }) => ({ score: points, solved: points }),
  figures: ({ rounds }, { cues }) =>
    figuresByCue(cues, (cue) => {
      const counts = countsOf(rounds.filter(({ subject }) => subject === cue));
      return { ...counts, accuracy: Math.floor(counts.accuracy / 10) };
    }),
};
