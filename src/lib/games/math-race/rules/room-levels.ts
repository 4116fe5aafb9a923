// What each seat plays in a room with options.
import { range } from '../../../engine/random';
import type { Settings } from '../../../engine/record';
import type { Rules } from '../../../engine/rules';
import { oldestRulesFor } from '../../../engine/versions';
import type { FairLevel, OptionsSupport } from '../../live-game';
import { mathRace } from './v1';
import { mathRaceV2 } from './v2';
import { mathRaceV3 } from './v3';

const VERSIONS: Rules[] = [mathRace, mathRaceV2, mathRaceV3];

function upTo(most: number, operators: string[]): Settings {
  const numbers = { firstFrom: 1, firstTo: most, secondFrom: 1, secondTo: most };
  return { level: 'ranges', operators, ...numbers, seconds: 60, missing: false, negatives: false };
}

const times = (tables: number[]): Settings => ({ level: 'custom', operators: ['×'], tables });

/** A level begins once Learn has taught most of it, since a race is no place to meet a fact. */
const LEVELS: FairLevel[] = [
  { id: 'add-10', fromStage: 'add-to-5', settings: upTo(5, ['+']) },
  { id: 'add-20', fromStage: 'add-through-10', settings: upTo(10, ['+']) },
  { id: 'add-take', fromStage: 'back-to-10', settings: upTo(10, ['+', '-']) },
  { id: 'first-tables', fromStage: 'times-3', settings: times([2, 5, 10]) },
  { id: 'more-tables', fromStage: 'times-8', settings: times([2, 3, 4, 5, 10]) },
  { id: 'all-tables', fromStage: 'times-12', settings: times(range(2, 12)) },
  { id: 'medium', fromStage: 'share-8', settings: { level: 'medium' } },
  { id: 'hard', fromStage: 'make-100', settings: { level: 'hard' } },
];

/** For a player who has named none. */
const USUAL_LEVEL = LEVELS[1];

function lasting(settings: Settings, minutes: number): Settings {
  if (minutes === 1) return settings;
  return {
    ...settings,
    ...(settings.level === 'ranges' ? { seconds: 60 * minutes } : { minutes }),
  };
}

export const raceOptions: OptionsSupport = {
  version: mathRaceV3.version,
  levels: LEVELS,
  deal(ofRoom, { minutes, fair, facts }, level) {
    const own = LEVELS.find(({ id }) => id === level) ?? USUAL_LEVEL;
    const shared = facts ? { level: 'facts', facts } : ofRoom;
    const settings = lasting(fair ? own.settings : shared, minutes);
    return { settings, rules: oldestRulesFor(VERSIONS, settings) ?? mathRaceV3 };
  },
};
