<script lang="ts">
  import Chips from '../../../ui/Chips.svelte';
  import { operatorOptions, tableOptions } from '../../arithmetic/options';
  import type { SettingsFormProps } from '../../game';
  import { RACE_OPERATORS } from '../settings';
  import type { Draft } from './draft';

  let {
    draft = $bindable(),
    errors,
  }: Pick<SettingsFormProps<Draft>, 'draft' | 'errors'> = $props();

  const SIGNS = operatorOptions(RACE_OPERATORS);
  const TABLES = tableOptions();
</script>

<div class="panel stack" style="--chip-size: 1.25rem">
  <Chips label="Operators" options={SIGNS} bind:values={draft.operators} error={errors.operators} />
  <Chips label="Tables" options={TABLES} bind:values={draft.tables} error={errors.tables} />
</div>
