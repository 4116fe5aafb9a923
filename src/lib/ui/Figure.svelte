<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatNumber } from '../locales/text';
  import Words from './Words.svelte';

  interface Props {
    value: string | number;
    label: string;
    testid?: string;
    /** Whether the value jumps when it changes. */
    pops?: boolean;
    /** Shown just before the value. */
    children?: Snippet;
  }
  let { value, label, testid, pops = false, children }: Props = $props();
  const shown = $derived(typeof value === 'number' ? formatNumber(value) : value);
</script>

<p>
  <span translate="no">
    {@render children?.()}
    {#key pops && value}<strong class={{ pop: pops }} data-testid={testid}>{shown}</strong>{/key}
  </span>
  <small class="quiet"><Words text={label} /></small>
</p>

<style>
  p > span {
    display: block;
    line-height: 1;
    white-space: nowrap;
  }
  strong {
    display: inline-block;
    font-size: var(--figure-size, 1.875rem);
    line-height: 1.05;
  }
  small {
    display: block;
    font-size: 0.8125rem;
    line-height: 1.2;
  }
</style>
