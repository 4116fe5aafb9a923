<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';

  /** The part of a card that stays closed until its summary is pressed. */
  let { summary, children }: { summary: string; children: Snippet } = $props();
</script>

<details>
  <summary><strong>{summary}</strong><Icon name="down" /></summary>
  {@render children()}
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    column-gap: 0.75rem;
    min-height: 2.75rem;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] summary > :global(svg) {
    rotate: 180deg;
  }
</style>
