<script lang="ts">
  import { browser } from '$app/environment';
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import type { GameRecord } from '../../engine/record';
  import type { Game } from '../../games/game';
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import type { UnfinishedGame } from '../../storage/unfinished';
  import { sink } from '../../ui/input/press';
  import { playEffect } from '../../ui/sound';
  import { takeOverPlay } from '../early/take-over.svelte';
  import { Address, challengePath, resumedId } from '../session/address';
  import { browserDependencies } from '../session/browser';
  import { Host, type Challenge } from '../session/host.svelte';
  import { watchUnfinished } from '../session/watch-unfinished.svelte';
  import Running from './Running.svelte';
  import StartView from './StartView.svelte';

  interface Props {
    game: Game;
    challenge?: Challenge;
    /** Inside another site's frame: no links out, and the history is the other site's. */
    isEmbedded?: boolean;
    /** Takes the place of the start view. */
    start?: Snippet<[Host]>;
    /** Shown in a challenge's result, under the score. It gets the game and its player's id. */
    comparison?: Snippet<[GameRecord, string]>;
    onresult?: (record: GameRecord) => void;
  }
  let { game, challenge, isEmbedded = false, start, comparison, onresult }: Props = $props();

  const host = untrack(() => {
    const embed = browser ? `${document.referrer} ${location.search}` : '';
    const query = new URLSearchParams(browser ? location.search : '');
    const options = { challenge, embed: isEmbedded ? embed : undefined, query, openChallenge };
    return new Host(game, options, browserDependencies);
  });
  let address: Address | undefined = $state.raw();

  const isRunning = $derived.by(() => {
    const { screen } = host;
    return screen.name === 'game' && ['countdown', 'playing'].includes(screen.session.phase);
  });
  /** Whether Back has something to do on this page before it leaves. */
  const catchesBack = $derived.by(() => {
    const { screen } = host;
    return screen.name === 'game' ? screen.session.phase !== 'paused' : screen.name !== 'start';
  });

  onMount(() => {
    host.search(resumedId());
    if (!isEmbedded) address = new Address();
    host.startsAtOnce = address?.isNewVisit ?? false;
    return pause;
  });

  watchUnfinished(host, browserDependencies);

  $effect(() => {
    void player.id;
    // The layout mounts after this, and only then restores the player.
    void tick().then(() => host.setup.load(new URLSearchParams(location.search), isEmbedded));
    untrack(() => host.followPlayer());
  });

  takeOverPlay(host);

  $effect(showAddress);

  let wasAway = false;
  $effect(() => {
    const { screen } = host;
    if (screen.name === 'result') untrack(() => onresult?.(screen.record));
    // The focused button is gone, and a screen reader would be left with nothing to say.
    if (screen.name === 'start' && wasAway) document.querySelector('h1')?.focus();
    wasAway = screen.name !== 'start';
  });

  function showAddress(): void {
    address?.show(host.gameId, catchesBack);
  }

  function pause(): void {
    if (host.screen.name === 'game') host.screen.session.pause();
  }

  /** A board's keys have sounds of their own, and a sound check must be heard alone. */
  function answerPress({ target }: PointerEvent): void {
    const key = target instanceof Element ? target.closest('.key:not(:disabled)') : null;
    if (!key || key.closest('.board')) return;
    sink(key);
    if (host.screen.name !== 'preflight') playEffect('tap');
  }

  function onPopState(): void {
    const step = address?.step();
    if (!step) return;
    const wasCaught = catchesBack;
    if (isRunning) pause();
    else if (wasCaught) host.showStart();
    showAddress();
    // A step that changed nothing on the screen goes on to the next page.
    if (!wasCaught) history.go(step);
  }

  async function openChallenge(found: UnfinishedGame): Promise<void> {
    const { screen } = host;
    const path = await challengePath(found);
    if (host.screen === screen) await goto(base + path, { replaceState: true });
  }
</script>

<svelte:window onpopstate={onPopState} />
<svelte:head><title>{t('{title} · Pocketwits', { title: game.info.title })}</title></svelte:head>

<div onpointerdowncapture={answerPress} style="--accent: {game.info.colour}">
  <Running {host} {comparison} showsStart={Boolean(game.planned) && !start} />
  {#if host.screen.name === 'start'}
    {#if start}{@render start(host)}{:else if !game.planned}<StartView {host} />{/if}
  {/if}
</div>
