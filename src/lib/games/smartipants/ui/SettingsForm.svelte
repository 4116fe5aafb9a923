<script lang="ts">
  import { inContext, t } from '../../../locales/text';
  import Segmented from '../../../ui/fields/Segmented.svelte';
  import Select from '../../../ui/fields/Select.svelte';
  import type { SettingsFormProps } from '../../game';
  import { modeOptions, nOptions } from '../names';
  import { hasCues, presetOf, PRESETS, type Draft, type Preset } from './draft';
  import { lazyScreens } from './screens.svelte';

  let { draft = $bindable(), errors }: SettingsFormProps<Draft> = $props();

  const PRESET_OPTIONS = $derived([
    { value: 'classic', label: inContext('cues', 'Classic') },
    { value: 'dual', label: inContext('cues', 'Dual') },
    { value: 'quad', label: inContext('cues', 'Quad') },
    { value: 'custom', label: inContext('cues', 'Custom') },
  ] as const);

  /** Keeps the cues open when a change makes them a preset's. */
  let staysCustom = $state(false);
  const preset = $derived((staysCustom ? undefined : presetOf(draft)) ?? 'custom');
  const isCustom = $derived(hasCues(draft) && preset === 'custom');
  const screens = $derived(isCustom || draft.mode !== 'standard' ? lazyScreens() : undefined);

  function choose(chosen: Preset | 'custom'): void {
    staysCustom = chosen === 'custom';
    if (chosen !== 'custom') [draft.cues, draft.variable] = [[...PRESETS[chosen]], false];
  }
</script>

<Select label={t('Mode')} options={modeOptions()} bind:value={draft.mode} />
{#if hasCues(draft)}
  <Segmented label={t('Preset')} options={PRESET_OPTIONS} bind:value={() => preset, choose} />
{/if}
{#if screens}
  <screens.MoreSettings bind:draft {errors} {isCustom} oncustom={() => (staysCustom = true)} />
{/if}
<Select label={t('Steps back')} options={nOptions()} bind:value={draft.n} />
