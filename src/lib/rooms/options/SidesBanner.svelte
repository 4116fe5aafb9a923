<script lang="ts">
  import { formatNumber, t } from '../../locales/text';
  import { totalScore } from '../../stats/room-standings';
  import type { RoomClient } from '../client/room-client.svelte';
  import { liveTeamScores } from './rivals';
  import TargetMeter from './TargetMeter.svelte';
  import { teamColour, teamName } from '../../games/shared/ui/teams';

  /** How the teams stand during a race, or how far off the target is. */
  let { client }: { client: RoomClient } = $props();
  const { room, players, me } = $derived(client);
</script>

{#if room?.target !== undefined}
  <TargetMeter score={totalScore(players)} target={room.target} />
{:else if room?.options?.sides === 'teams'}
  <ul aria-label={t('Teams')} translate="no">
    {#each liveTeamScores(players, room.options.teams) as { team, score } (team)}
      <li class={{ yours: team === me?.team }} style:--team={teamColour(team)}>
        <small>{teamName(team)}</small>
        {#if team === me?.team}<span class="unseen">{t('you')}</span>{/if}
        <strong>{formatNumber(score)}</strong>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    z-index: 1;
    display: flex;
    gap: 0.25rem;
  }
  li {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: center;
    align-items: baseline;
    column-gap: 0.375rem;
    min-width: 0;
    padding: 0.125rem;
    border: 2px solid transparent;
    border-radius: 0.625rem;
    background: var(--surface);
    color: var(--team);
    line-height: 1.15;
    text-align: center;
  }
  /* With little room every score goes under its name, so that a longer one moves nothing. */
  ul:has(li:nth-child(3)) small {
    width: 100%;
  }
  .yours {
    border-color: var(--team);
  }
</style>
