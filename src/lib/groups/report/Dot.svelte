<script lang="ts">
  import type { DayState } from './figures';

  /** Each state has its own form (a disc, a dash or a ring), so that none needs colour. */
  let { state }: { state: DayState } = $props();
</script>

<span class="drawing" data-state={state}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: var(--dot, 0.5rem);
    height: var(--dot, 0.5rem);
    border-radius: 1rem;
    forced-color-adjust: none;
  }
  [data-state='practised'] {
    background: var(--accent);
  }
  [data-state='none'] {
    height: 2px;
    background: var(--quiet);
  }
  [data-state='unknown'] {
    border: 1px solid var(--quiet);
  }
  @media print {
    [data-state='practised'] {
      background: var(--text);
    }
  }
</style>
