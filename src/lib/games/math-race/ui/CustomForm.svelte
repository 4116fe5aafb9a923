<script lang="ts">
  import { notated, t } from '../../../locales/text';
  import Chips from '../../../ui/fields/Chips.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import Segmented from '../../../ui/fields/Segmented.svelte';
  import Switch from '../../../ui/fields/Switch.svelte';
  import { OPERATORS } from '../../shared/rules/problem';
  import { operatorOptions, tableOptions } from '../../shared/ui/options';
  import SavedSettings from '../../shared/ui/SavedSettings.svelte';
  import type { SettingsFormProps } from '../../game';
  import { RACE_OPERATORS } from '../rules/settings';
  import { mathRaceV2 } from '../rules/v2';
  import { withLevel, type Draft } from './draft';
  import RangeField from './RangeField.svelte';

  let {
    draft = $bindable(),
    errors,
    preferences,
    setPreference,
  }: Omit<SettingsFormProps<Draft>, 'pastGames'> = $props();

  const KINDS = $derived([
    { value: 'custom', label: t('Tables') },
    { value: 'ranges', label: t('Any numbers') },
  ] as const);
  const TABLES = $derived(tableOptions());

  const hasRanges = $derived(draft.level === 'ranges');
  /** Where the ranges began before the switch took them below zero. */
  let starts = { firstFrom: 0, secondFrom: 0 };

  /** Ranges above zero would seldom show a negative number, so they widen, unless they ask for the switch. */
  function allowNegatives(negatives: boolean): void {
    const { firstFrom, firstTo, secondFrom, secondTo } = draft;
    if (negatives && Object.keys(errors).length === 0) {
      starts = { firstFrom, secondFrom };
      [draft.firstFrom, draft.secondFrom] = [0 - firstTo, 0 - secondTo];
    }
    if (!negatives && firstFrom < 0) draft.firstFrom = starts.firstFrom;
    if (!negatives && secondFrom < 0) draft.secondFrom = starts.secondFrom;
    draft.negatives = negatives;
  }
</script>

<div class="panel stack" style="--chip-size: 1.25rem">
  <div class="kinds">
    <Segmented
      label={t('Numbers')}
      options={KINDS}
      bind:value={() => draft.level, (level) => (draft = withLevel(draft, level))}
    />
  </div>
  <Chips
    label={t('Operators')}
    options={operatorOptions(hasRanges ? OPERATORS : RACE_OPERATORS)}
    bind:values={draft.operators}
    error={errors.operators}
  />
  {#if hasRanges}
    <RangeField
      label={t('First number')}
      bind:from={draft.firstFrom}
      bind:to={draft.firstTo}
      errors={{ from: errors.firstFrom, to: errors.firstTo }}
      isSigned={draft.negatives}
    />
    <RangeField
      label={t('Second number')}
      bind:from={draft.secondFrom}
      bind:to={draft.secondTo}
      errors={{ from: errors.secondFrom, to: errors.secondTo }}
      isSigned={draft.negatives}
    />
    <Switch label={t('Negative numbers')} bind:checked={() => draft.negatives, allowNegatives} />
    <Switch
      label={t('Missing numbers')}
      help={t('Like {sum}', { sum: notated('7 × ? = 56') })}
      bind:checked={draft.missing}
    />
    <NumberField label={t('Seconds')} bind:value={draft.seconds} error={errors.seconds} />
  {:else}
    <Chips label={t('Tables')} options={TABLES} bind:values={draft.tables} error={errors.tables} />
  {/if}
  <SavedSettings rules={mathRaceV2} bind:draft {preferences} {setPreference} />
</div>

<style>
  .kinds {
    --surface: var(--background);
  }
</style>
