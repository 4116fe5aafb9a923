<script lang="ts">
  import Words from '../../ui/Words.svelte';
  import type { NamedRivalry } from './named';
  import { tallyText, versusText } from './wording';

  let { rivalry }: { rivalry: NamedRivalry } = $props();
</script>

<p class="panel" data-testid="tally-line">
  <span><Words text={versusText(rivalry)} /></span>
  <strong translate="no">{tallyText(rivalry.tally)}</strong>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding-block: 0.5rem;
  }
  span {
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 1.375rem;
  }
</style>
