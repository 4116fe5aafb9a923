<script lang="ts">
  import { untrack } from 'svelte';
  import type { Deal } from '../../engine/record';
  import type { Game } from '../../games/game';
  import { t } from '../../locales/text';
  import GameHost from '../../play/screens/GameHost.svelte';
  import type { Challenge, FollowUp, Host } from '../../play/session/host.svelte';
  import type { Ghost } from '../../play/session/rivals';
  import { decode } from '../../play/sharing/code';
  import { player } from '../../profiles/player.svelte';
  import type { NextGame } from '../../stats/rivals/rivalry';
  import { storage } from '../../storage/device-storage';
  import { avatarUrl } from '../../ui/avatars';
  import { beginRound } from './actions';
  import { PAGE_PREFIX } from './codes';
  import type { NamedRivalry } from './named';
  import RoundResult from './RoundResult.svelte';
  import RoundStartView from './RoundStartView.svelte';
  import SendBackDialog from './SendBackDialog.svelte';

  /** Plays one game of a rivalry. `opened` and `next` stay as they were when it was opened. */
  interface Props {
    game: Game;
    opened: NamedRivalry;
    next: NextGame;
    /** As it is now for whoever is playing: undefined while that is read, and null if not theirs. */
    rivalry: NamedRivalry | null | undefined;
    release: () => void;
  }
  let { game, opened, next, rivalry, release }: Props = $props();

  const { seed } = untrack(() => next.deal);
  let chosen = untrack(() => ({ deal: next.deal, isFair: next.isFair }));
  let playing: Host | undefined;
  let isSending = $state(false);

  /** In a fair round the rival played another level. */
  function ghostOf({ offer, deal, isFair }: NextGame): Ghost | undefined {
    const shared = offer && !isFair ? decode(offer.code) : undefined;
    if (typeof shared !== 'object' || !shared.log) return undefined;
    const picture = avatarUrl(opened.person.avatar);
    return { name: opened.name, picture, log: { ...deal, ...shared.log } };
  }

  function followUp(): FollowUp | undefined {
    if (!rivalry) return undefined;
    if (!rivalry.next) {
      return { label: t('Send back'), run: () => (isSending = true), hasOwnLink: true };
    }
    const run = rivalry.next.deal.seed === seed ? () => playing?.showStart() : release;
    return { label: t('Next round'), run, hasOwnLink: true };
  }

  function onbegin(): void {
    const [profileId, { id }, round] = [player.id, opened, chosen];
    void storage.attempt((repositories) => beginRound(repositories, profileId, id, round));
  }

  function play(host: Host, deal: Deal, isFair: boolean): void {
    [playing, chosen] = [host, { deal, isFair }];
    void host.play(deal.settings);
  }

  const challenge: Challenge = untrack(() => ({
    code: PAGE_PREFIX + opened.id,
    get deal() {
      return chosen.deal;
    },
    origin: 'challenge',
    ghost: ghostOf(next),
    hasExpired: () => false,
    onbegin,
    followUp,
  }));
</script>

<GameHost {game} {challenge}>
  {#snippet start(host)}
    <RoundStartView
      {host}
      {seed}
      {rivalry}
      play={(deal, isFair) => play(host, deal, isFair)}
      {release}
    />
  {/snippet}
  {#snippet comparison()}
    {#if rivalry}<RoundResult {rivalry} {seed} />{/if}
  {/snippet}
</GameHost>

{#if isSending && rivalry}<SendBackDialog {rivalry} close={() => (isSending = false)} />{/if}
