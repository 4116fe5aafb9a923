import { stream } from '../lib/engine/random';
import type { GameLog, GameRecord } from '../lib/engine/record';
import { rulesFor } from '../lib/games/rules';
import type { Day } from '../lib/stats/days';
import { newLearner } from '../lib/stats/learn/learner';
import { planLesson, planPlacement } from '../lib/stats/learn/plan';
import { onDay, playLesson } from './lessons';
import { playedRecord } from './records';
import { SAMPLES } from './samples';

/** A game in its first sample settings. `id` is also its seed. */
export function sampleGame(game: string, id: string, fields: Partial<GameLog>): GameRecord {
  const rules = rulesFor({ game, version: 1 });
  if (!rules) throw new Error(`There is no game ${game}.`);
  const { settings, bot } = SAMPLES[game];
  return playedRecord(rules, settings[0], id, [bot()], { id, ...fields });
}

/** A whole lesson of three minutes, in which `missed` is never answered. */
export function stageLesson(
  stage: string,
  id: string,
  fields: Partial<GameLog>,
  missed?: string,
): GameRecord {
  const plan = planLesson(newLearner(), { today: 0, seed: id, minutes: 3, pace: 'usual', stage });
  const knows = ({ fact }: { fact: string }): boolean => fact !== missed;
  return playLesson(plan, { id, seed: id, pace: 3000, knows, ...fields }).record;
}

/** A placement, and then lessons and games of all kinds, spread over the days up to `lastDay`. */
export function mixedHistory(
  name: string,
  count: number,
  lastDay: Day,
  days: number,
): GameRecord[] {
  const random = stream(name, 'history');
  return Array.from({ length: count }, (_, index) => {
    const id = `${name}-${index}`;
    const { startedAt } = onDay(lastDay - Math.floor(((count - 1 - index) * days) / count));
    const fields = { startedAt: startedAt + index * 1000, utcOffset: 0 };
    if (index === 0)
      return playLesson(planPlacement('times', 'usual'), {
        id,
        seed: id,
        ...fields,
        knows: () => random.chance(70),
      }).record;
    if (index % 2 === 1)
      return stageLesson(
        random.pick(['times-7', 'times-8', 'doubles']),
        id,
        fields,
        random.pick(['7×8', '6×7', '8+8']),
      );
    return sampleGame(
      random.pick(['calculete', 'math-race', 'tables-check', 'cognizance']),
      id,
      fields,
    );
  });
}
