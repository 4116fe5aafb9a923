<script lang="ts">
  import { ownDigitsOf } from '../locales/notation';
  import { language, t } from '../locales/text';
  import Segmented from '../ui/fields/Segmented.svelte';
  import type { Preferences } from '../ui/preferences';

  let { value = $bindable() }: { value: NonNullable<Preferences['digits']> } = $props();

  const own = $derived(ownDigitsOf(language()));
</script>

{#if own}
  <p class="quiet" aria-hidden="true">{t('Digits')}</p>
  <Segmented
    label={t('Digits')}
    options={[
      { value: 'latin', label: '0123456789' },
      { value: 'own', label: own },
    ]}
    bind:value
  />
{/if}
