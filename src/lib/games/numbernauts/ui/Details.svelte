<script lang="ts">
  import { plural, t } from '../../../locales/text';
  import Figures from '../../../ui/Figures.svelte';
  import type { ReviewProps } from '../../game';
  import type { NumbernautsSettings } from '../rules/v2';

  let { record }: ReviewProps<NumbernautsSettings> = $props();

  const { rounds, stats } = $derived(record.result);
  const collected = $derived(rounds.filter(({ right }) => right).length);
  const wrong = $derived(rounds.length - collected);
  const figures = $derived([
    record.settings.mode === 'versus'
      ? {
          value: stats.rivalScore,
          label: plural(stats.rivalScore, 'rival’s point', 'rival’s points'),
        }
      : { value: stats.level, label: t('level') },
    { value: collected, label: plural(collected, 'right', 'right') },
    { value: wrong, label: plural(wrong, 'wrong', 'wrong') },
  ]);
</script>

<Figures {figures} />
