<script lang="ts">
  import { t } from '../../locales/text';
  import type { RoomClient } from '../client/room-client.svelte';
  import { teamColour, teamName } from '../../games/shared/ui/teams';

  /** A seat's team. Its player and the creator can press it for the next one. */
  let { client, name, team }: { client: RoomClient; name: string; team: number } = $props();

  const canChange = $derived(
    client.room?.phase === 'waiting' && (client.isCreator || name === client.name),
  );

  function change(): void {
    const count = client.room?.options?.teams ?? 1;
    client.send('set-team', { username: name, team: (team + 1) % count });
  }
</script>

{#snippet badge()}
  <span style:background={teamColour(team)}>{teamName(team)}</span>
{/snippet}

{#if canChange}
  <button aria-label={t('{team}: move {name}', { team: teamName(team), name })} onclick={change}>
    {@render badge()}
  </button>
{:else}
  <div>{@render badge()}</div>
{/if}

<style>
  button,
  div {
    display: grid;
    flex: none;
    align-items: center;
    min-height: 2.75rem;
    margin-inline-end: 0.375em;
  }
  span {
    width: 4.25em;
    padding: 0.25em;
    border-radius: 0.625em;
    color: var(--background);
    font-size: 0.8125em;
    font-weight: 900;
    line-height: 1;
    overflow-wrap: anywhere;
    text-align: center;
  }
  button span {
    box-shadow: 0 3px 0 #0007;
  }
</style>
