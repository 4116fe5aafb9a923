<script lang="ts">
  import { t } from '../../../locales/text';
  import Segmented from '../../../ui/fields/Segmented.svelte';
  import type { PreferenceProps } from '../../game';
  import { lessonPace } from '../../shared/ui/lesson-preferences';
  import Minutes from './Minutes.svelte';

  let { preferences, setPreference }: PreferenceProps = $props();

  const PACES = $derived([
    { value: 'usual', label: t('Usual time') },
    { value: 'more', label: t('More time') },
    { value: 'none', label: t('No limit') },
  ] as const);
</script>

<Minutes {preferences} {setPreference} />
<Segmented
  label={t('Time to answer')}
  options={PACES}
  bind:value={() => lessonPace(preferences), (value) => setPreference('lesson.pace', value)}
/>
<p class="quiet">
  <small>
    {t(
      'A fact counts as known when you answer it quickly. The usual time is 3 seconds, and more time is 6, plus your typing. A lesson never hurries you.',
    )}
  </small>
</p>
