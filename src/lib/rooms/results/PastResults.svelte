<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { keptResults } from '../../sync/room-results.svelte';
  import GameLink from '../lobby/GameLink.svelte';
  import { resultSummary } from '../wording';

  const SHOWN_AT_FIRST = 3;

  // The prerendered page knows of none.
  let isMounted = $state(false);
  const results = $derived(isMounted ? keptResults(player.id).map(({ result }) => result) : []);

  onMount(() => (isMounted = true));
</script>

{#snippet links(some: typeof results)}
  {#each some as result (result.match)}
    <GameLink game={result.game} path="/room?result={result.match}" note={resultSummary(result)} />
  {/each}
{/snippet}

{#if results.length > 0}
  <section class="panel" aria-labelledby="past-results">
    <h2 id="past-results" class="caption">{t('Last results')}</h2>
    {@render links(results.slice(0, SHOWN_AT_FIRST))}
    {#if results.length > SHOWN_AT_FIRST}
      <details>
        <summary class="link">{t('Older results')}</summary>
        {@render links(results.slice(SHOWN_AT_FIRST))}
      </details>
    {/if}
  </section>
{/if}
