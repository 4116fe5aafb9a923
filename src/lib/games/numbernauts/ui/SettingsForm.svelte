<script lang="ts">
  import { t } from '../../../locales/text';
  import Segmented from '../../../ui/fields/Segmented.svelte';
  import Select from '../../../ui/fields/Select.svelte';
  import { notDownloaded } from '../../../ui/not-downloaded';
  import type { SettingsFormProps } from '../../game';
  import type { Draft } from './draft';

  let { draft = $bindable(), pastGames }: SettingsFormProps<Draft> = $props();

  const MODES = $derived([
    { value: 'classic', label: t('Classic') },
    { value: 'arcade', label: t('Arcade') },
    { value: 'equals', label: t('Equals') },
    { value: 'practice', label: t('Practice') },
    { value: 'versus', label: t('Head to head') },
  ] as const);
  const SPEEDS = $derived([
    { value: 'slow', label: t('Slow') },
    { value: 'steady', label: t('Steady') },
    { value: 'fast', label: t('Fast') },
  ] as const);
  const RIVALS = $derived([
    { value: 'computer', label: t('The computer') },
    { value: 'friend', label: t('A friend here') },
  ] as const);

  // To start from a level is one way to practise.
  const mode = $derived(draft.mode === 'from-level' ? 'practice' : draft.mode);
</script>

<div>
  <Segmented
    label={t('Mode')}
    options={MODES}
    bind:value={() => mode, (chosen) => (draft.mode = chosen)}
  />
</div>
{#if mode === 'practice'}
  {#await import('./lazy') then { PracticeForm }}<PracticeForm bind:draft {pastGames} />{:catch}<p
      class="problem"
    >
      {notDownloaded()}
    </p>{/await}
{:else if draft.mode === 'versus'}
  <Select label={t('Play against')} options={RIVALS} bind:value={draft.rival} />
  {#if draft.rival === 'computer'}
    <Segmented label={t('The computer’s speed')} options={SPEEDS} bind:value={draft.speed} />
  {/if}
{/if}

<style>
  /* The three ranked modes share the first line. */
  div :global(label) {
    min-width: 30%;
  }
</style>
