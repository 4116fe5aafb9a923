<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { onMount } from 'svelte';
  import { safeParse } from 'valibot';
  import type { Settings } from '../engine/record';
  import { infoFor } from '../games/catalog';
  import { LIVE_GAMES, liveGameFor } from '../games/live';
  import type { LiveGame } from '../games/live-game';
  import { createRoom } from '../protocol/rooms';
  import { readLocal, writeLocal } from '../storage/local';
  import { player } from '../storage/player.svelte';
  import { CallFailure, failedWith } from '../sync/engine/api';
  import { server } from '../sync/server.svelte';
  import { wakeAudio } from '../ui/sound';
  import Switch from '../ui/Switch.svelte';
  import Choices from './Choices.svelte';
  import GamePicker from './GamePicker.svelte';
  import { credentials, rememberSeat, suggestedName, suggestName } from './identity';
  import NameField from './NameField.svelte';
  import { OFFLINE } from './sentences';

  /** The last room made on this device, since a teacher makes the same one every day. */
  interface LastRoom {
    game: string;
    draft: Settings;
    watching: boolean;
    countGuests: boolean;
  }

  let last: LastRoom | null = null;
  let live: LiveGame = $state.raw(LIVE_GAMES[0]);
  let draft: Settings = $state.raw(LIVE_GAMES[0].draft);
  let typed: string | undefined = $state();
  let options = $state({ watching: false, listed: false, countGuests: true });
  let failure: { message: string; field?: string } | null = $state.raw(null);
  let isBusy = $state(true);

  const { loggedIn = false } = $derived(player.profile);
  const name = $derived(typed ?? suggestedName());
  const asksName = $derived(!loggedIn && !options.watching);
  const nameError = $derived.by(() => (asksName && failure?.field === 'username' ? failure : null));
  const { issues = [] } = $derived(safeParse(live.rules.settings, { ...draft, ...live.fixed }));
  const errors = $derived(
    Object.fromEntries(issues.map(({ path, message }) => [path?.[0].key, message])),
  );

  onMount(() => {
    last = readLocal<LastRoom>('last-room');
    if (last) options = { ...options, watching: last.watching, countGuests: last.countGuests };
    const wanted = new URLSearchParams(location.search).get('game') ?? last?.game;
    choose(liveGameFor(wanted ?? '') ?? live);
    isBusy = false;
  });

  function choose(chosen: LiveGame): void {
    [live, draft] = [
      chosen,
      { ...chosen.draft, ...(last?.game === chosen.rules.id && last.draft) },
    ];
  }

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (issues.length > 0) return;
    if (player.preferences.sound) wakeAudio();
    const givenName = loggedIn ? player.profile.name : 'Big screen';
    const claim = { name: asksName ? name : givenName, asGuest: !loggedIn };
    const room = { ...options, listed: options.listed && loggedIn, game: live.rules.id };
    [isBusy, failure] = [true, null];
    try {
      const request = { ...(await credentials(claim)), ...room, settings: draft };
      const { roomId } = await server.call(createRoom, request);
      if (asksName) suggestName(name);
      writeLocal('last-room', { ...room, draft } satisfies LastRoom);
      rememberSeat(roomId, claim);
      await goto(`${base}/room?id=${roomId}`);
    } catch (error) {
      const isRefusal = error instanceof CallFailure && !failedWith(error, 'no-answer', 'foreign');
      failure = isRefusal ? error : { message: OFFLINE };
    }
    isBusy = false;
  }
</script>

<form class="panel stack" style="--accent: {infoFor(live.rules.id)?.colour}" onsubmit={create}>
  <h2 class="caption">New room</h2>
  <GamePicker chosen={live} {choose} />
  <p class="quiet">{live.pitch}</p>
  <Choices choices={live.choices} bind:draft {errors} />
  <Switch
    label="Big screen"
    help="Show the room here without playing."
    bind:checked={options.watching}
  />
  {#if loggedIn}
    <Switch
      label="List it"
      help="Anyone who is logged in can join."
      bind:checked={options.listed}
    />
  {/if}
  {#if live.problem}
    <Switch
      label="Count guests"
      help="Their names and points go on the leaderboard."
      bind:checked={options.countGuests}
    />
  {/if}
  {#if asksName}<NameField
      bind:name={() => name, (text) => (typed = text)}
      error={nameError?.message}
    />{/if}
  {#if failure && !nameError}<p class="problem" role="alert">{failure.message}</p>{/if}
  <button class="key primary" disabled={isBusy}>Create room</button>
</form>

<style>
  form {
    padding-bottom: 1.25rem;
  }
</style>
