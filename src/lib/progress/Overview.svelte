<script lang="ts">
  import { CATALOG, infoFor } from '../games/catalog';
  import { IMPORTERS } from '../games/importers';
  import { personalBests } from '../stats/bests';
  import { dayAt } from '../stats/days';
  import { totalsOf } from '../stats/totals';
  import Calendar from './charts/Calendar.svelte';
  import Charts from './charts/Charts.svelte';
  import Everyone from './charts/Everyone.svelte';
  import { filtered, goodGames, isCharted, narrowed, settingOptions, type Filter } from './filter';
  import Filters from './Filters.svelte';
  import HistoryList from './history/HistoryList.svelte';
  import Import from './import/Import.svelte';
  import type { HistoryCache } from './history/history-cache';
  import Summary from './Summary.svelte';
  import ThisWeek from './week/ThisWeek.svelte';

  let { historyCache, open }: { historyCache: HistoryCache; open: (id: string) => void } = $props();

  let chosen: Filter = $state.raw({ game: '', setting: '' });
  // A setting goes with its last game, which the player can remove.
  const isGone = $derived(
    chosen.setting !== '' &&
      !settingOptions(historyCache, chosen.game).some(({ value }) => value === chosen.setting),
  );
  const filter = $derived(isGone ? { game: chosen.game, setting: '' } : chosen);
  let today = $state(dayAt(new Date()));

  const totals = $derived(totalsOf(historyCache.entries));
  const bests = $derived(personalBests(goodGames(historyCache)));
  const charted = $derived(narrowed(historyCache, filter));
  const info = $derived(infoFor(charted.filter.game) ?? CATALOG[0]);
  const scope = $derived(
    settingOptions(historyCache, info.id).find(({ value }) => value === charted.filter.setting)
      ?.label ?? '',
  );
</script>

<svelte:document onvisibilitychange={() => (today = dayAt(new Date()))} />

<ThisWeek {historyCache} {bests} played={totals.days} {today} />
<div class="columns">
  <div class="stack" style="--accent: {info.colour}">
    <Filters {historyCache} bind:filter={() => filter, (to) => (chosen = to)} />
    <Charts
      {info}
      {scope}
      {bests}
      entries={charted.latest ? filtered(historyCache, charted.filter).filter(isCharted) : []}
    />
    {#key filter}
      <HistoryList
        entries={filtered(historyCache, filter)}
        settings={historyCache.settings}
        {bests}
        {open}
      />
    {/key}
  </div>
  <div class="stack">
    <Summary {totals} {today} />
    <Calendar days={totals.days} {today} />
    {#if info.boards.length > 0}
      <div style="--accent: {info.colour}" class="stack">
        <Everyone {info} {historyCache} latest={charted.latest} />
      </div>
    {/if}
  </div>
</div>
{#each IMPORTERS as importer (importer.program)}
  <Import {importer} {historyCache} onimport={(game) => (chosen = { game, setting: '' })} />
{/each}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  .columns :global(section h2) {
    font-size: 1.125rem;
  }
  .columns :global(h2 small) {
    font-size: 0.875rem;
    font-weight: 600;
  }
  @media (min-width: 46rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) minmax(22rem, 42%);
    }
  }
</style>
