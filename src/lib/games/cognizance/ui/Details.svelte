<script lang="ts">
  import { tenthsOfSeconds } from '../../../locales/format';
  import { plural, t } from '../../../locales/text';
  import Figures from '../../../ui/Figures.svelte';
  import RoundBars from '../../../ui/RoundBars.svelte';
  import type { ReviewProps } from '../../game';
  import type { CognizanceSettings } from '../rules/v2';

  let { record }: ReviewProps<CognizanceSettings> = $props();

  const { score: tries, stats, rounds } = $derived(record.result);
  const misses = $derived(tries - stats.pairs);
  const figures = $derived([
    { value: tenthsOfSeconds(stats.timeMs), label: t('time') },
    { value: stats.pairs, label: plural(stats.pairs, 'pair', 'pairs') },
    { value: misses, label: plural(misses, 'miss', 'misses') },
  ]);
</script>

<Figures {figures} />
{#if tries > 0}<RoundBars {rounds} />{/if}
