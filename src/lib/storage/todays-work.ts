import type { Work } from '../protocol/assignments';
import { DAY, MINUTE } from '../stats/days';
import { effortOf, isSetOn, resultOf, timeOn } from '../stats/groups/work';
import type { DeviceDatabase } from './database';

export interface TodaysWork {
  work: Work;
  groupName: string;
  isDone: boolean;
  minutesLeft: number;
}

/** The first work for `date` that is still to do, or else one that was done on it. */
export async function todaysWork(
  db: DeviceDatabase,
  profileId: string,
  date: string,
): Promise<TodaysWork | null> {
  const groups = (await db.links.get(profileId))?.groups ?? [];
  const found: TodaysWork[] = [];
  for (const { name, work: all } of groups) {
    for (const work of all.filter((each) => isSetOn(each, date))) {
      // A tables check is done once, on any of its days.
      const [game, from] = work.kind === 'tables-check' ? [work.kind, work.from] : ['lesson', date];
      const games = await db.games
        .where('[profileId+game+startedAt]')
        .between([profileId, game, Date.parse(from) - DAY], [profileId, game, []])
        .toArray();
      const efforts = games.map(effortOf).filter((effort) => effort.date >= from);
      const doneOn = resultOf(work, efforts).doneOn.filter((day) => day <= date);
      const isDone = doneOn.length > 0;
      if (isDone && doneOn[0] < date) continue;
      const minutesLeft = Math.ceil(work.minutes - timeOn(work, efforts, date) / MINUTE);
      found.push({ work, groupName: name, isDone, minutesLeft: Math.max(0, minutesLeft) });
    }
  }
  return found.find(({ isDone }) => !isDone) ?? found.at(0) ?? null;
}
