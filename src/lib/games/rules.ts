import type { Deal } from '../engine/record';
import type { Rules } from '../engine/rules';
import { calculete } from './calculete/rules/v1';
import { calculeteTwo } from './calculete/rules/v2';
import { cognizance } from './cognizance/rules/v1';
import { cognizanceTwo } from './cognizance/rules/v2';
import { lesson } from './lesson/rules/v1';
import { mathRace } from './math-race/rules/v1';
import { mathRaceV2 } from './math-race/rules/v2';
import { mathRaceV3 } from './math-race/rules/v3';
import { numbernauts } from './numbernauts/rules/v1';
import { numbernautsTwo } from './numbernauts/rules/v2';
import { practice } from './practice/rules/v1';
import { smartipants } from './smartipants/rules/v1';
import { smartipantsTwo } from './smartipants/rules/v2';
import { tablesCheck } from './tables-check/rules/v1';

/** Every version of every game that was ever released, oldest first. */
export const ALL_RULES: readonly Rules[] = [
  calculete,
  calculeteTwo,
  numbernauts,
  numbernautsTwo,
  smartipants,
  smartipantsTwo,
  mathRace,
  mathRaceV2,
  mathRaceV3,
  cognizance,
  cognizanceTwo,
  practice,
  lesson,
  tablesCheck,
];

export function rulesFor({ game, version }: Pick<Deal, 'game' | 'version'>): Rules | undefined {
  return ALL_RULES.find((rules) => rules.id === game && rules.version === version);
}

/** For what holds across versions, such as admin settings. A deal is played by `rulesFor`. */
export function latestRules(game: string): Rules | undefined {
  return ALL_RULES.findLast(({ id }) => id === game);
}
