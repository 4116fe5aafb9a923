import type { Round } from '../../engine/record';
import type { LiveGame } from '../live-game';
import { CUE_NAMES, type Cue } from './cues';
import { CUE_OPTIONS, N_OPTIONS } from './options';
import { smartipants, type SmartipantsView } from './rules';
import { countsOf } from './scoring';
import { ROUND_TIME, type SmartipantsSettings } from './settings';

function figuresOf(cue: Cue, rounds: Round[]): [string, number][] {
  const counts = countsOf(rounds.filter(({ subject }) => subject === cue));
  return Object.entries({
    points: counts.points,
    hits: counts.hits,
    misses: counts.misses,
    'false alarms': counts.falseAlarms,
    'reaction (ms)': counts.reactionMs,
    'accuracy (%)': Math.floor(counts.accuracy / 10),
  }).map(([label, value]) => [`${CUE_NAMES[cue]}: ${label}`, value]);
}

export const liveSmartipants: LiveGame<SmartipantsSettings, SmartipantsView, Cue> = {
  rules: smartipants,
  timing: 'duel',
  players: { least: 2, most: 8 },
  pitch: 'A duel for 2 to 8, on the same rounds',
  draft: { cues: ['colour', 'audio'], n: 2, variable: false, roundMs: ROUND_TIME.initial },
  fixed: { mode: 'standard' },
  choices: [
    { field: 'cues', label: 'Cues', options: CUE_OPTIONS },
    { field: 'n', label: 'Steps back', options: N_OPTIONS },
    { field: 'variable', label: 'Variable n' },
  ],
  progress: ({ points }) => ({ score: points, solved: points }),
  figures: ({ rounds }, { cues }) =>
    Object.fromEntries(cues.flatMap((cue) => figuresOf(cue, rounds))),
};
