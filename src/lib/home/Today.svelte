<script lang="ts">
  import { base } from '$app/paths';
  import type { Snippet } from 'svelte';
  import star from 'virtual:picture/glowing-star';
  import rocket from 'virtual:picture/rocket';
  import type { GameLog } from '../engine/record';
  import { TODAY_PATH } from '../games/lesson-paths';
  import { lessonMinutes } from '../games/shared/ui/lesson-preferences';
  import { knownLine, LEARN_COLOUR, stageName } from '../games/shared/ui/stage-names';
  import { partProgress } from '../fact-map/parts';
  import { plural, t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import { offerOf } from '../profiles/set-work.svelte';
  import { dayNumber, type Day } from '../stats/days';
  import type { Learner } from '../stats/learn/learner';
  import { currentStage, isDoneOn, isPlaced } from '../stats/learn/progress';
  import type { TodaysWork } from '../storage/todays-work';
  import LeadCard from './LeadCard.svelte';
  import { withCopy } from './with-copy.svelte';

  interface Lesson {
    title: string;
    note: string;
    share: number;
    doneOn: Day | null;
    caption?: string;
    path?: string;
  }
  interface Props {
    learner: Learner | undefined;
    day: Day | undefined;
    /** Work that a leader has set takes the place of the path's lesson. */
    set: TodaysWork | null | undefined;
    unfinished: GameLog[];
    corner: Snippet;
  }
  let { learner, day, set, unfinished, corner }: Props = $props();

  const lesson = withCopy<Lesson>(
    () => 'today',
    () => {
      if (!learner || day === undefined || set === undefined) return undefined;
      if (set) {
        const share = set.isDone ? 1 : 1 - set.minutesLeft / set.work.minutes;
        return { ...offerOf(set), share, doneOn: set.isDone ? day : null };
      }
      if (!isPlaced(learner) && learner.lessonDays.length === 0) return null;
      const { id, part } = currentStage(learner);
      const { known, learning, total } = partProgress(learner, part);
      const doneOn = isDoneOn(learner, day) ? day : null;
      return {
        title: stageName(id),
        // A fact takes three days to become known, and those days must not read as nothing.
        note:
          known === 0 && learning > 0
            ? plural(learning, 'You are learning {count} fact', 'You are learning {count} facts')
            : knownLine(part, known, total),
        share: known / total,
        doneOn,
      };
    },
  );
  const isDone = $derived(day !== undefined && lesson.current?.doneOn === day);
  // A lesson from an earlier day is not resumed, nor is one that fixes a game's misses.
  const isPaused = $derived(
    unfinished.some((log) => {
      if (log.game !== 'lesson' || log.settings.mode === 'fix' || dayNumber(log) !== day)
        return false;
      if (!set || set.work.kind === 'path') return true;
      return set.work.stages.includes(String(log.settings.stage));
    }),
  );
  // After a tables check, one more lesson follows the path.
  const path = $derived(
    (isDone && set?.work.kind === 'tables-check' ? undefined : lesson.current?.path) ?? TODAY_PATH,
  );
  const minutes = $derived(lessonMinutes(player.preferences));
</script>

<LeadCard
  colour={LEARN_COLOUR}
  picture={isDone ? star : rocket}
  share={lesson.current?.share}
  caption={isDone
    ? (lesson.current?.title ?? '')
    : (lesson.current?.caption ??
      plural(minutes, 'Today · {count} minute', 'Today · {count} minutes'))}
  title={isDone ? t('Done for today!') : (lesson.current?.title ?? t('Your first lesson'))}
  note={lesson.current?.note ?? t('From 2 + 1 to 144 ÷ 12')}
  corner={set ? undefined : corner}
>
  <a class={['key', isDone ? 'again' : 'primary']} href={base + path} data-testid="today">
    {#if isPaused}{t('Resume')}{:else if isDone}{t('One more lesson')}{:else}{t('Start')}{/if}
  </a>
</LeadCard>

<style>
  .again {
    --key: #1b2452;
    --key-edge: #121838;
    min-height: 3.5rem;
    font-size: 1.125rem;
  }
</style>
