<script lang="ts" module>
  import type { ReplyRecord } from '../../engine/rival-record';
  import type { CodeFault } from '../../play/sharing/code';
  import { rivalryId } from '../../stats/rivals/rivalry';
  import { PAGE_PREFIX } from './codes';
  import { decodeReply } from './reply-code';

  export interface RivalAddress {
    id: string;
    /** Set if the address is a reply link. */
    reply?: ReplyRecord;
  }

  export function openRivalCode(code: string): RivalAddress | CodeFault {
    if (code.startsWith(PAGE_PREFIX)) return { id: code.slice(PAGE_PREFIX.length) };
    const reply = decodeReply(code);
    return typeof reply === 'string' ? reply : { id: rivalryId(reply), reply };
  }
</script>

<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { tick, untrack } from 'svelte';
  import { hasVersion, type Game } from '../../games/game';
  import { loadGame } from '../../games/load';
  import { t } from '../../locales/text';
  import { challengePath, resumedId } from '../../play/session/address';
  import { player } from '../../profiles/player.svelte';
  import type { NextGame } from '../../stats/rivals/rivalry';
  import { storage } from '../../storage/device-storage';
  import Opening from '../../ui/Opening.svelte';
  import Page from '../../ui/Page.svelte';
  import { receiveReply, type Addressee } from './actions';
  import type { NamedRivalry } from './named';
  import NotYours from './NotYours.svelte';
  import Overview from './Overview.svelte';
  import RoundGame from './RoundGame.svelte';
  import { watchRivalries } from './watch-rivalries.svelte';

  interface Props {
    address: RivalAddress;
    fail: (fault: 'newer' | 'unreachable') => void;
  }
  let { address, fail }: Props = $props();

  /** Null if the link could not be stored. */
  let received: { profileId: string; addressee: Addressee | null } | undefined = $state.raw();
  /** It outlasts the rivalry's next game, so that the game's result stays on the screen. */
  let round: { game: Game; opened: NamedRivalry; next: NextGame } | undefined = $state.raw();
  let hasReleased = false;

  const addressee = $derived(received?.profileId === player.id ? received.addressee : undefined);
  // Read only once the link is stored, so that the page never shows what came before it.
  const rivalries = watchRivalries(() => (addressee === 'player' ? player.id : ''));
  const rivalry = $derived(
    addressee === undefined
      ? undefined
      : rivalries.current && (rivalries.current.find(({ id }) => id === address.id) ?? null),
  );

  $effect(() => {
    const profileId = player.id;
    untrack(() => void receive(profileId));
  });

  $effect(() => {
    const [known, hasRound] = [rivalry, round !== undefined];
    if (known !== undefined && !hasRound) untrack(() => void open(known).catch(onUnreachable));
  });

  async function receive(profileId: string): Promise<void> {
    const { reply } = address;
    const answer = await storage.attempt(async (repositories) =>
      reply ? receiveReply(repositories, player.profile, reply) : 'player',
    );
    if (profileId === player.id) received = { profileId, addressee: answer };
  }

  /** A game that was paused here and is no longer the next one goes on as an ordinary challenge. */
  async function pathOfOtherGame(next?: NextGame): Promise<string | undefined> {
    const id = resumedId();
    const logs = id
      ? await storage.attempt(({ unfinishedGames }) => unfinishedGames(player.id))
      : [];
    const log = logs?.find((each) => each.id === id && each.seed !== next?.deal.seed);
    return log && challengePath({ log });
  }

  async function open(opened: NamedRivalry | null): Promise<void> {
    const next = opened?.next;
    const path = await pathOfOtherGame(next);
    if (path) return goto(base + path, { replaceState: true });
    if (!opened || !next) return;
    const game = await loadGame(next.deal.game);
    if (opened !== rivalry || round) return;
    if (!game || !hasVersion(game, next.deal)) return fail('newer');
    round = { game, opened, next };
    await tick();
    if (hasReleased) document.querySelector('h1')?.focus();
  }

  function onUnreachable(): void {
    fail('unreachable');
  }

  function release(): void {
    [round, hasReleased] = [undefined, true];
    scrollTo(0, 0);
  }
</script>

<svelte:head>
  {#if !round}<title>{t('{title} · Pocketwits', { title: t('Rivals') })}</title>{/if}
</svelte:head>

{#if round}
  <RoundGame game={round.game} opened={round.opened} next={round.next} {rivalry} {release} />
{:else if addressee === null || rivalries.hasFailed}
  <Page title={t('Rivals')}>
    <p class="panel">
      {t('This browser is not letting Pocketwits keep games, so it has no rivals.')}
    </p>
    {#if address.reply?.offer}
      <a class="key primary" href="{base}/challenge#{address.reply.offer.code}">
        {t('Play this game')}
      </a>
    {/if}
  </Page>
{:else if rivalry && !rivalry.next}
  <Overview {rivalry} />
{:else if addressee && rivalry === null}
  <NotYours {addressee} code={address.reply?.offer?.code} />
{:else}
  <main class="sky"><Opening text={t('Opening the challenge…')} /></main>
{/if}

<style>
  main {
    min-height: 100dvh;
  }
</style>
