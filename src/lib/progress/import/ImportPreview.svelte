<script lang="ts">
  import type { GameRecord } from '../../engine/record';
  import { infoFor } from '../../games/catalog';
  import Sentence from '../../locales/Sentence.svelte';
  import { plural, t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { shownName } from '../../storage/profiles/profile';
  import Words from '../../ui/Words.svelte';
  import { dayNumber } from '../../stats/days';
  import { dateName } from '../dates';
  import type { HistoryCache } from '../history/history-cache';

  const GAMES_SHOWN = 3;

  interface Props {
    records: GameRecord[];
    leftOut: string[];
    historyCache: HistoryCache;
    /** The ids of games that the player deleted or moved, which an import does not bring back. */
    removed: Set<string>;
    isSaving: boolean;
    save: (records: GameRecord[]) => void;
  }
  let { records, leftOut, historyCache, removed, isSaving, save }: Props = $props();

  const known = $derived(new Set([...historyCache.entries.map(({ id }) => id), ...removed]));
  const fresh = $derived(
    records.filter(({ id }) => !known.has(id)).sort((a, b) => a.startedAt - b.startedAt),
  );
  const offer = $derived.by(() => {
    if (fresh.length === 0) return t('<b>Nothing new.</b>');
    const [first, last] = [fresh[0], fresh[fresh.length - 1]].map((record) =>
      dateName(dayNumber(record)),
    );
    return first === last
      ? plural(
          fresh.length,
          '<b>{count} new game</b>, from {first}.',
          '<b>{count} new games</b>, from {first}.',
          { first },
        )
      : plural(
          fresh.length,
          '<b>{count} new game</b>, from {first} to {last}.',
          '<b>{count} new games</b>, from {first} to {last}.',
          { first, last },
        );
  });
  const gone = $derived(records.filter(({ id }) => removed.has(id)).length);
  const had = $derived(records.length - fresh.length - gone);
</script>

{#snippet name()}<bdi translate="no">{shownName(player.profile, player.profiles)}</bdi>{/snippet}

<p role="status">
  <Sentence text={offer} />
  {#if had > 0}{plural(
      had,
      'You already have {count} game of this file.',
      'You already have {count} games of this file.',
    )}{/if}
  {#if gone > 0}{plural(
      gone,
      'You removed {count} game of this file before.',
      'You removed {count} games of this file before.',
    )}{/if}
</p>
{#if fresh.length > 0}
  <ul class="panel" aria-label={t('The latest of them')}>
    {#each fresh.slice(-GAMES_SHOWN).reverse() as record (record.id)}
      {const info = $derived(infoFor(record.game))}
      <li>
        <span>
          {info?.describe(record.settings)}<small class="quiet">
            {dateName(dayNumber(record))}
          </small>
        </span>
        <strong>{info?.format(record.result).unit}</strong>
      </li>
    {/each}
  </ul>
{/if}
{#if leftOut.length > 0}
  <div>
    <h3 class="caption">{t('Left out')}</h3>
    {#each leftOut as sentence (sentence)}<p class="note">{sentence}</p>{/each}
  </div>
{/if}
{#if fresh.length > 0}
  <p class="note">
    <Sentence text={t('The player who gets these games is <b>{name}</b>.')} parts={{ name }} />
  </p>
  <button class="key primary" disabled={isSaving} onclick={() => save(fresh)}>
    <Words
      text={isSaving
        ? t('Importing…')
        : plural(fresh.length, 'Import {count} game', 'Import {count} games')}
    />
  </button>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.375rem;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    line-height: 1.2;
  }
  li strong {
    flex: none;
  }
  small {
    display: block;
  }
  .note {
    margin-top: 0.25rem;
    font-size: 0.9375rem;
  }
</style>
