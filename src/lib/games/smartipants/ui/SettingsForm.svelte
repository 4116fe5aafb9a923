<script lang="ts">
  import Chips from '../../../ui/Chips.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Select from '../../../ui/Select.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { labelled } from '../../../ui/words';
  import type { SettingsFormProps } from '../../game';
  import { CUE_OPTIONS, N_OPTIONS } from '../options';
  import type { Draft } from './draft';

  let { draft = $bindable(), errors }: SettingsFormProps<Draft> = $props();

  const MODES = labelled(['standard', 'practice'] as const);
  let later: typeof import('./later') | undefined = $state.raw();

  $effect(() => {
    if (draft.mode === 'practice') void import('./later').then((parts) => (later = parts));
  });
</script>

<Segmented label="Mode" options={MODES} bind:value={draft.mode} />
<Chips label="Cues" options={CUE_OPTIONS} bind:values={draft.cues} error={errors.cues} />
<div class="row">
  <Select label="n" options={N_OPTIONS} bind:value={draft.n} />
  <div class="panel"><Switch label="Variable" bind:checked={draft.variable} /></div>
</div>
{#if draft.mode === 'practice' && later}<later.PracticeForm bind:draft {errors} />{/if}

<style>
  .panel {
    display: grid;
    padding: 0 0.625rem 0 0.875rem;
  }
  .row {
    flex-wrap: wrap;
  }
</style>
