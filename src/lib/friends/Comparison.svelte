<script lang="ts">
  import type { GameRecord } from '../engine/record';
  import { dealBoardId } from '../engine/standing';
  import { rulesOf, type Game } from '../games/game';
  import { t } from '../locales/text';
  import { watchFirstTry } from '../play/session/first-try.svelte';
  import type { Sender } from './open';
  import SideBySide from './SideBySide.svelte';

  /** On a result, the sender is compared with the player's first try, which may not be `record`. */
  interface Props {
    game: Game;
    sender: Sender;
    record: GameRecord;
    profileId: string;
  }
  let { game, sender, record, profileId }: Props = $props();

  const stored = watchFirstTry(
    () => profileId,
    () => dealBoardId(rulesOf(game, record), record),
  );
  const firstTry = $derived(stored.current ?? record);
</script>

{#if firstTry === 'removed'}
  <p class="panel">{t('Your first try was removed, so there is no score to compare.')}</p>
{:else if stored.current !== undefined || stored.hasFailed}
  <SideBySide
    {game}
    deal={record}
    {sender}
    {firstTry}
    {profileId}
    isReplay={firstTry.id !== record.id}
  />
{/if}
