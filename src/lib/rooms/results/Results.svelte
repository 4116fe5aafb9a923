<script lang="ts">
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { onMount } from 'svelte';
  import type { Game } from '../../games/game';
  import Sentence from '../../locales/Sentence.svelte';
  import { plural, t } from '../../locales/text';
  import { IGNORE_INPUT_FOR } from '../../play/session/session';
  import { matchOf } from '../../protocol/rooms';
  import type { RoomInfo } from '../../protocol/rooms-events';
  import GameReview from '../../play/screens/result/GameReview.svelte';
  import NotMyGame from '../../profiles/NotMyGame.svelte';
  import { player } from '../../profiles/player.svelte';
  import PlayerSwitch from '../../profiles/PlayerSwitch.svelte';
  import RaceTotals from '../../leaderboards/RaceTotals.svelte';
  import { isHostOf, type KeptResult } from '../../sync/room-results.svelte';
  import { playEffect } from '../../ui/sound';
  import Words from '../../ui/Words.svelte';
  import Actions from '../Actions.svelte';
  import Frame from '../Frame.svelte';
  import { describeRoom } from '../wording';
  import Standing from './Standing.svelte';
  import { verdictOn } from './verdict';
  import type { RoomClient } from '../client/room-client.svelte';

  interface Props {
    client: RoomClient;
    room: RoomInfo;
    kept: KeptResult;
    game: Game;
  }
  let { client, room, kept, game }: Props = $props();
  let ignoresInput = $state(true);

  // A pupil can come to lead the room, and the file says who was last.
  const isPupilInGroup = $derived(Boolean(room.groupId && player.profile.alias));
  const own = $derived.by(() => {
    const last = client.saver.lastGame;
    return last && matchOf(last.record) === kept.result.match ? last : null;
  });

  onMount(() => {
    playEffect('end');
    if (page.state.playing) history.back();
    const timer = setTimeout(() => (ignoresInput = false), IGNORE_INPUT_FOR);
    return () => clearTimeout(timer);
  });
</script>

<Frame info={game.info} note={describeRoom(game.info, kept.result)} backTo={room.groupId && '/'}>
  <p class="unseen" role="status">
    {#if !ignoresInput}<Sentence {...verdictOn(kept)} />{/if}
  </p>
  <div class="all" inert={ignoresInput}>
    {#if own}<PlayerSwitch profileId={own.profileId} />{/if}
    <Standing {kept} offersCsv={!isPupilInGroup && (client.isCreator || isHostOf(kept))}>
      {#snippet notice()}
        {#if own?.cameLate}
          <p class="panel">
            {plural(
              own.record.result.score,
              'Some of your presses came too late to count in this room. Your history keeps the game as you played it, with {count} point.',
              'Some of your presses came too late to count in this room. Your history keeps the game as you played it, with {count} points.',
            )}
          </p>
        {/if}
      {/snippet}
      {#snippet ownGame()}
        {#if own}
          <h2 class="caption">{t('Your game')}</h2>
          {#await game.lazy() then screens}
            <GameReview {screens} record={own.record} />
          {/await}
          {#if own.isSaved}<NotMyGame profileId={own.profileId} gameId={own.record.id} />{/if}
        {/if}
        {#if room.groupId && kept.result.hosts[0] === kept.name}
          <a class="key" href="{base}/group?id={room.groupId}&view=races">
            {t('See it in the report')}
          </a>
        {/if}
      {/snippet}
      {#snippet totals()}
        {#if client.live?.problem}<RaceTotals />{/if}
      {/snippet}
    </Standing>
    <Actions {client}>
      {#if client.status !== 'outside'}
        <p class="quiet" aria-live="polite">
          <Words text={room.phase === 'waiting' ? t('A rematch is open.') : ''} />
        </p>
        <button class="key primary" onclick={() => client.rematch()}>{t('Rematch')}</button>
      {/if}
    </Actions>
  </div>
</Frame>

<style>
  .all {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
  }
</style>
