import type { Ms } from '../../../engine/record';
import type { Category } from '../../../engine/rules';
import { drawProblem } from './problems';
import { raceRules } from './race';
import { settingsSchema, type RaceSettings } from './settings';

export type { RaceInput, RaceView } from './race';

export const RACE_LENGTH: Ms = 60_000;

function category(settings: RaceSettings): Category {
  if (settings.level !== 'custom') return { setting: settings.level, board: settings.level };
  const setting = `custom-${settings.operators.join('')}-${settings.tables.join('.')}`;
  return { setting, board: null };
}

export const mathRace = raceRules<RaceSettings>({
  version: 1,
  settings: settingsSchema,
  lengthOf: () => RACE_LENGTH,
  draw: drawProblem,
  category,
});
