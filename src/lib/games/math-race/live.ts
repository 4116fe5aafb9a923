import type { Settings } from '../../engine/record';
import { operatorOptions, tableOptions } from '../arithmetic/options';
import type { LiveGame } from '../live-game';
import { mathRace, RACE_LENGTH, type RaceInput, type RaceView } from './rules';
import { RACE_OPERATORS, type RaceSettings } from './settings';

const isCustom = ({ level }: Settings): boolean => level === 'custom';

export const liveRace: LiveGame<RaceSettings, RaceView, RaceInput> = {
  rules: mathRace,
  timing: 'race',
  players: { least: 1, most: 40 },
  pitch: 'Up to 40 players, 60 seconds',
  draft: { level: 'medium', operators: ['×'], tables: [2, 5, 10] },
  fixed: {},
  choices: [
    {
      field: 'level',
      label: 'Difficulty',
      options: [
        { value: 'easy', label: 'Easy' },
        { value: 'medium', label: 'Medium' },
        { value: 'hard', label: 'Hard' },
        { value: 'custom', label: 'Choose tables' },
      ],
    },
    {
      field: 'operators',
      label: 'Operators',
      options: operatorOptions(RACE_OPERATORS),
      shownFor: isCustom,
    },
    {
      field: 'tables',
      label: 'Tables',
      options: tableOptions(),
      shownFor: isCustom,
    },
  ],
  length: RACE_LENGTH,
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
