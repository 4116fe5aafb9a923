<script lang="ts">
  import { base } from '$app/paths';
  import type { Snippet } from 'svelte';
  import type { Game } from '../games/game';
  import { t } from '../locales/text';
  import HowToDialog from '../play/screens/HowToDialog.svelte';
  import PlayerSwitch from '../profiles/PlayerSwitch.svelte';
  import Icon from '../ui/Icon.svelte';

  /** The page before a challenge or a rivalry's game: a way back, the player, and How to play. */
  interface Props {
    back: { path: string; label: string };
    /** The game that Play starts, if there is one. */
    game?: Game;
    /** On a wide screen, the `header` among the children stands beside the others. */
    hasColumns?: boolean;
    gap?: string;
    children: Snippet;
  }
  let { back, game, hasColumns, gap, children }: Props = $props();

  let showsHowTo = $state(false);
</script>

<main class={['sky stack', { hasColumns }]} style:--gap={gap}>
  <nav aria-label={t('Game')}>
    <a class="round" href={base + back.path} aria-label={back.label}><Icon name="back" /></a>
    <PlayerSwitch />
    {#if game}
      <button class="link" onclick={() => (showsHowTo = true)}>{t('How to play')}</button>
    {/if}
  </nav>
  {@render children()}
</main>

{#if game && showsHowTo}<HowToDialog {game} close={() => (showsHowTo = false)} />{/if}

<style>
  main {
    grid-template-columns: minmax(0, 30rem);
    justify-content: center;
    min-height: 100dvh;
    padding: var(--edges);
  }
  nav {
    display: flex;
    gap: 0.375rem;
  }
  button {
    margin-inline-start: auto;
  }
  @media (min-width: 36rem) and (orientation: landscape) {
    .hasColumns {
      grid-template-columns: repeat(2, minmax(0, 26rem));
      column-gap: 4vw;
    }
    .hasColumns > :global(*) {
      grid-column: 2;
    }
    .hasColumns > nav {
      grid-column: 1 / -1;
    }
    .hasColumns > :global(header) {
      grid-area: 2 / 1 / span 4;
      align-content: start;
    }
  }
</style>
