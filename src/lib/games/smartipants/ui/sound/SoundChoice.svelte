<script lang="ts">
  import { t } from '../../../../locales/text';
  import Segmented from '../../../../ui/fields/Segmented.svelte';
  import type { PreferenceProps } from '../../../game';
  import { soundSetOf, type SoundSet } from './voice';

  interface Props extends PreferenceProps {
    onchoose?: (set: SoundSet) => void;
  }
  let { preferences, setPreference, onchoose }: Props = $props();

  const SETS = $derived([
    { value: 'letters', label: t('Letters') },
    { value: 'tones', label: t('Tones') },
  ] as const);

  function choose(set: SoundSet): void {
    setPreference('smartipants.sounds', set);
    onchoose?.(set);
  }
</script>

<Segmented
  label={t('Sounds to remember')}
  options={SETS}
  bind:value={() => soundSetOf(preferences), choose}
/>
