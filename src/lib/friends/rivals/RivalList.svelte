<script lang="ts">
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import type { NamedRivalry } from './named';
  import RivalRow from './RivalRow.svelte';
  import { watchRivalries } from './watch-rivalries.svelte';

  const rivalries = watchRivalries(() => player.id);
  const all = $derived(rivalries.current ?? []);
  const going = $derived(
    all.filter(({ endedBy }) => !endedBy).sort((a, b) => Number(!a.next) - Number(!b.next)),
  );
  const ended = $derived(all.filter(({ endedBy }) => endedBy));
</script>

{#snippet list(some: NamedRivalry[])}
  <ul>
    {#each some as rivalry (rivalry.id)}<li><RivalRow {rivalry} /></li>{/each}
  </ul>
{/snippet}

{#if all.length > 0}
  <section class="panel" aria-labelledby="rivals">
    <h2 id="rivals" class="caption">{t('Rivals')}</h2>
    {#if going.length > 0}{@render list(going)}{/if}
    {#if ended.length > 0}
      <details>
        <summary class="quiet">{t('Past rivals')}</summary>
        {@render list(ended)}
      </details>
    {/if}
  </section>
{/if}

<style>
  li {
    margin-top: 0.375rem;
  }
  summary {
    padding-block: 0.75rem;
    cursor: pointer;
  }
</style>
