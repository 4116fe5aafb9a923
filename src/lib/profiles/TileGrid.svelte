<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The frame of a list of players. Each item holds one key. */
  let { children }: { children: Snippet } = $props();
</script>

<ul>{@render children()}</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns, auto-fit), minmax(5.75rem, 1fr));
    gap: 0.875rem var(--gap);
    margin-bottom: 0.25rem;
  }
  ul > :global(li > button) {
    flex-direction: column;
    gap: 0.25rem;
    width: 100%;
    height: 100%;
    padding: 0.625rem 0.25rem;
    font-size: 0.9375rem;
  }
</style>
