<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import type { GameRecord, Settings } from '../../../engine/record';
  import { standingOf } from '../../../engine/standing';
  import { rulesOf, type Game, type LazyScreens, type Planning } from '../../../games/game';
  import { t } from '../../../locales/text';
  import { describeUnrankedReason } from '../../../locales/unranked-reasons';
  import { player } from '../../../profiles/player.svelte';
  import { watch } from '../../../storage/watch.svelte';
  import Leaderboard from '../../../leaderboards/Leaderboard.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { playEffect } from '../../../ui/sound';
  import BestScores from './BestScores.svelte';
  import GameReview from './GameReview.svelte';
  import { praiseFor } from './praise';
  import ChallengeButton from '../../sharing/ChallengeButton.svelte';
  import { asksToPlay } from '../../../ui/input/enter';
  import type { FollowUp } from '../../session/host.svelte';
  import { limitReached } from '../../session/limit';
  import type { LocalSession } from '../../session/local-session.svelte';
  import PlayedBy from './PlayedBy.svelte';
  import ResultHeadline from './ResultHeadline.svelte';
  import ResultKeys from './ResultKeys.svelte';
  import TrainingDay from '../TrainingDay.svelte';
  import { watchTopFive } from '../top-five.svelte';
  import { IGNORE_INPUT_FOR } from '../../session/session';

  const RECENT_GAMES = 20;

  /** Lays out the end of a game: on a page, over its board, or as the game's own `Ending`. */
  interface Props {
    game: Game;
    record: GameRecord;
    /** Who the game was filed under, whoever is playing by now. */
    profileId: string;
    isSaved: boolean;
    session: LocalSession;
    screens: LazyScreens<Settings>;
    planning: Planning;
    play: (settings: Settings) => void;
    toStart: () => void;
    isEmbedded: boolean;
    comparison?: Snippet<[GameRecord, string]>;
    followUp?: FollowUp;
  }
  let {
    game,
    record,
    profileId,
    isSaved,
    session,
    screens,
    planning,
    play,
    toStart,
    isEmbedded,
    comparison,
    followUp,
  }: Props = $props();

  const { players } = $derived(session);
  const ending = $derived(game.ending(record));
  const { overBoard } = $derived(ending);
  const limit = $derived(limitReached(record));
  const heading = $derived(limit && players.length === 1 ? limit.heading : ending.heading);
  const standing = $derived(standingOf(rulesOf(game, record), record));
  const isFresh = $derived(record.origin === 'fresh');
  const board = $derived(isFresh ? game.endsWithLeaderboard && standing.board : standing.dealBoard);
  const isListed = $derived(player.profile.loggedIn && !(isFresh && standing.unrankedReason));
  const topFive = watchTopFive(
    untrack(() => rulesOf(game, record)),
    () => record.settings,
    () => profileId,
  );
  const recent = watch(
    () => [profileId, record.game],
    ({ recentGames }, [owner, id]) => recentGames(owner, id, RECENT_GAMES),
  );
  const praise = $derived(praiseFor(game.info, record, standing.key, topFive.current ?? []));
  const reviewProps = $derived({
    record,
    recent: recent.current ?? [],
    play,
    preferences: player.preferences,
    setPreference: player.setPreference,
  });
  // A challenge is one game, so without a follow-up its next step is to try that game again.
  const nextStep = $derived(isFresh ? screens.nextStep?.(reviewProps) : followUp);
  const hasOwnLink = $derived(!isFresh && followUp?.hasOwnLink);

  let isGone = $state(false);
  // In a frame, the page around it says what the score is for.
  const whyUnranked = $derived(
    standing.unrankedReason && isSaved && !isGone && !isEmbedded
      ? describeUnrankedReason(standing.unrankedReason)
      : null,
  );
  let ignoresInput = $state(true);
  let root: HTMLElement | undefined = $state();

  onMount(() => {
    playEffect('end');
    const timer = setTimeout(async () => {
      ignoresInput = false;
      await tick();
      root?.querySelector<HTMLElement>('h2[tabindex]')?.focus({ preventScroll: true });
    }, IGNORE_INPUT_FOR);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (praise && !ignoresInput) playEffect('best');
  });

  function goOn(): void {
    if (nextStep && 'run' in nextStep) nextStep.run();
    else if (nextStep && 'path' in nextStep) void goto(base + nextStep.path);
    else play(nextStep?.settings ?? record.settings);
  }

  function goOnByEnter(event: KeyboardEvent): void {
    if (!ignoresInput && !screens.Ending && asksToPlay(event, root?.closest('dialog'))) goOn();
  }
