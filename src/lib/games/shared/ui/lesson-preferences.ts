import type { Preferences } from '../../../ui/preferences';
import { MINUTES, PACES, type Pace } from '../rules/lesson-plan';

export function lessonMinutes(preferences: Preferences): number {
  return MINUTES.find((minutes) => minutes === preferences['lesson.minutes']) ?? 5;
}

export function lessonPace(preferences: Preferences): Pace {
  return PACES.find((pace) => pace === preferences['lesson.pace']) ?? 'usual';
}
