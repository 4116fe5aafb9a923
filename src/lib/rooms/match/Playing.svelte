<script lang="ts">
  import { pushState } from '$app/navigation';
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { untrack } from 'svelte';
  import type { Game } from '../../games/game';
  import type { LiveGame } from '../../games/live-game';
  import { onChange } from '../../games/shared/ui/on-change.svelte';
  import { t } from '../../locales/text';
  import Stage from '../../play/screens/Stage.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { keyOf } from '../../ui/input/keys';
  import Words from '../../ui/Words.svelte';
  import BigScreen from './BigScreen.svelte';
  import type { LiveSession } from '../client/live-session.svelte';
  import Seats from '../lobby/Seats.svelte';
  import SidesBanner from '../options/SidesBanner.svelte';
  import type { RoomClient } from '../client/room-client.svelte';

  interface Props {
    client: RoomClient;
    session: LiveSession;
    live: LiveGame;
    game: Game;
  }
  let { client, session, live, game }: Props = $props();
  let isMenuOpen = $state(false);

  const minutes = $derived(client.room?.options?.minutes ?? 1);
  const note = $derived.by(() => {
    if (client.status !== 'seated') return t('Reconnecting…');
    const isAhead = session.phase === 'over' && client.room?.phase === 'playing';
    if (isAhead) return t('Waiting for the others…');
    return live.timing === 'shared' && session.seats.length > 0 ? noteOnRival() : '';
  });

  function noteOnRival(): string {
    const rival = client.players.find(({ username }) => username !== client.name);
    if (rival?.connected) return '';
    const { isOut } = live.progress(session.view);
    return isOut ? t('Your rival is away. The game ends soon.') : t('Your rival is away.');
  }

  // The game has a history entry of its own, so that Back asks before it leaves.
  $effect(() => {
    if (!isMenuOpen) untrack(() => page.state.playing || pushState('', { playing: true }));
  });
  onChange(
    () => page.state.playing,
    (playing) => playing || (isMenuOpen = true),
  );

  function openOnEscape(event: KeyboardEvent): void {
    if (keyOf(event) !== 'escape' || isMenuOpen) return;
    // Else this same Escape would close the dialog that it opens.
    event.preventDefault();
    isMenuOpen = true;
  }
</script>

<svelte:window onkeydown={openOnEscape} />

{#snippet menu()}
  <button class="round" aria-label={t('Room menu')} onclick={() => (isMenuOpen = true)}>
    <Icon name="sliders" />
  </button>
{/snippet}

{#snippet banner()}<SidesBanner {client} />{/snippet}

{#if session.seats.length === 0 && live.timing !== 'shared'}
  <BigScreen
    info={game.info}
    {session}
    length={live.length && live.length * minutes}
    target={client.room?.target}
    {menu}
  />
{:else}
  <Stage {game} {session} {menu} {banner} />
{/if}
<div class="note" role="status">
  {#if note}<p><Words text={note} /></p>{/if}
</div>

{#if isMenuOpen}
  <Dialog title={t('The game goes on')} oncancel={() => (isMenuOpen = false)}>
    <button
      class="key primary"
      style="--accent: {game.info.colour}"
      onclick={() => (isMenuOpen = false)}
    >
      {t('Back to the game')}
    </button>
    {#if client.isCreator}
      <button class="key" onclick={() => client.send('end-game')}>{t('End game')}</button>
    {/if}
    <a class="key danger" href="{base}/lobby">{t('Leave the room')}</a>
    {#if client.isCreator}<Seats {client} />{/if}
  </Dialog>
{/if}

<style>
  .note {
    position: fixed;
    inset: env(safe-area-inset-top) 0 auto;
    z-index: 6;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }
  p {
    padding: 0 0.75rem;
    border-radius: 0 0 0.75rem 0.75rem;
    font-size: 0.875rem;
    background: var(--warning);
    color: var(--background);
    font-weight: 900;
  }
</style>
