<script lang="ts">
  import type { Snippet } from 'svelte';
  import { dayOfSeed } from '../engine/late';
  import { infoFor } from '../games/catalog';
  import { today } from '../locales/format';
  import { formatNumber, plural, t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import { watch } from '../storage/watch.svelte';
  import Segmented from '../ui/fields/Segmented.svelte';
  import Words from '../ui/Words.svelte';
  import { deviceEntries, publicEntries, type Entry, type RowScore } from './entries';
  import { watchEveryone } from './everyone.svelte';
  import Freshness from './Freshness.svelte';
  import LoginLink from '../profiles/LoginLink.svelte';
  import Ranking from './Ranking.svelte';
  import { server } from '../sync/server.svelte';

  const COMPACT_ROWS = 5;
  const views = $derived([
    { value: 'device', label: t('This device') },
    { value: 'everyone', label: t('Everyone') },
  ] as const);
  type View = (typeof views)[number]['value'];

  interface Props {
    /** A `Standing.board` or a `Standing.dealBoard`. */
    id: string;
    /** The top five and the player's own row, with no link that would leave a game. */
    compact?: boolean;
    /** The view until the player picks one. */
    opensOn?: View;
    /** Shown at the end of each row. */
    action?: Snippet<[Entry]>;
  }
  let { id, compact = false, opensOn = 'everyone', action }: Props = $props();

  let chosen: View | undefined = $state();
  const hasNoServer = $derived(server.state === 'none');

  const onDevice = watch(
    () => [id, player.id] as const,
    (repositories, [leaderboard, profileId]) => deviceEntries(repositories, leaderboard, profileId),
  );
  const everyone = watchEveryone(() => id);

  const standings = $derived(everyone.latest?.value);
  const view = $derived(chosen ?? (hasNoServer ? 'device' : opensOn));
  const entries = $derived(
    view === 'device' ? onDevice.current : standings && publicEntries(standings),
  );
  const rows = $derived(
    entries?.filter(({ isOwn }, index) => !compact || index < COMPACT_ROWS || isOwn),
  );

  function describeEmpty(): string {
    const day = dayOfSeed(id.slice(id.lastIndexOf(':') + 1));
    // A game that is played now cannot enter a past day's leaderboard, so promise no place.
    if (day && day < today()) return t('Nobody is on this day’s board yet.');
    return view === 'device'
      ? t('The best game of each player on this device will show here.')
      : t('Nobody is on this board yet. Yours could be the first name.');
  }

  function format(entry: Entry): RowScore {
    return (
      infoFor(entry.deal.game)?.format(entry) ?? { value: formatNumber(entry.score), unit: '' }
    );
  }
</script>

<section class="stack" aria-label={t('Leaderboard')} data-testid="leaderboard">
  <Segmented
    label={t('Whose scores')}
    options={views}
    bind:value={() => view, (to) => (chosen = to)}
  />
  <div class={['panel', { compact }]}>
    {#if rows?.length}
      <Ranking label={t('Best players')} {rows} {format} {compact} {action} />
    {:else if rows}
      <p class="quiet">
        <Words text={describeEmpty()} />
      </p>
    {:else if view === 'device' && onDevice.hasFailed}
      <p class="quiet">
        {t('This browser is not letting Pocketwits keep games, so this board is empty.')}
      </p>
    {/if}
    {#if view === 'everyone'}
      <Freshness source={everyone} />
      {#if standings && !compact}
        <footer class="quiet">
          <Words
            text={standings.players > 0
              ? plural(standings.players, '{count} player', '{count} players')
              : ''}
          />
          {#if !player.profile.loggedIn}<LoginLink class="link">
              {t('Log in to be listed ›')}
            </LoginLink>{/if}
        </footer>
      {/if}
    {/if}
  </div>
</section>

<style>
  div {
    min-height: 6rem;
    padding: 0.5rem;
  }
  .compact {
    min-height: 3rem;
    padding: 0.375rem;
  }
  p {
    padding: 0.25rem 0.5rem;
    font-size: 0.9375rem;
  }
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    column-gap: 0.75rem;
    min-height: 2rem;
    padding: 0 0.5rem;
    font-size: 0.875rem;
  }
</style>
