<script lang="ts">
  import { replaceState } from '$app/navigation';
  import { base } from '$app/paths';
  import { onMount, untrack } from 'svelte';
  import { systemClock } from '../engine/clock';
  import type { Game } from '../games/game';
  import { loadGame } from '../games/load';
  import { gameSaver } from '../play/session/browser';
  import { player } from '../profiles/player.svelte';
  import { storage } from '../storage/device-storage';
  import { collectPending, notePending, noteReceived } from '../sync/pending-records';
  import { keepResult } from '../sync/room-results.svelte';
  import { server } from '../sync/server.svelte';
  import { stage } from '../ui/stage.svelte';
  import JoinForm from './lobby/JoinForm.svelte';
  import { identity } from './client/browser';
  import JoinedRoom from './JoinedRoom.svelte';
  import { ResultSaver } from './client/result-saver.svelte';
  import { RoomClient } from './client/room-client.svelte';
  import { openSocket } from './client/socket';

  let { code }: { code: string } = $props();

  const saver = new ResultSaver({
    saveGame: gameSaver.save,
    storage,
    keepResult,
    notePending,
    noteReceived,
    collectPending,
  });
  const socket = openSocket(new URL(`${server.url}/`, location.href));
  const client = new RoomClient(
    untrack(() => code),
    { socket, clock: systemClock, identity, saver },
  );
  let game: Game | undefined = $state.raw();
  const { room, live } = $derived(client);
  const isIn = $derived(client.status !== 'outside');
  const keepsResults = $derived(client.shownResult !== null && client.error?.code === 'not-found');

  onMount(() => {
    const { loggedIn, name } = player.profile;
    const request = identity.recallSeat(code) ?? (loggedIn ? { name, asGuest: false } : null);
    if (request) client.join(request);
    return () => client.close();
  });

  // No update is offered to someone who is in a room.
  $effect(() => {
    if (!isIn) return;
    untrack(() => (stage.count += 1));
    return () => (stage.count -= 1);
  });

  $effect(() => {
    if (client.isUnreachable) untrack(() => void server.check());
  });

  $effect(() => {
    const url = `${base}/room?id=${client.roomId}`;
    if (client.roomId !== code) untrack(() => replaceState(url, {}));
  });

  $effect(() => {
    // A load that the network cut short is tried again on the return to the seat.
    if (live && !game && client.status === 'seated') load(live.rules.id).catch(() => undefined);
  });

  async function load(id: string): Promise<void> {
    const loaded = await loadGame(id);
    // Fetched before the game, since the connection may be gone when its result needs them.
    await loaded?.lazy();
    game = loaded;
  }
</script>

{#if (isIn || keepsResults) && room && live && game}
  <JoinedRoom {client} {room} {live} {game} />
{:else}
  <JoinForm {client} />
{/if}
