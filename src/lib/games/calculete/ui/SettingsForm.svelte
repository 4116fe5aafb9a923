<script lang="ts">
  import { t } from '../../../locales/text';
  import Segmented from '../../../ui/fields/Segmented.svelte';
  import Select from '../../../ui/fields/Select.svelte';
  import { notDownloaded } from '../../../ui/not-downloaded';
  import { LEVELS } from '../../shared/rules/problem';
  import type { SettingsFormProps } from '../../game';
  import { levelOptions } from '../../shared/ui/levels';
  import type { Draft } from './draft';

  let {
    draft = $bindable(),
    errors,
    preferences,
    setPreference,
  }: SettingsFormProps<Draft> = $props();

  const MODES = $derived([
    { value: 'classic', label: t('Classic') },
    { value: 'bonus', label: t('Time bonus') },
    { value: 'custom', label: t('Custom') },
  ] as const);
</script>

<Segmented label={t('Mode')} options={MODES} bind:value={draft.mode} />
<Select
  label={t('Change difficulty')}
  options={levelOptions(['starter', ...LEVELS])}
  bind:value={draft.level}
/>
{#if draft.mode === 'custom'}
  {#await import('./CustomForm.svelte') then { default: CustomForm }}
    <CustomForm bind:draft {errors} {preferences} {setPreference} />
  {:catch}
    <p class="problem">
      {notDownloaded()}
    </p>
  {/await}
{/if}
