<script lang="ts">
  import { ALL_INFOS } from '../games/catalog';
  import { t } from '../locales/text';
  import Picture from '../ui/Picture.svelte';
  import Select from '../ui/fields/Select.svelte';
  import { settingOptions, type Filter } from './filter';
  import type { HistoryCache } from './history/history-cache';

  let { historyCache, filter = $bindable() }: { historyCache: HistoryCache; filter: Filter } =
    $props();

  const name = $props.id();
  const MOST_IN_ROW = 7;

  /** Lessons and the like join the five games once they have been played. */
  const infos = $derived(
    ALL_INFOS.filter(
      ({ id, boards }) =>
        boards.length > 0 ||
        id === filter.game ||
        historyCache.settings.some(({ game }) => game === id),
    ),
  );
  const rows = $derived(Math.ceil((infos.length + 1) / MOST_IN_ROW));
  const options = $derived(settingOptions(historyCache, filter.game));
</script>

{#snippet choice(game: string, title: string)}
  <input
    class="over-label"
    type="radio"
    {name}
    aria-label={title}
    checked={filter.game === game}
    onchange={() => (filter = { game, setting: '' })}
  />
{/snippet}

<div role="radiogroup" aria-label={t('Game')} style:--across={Math.ceil((infos.length + 1) / rows)}>
  <label>{@render choice('', t('All games'))}{t('All')}</label>
  {#each infos as { id, title, picture, colour } (id)}
    <label {title} style="--accent: {colour}">
      {@render choice(id, title)}<Picture src={picture} size="1.75rem" />
    </label>
  {/each}
</div>
{#if options.length > 1}
  <Select
    label={t('Setting')}
    options={[{ value: '', label: t('All') }, ...options]}
    bind:value={() => filter.setting, (setting) => (filter = { ...filter, setting })}
  />
{/if}

<style>
  div {
    --accent: var(--yellow);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding: 0.25rem;
    border-radius: var(--radius);
    background: var(--surface);
  }
  label {
    position: relative;
    display: grid;
    flex: 0 0 max(2.75rem, 100% / var(--across));
    place-items: center;
    height: 2.875rem;
    border-radius: 0.875rem;
    font-weight: 900;
  }
  label:has(:checked) {
    background: var(--key);
  }
  input:checked {
    border: 2px solid var(--accent);
  }
</style>
