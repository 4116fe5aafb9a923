import picture from 'virtual:picture/brain';
import { capitalised } from '../../ui/words';
import type { GameInfo } from '../game';
import { boardOf, cueSets, listCues } from './cues';
import type { SmartipantsSettings } from './settings';

const FIRST_BOARD = boardOf(['colour', 'audio'], false);

/** Rounded down, so that 79.9% never reads as a pass. */
export function percent(thousandths: number): string {
  return `${Math.floor(thousandths / 10)}%`;
}

export const info: GameInfo<SmartipantsSettings> = {
  id: 'smartipants',
  title: 'Smartipants',
  tagline: 'Remember n steps back',
  picture,
  colour: '#b79cff',
  position: 3,
  boards: [false, true]
    .flatMap((variable) =>
      cueSets().map((cues) => ({
        id: boardOf(cues, variable),
        label: capitalised(listCues(cues)) + (variable ? ', variable n' : ''),
      })),
    )
    .sort((a, b) => Number(b.id === FIRST_BOARD) - Number(a.id === FIRST_BOARD)),
  describe: ({ mode, n, variable, cues }) =>
    `${mode === 'practice' ? 'practice, ' : ''}${variable ? 'variable ' : ''}${n}-back, ${listCues(cues)}`,
  format: ({ stats }) => ({ value: `n ${stats.n}`, unit: `at ${percent(stats.accuracy)}` }),
};
