<script lang="ts">
  import { base } from '$app/paths';
  import type { GameRecord, GameSummary, Settings } from '../../../engine/record';
  import type { LazyScreens } from '../../../games/game';
  import { fixPath } from '../../../games/lesson-paths';
  import { t } from '../../../locales/text';
  import { missesOf } from '../../../stats/learn/misses';
  import { player } from '../../../profiles/player.svelte';
  import Details from './Details.svelte';

  /** A game's own account of what happened: after play, after a race, and in the history. */
  interface Props {
    screens: LazyScreens<Settings>;
    record: GameRecord;
    recent?: GameSummary[];
    play?: (settings: Settings) => void;
    /** Inside another site's frame, nothing links out. */
    isEmbedded?: boolean;
    /** The first thing under Details. */
    note?: string | null;
  }
  let { screens, record, recent = [], play, isEmbedded, note }: Props = $props();

  const { preferences, setPreference } = $derived(player);
  const shared = $derived({ record, recent, play, preferences, setPreference });
  const misses = $derived(isEmbedded ? [] : missesOf(record));
  const hasStatistics = $derived(screens.Details && record.result.rounds.length > 0);
</script>

{#snippet fixThese()}
  {#if misses.length > 0}<a class="key" href={base + fixPath(misses)}>{t('Fix these')}</a>{/if}
{/snippet}

<screens.Review {...shared} {fixThese} />
{#if hasStatistics || note}
  <Details>
    {#if note}<p class="quiet">{note}</p>{/if}
    {#if screens.Details}<screens.Details {...shared} />{/if}
  </Details>
{/if}

<style>
  p {
    font-size: 0.875rem;
    text-align: center;
  }
</style>
