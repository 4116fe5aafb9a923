<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { onMount } from 'svelte';
  import { safeParse } from 'valibot';
  import type { Settings } from '../../engine/record';
  import { infoFor } from '../../games/catalog';
  import { liveGameFor, newestLiveGames } from '../../games/live-games';
  import type { LiveGame } from '../../games/live-game';
  import { liveTextFor } from '../../games/live-texts';
  import { settingErrors } from '../../locales/input-problems';
  import { t } from '../../locales/text';
  import { errors } from '../../errors/errors.svelte';
  import { createRoom } from '../../protocol/rooms';
  import { BIG_SCREEN } from '../../protocol/rooms-code';
  import { NO_OPTIONS, unlessPlain, type RoomOptions } from '../../protocol/rooms-options';
  import { readLocal, writeLocal } from '../../storage/local';
  import { player } from '../../profiles/player.svelte';
  import { CallFailure, failedWith } from '../../sync/engine/api';
  import PlayerSwitch from '../../profiles/PlayerSwitch.svelte';
  import { server } from '../../sync/server.svelte';
  import { wakeAudio } from '../../ui/sound';
  import Switch from '../../ui/fields/Switch.svelte';
  import Icon from '../../ui/Icon.svelte';
  import OptionsForm from '../options/OptionsForm.svelte';
  import RoomSettings from './RoomSettings.svelte';
  import GamePicker from './GamePicker.svelte';
  import { identity } from '../client/browser';
  import NameField from './NameField.svelte';
  import { describeRoom, unreachableText } from '../wording';

  /** The last room made on this device, since a teacher makes the same one every day. */
  interface LastRoom {
    game: string;
    draft: Settings;
    watching: boolean;
    /** What was chosen for a room in which the creator plays. */
    countGuests: boolean;
    /** What was chosen for a big screen. */
    countClass?: boolean;
    raceOptions?: RoomOptions;
  }

  const [firstGame] = newestLiveGames();
  let last: LastRoom | null = null;
  let live: LiveGame = $state.raw(firstGame);
  let draft: Settings = $state.raw(firstGame.draft);
  let options = $state({ watching: false, listed: false, countGuests: true, countClass: false });
  let raceOptions: RoomOptions = $state.raw(NO_OPTIONS);
  let showsMore = $state(false);
  let failure: { message: string; field?: string } | null = $state.raw(null);
  let isBusy = $state(true);

  const { loggedIn = false } = $derived(player.profile);
  // What is typed holds until the device changes its player.
  const offered = $derived(identity.suggestedName());
  let name = $derived(offered);
  const asksName = $derived(!loggedIn && !options.watching);
  const guestOption = $derived(options.watching ? 'countClass' : 'countGuests');
  const nameError = $derived.by(() => (asksName && failure?.field === 'username' ? failure : null));
  const chosenOptions = $derived(live.options && unlessPlain(raceOptions));
  // A fair race hides the room's own settings, so a mistake in them must not hold it up.
  const settings = $derived(chosenOptions?.fair ? live.draft : draft);
  const { issues = [] } = $derived(safeParse(live.rules.settings, { ...settings, ...live.fixed }));
  const info = $derived(infoFor(live.rules.id));
  const canList = $derived(loggedIn && !player.profile.alias);
  const { pitch, choices } = $derived(liveTextFor(live.rules.id));

  onMount(() => {
    last = readLocal<LastRoom>('last-room');
    if (last) {
      const { watching, countGuests, countClass = false } = last;
      options = { ...options, watching, countGuests, countClass };
      raceOptions = last.raceOptions ?? NO_OPTIONS;
      showsMore = unlessPlain(raceOptions) !== undefined;
    }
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
    const givenName = loggedIn ? player.profile.name : BIG_SCREEN;
    const occupant = identity.occupantFor({
      name: asksName ? name : givenName,
      asGuest: !loggedIn,
    });
    const { watching, listed, [guestOption]: isCounted } = options;
    // The usual choice is left to the room, which follows a later change to a big screen.
    const countGuests = isCounted === !watching ? undefined : isCounted;
    const room = { watching, countGuests, listed: listed && canList, game: live.rules.id };
    [isBusy, failure] = [true, null];
    try {
      const request = {
        ...(await occupant.credentials),
        ...room,
        settings,
        options: chosenOptions,
      };
      const { roomId } = await server.call(createRoom, request);
      if (asksName) identity.rememberName(name);
      writeLocal('last-room', {
        ...options,
        game: room.game,
        draft,
        raceOptions,
      } satisfies LastRoom);
      identity.rememberSeat(roomId, occupant);
      await goto(`${base}/room?id=${roomId}`);
    } catch (error) {
      if (!(error instanceof CallFailure)) errors.report(error);
      const isRefusal = error instanceof CallFailure && !failedWith(error, 'no-answer', 'foreign');
      failure = isRefusal ? error : { message: unreachableText('offline') };
    }
    isBusy = false;
  }
</script>

<form class="panel stack" style="--accent: {info?.colour}" onsubmit={create}>
  <header>
    <h2 class="caption">{t('New room')}</h2>
    <PlayerSwitch />
  </header>
  <GamePicker chosen={live} {choose} />
  <p class="quiet">
    {chosenOptions && info ? describeRoom(info, { settings, options: chosenOptions }) : pitch}
  </p>
  {#if !chosenOptions?.fair}<RoomSettings
      {choices}
      bind:draft
      errors={settingErrors(issues)}
    />{/if}
  <Switch
    label={t('Big screen')}
    help={t('Show the room here without playing.')}
    bind:checked={options.watching}
  />
  {#if canList}
    <Switch
      label={t('List it')}
      help={t('Anyone who is logged in can join.')}
      bind:checked={options.listed}
    />
  {/if}
  {#if live.problem && !chosenOptions}
    <Switch
      label={t('Count guests')}
      help={t('Their names and points go on the leaderboard.')}
      bind:checked={options[guestOption]}
    />
  {/if}
  {#if live.options}
    <details bind:open={showsMore}>
      <summary class="link">{t('More choices')} <Icon name={showsMore ? 'up' : 'down'} /></summary>
      {#if showsMore}<div class="stack"><OptionsForm bind:options={raceOptions} /></div>{/if}
    </details>
  {/if}
  {#if asksName}<NameField bind:name error={nameError?.message} />{/if}
  {#if failure && !nameError}<p class="problem" role="alert">{failure.message}</p>{/if}
  <button class="key primary" disabled={isBusy}>{t('Create room')}</button>
</form>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  summary {
    margin-block: -0.375rem;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  details div {
    padding-top: 0.75rem;
  }
  form {
    padding-bottom: 1.25rem;
  }
</style>
