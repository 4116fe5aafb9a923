<script lang="ts">
  import { t } from '../../../locales/text';
  import Segmented from '../../../ui/fields/Segmented.svelte';
  import Select from '../../../ui/fields/Select.svelte';
  import { notDownloaded } from '../../../ui/not-downloaded';
  import { LEVELS } from '../../shared/rules/problem';
  import type { SettingsFormProps } from '../../game';
  import { levelName, levelOptions } from '../../shared/ui/levels';
  import { withLevel, type Draft } from './draft';

  let {
    draft = $bindable(),
    errors,
    preferences,
    setPreference,
  }: SettingsFormProps<Draft> = $props();

  const MODES = $derived([
    ...levelOptions(LEVELS),
    { value: 'sprint', label: t('Sprint') },
    { value: 'custom', label: levelName('custom') },
  ] as const);
  const RIVALS = $derived([
    { value: 'computers', label: t('Cars at my pace') },
    { value: 'slow', label: t('Slow computer') },
    { value: 'steady', label: t('Steady computer') },
    { value: 'fast', label: t('Fast computer') },
    { value: 'all', label: t('Three computers') },
    { value: 'ghost', label: t('Your ghost') },
  ] as const);

  const mode = $derived(draft.level === 'ranges' ? 'custom' : draft.level);
  /** Which of its two kinds Custom goes back to. */
  let customLevel: Draft['level'] = 'custom';

  function choose(level: Draft['level']): void {
    if (mode === 'custom') customLevel = draft.level;
    draft = withLevel(draft, level === 'custom' ? customLevel : level);
  }
</script>

<Segmented label={t('Level')} options={MODES} bind:value={() => mode, choose} />
{#if mode === 'custom'}
  {#await import('./CustomForm.svelte') then { default: CustomForm }}
    <CustomForm bind:draft {errors} {preferences} {setPreference} />
  {:catch}
    <p class="problem">
      {notDownloaded()}
    </p>
  {/await}
{/if}
{#if mode === 'sprint'}
  <p class="quiet sprint">{t('Just you, for two minutes, with big numbers.')}</p>
{:else if draft.rival}
  <Select label={t('Race against')} options={RIVALS} bind:value={draft.rival} />
  {#if draft.rival === 'ghost'}
    <p class="quiet ghost">
      <small>{t('It runs your best race at this level, once you have one.')}</small>
    </p>
  {/if}
{/if}

<style>
  p {
    text-align: center;
  }
  .ghost {
    margin-top: -0.25rem;
  }
  /* As high as the list of rivals, so that the levels stay under the finger. */
  .sprint {
    display: grid;
    align-items: center;
    min-height: calc(3rem + 2px);
    font-size: 0.9375rem;
  }
</style>
