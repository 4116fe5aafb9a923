<script lang="ts">
  import FactMap from '../../fact-map/FactMap.svelte';
  import PartPicker from '../../fact-map/PartPicker.svelte';
  import { partProgress } from '../../fact-map/parts';
  import { callServer } from '../../forms/submission.svelte';
  import { stageById, type Part } from '../../games/shared/rules/path';
  import { knownLine, stageName } from '../../games/shared/ui/stage-names';
  import Sum from '../../games/shared/ui/Sum.svelte';
  import { t } from '../../locales/text';
  import { readMember, type Report, type ReportMember } from '../../protocol/group-report';
  import type { Learner } from '../../stats/learn/learner';
  import { currentStages, dateAt } from './figures';
  import MissedFacts from './MissedFacts.svelte';
  import { dateText, factText, syncText, totalsText } from './wording';

  let { report, member }: { report: Report; member: ReportMember } = $props();

  // It is asked for again with each new report, and never kept on the device.
  const details = $derived(
    callServer(readMember, { groupId: report.group.id, memberId: member.id }),
  );
  let picked: Part | undefined = $state();
  const part = $derived(picked ?? (stageById(member.stage ?? '') ?? currentStages(report)[0]).part);

  function lessonName({ kind, stage }: { kind: string; stage?: string }): string {
    if (kind === 'tables-check') return t('Tables check');
    if (kind === 'placement') return t('Finding their place');
    return kind === 'fix' ? t('Fixing misses') : stageName(stage ?? '');
  }
</script>

<p class="quiet">
  {#if member.stage}{stageName(member.stage)} ·{/if}
  {syncText(member, dateAt(report.madeAt))}
</p>
<div class="columns stack">
  {#await details}
    <p class="panel quiet">{t('Loading…')}</p>
  {:then answer}
    {const learner = $derived(answer.learner as Learner)}
    {const { known, total } = $derived(partProgress(learner, part))}
    <div class="map stack">
      <div class="screen-only">
        <PartPicker {learner} bind:part={() => part, (value) => (picked = value)} />
      </div>
      <h2 class="known" aria-live="polite">{knownLine(part, known, total)}</h2>
      {#key part}<FactMap {learner} {part} />{/key}
    </div>
    <section class="panel" data-testid="lessons">
      <h2 class="caption">{t('Lessons')}</h2>
      <ul>
        {#each answer.lessons as lesson, index (index)}
          <li>
            <strong>{lessonName(lesson)}</strong>
            <span>{dateText(lesson.date)}</span>
            <span class="quiet whole">{totalsText(lesson)}</span>
            {#if lesson.missed.length > 0}
              <span class="missed whole">
                <span class="quiet">{t('Missed:')}</span>
                {#each lesson.missed as fact, at (at)}<Sum text={factText(fact)} />{/each}
              </span>
            {/if}
          </li>
        {:else}
          <li class="quiet">{t('Lessons will show here once they have synced.')}</li>
        {/each}
      </ul>
    </section>
  {:catch failure}
    <p class="panel quiet" role="status">{(failure as Error).message}</p>
  {/await}
  <MissedFacts facts={member.hard} />
  {#if member.days.length > 0}
    <section class="panel">
      <h2 class="caption">{t('All practice in the last four weeks')}</h2>
      <ul>
        {#each member.days.toReversed() as day (day.date)}
          <li><strong>{dateText(day.date)}</strong><span class="quiet">{totalsText(day)}</span></li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  .known {
    font-size: 1.0625rem;
    text-align: center;
  }
  li,
  .missed {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.875rem;
  }
  li {
    justify-content: space-between;
    padding-block: 0.5rem;
    font-size: 0.9375rem;
    break-inside: avoid;
  }
  li + li {
    border-top: 1px solid var(--key);
  }
  .whole {
    width: 100%;
  }
  @media (min-width: 48rem), print {
    .columns {
      grid-template: auto auto 1fr / repeat(2, minmax(0, 1fr));
      align-items: start;
    }
    .map {
      grid-row: span 3;
    }
  }
</style>
