import picture from 'virtual:picture/racing-car';
import { capitalised } from '../../ui/words';
import { LARGEST_TABLE, typeset } from '../arithmetic/problem';
import type { GameInfo } from '../game';
import type { RaceSettings } from './settings';

function describe(settings: RaceSettings): string {
  if (settings.level !== 'custom') return settings.level;
  const { operators, tables } = settings;
  const which = tables.length === LARGEST_TABLE ? `1 to ${LARGEST_TABLE}` : tables.join(', ');
  return `${tables.length === 1 ? 'table' : 'tables'} ${which} (${operators.map(typeset).join(' ')})`;
}

export const info: GameInfo<RaceSettings> = {
  id: 'math-race',
  title: 'Math Race',
  tagline: 'Type it before they do',
  picture,
  colour: '#ff9466',
  position: 4,
  boards: ['medium', 'easy', 'hard'].map((id) => ({ id, label: capitalised(id) })),
  describe,
  format: ({ score }) => ({ value: String(score), unit: 'points' }),
};
