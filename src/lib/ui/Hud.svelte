<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The top row of a board: a figure on each side of the host's button. */
  let { start, menu, end }: { start: Snippet; menu: Snippet; end: Snippet } = $props();
</script>

<div class="hud">
  <div>{@render start()}</div>
  <div>{@render menu()}</div>
  <div class="end">{@render end()}</div>
</div>

<style>
  .hud {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    min-height: 3rem;
  }
  .end {
    text-align: end;
  }
</style>
