<script lang="ts">
  import type { RivalRecord } from '../../engine/rival-record';
  import { namedRivalries } from './named';
  import RivalRow from './RivalRow.svelte';

  let { records }: { records: RivalRecord[] } = $props();

  const rivalry = $derived(namedRivalries(records).find(({ next }) => next));
</script>

{#if rivalry}<div class="panel"><RivalRow {rivalry} /></div>{/if}

<style>
  div {
    padding: 0.125rem 0.75rem;
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    div {
      padding: 0.5rem 1.375rem;
      border-radius: 1.5rem;
      font-size: 1.25rem;
    }
  }
</style>
