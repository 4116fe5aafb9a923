<script lang="ts">
  import { sameJson } from '../engine/same-json';
  import type { Game } from '../games/game';
  import type { LiveGame } from '../games/live-game';
  import { t } from '../locales/text';
  import type { RoomInfo } from '../protocol/rooms-events';
  import { player } from '../profiles/player.svelte';
  import { watchLearner } from '../storage/learner.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { wakeAudio } from '../ui/sound';
  import PlayerChange from './lobby/PlayerChange.svelte';
  import Playing from './match/Playing.svelte';
  import { levelFor } from './options/level';
  import Results from './results/Results.svelte';
  import type { RoomClient } from './client/room-client.svelte';
  import WaitingRoom from './lobby/WaitingRoom.svelte';

  interface Props {
    client: RoomClient;
    room: RoomInfo;
    live: LiveGame;
    game: Game;
  }
  let { client, room, live, game }: Props = $props();

  let readiness: 'unasked' | 'preflight' | 'wants-others' | 'ready' = $state('unasked');
  const { session, shownResult } = $derived(client);
  const isWaiting = $derived(
    client.status === 'seated' && room.phase === 'waiting' && !shownResult,
  );

  // The room forgets it after a game, and with a lost connection.
  $effect(() => {
    if (isWaiting && readiness === 'ready' && client.me?.ready === false) client.send('ready');
  });

  // Here, since a fair race may be set up while this player still looks at the last result.
  const learnerId = $derived(room.options?.fair && client.me ? client.profileId : undefined);
  const learner = watchLearner(() => learnerId);
  $effect(() => {
    if (client.level || client.status !== 'seated' || room.phase !== 'waiting') return;
    const level = learner.current && levelFor(learner.current, live.options?.levels ?? []);
    if (level) client.setLevel(level);
  });

  async function getReady(): Promise<void> {
    if (player.preferences.sound) wakeAudio();
    const isReady = await (game.ready?.(room.settings, player.preferences) ?? true);
    await Promise.all([game.lazy(), game.preflight?.()]);
    readiness = isReady || !game.preflight ? 'ready' : 'preflight';
  }
</script>

{#if shownResult}
  {#key shownResult.result.match}<Results {client} {room} kept={shownResult} {game} />{/key}
{:else if session}
  {#key session}<Playing {client} {session} {live} {game} />{/key}
{:else if readiness === 'preflight' && game.preflight}
  <div style="--accent: {game.info.colour}">
    {#await game.preflight() then { default: Preflight }}
      <Preflight
        settings={room.settings}
        preferences={player.preferences}
        setPreference={player.setPreference}
        proceed={(wanted) =>
          (readiness = sameJson(wanted, room.settings) ? 'ready' : 'wants-others')}
        cancel={() => (readiness = 'unasked')}
      />
    {/await}
  </div>
{:else}
  <WaitingRoom {client} {room} {live} {game} {getReady} />
  {#if isWaiting && client.me && client.profileId !== player.id}
    {#key player.id}<PlayerChange {client} />{/key}
  {:else if readiness === 'wants-others'}
    <Dialog title={t('Everyone plays the same game')} oncancel={() => (readiness = 'unasked')}>
      <p>{t('This room’s settings cannot change. Play with them, or ask for a new room.')}</p>
      <button class="key primary" onclick={() => (readiness = 'ready')}>
        {t('Play as it is')}
      </button>
      <button class="key" onclick={() => (readiness = 'unasked')}>{t('Not yet')}</button>
    </Dialog>
  {/if}
{/if}
