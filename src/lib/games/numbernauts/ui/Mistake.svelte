<script lang="ts">
  import Sentence from '../../../locales/Sentence.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Words from '../../../ui/Words.svelte';
  import Sum from '../../shared/ui/Sum.svelte';
  import type { Explanation } from './criterion-text';

  let { claim, sum: worked, reason = '', sums }: Explanation = $props();
</script>

{#snippet sum()}<Sum text={worked ?? ''} />{/snippet}

<!-- Two blocks, so that a line breaks after the colon and never inside a sum. -->
<span>
  <Icon name="cross" />
  {#if worked}<Sentence text={claim} parts={{ sum }} />{:else}<Words text={claim} />{/if}
</span>
<span>
  {#if sums}<Sum text={sums} />{:else}<Words text={reason} />{/if}
</span>

<style>
  span {
    --stroke: 3.5;
    display: inline-block;
  }
  span :global(svg) {
    color: var(--wrong);
  }
</style>
