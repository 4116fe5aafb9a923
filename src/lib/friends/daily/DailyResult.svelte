<script lang="ts">
  import { base } from '$app/paths';
  import { isLate } from '../../engine/late';
  import type { GameRecord } from '../../engine/record';
  import { dealBoardId, standingOf } from '../../engine/standing';
  import { rulesOf, type Game } from '../../games/game';
  import { t } from '../../locales/text';
  import { describeUnrankedReason } from '../../locales/unranked-reasons';
  import { watchFirstTry } from '../../play/session/first-try.svelte';
  import { player } from '../../profiles/player.svelte';
  import CopyResult from './CopyResult.svelte';
  import DailyPlace from './DailyPlace.svelte';
  import { dailyTitle } from './days';
  import NextDaily from './NextDaily.svelte';
  import { scoreOf, shareText } from './share-text';

  /** A replay knows the answers, so all here is about the first try, which may not be `record`. */
  interface Props {
    game: Game;
    day: string;
    record: GameRecord;
    profileId: string;
  }
  let { game, day, record, profileId }: Props = $props();

  const rules = $derived(rulesOf(game, record));
  const stored = watchFirstTry(
    () => profileId,
    () => dealBoardId(rules, record),
  );
  const isKnown = $derived(stored.current !== undefined || stored.hasFailed);
  const firstTry = $derived(stored.current ?? record);
</script>

{#if isKnown && firstTry !== 'removed'}
  {const { key, implausible } = $derived(standingOf(rules, firstTry))}
  {const text = $derived(shareText(game, firstTry, day, `${location.origin}${base}/challenge`))}
  <section class="panel stack" aria-label={dailyTitle(day)} data-testid="daily-result">
    <p class="title"><strong>{dailyTitle(day)}</strong> <NextDaily {day} /></p>
    {#if firstTry.id !== record.id}
      <p class="note">{t('Your first try: {score}', { score: scoreOf(game, firstTry) })}</p>
    {/if}
    {#if isLate(firstTry)}<p class="note quiet">{describeUnrankedReason('late')}</p>{/if}
    {#if key !== null && !implausible && profileId === player.id}
      <DailyPlace {rules} record={firstTry} />
    {/if}
    {#key text}<CopyResult {text} />{/key}
  </section>
{/if}

<style>
  section {
    gap: 0.375rem;
    padding-bottom: 1rem;
    text-align: center;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    column-gap: 0.75rem;
  }
  .note {
    font-size: 0.875rem;
  }
</style>
