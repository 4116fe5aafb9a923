<script lang="ts">
  import { range } from '../../../engine/random';
  import { tenthsOfSeconds } from '../../../locales/format';
  import { plural, t } from '../../../locales/text';
  import Chips from '../../../ui/fields/Chips.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import Segmented from '../../../ui/fields/Segmented.svelte';
  import Select from '../../../ui/fields/Select.svelte';
  import Switch from '../../../ui/fields/Switch.svelte';
  import type { SettingsFormProps } from '../../game';
  import { operatorOptions } from '../../shared/ui/options';
  import { cueName, cueOptions } from '../names';
  import { SQUARES } from '../rules/cues';
  import { ROUND_TIME } from '../rules/settings';
  import { ARITHMETIC_OPERATORS } from '../rules/variants';
  import { mayVary, type Draft } from './draft';

  /** The fields behind Custom, and behind each mode but the standard one. */
  interface Props extends Pick<SettingsFormProps<Draft>, 'draft' | 'errors'> {
    isCustom: boolean;
    oncustom: () => void;
  }
  let { draft = $bindable(), errors, isCustom, oncustom }: Props = $props();

  const { least, most, step } = ROUND_TIME;
  const PACES = $derived(
    range(least / step, most / step).map((steps) => ({
      value: steps * step,
      label: t('{time} a round', { time: tenthsOfSeconds(steps * step) }),
    })),
  );
  const COUNTS = $derived(
    range(2, SQUARES.length).map((value) => ({
      value,
      label: plural(value, '{count} square', '{count} squares'),
    })),
  );
</script>

{#if isCustom}
  <div class="stack" onchangecapture={oncustom}>
    <Chips label={t('Cues')} options={cueOptions()} bind:values={draft.cues} error={errors.cues} />
    {#if mayVary(draft)}
      <div class="panel slim"><Switch label={t('Variable n')} bind:checked={draft.variable} /></div>
    {/if}
  </div>
{/if}
{#if draft.mode === 'squares'}
  <Segmented label={t('Squares at once')} options={COUNTS} bind:value={draft.squares} />
  <div class="panel slim"><Switch label={cueName('audio')} bind:checked={draft.audio} /></div>
{:else if draft.mode === 'arithmetic'}
  <div class="operators">
    <Chips
      label={t('Operators')}
      options={operatorOptions(ARITHMETIC_OPERATORS)}
      bind:values={draft.operators}
      error={errors.operators}
    />
  </div>
{/if}
{#if ['practice', 'squares', 'reversed'].includes(draft.mode)}
  <Select label={t('Pace')} options={PACES} bind:value={draft.paceMs} />
{/if}
{#if draft.mode === 'practice'}
  <div class="panel stack">
    <div class="row">
      <NumberField label={t('Scored rounds')} bind:value={draft.rounds} error={errors.rounds} />
      <NumberField label={t('Lures, in %')} bind:value={draft.lures} error={errors.lures} />
    </div>
    <small class="quiet">{t('A lure is the same as one round too early or too late.')}</small>
  </div>
{/if}

<style>
  .slim {
    padding-block: 0.125rem;
    padding-inline-end: 0.625rem;
  }
  .operators {
    --chip-size: 1.5rem;
  }
</style>
