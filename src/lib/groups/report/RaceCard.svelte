<script lang="ts">
  import { teamName } from '../../games/shared/ui/teams';
  import Sum from '../../games/shared/ui/Sum.svelte';
  import { formatDetails, formatList } from '../../locales/format';
  import { formatNumber, plural, t } from '../../locales/text';
  import type { GroupRace } from '../../protocol/group-races';
  import { raceAddress } from '../addresses';
  import Disclosure from './Disclosure.svelte';
  import { factText, momentText } from './wording';

  let { groupId, race }: { groupId: string; race: GroupRace } = $props();

  const { options, players, teams = [], together, missed = [] } = $derived(race);
  const terms = $derived([
    ...(options?.fair ? [t('fair race')] : options?.facts ? [t('chosen facts')] : []),
    plural(options?.minutes ?? 1, '{count} minute', '{count} minutes'),
    plural(players.length, '{count} player', '{count} players'),
  ]);
</script>

<section class="panel" data-testid="race">
  <h2>{momentText(race.endedAt)}</h2>
  <p class="quiet">{formatList(terms, 'unit')}</p>
  {#if together}
    <p class="gap">
      <strong>
        {plural(together.target, '{score} of {count} point', '{score} of {count} points', {
          score: together.score,
        })}
      </strong>
    </p>
  {/if}
  {#if teams.length > 0}
    <ul class="gap" aria-label={t('Teams')}>
      {#each teams as { team, score } (team)}
        <li>
          <strong>{teamName(team)}</strong>
          <strong>{plural(score, '{count} point', '{count} points')}</strong>
        </li>
      {/each}
    </ul>
  {/if}
  {#if missed.length > 0}
    <h3 class="caption gap">{t('Most missed')}</h3>
    <ul aria-label={t('Most missed')}>
      {#each missed as { fact, players: count } (fact)}
        <li>
          <strong><Sum text={factText(fact)} /></strong>
          <span class="quiet">{plural(count, '{count} player', '{count} players')}</span>
        </li>
      {/each}
    </ul>
    <a class="key gap screen-only" href={raceAddress(groupId, missed)}>{t('Race these facts')}</a>
  {:else}
    <p class="gap">{t('Nothing was missed.')}</p>
  {/if}
  <!-- Closed, since this page may still be on the big screen. -->
  <Disclosure summary={t('Scores')}>
    <ul aria-label={t('Scores')}>
      {#each players as { id, name, score, right, wrong, team } (id)}
        {const answers = $derived(t('{right} right, {wrong} wrong', { right, wrong }))}
        <li>
          <span>
            <bdi translate="no">{name}</bdi>
            <small class="quiet">
              {team === undefined ? answers : formatDetails([teamName(team), answers])}
            </small>
          </span>
          <strong>{formatNumber(score)}</strong>
        </li>
      {/each}
    </ul>
  </Disclosure>
</section>

<style>
  section {
    padding-bottom: 0.25rem;
    font-size: 0.9375rem;
  }
  h2 {
    font-size: 1.3125rem;
  }
  .gap {
    margin-top: 0.625rem;
  }
  a {
    width: 100%;
    min-height: 2.75rem;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    column-gap: 0.75rem;
    padding-block: 0.125rem;
  }
  section :global(summary) {
    margin-top: 0.375rem;
    padding-block: 0.125rem;
  }
  section :global([open]) {
    padding-bottom: 0.5rem;
  }
  bdi {
    font-weight: 900;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
  }
</style>
