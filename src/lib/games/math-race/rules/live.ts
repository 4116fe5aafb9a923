import type { LiveGame } from '../../live-game';
import { raceOptions } from './room-levels';
import { mathRace, RACE_LENGTH, type RaceInput, type RaceView } from './v1';
import type { RaceSettings } from './settings';

export const liveRace: LiveGame<RaceSettings, RaceView, RaceInput> = {
  rules: mathRace,
  timing: 'race',
  players: { least: 1, most: 40 },
  draft: { level: 'medium', operators: ['×'], tables: [2, 5, 10] },
  fixed: {},
  length: RACE_LENGTH,
  options: raceOptions,
  againstComputer: 'rival=computers',
  progress: ({ score, solved }) => ({ score, solved }),
  figures: ({ stats }) => ({
    Right: stats.right,
    Wrong: stats.wrong,
    'Longest streak': stats.streak,
    'Median time (ms)': stats.medianMs,
  }),
  problem: ({ index, question }) => ({ index, question }),
};
