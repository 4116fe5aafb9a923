<script lang="ts">
  import { afterNavigate, replaceState } from '$app/navigation';
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { dayOfSeed } from '$lib/engine/late';
  import ChallengeGame from '$lib/friends/ChallengeGame.svelte';
  import Archive from '$lib/friends/daily/Archive.svelte';
  import { dayFaultMessages, type DayFault } from '$lib/friends/daily/codes';
  import { codeInHash } from '$lib/friends/find-code';
  import { openCode, type ArchivePage, type Invitation } from '$lib/friends/open';
  import { isRivalCode } from '$lib/friends/rivals/codes';
  import type { default as RivalPage, RivalAddress } from '$lib/friends/rivals/RivalPage.svelte';
  import type { Game } from '$lib/games/game';
  import { loadGame } from '$lib/games/load';
  import { today } from '$lib/locales/format';
  import { t } from '$lib/locales/text';
  import { DAILY_CODE, resumedId } from '$lib/play/session/address';
  import type { CodeFault } from '$lib/play/sharing/code';
  import { player } from '$lib/profiles/player.svelte';
  import { storage } from '$lib/storage/device-storage';
  import Opening from '$lib/ui/Opening.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { tick, untrack } from 'svelte';

  type Fault = CodeFault | DayFault | 'unreachable';
  type Opened =
    | { game: Game; invitation: Invitation; code: string }
    | ArchivePage
    | { address: RivalAddress; View: typeof RivalPage };

  const MESSAGES: Record<Fault, string> = $derived({
    ...dayFaultMessages(),
    damaged: t('This link was cut short or changed on its way. Ask your friend to send it again.'),
    newer: t(
      'This link comes from a newer Pocketwits. Go online, take the update, and open it again.',
    ),
    unreachable: t('This game is not on your device yet. Go online, and try again.'),
  });

  let code: string | undefined = $state();
  let opened: Opened | Fault | undefined = $state.raw();

  /** The router misses some changes of the hash, such as Back from a link that was typed in. */
  function readAddress(): void {
    if (location.pathname === page.url.pathname) code = codeInHash(location.hash);
  }

  function onHashChange(): void {
    // Else the router could not come back to this entry from another page.
    if (history.state === null) replaceState(location.href, {});
    readAddress();
  }

  /** A daily game that the address names as paused keeps its own day. */
  async function dayOfPausedGame(): Promise<string | undefined> {
    const id = resumedId();
    if (!id || code !== DAILY_CODE) return;
    const logs = await storage.attempt(({ unfinishedGames }) => unfinishedGames(player.id));
    const log = logs?.find((each) => each.id === id && each.origin === 'daily');
    return log && dayOfSeed(log.seed);
  }

  async function loadRivalPage(text: string): Promise<Opened | Fault> {
    const { default: View, openRivalCode } = await import('$lib/friends/rivals/RivalPage.svelte');
    const address = openRivalCode(text);
    return typeof address === 'string' ? address : { address, View };
  }

  async function load(text: string, day?: string): Promise<Opened | Fault> {
    if (isRivalCode(text)) return loadRivalPage(text);
    const invitation = openCode(text, day ?? (await dayOfPausedGame()) ?? today());
    if (typeof invitation === 'string' || 'month' in invitation) return invitation;
    const game = await loadGame(invitation.deal.game);
    return game ? { game, invitation, code: text } : 'newer';
  }

  async function open(text: string | undefined, day?: string): Promise<void> {
    if (text === undefined) return;
    const answer = await load(text, day).catch((): Fault => 'unreachable');
    if (text !== code) return;
    const isNewScreen = opened !== undefined && isArchive(opened) !== isArchive(answer);
    opened = answer;
    if (isNewScreen) await showTop();
  }

  function isArchive(screen: Opened | Fault): screen is ArchivePage {
    return typeof screen === 'object' && 'month' in screen;
  }

  /** The router neither scrolls nor moves the focus for a link that changes only the hash. */
  async function showTop(): Promise<void> {
    await tick();
    scrollTo(0, 0);
    document.querySelector('h1')?.focus();
  }

  afterNavigate(readAddress);
  $effect(() => {
    const text = code;
    untrack(() => void open(text));
  });
</script>

<svelte:window onhashchange={onHashChange} onpopstate={readAddress} />

{#if opened && isArchive(opened)}
  <Archive month={opened.month} />
{:else if typeof opened === 'object' && 'address' in opened}
  {#key opened}<opened.View address={opened.address} fail={(fault) => (opened = fault)} />{/key}
{:else if typeof opened === 'object'}
  {#key opened}<ChallengeGame
      game={opened.game}
      invitation={opened.invitation}
      code={opened.code}
      renew={() => open(code, today())}
    />{/key}
{:else if opened}
  <Page title={t('This challenge did not open')}>
    <p class="panel">{MESSAGES[opened]}</p>
    {#if opened === 'unreachable'}
      <!-- A page remembers an import that failed, so only a reload tries again. -->
      <button class="key primary" onclick={() => location.reload()}>{t('Try again')}</button>
    {:else}
      <a class="key primary" href="{base}/challenge#{DAILY_CODE}">{t('Play today’s challenge')}</a>
    {/if}
    <a class="key" href="{base}/">{t('Pick a game')}</a>
  </Page>
{:else}
  <Page title={t('Challenge')}><Opening text={t('Opening the challenge…')} /></Page>
{/if}