</script>

<svelte:window onkeydown={goOnByEnter} />

{#snippet owner()}
  {#if !isEmbedded}
    <PlayedBy {profileId} gameId={record.id} {isSaved} bind:isGone />
    {#if !isSaved}
      <p class="problem">
        {t('This device cannot save right now, so this game is not saved yet.')}
      </p>
    {/if}
  {/if}
{/snippet}

{#snippet content()}
  <div bind:this={root} class={['result', { overBoard }]} inert={ignoresInput}>
    <ResultHeadline
      {game}
      {record}
      {session}
      headline={{ ...ending, heading }}
      reason={limit?.reason}
      {praise}
    >
      {@render owner()}
    </ResultHeadline>
    <div class="details stack">
      {#if !isFresh && !isGone}{@render comparison?.(record, profileId)}{/if}
      {#if standing.key !== null && isFresh && players.length === 1 && topFive.current?.length !== 0}
        <BestScores info={game.info} rows={topFive.current ?? []} markedId={record.id} />
      {/if}
      <GameReview
        {screens}
        {record}
        recent={reviewProps.recent}
        {play}
        {isEmbedded}
        note={whyUnranked}
      />
      {#if screens.Day && !isEmbedded}<TrainingDay {game} place="result" />{/if}
      {#if board && !isEmbedded}<Leaderboard
          id={board}
          compact
          opensOn={isListed ? undefined : 'device'}
        />{/if}
    </div>
    <ResultKeys
      nextLabel={nextStep?.label}
      {goOn}
      playAgain={() => play(record.settings)}
      {toStart}
      isCrowded={nextStep !== undefined && !hasOwnLink}
      {overBoard}
    >
      {#if !isEmbedded && !isGone && !hasOwnLink}<ChallengeButton {record} {profileId} />{/if}
    </ResultKeys>
  </div>
{/snippet}

{#if screens.Ending}
  <main class="sky">
    <h1 class="unseen">{game.info.title}</h1>
    <div bind:this={root} class="own" inert={ignoresInput}>
      <header>{@render owner()}</header>
      <screens.Ending
        {...reviewProps}
        query={planning.query}
        loadLearner={planning.loadLearner}
        {toStart}
        {isEmbedded}
      />
    </div>
  </main>
{:else if overBoard}
  <div class="frame">
    <Dialog title={heading} hideTitle oncancel={() => ignoresInput || toStart()}>
      {@render content()}
    </Dialog>
  </div>
{:else}
  <main class="sky grows">
    <h1 class="unseen">{game.info.title}</h1>
    {@render content()}
  </main>
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 30rem);
    justify-content: center;
    min-height: 100dvh;
    padding: var(--edges);
    padding-bottom: 0;
    overflow-x: clip;
  }
  .result {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 0.375rem;
  }
  .own {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding-bottom: max(1rem, env(safe-area-inset-bottom));
  }
  header {
    text-align: center;
  }
  /* Keeps a focused control clear of the keys. */
  .details :global(*) {
    scroll-margin-bottom: 9.5rem;
  }
  .overBoard {
    margin-top: -0.75rem;
  }
  @media (min-width: 40rem) and (min-height: 50rem) {
    main {
      --gap: 0.875rem;
      align-content: center;
    }
    .result {
      row-gap: 0.75rem;
    }
    /* A large screen gets a larger result, and not more empty sky. */
    :global(:root):has(main.grows) {
      font-size: max(100%, min(100vw / 34, 100dvh / 48));
    }
  }
  @media (min-width: 60rem) and (min-height: 40rem) and (orientation: landscape) {
    main.grows {
      align-content: center;
    }
    .grows .details {
      align-content: center;
    }
    :global(:root):has(main.grows) {
      font-size: max(100%, min(100vw / 64, 100dvh / 40));
    }
  }
  @media (min-width: 36rem) and (orientation: landscape) {
    main {
      grid-template-columns: minmax(0, 56rem);
    }
    .frame {
      --dialog-width: 46rem;
    }
    .result {
      grid-template: auto 1fr / minmax(15.5rem, 4fr) minmax(0, 5fr);
      column-gap: min(3vw, 2rem);
    }
    .details {
      grid-area: 1 / 2 / 3;
      padding-block: 0.75rem 1rem;
    }
  }
  /* The keys do not stick here. */
  @media (max-height: 26rem) {
    .details :global(*) {
      scroll-margin-bottom: 0;
    }
  }
</style>
