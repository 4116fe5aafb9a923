<script lang="ts">
  import type { GameInfo } from '../../games/game';
  import { chartsFor } from '../../games/shared/ui/charts';
  import { plural, t } from '../../locales/text';
  import { MIN_PLAYERS_FOR_DISTRIBUTION, readDistribution } from '../../protocol/leaderboards';
  import Freshness from '../../leaderboards/Freshness.svelte';
  import { remote } from '../../leaderboards/remote.svelte';
  import { bestOf } from '../../stats/bests';
  import { server } from '../../sync/server.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import { filtered } from '../filter';
  import Histogram from './Histogram.svelte';
  import type { HistoryCache, Setting } from '../history/history-cache';
  import { measuresOf, standardSettings } from './distribution';

  let {
    info,
    historyCache,
    latest,
  }: { info: GameInfo; historyCache: HistoryCache; latest?: Setting } = $props();

  const options = $derived(standardSettings(info, latest));
  // Apart from `setting`, so that a game which syncs in does not undo the player's choice.
  const suggested = $derived(
    (options.find(({ value }) => value === latest?.id) ?? options[0]).value,
  );
  let setting = $derived(suggested);

  const source = remote(() => ({
    key: `distribution/${setting}`,
    read: () => server.call(readDistribution, { setting }),
  }));
  const distribution = $derived(source.latest?.value);
  const best = $derived(bestOf(filtered(historyCache, { game: info.id, setting })));
  const own = $derived(best ? measuresOf(info.id, best) : {});
  const measures = $derived(
    chartsFor(info.id).measures.filter(({ name }) => distribution?.measures[name]?.length),
  );
</script>

<section class="panel stack" aria-label={t('Everyone else')}>
  <h2>{t('Everyone else')} <small class="quiet" translate="no">{info.title}</small></h2>
  {#if server.state === 'none'}
    <p class="quiet">{t('Comparing needs a server, and this copy of Pocketwits has none.')}</p>
  {:else}
    <div class="choice"><Select label={t('Compare')} {options} bind:value={setting} /></div>
    {#key [distribution, best]}
      {#if distribution && measures.length === 0}
        <p class="quiet">
          {t('Too few players to compare: {players} so far, and it takes {least}.', {
            players: distribution.players,
            least: MIN_PLAYERS_FOR_DISTRIBUTION,
          })}
        </p>
      {:else if distribution}
        <p class="quiet">
          {plural(
            distribution.players,
            'The best games of {count} player.',
            'The best games of {count} players.',
          )}
          {best ? '' : t('Play this setting to see your place.')}
        </p>
        {#each measures as measure (measure.name)}
          <Histogram
            {measure}
            counts={distribution.measures[measure.name]}
            own={own[measure.name]}
          />
        {/each}
      {/if}
    {/key}
    <Freshness {source} />
  {/if}
</section>

<style>
  section {
    min-height: 9.75rem;
  }
  p {
    font-size: 0.9375rem;
  }
  .choice {
    --surface: var(--background);
  }
</style>
