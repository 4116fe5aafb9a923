<script lang="ts" generics="Row extends RankedRow">
  import type { Snippet } from 'svelte';
  import { formatNumber, t } from '../locales/text';
  import { avatarUrl } from '../ui/avatars';
  import Picture from '../ui/Picture.svelte';
  import Words from '../ui/Words.svelte';
  import { followsGap, type RankedRow, type RowScore } from './entries';

  interface Props {
    label: string;
    rows: Row[];
    format: (row: Row) => RowScore;
    compact?: boolean;
    action?: Snippet<[Row]>;
  }
  let { label, rows, format, compact = false, action }: Props = $props();
</script>

<ol aria-label={label} translate="no" class={{ compact }}>
  {#each rows as row, index (row.key)}
    {const { value, unit } = $derived(format(row))}
    <li aria-current={row.isOwn ? 'true' : undefined} class={{ apart: followsGap(rows, index) }}>
      <span class={['rank', row.rank <= 3 && `medal-${row.rank}`]}>{formatNumber(row.rank)}</span>
      {#if row.avatar}
        <Picture src={avatarUrl(row.avatar)} size={compact ? '1.375rem' : '1.75rem'} />
      {/if}
      <span class="name">
        <bdi>{row.name}</bdi>
        {#if row.isOwn || row.note}<small class="quiet">
            <Words text={row.isOwn ? t('you') : (row.note ?? '')} />
          </small>{/if}
      </span>
      {#key value}
        <span class="score pop">
          <strong>{value}</strong> <small class="quiet"><Words text={unit} /></small>
        </span>
      {/key}
      {@render action?.(row)}
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.75rem;
    padding: 0 0.5rem;
    border-radius: 0.75rem;
  }
  .compact li {
    min-height: 2rem;
    font-size: 0.9375rem;
  }
  [aria-current] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    background: color-mix(in srgb, var(--accent) 10%, var(--surface));
  }
  .apart {
    margin-top: 0.75rem;
  }
  .rank {
    flex: none;
    min-width: 1.5rem;
    border-radius: 0.75rem;
    color: var(--quiet);
    font-weight: 900;
    line-height: 1.5rem;
    text-align: center;
  }
  .medal-1,
  .medal-2,
  .medal-3 {
    background: var(--yellow);
    color: var(--background);
  }
  .medal-2 {
    background: #cfd4f0;
  }
  .medal-3 {
    background: #e8a06a;
  }
  .name {
    display: flex;
    flex: 1;
    align-items: baseline;
    gap: 0.375rem;
    min-width: 0;
  }
  bdi {
    overflow: hidden;
    font-weight: 800;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .score {
    max-width: 55%;
    text-align: end;
  }
  strong {
    white-space: nowrap;
    font-size: 1.125em;
  }
</style>
