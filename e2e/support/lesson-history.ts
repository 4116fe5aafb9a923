import type { GameRecord } from '../../src/lib/engine/record';
import { lessonBot } from '../../src/lib/games/lesson/rules/bot';
import { lesson } from '../../src/lib/games/lesson/rules/v1';
import type { LessonSettings } from '../../src/lib/games/shared/rules/lesson-plan';
import { DAY, dayNumber } from '../../src/lib/stats/days';
import { learnerFrom } from '../../src/lib/stats/learn/learner';
import { planLesson, planPlacement } from '../../src/lib/stats/learn/plan';
import { playedRecord } from '../../src/testing/records';

/**
 * A placement that finds the first stage, and then a lesson on each of the days that lie `daysAgo`
 * before `now`, the earliest first. Without a `stage`, the lessons follow the path.
 */
export function lessonHistory(now: number, daysAgo: number[], { stage = '', accuracy = 100 } = {}) {
  const records: GameRecord[] = [];
  function play(settings: LessonSettings, startedAt: number, percentRight: number) {
    const id = `${stage}lesson${records.length}`;
    const fields = { id, startedAt, utcOffset: 0 };
    records.push(playedRecord(lesson, settings, id, [lessonBot(1500, percentRight)], fields));
  }

  play(planPlacement('adding', 'usual'), now - daysAgo[0] * DAY - 600_000, 0);
  for (const startedAt of daysAgo.map((days) => now - days * DAY)) {
    const today = dayNumber({ startedAt, utcOffset: 0 });
    const options = { today, seed: `${today}`, minutes: 5, pace: 'usual', stage } as const;
    play(planLesson(learnerFrom(records), options), startedAt, accuracy);
  }
  return records;
}
