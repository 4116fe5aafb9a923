<script lang="ts">
  import { formatNumber, plural, t } from '../locales/text';
  import { nameKey } from '../protocol/names';
  import { raceLeaderboard } from '../protocol/rooms';
  import { player } from '../profiles/player.svelte';
  import Freshness from './Freshness.svelte';
  import Ranking from './Ranking.svelte';
  import { remote } from './remote.svelte';
  import { server } from '../sync/server.svelte';

  const READ_EVERY = 15_000;

  function poll(onChange: () => void): () => void {
    const timer = setInterval(onChange, READ_EVERY);
    return () => clearInterval(timer);
  }

  const hasNoServer = $derived(server.state === 'none');
  const totals = remote(() =>
    hasNoServer
      ? null
      : { key: 'races', read: () => server.call(raceLeaderboard, {}), follow: poll },
  );
  const rows = $derived(
    totals.latest?.value.map(({ username: name, guest, score, gamesPlayed }, _index, all) => ({
      key: `${guest} ${name}`,
      rank: 1 + all.findIndex((other) => other.score === score),
      name,
      note: guest ? t('guest') : undefined,
      isOwn:
        guest !== Boolean(player.profile.loggedIn) &&
        nameKey(name) === nameKey(player.profile.name),
      score,
      gamesPlayed,
    })),
  );
</script>

<section class="panel" data-testid="leaderboard">
  <h2 class="caption">{t('Points from all live races')}</h2>
  {#if rows?.length}
    <Ranking
      label={t('Best racers')}
      {rows}
      format={(row) => ({
        value: formatNumber(row.score),
        unit: plural(row.gamesPlayed, 'in {count} race', 'in {count} races'),
      })}
    />
  {:else if rows}
    <p class="quiet">{t('Race a friend from Together, and your points will add up here.')}</p>
  {/if}
  <Freshness source={totals} />
</section>

<style>
  section {
    min-height: 6rem;
    padding: 0.5rem;
  }
  h2,
  p {
    padding: 0.25rem 0.5rem;
  }
</style>
