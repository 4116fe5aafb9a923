<script lang="ts">
  import Chips from '../../../ui/Chips.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { operatorOptions } from '../../arithmetic/options';
  import { OPERATORS } from '../../arithmetic/problem';
  import type { SettingsFormProps } from '../../game';
  import SavedSettings from '../../ui/SavedSettings.svelte';
  import { calculete } from '../rules';
  import type { Draft } from './draft';

  let {
    draft = $bindable(),
    errors,
    preferences,
    setPreference,
  }: SettingsFormProps<Draft> = $props();

  const SIGNS = operatorOptions(OPERATORS);
</script>

<div class="panel stack" style="--chip-size: 1.5rem">
  <Chips label="Operators" options={SIGNS} bind:values={draft.operators} error={errors.operators} />
  <Switch label="Against the clock" bind:checked={draft.timed} />
  {#if draft.timed}
    <NumberField label="Seconds to start with" bind:value={draft.seconds} error={errors.seconds} />
    <div class="row">
      <NumberField
        label="Seconds for right"
        bind:value={draft.rightSeconds}
        error={errors.rightSeconds}
      />
      <NumberField
        label="Seconds off if wrong"
        bind:value={draft.wrongSeconds}
        error={errors.wrongSeconds}
      />
    </div>
  {:else}
    <NumberField label="Questions" bind:value={draft.questions} error={errors.questions} />
  {/if}
  <div class="row">
    <NumberField
      label="Points for right"
      bind:value={draft.rightPoints}
      error={errors.rightPoints}
    />
    <NumberField
      label="Points off if wrong"
      bind:value={draft.wrongPoints}
      error={errors.wrongPoints}
    />
  </div>
  <SavedSettings rules={calculete} bind:draft {preferences} {setPreference} />
</div>

<style>
  .row :global(label) {
    font-size: 0.875rem;
  }
</style>
