<script lang="ts">
  import { infoFor } from '../../games/catalog';
  import Sentence from '../../locales/Sentence.svelte';
  import { plural, t } from '../../locales/text';
  import type { Listing } from '../../protocol/rooms-events';
  import { player } from '../../profiles/player.svelte';
  import LoginLink from '../../profiles/LoginLink.svelte';
  import { server } from '../../sync/server.svelte';
  import GameLink from './GameLink.svelte';
  import { describeRoom, nameOnScreen } from '../wording';

  let rooms: Listing[] = $state.raw([]);
  let isRefused = $state(false);
  const isPupil = $derived(player.profile.alias !== undefined);
  const viewer = $derived(player.profile.loggedIn && !isPupil ? player.id : null);

  async function watch(signal: AbortSignal): Promise<void> {
    const [token, { openSocket }] = await Promise.all([player.token(), import('../client/socket')]);
    if (signal.aborted) return;
    isRefused = !token;
    if (!token) return;
    const socket = openSocket(new URL(`${server.url}/`, location.href));
    socket
      .on('connect', () => socket.emit('watch-lobby', { token }))
      .on('lobby-update', (update) => (rooms = update.rooms))
      .on('error', () => (isRefused = true))
      .on('connect_error', () => void server.check());
    signal.addEventListener('abort', () => socket.close());
  }

  $effect(() => {
    const watching = new AbortController();
    if (viewer) watch(watching.signal).catch(() => server.check());
    return () => watching.abort();
  });

  function noteOn(room: Listing): string {
    const info = infoFor(room.game);
    return plural(
      room.players,
      '{creator} · {count} player · {settings}',
      '{creator} · {count} players · {settings}',
      { settings: info ? describeRoom(info, room) : '' },
    );
  }
</script>

{#snippet link(text: string)}<LoginLink>{text}</LoginLink>{/snippet}

{#if !isPupil}
  <section class="panel" aria-labelledby="open-rooms">
    <h2 id="open-rooms" class="caption">{t('Open rooms')}</h2>
    {#if !viewer || isRefused}
      <p class="quiet">
        <Sentence
          text={t('<link>Log in</link> to see the rooms that are open to all.')}
          parts={{ link }}
        />
      </p>
    {:else}
      {#each rooms as room (room.roomId)}
        <GameLink
          game={room.game}
          path="/room?id={room.roomId}"
          note={noteOn(room)}
          parts={{ creator: nameOnScreen(room.creator) }}
        />
      {:else}
        <p class="quiet">{t('Rooms that are open to all will show here.')}</p>
      {/each}
    {/if}
  </section>
{/if}
