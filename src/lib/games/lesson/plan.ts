import { freshSeed } from '../../engine/new-log';
import { dayAt } from '../../stats/days';
import type { Learner } from '../../stats/learn/learner';
import { nextStageAmong, planFix, planLesson } from '../../stats/learn/plan';
import type { Preferences } from '../../ui/preferences';
import { MINUTES, type LessonSettings } from '../shared/rules/lesson-plan';
import { lessonMinutes, lessonPace } from '../shared/ui/lesson-preferences';
import { requestIn } from './request';

/** The lesson that an address asks for, planned for this player. */
export function planFor(
  learner: Learner,
  query: URLSearchParams,
  preferences: Preferences,
): LessonSettings {
  const { stages, stage = nextStageAmong(learner, stages), fix, minutes: left } = requestIn(query);
  const common = { seed: freshSeed(), pace: lessonPace(preferences) };
  if (fix.length > 0) return planFix(learner, fix, common);
  const covering = MINUTES.find((length) => length >= left) ?? Math.max(...MINUTES);
  const minutes = left > 0 ? covering : lessonMinutes(preferences);
  return planLesson(learner, { ...common, today: dayAt(new Date()), minutes, stage: stage?.id });
}
