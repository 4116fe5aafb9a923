<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { untrack } from 'svelte';
  import ghostPicture from 'virtual:picture/ghost';
  import { dealBoardId } from '../engine/standing';
  import { dailyDeal } from '../games/daily';
  import { rulesOf, type Game } from '../games/game';
  import { today } from '../locales/format';
  import { t } from '../locales/text';
  import GameHost from '../play/screens/GameHost.svelte';
  import { DAILY_CODE } from '../play/session/address';
  import type { Challenge, FollowUp } from '../play/session/host.svelte';
  import { player } from '../profiles/player.svelte';
  import { storage } from '../storage/device-storage';
  import ChallengeStart from './ChallengeStart.svelte';
  import Comparison from './Comparison.svelte';
  import DailyResult from './daily/DailyResult.svelte';
  import { dayOfDeal } from './daily/days';
  import type { Invitation } from './open';
  import { beginChallenge } from './rivals/actions';
  import { rivalryPath } from './rivals/codes';
  import TallyLine from './rivals/TallyLine.svelte';
  import { watchRivalries } from './rivals/watch-rivalries.svelte';

  interface Props {
    game: Game;
    invitation: Invitation;
    code: string;
    renew: () => void;
  }
  let { game, invitation, code, renew }: Props = $props();

  const { deal, origin, sender } = $derived(invitation);
  const board = $derived(dealBoardId(rulesOf(game, deal), deal));
  const day = $derived(dayOfDeal(deal));
  const challenge: Challenge = $derived({
    code,
    deal,
    origin,
    ghost: sender?.log && { name: sender.name, picture: ghostPicture, log: sender.log },
    hasExpired: () => code === DAILY_CODE && deal.seed !== dailyDeal(today()).seed,
    onbegin,
    followUp,
  });
  const rivalKey = untrack(() => sender?.from?.key);
  const rivalries = rivalKey ? watchRivalries(() => player.id) : undefined;
  /** The one in which this challenge was a round. */
  const rivalry = $derived(
    rivalries?.current?.find(
      ({ pair, rounds }) =>
        pair.rival === rivalKey && rounds.some(({ seed }) => seed === deal.seed),
    ),
  );

  function onbegin(): void {
    const [{ profile }, opened] = [player, invitation];
    void storage.attempt((repositories) => beginChallenge(repositories, profile, opened));
  }

  function followUp(): FollowUp | undefined {
    if (!rivalry || rivalry.endedBy) return undefined;
    const path = rivalryPath(rivalry.id);
    // In place of the result's own history entry, so that a double tap adds none.
    const run = (): void => void goto(base + path, { replaceState: true });
    return { label: rivalry.next ? t('Next round') : t('Send back'), run };
  }
</script>

<GameHost {game} {challenge}>
  {#snippet start(host)}
    <ChallengeStart {game} {host} {invitation} {board} {day} {renew} />
  {/snippet}
  {#snippet comparison(record, profileId)}
    {#if sender}<Comparison {game} {sender} {record} {profileId} />{/if}
    {#if rivalry}<TallyLine {rivalry} />{/if}
    {#if day}<DailyResult {game} {day} {record} {profileId} />{/if}
  {/snippet}
</GameHost>
