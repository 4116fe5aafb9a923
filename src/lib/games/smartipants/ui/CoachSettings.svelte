<script lang="ts">
  import { range } from '../../../engine/random';
  import { sameJson } from '../../../engine/same-json';
  import { inContext, t } from '../../../locales/text';
  import Segmented from '../../../ui/fields/Segmented.svelte';
  import Select from '../../../ui/fields/Select.svelte';
  import Switch from '../../../ui/fields/Switch.svelte';
  import Words from '../../../ui/Words.svelte';
  import type { PreferenceProps } from '../../game';
  import type { Option } from '../../option';
  import { percent } from '../info';
  import { STRICT_THRESHOLDS, USUAL_THRESHOLDS, type Thresholds } from '../rules/coach';
  import { hasCoach, thresholdsOf } from './result/coach';

  let { preferences, setPreference }: PreferenceProps = $props();

  const STEP = 5;
  const PRESETS = { usual: USUAL_THRESHOLDS, strict: STRICT_THRESHOLDS };
  const OPTIONS = $derived([
    { value: 'usual', label: inContext('coach', 'Usual') },
    { value: 'strict', label: inContext('coach', 'Strict') },
    { value: 'custom', label: inContext('coach', 'Custom') },
  ] as const);
  type Choice = (typeof OPTIONS)[number]['value'];

  let staysCustom = $state(false);
  const { up, down } = $derived(thresholdsOf(preferences));
  const choice = $derived.by((): Choice => {
    const preset = (['usual', 'strict'] as const).find((id) => sameJson(PRESETS[id], { up, down }));
    return staysCustom || !preset ? 'custom' : preset;
  });

  function percents(least: number, most: number): Option<number>[] {
    return range(least / STEP, most / STEP).map((steps) => ({
      value: steps * STEP,
      label: percent(10 * steps * STEP),
    }));
  }

  function save({ up, down }: Thresholds, isCustom = true): void {
    staysCustom = isCustom;
    setPreference('smartipants.thresholds', { up, down: Math.min(down, up - STEP) });
  }

  function choose(chosen: Choice): void {
    if (chosen === 'custom') staysCustom = true;
    else save(PRESETS[chosen], false);
  }
</script>

<Switch
  label={t('Coach')}
  help={t('Proposes the next n after each game.')}
  bind:checked={() => hasCoach(preferences), (isOn) => setPreference('smartipants.coach', isOn)}
/>
{#if hasCoach(preferences)}
  <Segmented label={t('Coach’s thresholds')} options={OPTIONS} bind:value={() => choice, choose} />
  {#if choice === 'custom'}
    <Select
      label={t('Up at')}
      options={percents(50, 100)}
      bind:value={() => up, (value) => save({ up: value, down })}
    />
    <Select
      label={t('Down below')}
      options={percents(0, up - STEP)}
      bind:value={() => down, (value) => save({ up, down: value })}
    />
  {/if}
  <small class="quiet" role="status">
    <Words
      text={t('Up at {up} or more. Down after three games in a row below {down}.', {
        up: percent(10 * up),
        down: percent(10 * down),
      })}
    />
  </small>
{/if}
