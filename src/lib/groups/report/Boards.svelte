<script lang="ts">
  import { formatNumber, t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { avatarUrl } from '../../ui/avatars';
  import Picture from '../../ui/Picture.svelte';
  import type { Boards } from './contents';

  let { boards }: { boards: Boards } = $props();

  const KINDS = $derived([
    { id: 'most-improved', title: t('Most improved'), note: t('Facts learnt in the last 7 days') },
    { id: 'days-practised', title: t('Most days'), note: t('Days with practice, of the last 7') },
    { id: 'facts-known', title: t('Most facts'), note: t('All the facts known') },
  ]);
</script>

<div>
  {#each KINDS as { id, title, note } (id)}
    {const rows = $derived(boards.find((board) => board.id === id)?.rows ?? [])}
    <section class="panel" aria-labelledby={id}>
      <h2 {id}>{title}</h2>
      <p class="quiet">{note}</p>
      <ol>
        {#each rows as row (row.id)}
          <li aria-current={row.id === player.profile.accountId ? 'true' : undefined}>
            <!-- Equal figures share a place. -->
            <span>{formatNumber(rows.findIndex(({ value }) => value === row.value) + 1)}</span>
            <Picture src={avatarUrl(row.avatar)} size="1.75rem" />
            <span class="name"><bdi translate="no">{row.name}</bdi></span>
            <strong>{formatNumber(row.value)}</strong>
          </li>
        {:else}
          <li class="quiet">{t('Nobody is here yet.')}</li>
        {/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: var(--gap);
  }
  h2 {
    font-size: 1.25rem;
  }
  p {
    margin-bottom: 0.375rem;
    font-size: 0.875rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    min-height: 2.5rem;
    margin-inline: -0.5rem;
    padding-inline: 0.5rem;
    border-radius: 0.75rem;
  }
  [aria-current] {
    outline: 1px solid transparent;
    background: var(--key);
  }
  .name {
    margin-inline-end: auto;
    font-weight: 900;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 1.25rem;
  }
</style>
