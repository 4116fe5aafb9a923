<script lang="ts">
  import { formatList } from '../../locales/format';
  import { t } from '../../locales/text';
  import Select from '../../ui/fields/Select.svelte';
  import type { Column, NameColumns } from './class-list';

  let { columns, chosen = $bindable() }: { columns: Column[]; chosen: NameColumns | null } =
    $props();

  const NONE = -1;
  const options = $derived(
    columns.map(({ index, heading, examples }) => ({
      value: index,
      label: heading.trim() || formatList(examples, 'unit'),
    })),
  );

  function chooseFirst(first: number): void {
    // Of two columns without a header, the other one is taken for the last names.
    const [other, ...more] = columns.filter(({ index }) => index !== first);
    const last = more.length === 0 && !other.heading ? other.index : null;
    chosen = first === NONE ? null : { first, last };
  }

  function chooseLast(last: number): void {
    if (chosen) chosen = { first: chosen.first, last: last === NONE ? null : last };
  }
</script>

<div class="stack">
  <p role="status" class={{ unseen: chosen }}>
    {chosen ? '' : t('Which column holds the first names?')}
  </p>
  <Select
    label={t('First names')}
    options={[{ value: NONE, label: t('Choose a column') }, ...options]}
    bind:value={() => chosen?.first ?? NONE, chooseFirst}
  />
  {#if chosen}
    <Select
      label={t('Last names')}
      options={[
        { value: NONE, label: t('No column') },
        ...options.filter(({ value }) => value !== chosen?.first),
      ]}
      bind:value={() => chosen?.last ?? NONE, chooseLast}
    />
  {/if}
</div>

<style>
  div {
    --surface: var(--background);
  }
  p {
    color: var(--warning);
    font-weight: 900;
  }
</style>
