<script lang="ts">
  import { base } from '$app/paths';
  import type { Game } from '../games/game';
  import type { Later } from '../play/later';
  import Leaderboard from '../sync/Leaderboard.svelte';
  import Icon from '../ui/Icon.svelte';
  import Picture from '../ui/Picture.svelte';
  import { watchFirstAttempt } from './first-attempt.svelte';
  import type { Invitation } from './open';
  import SideBySide from './SideBySide.svelte';

  interface Props {
    game: Game;
    invitation: Invitation;
    board: string;
    later: Later | undefined;
    play: () => void;
  }
  let { game, invitation, board, later, play }: Props = $props();

  const { deal, origin, sender } = $derived(invitation);
  const firstAttempt = watchFirstAttempt(() => board);
  let showsHowTo = $state(false);
</script>

<main class="sky stack">
  <nav aria-label="Game">
    <a class="round" href="{base}/" aria-label="All games"><Icon name="back" /></a>
    <button class="link" onclick={() => (showsHowTo = true)}>How to play</button>
  </nav>
  <header>
    <Picture src={game.info.picture} size="3.5rem" />
    <p class="caption">{origin === 'daily' ? 'Today’s challenge' : 'A challenge'}</p>
    <h1 tabindex="-1">{game.info.title}, {game.info.describe(deal.settings)}</h1>
    <p class="quiet">{game.intro}</p>
  </header>
  {#if sender}<SideBySide {game} {sender} />{/if}
  <button class="key primary" data-testid="play" onclick={play}>Play</button>
  <p class="quiet note">
    {#if firstAttempt.current}
      {const { value, unit } = $derived(game.info.format(firstAttempt.current))}
      Your first try counts: {value}
      {unit}. Play again for fun.
    {:else}
      Everyone gets this very game. Your first try counts.
    {/if}
  </p>
  <Leaderboard {board} compact />
</main>

{#if later && showsHowTo}
  <later.HowToDialog HowTo={later.screens.HowTo} close={() => (showsHowTo = false)} />
{/if}

<style>
  main {
    grid-template-columns: minmax(0, 30rem);
    justify-content: center;
    min-height: 100dvh;
    padding: var(--edges);
  }
  nav {
    display: flex;
    justify-content: space-between;
  }
  header {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    margin-bottom: 0.5rem;
    text-align: center;
  }
  h1 {
    font-size: 1.875rem;
  }
  .note {
    margin: 0.25rem 0;
    font-size: 0.875rem;
    text-align: center;
  }
  /* Brings Play down to the thumb. */
  @media (orientation: portrait) {
    header {
      align-content: center;
      min-height: 42dvh;
    }
  }
  @media (min-width: 36rem) and (orientation: landscape) {
    main {
      grid-template-columns: repeat(2, minmax(0, 26rem));
      column-gap: 4vw;
    }
    main > :global(*) {
      grid-column: 2;
    }
    main > nav {
      grid-column: 1 / -1;
    }
    main > header {
      grid-area: 2 / 1 / span 4;
      align-content: start;
    }
  }
</style>
