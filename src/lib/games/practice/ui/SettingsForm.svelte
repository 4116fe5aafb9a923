<script lang="ts" module>
  export type Draft = {
    mode: 'weak' | 'tables';
    tables: number[];
    timed: boolean;
    facts: string[];
  };
</script>

<script lang="ts">
  import { t } from '../../../locales/text';
  import Chips from '../../../ui/fields/Chips.svelte';
  import Segmented from '../../../ui/fields/Segmented.svelte';
  import Switch from '../../../ui/fields/Switch.svelte';
  import type { SettingsFormProps } from '../../game';
  import { tableOptions } from '../../shared/ui/options';

  let { draft = $bindable(), errors }: SettingsFormProps<Draft> = $props();

  const MODES = $derived([
    { value: 'weak', label: t('My weak spots') },
    { value: 'tables', label: t('Choose tables') },
  ] as const);
  const TABLE_OPTIONS = $derived(tableOptions());
</script>

<Segmented label={t('What to practise')} options={MODES} bind:value={draft.mode} />
<div class="panel stack">
  {#if draft.mode === 'tables'}
    <Chips
      label={t('Times tables')}
      options={TABLE_OPTIONS}
      bind:values={draft.tables}
      error={errors.tables}
    />
  {/if}
  <Switch label={t('Against the clock')} bind:checked={draft.timed} />
</div>

<style>
  div {
    padding-block: 0.25rem;
  }
</style>
