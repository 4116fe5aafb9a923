<script lang="ts">
  import { base } from '$app/paths';
  import { isLate } from '../engine/late';
  import type { Game } from '../games/game';
  import { t } from '../locales/text';
  import { onNewDay } from '../play/session/calendar';
  import EndedElsewhere from '../play/screens/EndedElsewhere.svelte';
  import { asksToPlay } from '../ui/input/enter';
  import { watchFirstTry } from '../play/session/first-try.svelte';
  import type { Host } from '../play/session/host.svelte';
  import { player } from '../profiles/player.svelte';
  import Leaderboard from '../leaderboards/Leaderboard.svelte';
  import { absorbSecondTap } from '../ui/input/double-tap';
  import Picture from '../ui/Picture.svelte';
  import Words from '../ui/Words.svelte';
  import { ARCHIVE_CODE } from './daily/codes';
  import DailyResult from './daily/DailyResult.svelte';
  import { dailyTitle, dayName } from './daily/days';
  import { watchMinute } from './daily/minute.svelte';
  import { scoreOf } from './daily/share-text';
  import type { Invitation } from './open';
  import SideBySide from './SideBySide.svelte';
  import StartFrame from './StartFrame.svelte';

  interface Props {
    game: Game;
    host: Host;
    invitation: Invitation;
    board: string;
    /** Set if the deal is a daily game. */
    day?: string;
    /** Opens today's game in place of a daily game whose day is over. */
    renew: () => void;
  }
  let { game, host, invitation, board, day, renew }: Props = $props();

  const { deal, sender } = $derived(invitation);
  const clock = watchMinute();
  const caption = $derived.by(() => {
    if (!day) return t('A challenge');
    return `${dailyTitle(day)} · ${day === clock.today ? t('Today’s challenge') : dayName(day)}`;
  });
  const firstTry = watchFirstTry(
    () => player.id,
    () => board,
  );
  const counted = $derived(firstTry.current === 'removed' ? null : firstTry.current);
  const note = $derived.by(() => {
    if (firstTry.current === 'removed') return t('Your first try was removed. Play again for fun.');
    if (!counted && day && day < clock.today)
      return t('This day is over. You can still play, but your score stays off its board.');
    if (!counted) return t('Everyone gets this very game. Your first try counts.');
    const text = scoreOf(game, counted);
    if (isLate(counted)) return t('Your first try: {score}', { score: text });
    return t('Your first try counts: {score}. Play again for fun.', { score: text });
  });

  $effect(() => {
    // Yesterday's game may be about to open, paused.
    if (host.isSearching) return;
    renewIfExpired();
    return onNewDay(renewIfExpired);
  });

  function renewIfExpired(): void {
    if (host.hasExpired()) renew();
  }

  function play(): void {
    if (host.hasExpired()) renew();
    else void host.play(deal.settings);
  }
</script>

<svelte:window onkeydown={(event) => asksToPlay(event) && play()} />

<StartFrame back={{ path: '/', label: t('All games') }} {game} hasColumns>
  <header class={{ isDone: day && counted }}>
    <Picture src={game.info.picture} size="3.5rem" />
    <p class="caption"><Words text={caption} /></p>
    <h1 tabindex="-1">
      {t('{title}, {settings}', {
        title: game.info.title,
        settings: game.info.describe(deal.settings),
      })}
    </h1>
    <p class="quiet">{game.intro}</p>
  </header>
  <EndedElsewhere {host} />
  {#if sender}<SideBySide {game} {deal} {sender} firstTry={counted} />{/if}
  <button class="key primary" data-testid="play" onclickcapture={absorbSecondTap} onclick={play}>
    {t('Play')}
  </button>
  <p class="quiet note">
    <Words text={note} />
  </p>
  {#if day && counted}<DailyResult {game} {day} record={counted} profileId={player.id} />{/if}
  <Leaderboard id={board} compact />
  {#if day}<a class="key" href="{base}/challenge#{ARCHIVE_CODE}" onclickcapture={absorbSecondTap}>
      {t('Past days')}
    </a>{/if}
</StartFrame>

<style>
  header {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    margin-bottom: 0.5rem;
    text-align: center;
  }
  h1 {
    font-size: 1.875rem;
  }
  .note {
    margin: 0.25rem 0;
    font-size: 0.875rem;
    text-align: center;
  }
  /* Brings Play down to the thumb. */
  @media (orientation: portrait) {
    header:not(.isDone) {
      align-content: center;
      min-height: 42dvh;
    }
  }
</style>
