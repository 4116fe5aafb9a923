<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { t } from '../locales/text';
  import ScorePair from '../play/screens/result/ScorePair.svelte';

  interface Props {
    sides: ComponentProps<typeof ScorePair>['sides'];
    /** Who won, once that is known. */
    verdict?: Snippet;
  }
  let { sides, verdict }: Props = $props();
</script>

<section class="panel" aria-label={t('Both results')} data-testid="side-by-side">
  <ScorePair {sides} />
  {#if verdict}<p><strong>{@render verdict()}</strong></p>{/if}
</section>

<style>
  p {
    margin-top: 0.375rem;
    color: var(--accent);
    font-size: 1.1875rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
