<script lang="ts">
  import { plural, t } from '../../../locales/text';
  import Segmented from '../../../ui/fields/Segmented.svelte';
  import type { PreferenceProps } from '../../game';
  import { MINUTES } from '../../shared/rules/lesson-plan';
  import { lessonMinutes } from '../../shared/ui/lesson-preferences';

  let { preferences, setPreference }: PreferenceProps = $props();

  const OPTIONS = $derived(
    MINUTES.map((value) => ({
      value,
      label: plural(value, '{count} minute', '{count} minutes'),
    })),
  );
</script>

<Segmented
  label={t('Length of a lesson')}
  options={OPTIONS}
  bind:value={() => lessonMinutes(preferences), (value) => setPreference('lesson.minutes', value)}
/>
