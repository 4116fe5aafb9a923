<script lang="ts">
  import { range } from '../../engine/random';
  import { plural, t } from '../../locales/text';
  import { MOST_MINUTES, MOST_TEAMS, unlessPlain } from '../../protocol/rooms-options';
  import type { RoomOptions } from '../../protocol/rooms-options';
  import Select from '../../ui/fields/Select.svelte';
  import Switch from '../../ui/fields/Switch.svelte';

  const TARGETS = [200, 500, 1000, 2000, 5000, 10_000];

  interface Props {
    options: RoomOptions;
    /** A group's room shows only the podium, whatever else is chosen. */
    isGroups?: boolean;
  }
  let { options = $bindable(), isGroups = false }: Props = $props();

  const lengths = $derived(
    range(1, MOST_MINUTES).map((value) => ({
      value,
      label: plural(value, '{count} minute', '{count} minutes'),
    })),
  );
  const sides: { value: number | 'each' | 'together'; label: string }[] = $derived([
    { value: 'each', label: t('On your own') },
    ...range(2, MOST_TEAMS).map((value) => ({
      value,
      label: plural(value, '{count} team', '{count} teams'),
    })),
    { value: 'together', label: t('All together') },
  ]);
  const targets = $derived([
    { value: 0, label: t('Fit the group') },
    ...TARGETS.map((value) => ({ value, label: plural(value, '{count} point', '{count} points') })),
  ]);
  const hasOthers = $derived(
    isGroups || unlessPlain({ ...options, podiumOnly: false }) !== undefined,
  );

  function set(change: Partial<RoomOptions>): void {
    options = { ...options, ...change };
  }

  function setSides(value: string | number): void {
    if (typeof value === 'number') set({ sides: 'teams', teams: value });
    else set({ sides: value === 'together' ? value : 'each' });
  }
</script>

<div>
  <Select
    label={t('Time')}
    options={lengths}
    bind:value={() => options.minutes, (minutes) => set({ minutes })}
  />
</div>
<div>
  <Select
    label={t('Sides')}
    options={sides}
    bind:value={() => (options.sides === 'teams' ? options.teams : options.sides), setSides}
  />
</div>
{#if options.sides === 'together'}
  <div>
    <Select
      label={t('Target')}
      options={targets}
      bind:value={() => options.target ?? 0, (target) => set({ target: target || undefined })}
    />
  </div>
{/if}
<Switch
  label={t('Fair race')}
  help={t('Each player gets problems at their own level.')}
  bind:checked={() => options.fair, (fair) => set({ fair })}
/>
{#if hasOthers}
  <p class="quiet">
    <small>{t('Nobody is shown as last, and the race stays off the leaderboard.')}</small>
  </p>
{:else}
  <Switch
    label={t('Podium only')}
    help={t('Nobody is shown as last, and the race stays off the leaderboard.')}
    bind:checked={() => options.podiumOnly, (podiumOnly) => set({ podiumOnly })}
  />
{/if}

<style>
  /* A select is a panel of its own, which here lies on another. */
  div {
    margin: -0.375rem -1rem;
  }
</style>
