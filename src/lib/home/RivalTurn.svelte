<script lang="ts">
  import { player } from '../profiles/player.svelte';
  import { watch } from '../storage/watch.svelte';

  const stored = watch(
    () => player.id,
    ({ rivalRecords }, profileId) => rivalRecords(profileId),
  );
  const records = $derived(stored.current ?? []);
</script>

<!-- A player who has no rival loads none of it. -->
{#if records.some(({ rivalry }) => rivalry !== 'key')}
  {#await import('../friends/rivals/TurnCard.svelte').catch(() => undefined) then loaded}
    {#if loaded}<div class="turn"><loaded.default {records} /></div>{/if}
  {/await}
{/if}

<style>
  .turn {
    display: contents;
  }
  .turn > :global(*) {
    display: grid;
    flex: 99 1 var(--half-row, 100%);
    align-items: center;
    container-type: inline-size;
  }
  /* Half a row has room for the name, the turn and the tally, but not the rounds or the arrow. */
  @container (width < 14rem) {
    .turn :global(a) {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) auto;
      align-content: center;
      gap: 0 0.375rem;
    }
    .turn :global(a > :first-child) {
      grid-row: span 2;
    }
    .turn :global(a > span) {
      display: contents;
    }
    .turn :global(span > strong) {
      grid-column: span 2;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .turn :global(svg) {
      display: none;
    }
    .turn :global(small) {
      font-size: 0;
    }
    .turn :global(small > :first-child) {
      font-size: 0.8125rem;
    }
    .turn :global(a > strong) {
      font-size: 0.8125rem;
    }
  }
</style>
