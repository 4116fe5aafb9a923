<script lang="ts">
  import { t } from '../../../locales/text';
  import Chips from '../../../ui/fields/Chips.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import Switch from '../../../ui/fields/Switch.svelte';
  import { operatorOptions } from '../../shared/ui/options';
  import { OPERATORS } from '../../shared/rules/problem';
  import type { SettingsFormProps } from '../../game';
  import SavedSettings from '../../shared/ui/SavedSettings.svelte';
  import { STARTER_OPERATORS } from '../rules/starter';
  import { calculeteTwo } from '../rules/v2';
  import type { Draft } from './draft';

  let {
    draft = $bindable(),
    errors,
    preferences,
    setPreference,
  }: Omit<SettingsFormProps<Draft>, 'pastGames'> = $props();

  const signs = $derived(
    operatorOptions(draft.level === 'starter' ? STARTER_OPERATORS : OPERATORS),
  );
</script>

<div class="panel stack" style="--chip-size: 1.5rem">
  <Chips
    label={t('Operators')}
    options={signs}
    bind:values={draft.operators}
    error={errors.operators}
  />
  <Switch label={t('Against the clock')} bind:checked={draft.timed} />
  {#if draft.timed}
    <NumberField
      label={t('Seconds to start with')}
      bind:value={draft.seconds}
      error={errors.seconds}
    />
    <div class="row">
      <NumberField
        label={t('Seconds for right')}
        bind:value={draft.rightSeconds}
        error={errors.rightSeconds}
      />
      <NumberField
        label={t('Seconds off if wrong')}
        bind:value={draft.wrongSeconds}
        error={errors.wrongSeconds}
      />
    </div>
  {:else}
    <NumberField label={t('Questions')} bind:value={draft.questions} error={errors.questions} />
  {/if}
  <div class="row">
    <NumberField
      label={t('Points for right')}
      bind:value={draft.rightPoints}
      error={errors.rightPoints}
    />
    <NumberField
      label={t('Points off if wrong')}
      bind:value={draft.wrongPoints}
      error={errors.wrongPoints}
    />
  </div>
  <SavedSettings rules={calculeteTwo} bind:draft {preferences} {setPreference} />
</div>

<style>
  .row :global(label) {
    font-size: 0.875rem;
  }
</style>
