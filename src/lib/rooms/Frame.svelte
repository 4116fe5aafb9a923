<script lang="ts">
  import { base } from '$app/paths';
  import { onMount, type Snippet } from 'svelte';
  import type { GameInfo } from '../games/game';
  import { t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import PlayerSwitch from '../profiles/PlayerSwitch.svelte';
  import Icon from '../ui/Icon.svelte';
  import Picture from '../ui/Picture.svelte';

  /** A room's screens outside the game. They grow with the screen, so that a projector is filled. */
  interface Props {
    info?: GameInfo;
    title?: string;
    note?: string;
    /** What the arrow does, for a screen reader. */
    back?: string;
    /** Where the arrow leads. */
    backTo?: string;
    /** For a screen from which a game starts. */
    namesPlayer?: boolean;
    children: Snippet;
  }
  let {
    info,
    title = t('Join a room'),
    note,
    back = t('Leave the room'),
    backTo = '/lobby',
    namesPlayer,
    children,
  }: Props = $props();
  let heading: HTMLElement;

  onMount(() => heading.focus());
</script>

<div class="sky" style:--accent={info?.colour}>
  <main>
    <header>
      <a class="round" href={base + backTo} aria-label={back}><Icon name="back" /></a>
      <div>
        <h1 bind:this={heading} tabindex="-1">{info?.title ?? title}</h1>
        {#if note}<p class="quiet">{note}</p>{/if}
      </div>
      {#if namesPlayer && player.isShared}
        <PlayerSwitch />
      {:else if info}<Picture src={info.picture} size="2.5rem" />{/if}
    </header>
    {@render children()}
  </main>
</div>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    max-width: 100rem;
    min-height: 100dvh;
    margin: 0 auto;
    padding: var(--edges);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  header div {
    flex: 1;
  }
  h1 {
    color: var(--accent);
    font-size: 1.375em;
  }
  p {
    font-size: 0.875em;
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    main {
      --gap: 1rem;
      padding: 1.5rem 4vw;
      font-size: clamp(1rem, min(1.4vw, 2.4vh), 1.75rem);
    }
  }
</style>
