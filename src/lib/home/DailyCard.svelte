<script lang="ts">
  import { base } from '$app/paths';
  import calendar from 'virtual:picture/calendar';
  import type { GameLog } from '../engine/record';
  import DailyScore from '../friends/daily/DailyScore.svelte';
  import { dailyTitle } from '../friends/daily/days';
  import NextDaily from '../friends/daily/NextDaily.svelte';
  import { infoFor } from '../games/catalog';
  import { dailyDeal } from '../games/daily';
  import { t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import { watch } from '../storage/watch.svelte';
  import { absorbSecondTap } from '../ui/input/double-tap';
  import Picture from '../ui/Picture.svelte';
  import Words from '../ui/Words.svelte';

  /** `date` is today, as YYYY-MM-DD. */
  let { date, unfinished }: { date: string | undefined; unfinished: GameLog[] } = $props();
  const deal = $derived(date ? dailyDeal(date) : undefined);
  const info = $derived(deal && infoFor(deal.game));
  const isPaused = $derived(unfinished.some(({ seed }) => seed === deal?.seed));

  const attempt = watch(
    () => [player.id, deal],
    async ({ firstAttemptAt }, [profileId, today]) => today && firstAttemptAt(profileId, today),
  );
</script>

<a
  class="panel"
  href="{base}/challenge#daily"
  data-testid="daily-card"
  onclickcapture={absorbSecondTap}
>
  <Picture src={calendar} size="var(--picture)" />
  <span class="unseen">{t('Today’s challenge')}</span>
  <span class="lines">
    <small class="quiet">
      {#if isPaused}
        {t('Paused · tap to go on')}
      {:else if info && attempt.current}
        <DailyScore {info} firstTry={attempt.current} />
      {:else}
        {info && deal
          ? t('{game}, {settings}', { game: info.title, settings: info.describe(deal.settings) })
          : '\u00a0'}
      {/if}
    </small>
    <span class="title">
      <strong><Words text={dailyTitle(date)} /></strong>
      {#if date && attempt.current}<span class="next"><NextDaily day={date} /></span>{/if}
    </span>
  </span>
</a>

<style>
  a {
    --picture: 1.875rem;
    display: flex;
    flex: 99 1 var(--half-row, 11rem);
    align-items: center;
    gap: 0.625rem;
    min-width: 0;
    padding: 0.4375rem 0.75rem;
    text-decoration: none;
  }
  .lines {
    display: grid;
    flex: 1;
    container-type: inline-size;
    overflow-wrap: anywhere;
  }
  small {
    font-size: 0.8125em;
  }
  /* English keeps to the one line that the prerendered page leaves free, so nothing moves. */
  small:lang(en) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    grid-row: 1;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.5rem;
  }
  .next {
    display: contents;
  }
  @container (width < 9rem) {
    .next {
      display: none;
    }
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    a {
      --picture: 3rem;
      flex-basis: 18rem;
      gap: 1rem;
      padding: 1rem 1.375rem;
      border-radius: 1.5rem;
      font-size: 1.25rem;
    }
    a:hover {
      border-color: var(--accent);
    }
  }
</style>
