// A pupil takes the app's own placement and lessons: the real rules, records and planner.
import { Match } from '../../src/lib/engine/match';
import { newLog } from '../../src/lib/engine/new-log';
import type { GameRecord } from '../../src/lib/engine/record';
import { lesson } from '../../src/lib/games/lesson/rules/v1';
import type { LessonSettings, Start } from '../../src/lib/games/shared/rules/lesson-plan';
import { solve } from '../../src/lib/games/shared/rules/problem';
import { evidenceOf } from '../../src/lib/stats/learn/evidence';
import { addEvidence, newLearner } from '../../src/lib/stats/learn/learner';
import { planLesson, planPlacement } from '../../src/lib/stats/learn/plan';
import type { Pupil } from './pupil';

export const DAY = 86_400;
const MINUTES = 5;

const milliseconds = (seconds: number): number => Math.round(seconds * 1000);

export class Course {
  readonly learner = newLearner();
  /** The seconds spent on each day. */
  readonly seconds: number[] = [];

  constructor(private readonly pupil: Pupil) {}

  place(start: Start): GameRecord {
    return this.#play(planPlacement(start, 'usual'), 0, `${this.pupil.name}-place`);
  }

  takeLesson(today: number): GameRecord {
    const seed = `${this.pupil.name}-${today}`;
    const options = { today, seed, minutes: MINUTES, pace: 'usual' } as const;
    return this.#play(planLesson(this.learner, options), today, seed);
  }

  #play(settings: LessonSettings, day: number, seed: string): GameRecord {
    const { pupil } = this;
    const startsAt = day * DAY + (this.seconds[day] ?? 0);
    const match = new Match(lesson, settings, seed);
    while (!match.isOver) {
      const { step, fact, problem, gap } = match.view(0);
      const now = startsAt + match.at / 1000;
      const { isRight, thinking } =
        step === 'ask'
          ? pupil.answer(fact, now)
          : { isRight: true, thinking: pupil.study(fact, now) };
      const answer = gap ? problem.right : solve(problem);
      const { key } = pupil.traits;
      match.play('typing', 0, match.at + milliseconds(thinking + key));
      match.play(answer + Number(!isRight), 0, match.at + milliseconds(key * `${answer}`.length));
    }
    this.seconds[day] = (this.seconds[day] ?? 0) + match.at / 1000;

    const log = newLog({ game: lesson.id, version: lesson.version, settings, seed }, 'fresh');
    const record = match.record({ ...log, startedAt: milliseconds(startsAt), utcOffset: 0 });
    for (const game of evidenceOf(record)) addEvidence(this.learner, game);
    return record;
  }
}
