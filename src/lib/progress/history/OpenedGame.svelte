<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { GameRecord, Settings } from '../../engine/record';
  import type { Rules } from '../../engine/rules';
  import { standingOf } from '../../engine/standing';
  import { errors } from '../../errors/errors.svelte';
  import type { Game, LazyScreens } from '../../games/game';
  import { rulesFor } from '../../games/rules';
  import { loadGame } from '../../games/load';
  import { sentenceCase } from '../../locales/sentence-case';
  import { t } from '../../locales/text';
  import { describeUnrankedReason } from '../../locales/unranked-reasons';
  import GameReview from '../../play/screens/result/GameReview.svelte';
  import ChallengeButton from '../../play/sharing/ChallengeButton.svelte';
  import { player } from '../../profiles/player.svelte';
  import NotMyGame, { type Change } from '../../profiles/NotMyGame.svelte';
  import { storage } from '../../storage/device-storage';
  import Dialog from '../../ui/Dialog.svelte';
  import { wakeAudio } from '../../ui/sound';
  import { whenPlayed } from '../dates';
  import Replay from './Replay.svelte';
  import RoundList from './RoundList.svelte';

  interface Props {
    id: string;
    isWatching: boolean;
    watch: () => void;
    /** Goes one step back: from the replay to the game, or from the game to the history. */
    close: () => void;
  }
  let { id, isWatching, watch, close }: Props = $props();

  interface Opened {
    profileId: string;
    record: GameRecord;
    /** The version that the record names. */
    rules: Rules;
    game: Game;
    screens: LazyScreens<Settings>;
  }

  let opened: Opened | string | undefined = $state.raw();
  let isGone = $state(false);
  let hasChanged = false;

  async function open(): Promise<Opened | string> {
    const { loadRecord } = await storage.open();
    const profileId = player.id;
    const record = await loadRecord(profileId, id);
    if (!record) return t('That game is not in this player’s history on this device.');
    const rules = rulesFor(record);
    const game = rules && (await loadGame(record.game));
    if (!rules || !game)
      return t('This game was played with a newer version of Pocketwits. Update to see it.');
    return { profileId, record, rules, game, screens: await game.lazy() };
  }

  void untrack(open).then(
    (result) => (opened = result),
    (error: unknown) => {
      errors.report(error);
      opened = t('This game cannot be opened just now. Reload the page, and try again.');
    },
  );

  // The row that opened the game cannot take the focus back once the game has left the list.
  $effect(() => () => {
    if (hasChanged) void tick().then(() => document.getElementById('history')?.focus());
  });

  function noteChange(change: Change): void {
    [isGone, hasChanged] = [change !== 'undone', true];
  }

  function startWatching(): void {
    if (player.preferences.sound) wakeAudio();
    watch();
  }
</script>

{#if typeof opened === 'string'}
  <Dialog title={t('Not here')} oncancel={close}>
    <p>{opened}</p>
    <button class="key primary" onclick={close}>{t('Close')}</button>
  </Dialog>
{:else if opened}
  {const { profileId, record, rules, game, screens } = $derived(opened)}
  {const score = $derived(game.info.format(record.result))}
  {const { unrankedReason } = $derived(standingOf(rules, record))}
  {const canWatch = $derived(record.origin !== 'imported')}
  {#if isWatching && canWatch}
    <Replay {game} {record} {close} />
  {:else}
    <div class="game" style="--accent: {game.info.colour}">
      <Dialog title={game.info.title} oncancel={close}>
        <!-- Takes the first focus, so that a long review opens at its top. -->
        <div class={['head', { isGone }]} tabindex="-1">
          <p class="quiet">{sentenceCase(game.info.describe(record.settings))}</p>
          <p><strong data-testid="score">{score.value}</strong> {score.unit}</p>
          <small class="quiet">
            {t('{when}.', { when: whenPlayed(record) })}
          </small>
        </div>
        <div class="owner">
          <NotMyGame {profileId} gameId={id} onchange={noteChange} />
        </div>
        {#if !isGone}
          <GameReview
            {screens}
            {record}
            note={unrankedReason && game.info.boards.length > 0
              ? describeUnrankedReason(unrankedReason)
              : null}
          />
          {#if record.result.rounds.length > 0}<RoundList {record} />{/if}
        {/if}
        <div class="actions stack">
          {#if canWatch && !isGone}
            <button class="key primary" onclick={startWatching}>{t('Watch again')}</button>
          {/if}
          <div class="row">
            <button class="key" onclick={close}>{t('Close')}</button>
            {#if !isGone}<ChallengeButton {record} />{/if}
          </div>
        </div>
      </Dialog>
    </div>
  {/if}
{/if}

<style>
  .head {
    margin-top: -0.75rem;
    text-align: center;
  }
  strong {
    color: var(--accent);
    font-size: 2.75rem;
  }
  .isGone strong {
    color: var(--quiet);
    text-decoration: line-through;
  }
  /* The keys stay in view over a long review, unless they would cover most of the screen. */
  @media (min-height: 30rem) {
    .actions {
      position: sticky;
      bottom: -1.25rem;
      margin-block: -0.5rem -1.25rem;
      padding-block: 0.5rem 1.25rem;
      background: #181b3c;
    }
    .game :global(:is(a, details, summary)) {
      scroll-margin-bottom: 9.5rem;
    }
  }
  .owner {
    margin-block: -0.75rem -0.5rem;
  }
</style>
