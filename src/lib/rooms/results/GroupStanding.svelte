<script lang="ts">
  import type { Snippet } from 'svelte';
  import { problemOfFact } from '../../games/shared/rules/fact-id';
  import { questionOf, solve } from '../../games/shared/rules/problem';
  import { solved } from '../../games/shared/ui/result/misses';
  import Sum from '../../games/shared/ui/Sum.svelte';
  import { plural, t } from '../../locales/text';
  import type { RoomResult } from '../../protocol/rooms-result';
  import { leadersOf } from '../../stats/room-standings';
  import Columns from '../Columns.svelte';
  import TargetMeter from '../options/TargetMeter.svelte';
  import { teamColour, teamName } from '../../games/shared/ui/teams';
  import OtherPlaces from './OtherPlaces.svelte';
  import Podium, { PODIUM_STEPS } from './Podium.svelte';

  /** The result of a room with options. It names nobody below the podium. */
  interface Props {
    result: RoomResult;
    me: string;
    heading: Snippet;
    review: Snippet;
  }
  let { result, me, heading, review }: Props = $props();

  const { teams = [], together, missed = [] } = $derived(result);
  const leaders = $derived(together ? [] : leadersOf(result.players));

  function sumOf(fact: string): string {
    const problem = problemOfFact(fact);
    return solved({ subject: questionOf(problem), expected: solve(problem) });
  }
</script>

{#snippet standing()}
  {@render heading()}
  {#if together}<div class="panel large"><TargetMeter {...together} /></div>{/if}
  {#if teams.length > 0}
    <ul class="panel" aria-label={t('Teams')}>
      {#each teams as { team, score } (team)}
        <li>
          <strong style:color={teamColour(team)}>{teamName(team)}</strong>
          <strong>{plural(score, '{count} point', '{count} points')}</strong>
        </li>
      {/each}
    </ul>
    {#if teams.some(({ size }) => size !== teams[0].size)}
      <p class="quiet">
        <small>{t('A smaller team’s points count for more, to keep it fair.')}</small>
      </p>
    {/if}
  {/if}
  {#if leaders.length > 0}
    <Podium players={leaders.slice(0, PODIUM_STEPS)} {me} />
    <!-- Those who share a place on the podium, and find no step free. -->
    <OtherPlaces players={leaders.slice(PODIUM_STEPS)} {me} />
  {/if}
{/snippet}

{#snippet facts()}
  <section class="panel" aria-labelledby="most-missed">
    <h2 id="most-missed" class="caption">{t('Most missed')}</h2>
    {#if missed.length > 0}
      <ul>
        {#each missed as { fact, players } (fact)}
          <li>
            <strong class="large"><Sum text={sumOf(fact)} /></strong>
            <span class="quiet">{plural(players, '{count} player', '{count} players')}</span>
          </li>
        {/each}
      </ul>
    {:else}
      <p>{t('Nothing was missed.')}</p>
    {/if}
  </section>
  {@render review()}
{/snippet}

<Columns first={standing} second={facts} />

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    align-items: baseline;
    column-gap: 1em;
    padding-block: 0.2em;
  }
  .large {
    font-size: 1.5em;
  }
  p.quiet {
    text-align: center;
  }
</style>
