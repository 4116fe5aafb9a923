<script lang="ts">
  import type { Settings } from '../../engine/record';
  import type { Choice } from '../../games/live-game';
  import Chips from '../../ui/fields/Chips.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import Switch from '../../ui/fields/Switch.svelte';

  interface Props {
    choices: Choice[];
    draft: Settings;
    errors: Partial<Record<string, string>>;
  }
  let { choices, draft = $bindable(), errors }: Props = $props();

  function set(field: string, value: unknown): void {
    draft = { ...draft, [field]: value as Settings[string] };
  }
</script>

{#each choices.filter(({ shownFor }) => shownFor?.(draft) ?? true) as choice (choice)}
  {const { field, label, options } = $derived(choice)}
  {const value = $derived(draft[field])}
  {#if !options}
    <Switch {label} bind:checked={() => value === true, (next) => set(field, next)} />
  {:else if Array.isArray(value)}
    <Chips
      {label}
      {options}
      error={errors[field]}
      bind:values={() => value, (next) => set(field, next)}
    />
  {:else}
    <div>
      <Select
        {label}
        {options}
        bind:value={() => value as string | number, (next) => set(field, next)}
      />
    </div>
  {/if}
{/each}

<style>
  /* A select is a panel of its own, which here lies on another. */
  div {
    margin: -0.375rem -1rem;
  }
</style>
