<script lang="ts">
  import { page } from '$app/state';
  import { onMount } from 'svelte';
  import type { Settings } from '../engine/record';
  import type { Game, LaterScreens } from '../games/game';
  import Celebration from '../play/Celebration.svelte';
  import { DEAF_FOR } from '../play/session';
  import type { RoomInfo, ServerEvents } from '../protocol/rooms-events';
  import { player } from '../storage/player.svelte';
  import RaceTotals from '../sync/RaceTotals.svelte';
  import Icon from '../ui/Icon.svelte';
  import { playEffect } from '../ui/sound';
  import Actions from './Actions.svelte';
  import Columns from './Columns.svelte';
  import { downloadResults } from './export';
  import Frame from './Frame.svelte';
  import OtherPlaces from './OtherPlaces.svelte';
  import Podium from './Podium.svelte';
  import Scoreboards from './Scoreboards.svelte';
  import type { Visit } from './visit.svelte';

  const PODIUM_STEPS = 3;
  const MOST_SIDE_BY_SIDE = 8;

  interface Props {
    visit: Visit;
    room: RoomInfo;
    ending: ServerEvents['game-over'];
    game: Game;
    screens: LaterScreens<Settings>;
  }
  let { visit, room, ending, game, screens }: Props = $props();
  let isDeaf = $state(true);

  const { players } = $derived(ending);
  const isCrowd = $derived(players.length > MOST_SIDE_BY_SIDE);
  const own = $derived(players.find(({ username }) => username === visit.name));
  const winners = $derived(players.filter(({ place }) => place === 1));
  const hasWon = $derived(own?.place === 1 && winners.length < players.length);
  const verdict = $derived.by(() => {
    if (players.length < 2) return 'Finished';
    if (winners.length === players.length) return 'A draw';
    if (hasWon) return winners.length > 1 ? 'You share first place!' : 'You win!';
    if (own && players.length > 2) return `You are number ${own.place} of ${players.length}`;
    return winners.length > 1
      ? `${winners.length} share first place`
      : `${winners[0].username} wins`;
  });

  onMount(() => {
    playEffect('end');
    if (page.state.playing) history.back();
    const timer = setTimeout(() => (isDeaf = false), DEAF_FOR);
    return () => clearTimeout(timer);
  });
</script>

{#snippet winning()}
  <div class="verdict" data-testid="verdict">
    {#if hasWon}<Celebration text={verdict} />{:else}<h2>{verdict}</h2>{/if}
    {#if own && isCrowd}<p class="quiet">You got {own.score} points.</p>{/if}
  </div>
  <Podium players={players.slice(0, PODIUM_STEPS)} me={visit.name} />
{/snippet}

{#snippet otherPlaces()}
  <OtherPlaces players={players.slice(PODIUM_STEPS)} me={visit.name} />
{/snippet}

{#snippet review()}
  {#if visit.record}
    <h2 class="caption">Your game</h2>
    <screens.Review
      record={visit.record}
      recent={[]}
      preferences={player.preferences}
      setPreference={player.setPreference}
    />
  {/if}
  {#if visit.isCreator}
    <button class="key" onclick={() => downloadResults(room, players)}>
      <Icon name="download" /> Download CSV
    </button>
  {/if}
{/snippet}

{#snippet totals()}
  {#if visit.live?.problem}<RaceTotals />{/if}
{/snippet}

<Frame info={game.info} note={game.info.describe(room.settings)}>
  <p class="unseen" role="status">{isDeaf ? '' : verdict}</p>
  <div class="all" inert={isDeaf}>
    {#if isCrowd}
      <!-- A whole class fits on a projector only beside the podium. -->
      <Columns isSecondWider first={winning} second={otherPlaces} />
      <Columns isSecondWider first={review} second={totals} />
    {:else}
      <Columns>
        {#snippet first()}{@render winning()}{@render otherPlaces()}{/snippet}
        {#snippet second()}
          {#if players.length > 0}<Scoreboards {players} me={visit.name} />{/if}
          {@render review()}
          {@render totals()}
        {/snippet}
      </Columns>
    {/if}
    <Actions {visit}>
      {#if visit.status !== 'outside'}
        <p class="quiet" aria-live="polite">
          {room.phase === 'waiting' ? 'A rematch is open.' : ''}
        </p>
        <button class="key primary" onclick={() => visit.rematch()}>Rematch</button>
      {/if}
    </Actions>
  </div>
</Frame>

<style>
  .all {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
  }
  .verdict {
    display: grid;
    justify-items: center;
    overflow-x: clip;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
