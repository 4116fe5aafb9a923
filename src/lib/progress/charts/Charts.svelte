<script lang="ts">
  import type { GameInfo } from '../../games/game';
  import { chartsFor } from '../../games/shared/ui/charts';
  import { t } from '../../locales/text';
  import type { Entry } from '../history/history-cache';
  import LineChart from './LineChart.svelte';
  import { timelineOf } from './plot';
  import Speeds from './Speeds.svelte';

  interface Props {
    info: GameInfo;
    /** A few words for the settings that `entries` cover. */
    scope: string;
    entries: Entry[];
    bests: Set<Entry>;
  }
  let { info, scope, entries, bests }: Props = $props();

  const timeline = $derived(timelineOf(entries));
</script>

<!-- Drawn anew, so that its words and figures stay true on a page that the browser translates. -->
{#key [info, scope, timeline]}
  <section class="panel stack" aria-label={t('Charts')}>
    <h2>{info.title} <small class="quiet">{scope}</small></h2>
    {#if entries.length === 0}
      <p class="quiet">{t('Finish a game, and a chart of your scores will grow here.')}</p>
    {:else}
      {#each chartsFor(info.id).charts as chart, index (chart.title)}
        <LineChart {chart} {timeline} bests={index === 0 ? bests : undefined} />
      {/each}
      {#if chartsFor(info.id).hasOperatorSpeeds}<Speeds {entries} />{/if}
    {/if}
  </section>
{/key}

<style>
  h2 {
    color: var(--accent);
  }
</style>
