import picture from 'virtual:picture/owl';
import { capitalised, minutesAndSeconds } from '../../ui/words';
import type { GameInfo } from '../game';
import { SIZES, type CognizanceSettings } from './settings';

export const info: GameInfo<CognizanceSettings> = {
  id: 'cognizance',
  title: 'Cognizance',
  tagline: 'Find the pairs',
  picture,
  colour: '#ff8fc7',
  position: 5,
  boards: SIZES.map((id) => ({ id, label: capitalised(id) })),
  describe: ({ size }) => size,
  format: ({ score, stats }) => ({
    value: String(score),
    unit: `${score === 1 ? 'try' : 'tries'} in ${minutesAndSeconds(stats.timeMs)}`,
  }),
};
