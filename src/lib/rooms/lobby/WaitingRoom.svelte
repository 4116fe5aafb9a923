<script lang="ts">
  import type { Game } from '../../games/game';
  import type { LiveGame } from '../../games/live-game';
  import { plural, t } from '../../locales/text';
  import { keepScreenAwake } from '../../play/session/wake-lock';
  import type { RoomInfo } from '../../protocol/rooms-events';
  import Icon from '../../ui/Icon.svelte';
  import Words from '../../ui/Words.svelte';
  import Actions from '../Actions.svelte';
  import BigScreenSwitch from './BigScreenSwitch.svelte';
  import Columns from '../Columns.svelte';
  import Frame from '../Frame.svelte';
  import GroupInvitation from './GroupInvitation.svelte';
  import Invitation from './Invitation.svelte';
  import Seats from './Seats.svelte';
  import LevelPicker from '../options/LevelPicker.svelte';
  import SettingsDialog from '../options/SettingsDialog.svelte';
  import { describeRoom } from '../wording';
  import type { RoomClient } from '../client/room-client.svelte';

  interface Props {
    client: RoomClient;
    room: RoomInfo;
    live: LiveGame;
    game: Game;
    getReady: () => void;
  }
  let { client, room, live, game, getReady }: Props = $props();

  let isChanging = $state(false);
  const { players, me, isCreator } = $derived(client);
  const needsReady = $derived(live.timing === 'duel');
  const unready = $derived(players.filter(({ ready, connected }) => connected && !ready).length);
  const waitingFor = $derived.by(() => {
    if (players.length < live.players.least) return t('Waiting for a player to join.');
    const isOneTeam = new Set(players.map(({ team }) => team)).size < 2;
    if (room.options?.sides === 'teams' && isOneTeam)
      return t('A race of teams needs players in two teams.');
    return needsReady && unready > 0
      ? plural(
          unready,
          'Waiting for {count} player to get ready.',
          'Waiting for {count} players to get ready.',
        )
      : '';
  });

  // A phone that locks while its class gathers would miss the start.
  $effect(keepScreenAwake);
</script>

{#snippet invitation()}
  {#if !room.groupId}
    <Invitation roomId={room.roomId} addresses={client.addresses} />
  {:else if isCreator}
    <GroupInvitation />
  {/if}
  {#if client.saver.lastResult}
    <button class="link" onclick={() => client.showResult()}>{t('Show the last result')}</button>
  {/if}
{/snippet}

{#snippet seats()}
  <h2 class="caption" aria-live="polite">
    <Words
      text={plural(live.players.most, '{seated} of {count} player', '{seated} of {count} players', {
        seated: players.length,
      })}
    />
  </h2>
  <Seats {client} />
  {#if room.target !== undefined}
    <p class="panel">
      <Words
        text={plural(room.target, 'Get {count} point together.', 'Get {count} points together.')}
      />
    </p>
  {/if}
  {#if isCreator && live.options}
    <button class="link" onclick={() => (isChanging = true)}>
      <Icon name="sliders" />
      {t('Change the race')}
    </button>
  {/if}
  {#if me}<p class="quiet">{game.intro}</p>{/if}
  {#if me ? isCreator : players.length < live.players.most}<BigScreenSwitch {client} />{/if}
{/snippet}

<Frame
  info={game.info}
  note={describeRoom(game.info, room)}
  backTo={room.groupId && '/'}
  namesPlayer={Boolean(me)}
>
  {#if me && room.options?.fair}<LevelPicker {client} {live} />{/if}
  <Columns
    isSecondWider={isCreator && players.length > 12}
    first={isCreator ? invitation : seats}
    second={isCreator ? seats : invitation}
  />
  <Actions {client}>
    {#if needsReady && me && !me.ready}
      <button class="key primary" onclick={getReady}>{t('I’m ready')}</button>
    {:else if isCreator}
      <p class="quiet" aria-live="polite"><Words text={waitingFor} /></p>
      <button
        class="key primary"
        disabled={waitingFor !== '' || client.status !== 'seated'}
        onclick={() => client.send('start-game')}
      >
        {t('Start')}
      </button>
    {:else}
      <p class="panel">{t('You are in. Waiting for the start.')}</p>
    {/if}
  </Actions>
  {#if isChanging && isCreator}
    <SettingsDialog {client} {room} {live} onclose={() => (isChanging = false)} />
  {/if}
</Frame>
