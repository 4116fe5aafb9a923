import { workTitle } from '../fact-map/work-text';
import { TABLES_CHECK_PATH, workPath } from '../games/lesson-paths';
import { plural, t } from '../locales/text';
import { todaysWork, type TodaysWork } from '../storage/todays-work';
import { watch, type Watched } from '../storage/watch.svelte';
import { player } from './player.svelte';

/** What a leader has set the current player for a date. Call it while a component starts. */
export function watchSetWork(date: () => string | undefined): Watched<TodaysWork | null> {
  return watch(
    () => [player.id, date()],
    async ({ use }, [id, day]) => (day ? use((db) => todaysWork(db, id, day)) : null),
  );
}

/** How set work is offered to the player who has it. */
export function offerOf({ work, groupName, isDone, minutesLeft }: TodaysWork): {
  title: string;
  caption: string;
  note: string;
  path: string;
} {
  const { kind, stages, minutes } = work;
  const left = isDone ? minutes : minutesLeft;
  const isCheck = kind === 'tables-check';
  return {
    title: kind === 'path' ? t('Your own path') : workTitle(work),
    caption: isCheck
      ? t('Today')
      : plural(left, 'Today · {count} minute', 'Today · {count} minutes'),
    note: t('From {group}', { group: groupName }),
    path: isCheck ? TABLES_CHECK_PATH : workPath(kind === 'stages' ? stages : [], left),
  };
}
