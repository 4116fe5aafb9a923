<script lang="ts">
  import type { Snippet } from 'svelte';
  import { workTitle } from '../../fact-map/work-text';
  import { today } from '../../locales/format';
  import { formatNumber, plural, t } from '../../locales/text';
  import type { Report } from '../../protocol/group-report';
  import { currentWork, dateAt, dayState, type DayState } from './figures';
  import { datesText, dateText } from './wording';

  let { report, children }: { report: Report; children: Snippet } = $props();
  const work = $derived(currentWork(report));
  const date = $derived(dateAt(report.madeAt));
  const count = (state: DayState): number =>
    report.members.filter((member) => dayState(member, date, date) === state).length;
  const figures = $derived({ done: count('practised'), total: report.members.length });
  const unheard = $derived(count('unknown'));
</script>

<section class="panel" data-testid="headline">
  <span class="ring screen-only" style:--share={figures.done / figures.total} aria-hidden="true">
    {formatNumber(figures.done)}/{formatNumber(figures.total)}
  </span>
  <div>
    <p class="caption">{work ? datesText(work) : t('No work is set')}</p>
    <h2>{workTitle(work ?? { kind: 'path', stages: [] })}</h2>
    <p class="note">
      {date === today()
        ? t('{done} of {total} practised today.', figures)
        : t('{done} of {total} practised on {date}.', { ...figures, date: dateText(date) })}
      {#if unheard > 0}
        {plural(unheard, '{count} has not synced yet.', '{count} have not synced yet.')}
      {/if}
    </p>
  </div>
  {@render children()}
</section>

<style>
  @media screen {
    section {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      gap: 0.625rem 0.75rem;
      padding: 0.75rem 0.75rem 1rem;
      background: linear-gradient(135deg, color-mix(in srgb, var(--accent) 36%, #0d2440), #2c3188);
      background-origin: border-box;
    }
  }
  section > :global(.key.key) {
    grid-column: 1 / -1;
    min-height: 2.75rem;
    font-size: 1.0625rem;
  }
  .ring {
    display: grid;
    place-items: center;
    width: min(4.5rem, 24vw);
    aspect-ratio: 1;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, #1b2452 81%, transparent 83%),
      conic-gradient(var(--accent) calc(var(--share) * 1turn), #ffffff38 0);
    font-size: min(0.875rem, 4.5vw);
    font-weight: 900;
  }
  .caption {
    color: inherit;
    font-size: 0.75rem;
  }
  h2 {
    font-size: 1.3125rem;
  }
  .note {
    margin-top: 0.125rem;
    font-size: 0.875rem;
    line-height: 1.2;
  }
</style>
