<script lang="ts">
  import Sum from '../games/shared/ui/Sum.svelte';
  import type { FactState } from '../stats/learn/progress';

  /** Each state has its own form (filled, outlined or plain), so that none needs colour. */
  let { state, text = '' }: { state: FactState; text?: string } = $props();
</script>

<span data-state={state}>
  {#if text}<Sum {text} />{/if}
</span>

<style>
  span {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: 0.4em;
    background: var(--mark-new, #2b3063);
    color: var(--quiet);
    white-space: nowrap;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }
  [data-state='learning'] {
    outline: 2px solid var(--warning);
    outline-offset: -2px;
    color: var(--text);
    font-weight: 900;
  }
  [data-state='known'] {
    background: var(--mark-known, var(--right));
    color: #10122b;
    font-weight: 900;
  }
  @media (forced-colors: active) {
    [data-state='known'] {
      background: CanvasText;
      color: Canvas;
      forced-color-adjust: none;
    }
  }
</style>
