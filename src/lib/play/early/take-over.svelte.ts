import { onMount, tick } from 'svelte';
import type { Ms } from '../../engine/record';
import { readLocal } from '../../storage/local';
import { adoptAudio } from '../../ui/sound';
import { stage } from '../../ui/stage.svelte';
import type { Host } from '../session/host.svelte';
import type { EarlyPlay } from './early-play';

/** A database that hangs must not keep a player from playing. */
const LONGEST_SEARCH: Ms = 10_000;

async function answerPress(host: Host, early: EarlyPlay, isOpen: boolean): Promise<void> {
  const { press, audio } = early;
  const { game, setup } = host;
  if (audio) adoptAudio(audio);
  // The start view says what is wrong with a link or a field.
  if (press && isOpen && !host.hasOffered && setup.settings && !setup.linkWasInvalid)
    await host.play(setup.settings, press.countdownFrom);

  const { screen } = host;
  const wasCancelled = press && !early.press;
  if (screen.name === 'game' && wasCancelled) screen.session.pause();
  if (screen.name === 'preflight') await Promise.allSettled([game.preflight?.()]);
  else if (screen.name === 'start' ? game.planned : screen.name !== 'game')
    await Promise.allSettled([import('../screens/lazy'), game.lazy()]);
  early.close();
}

/**
 * Takes Play over from the page's inline script, once it is known who is playing, whether they have
 * a paused game, and whether the gate lets them in. Call it while a component starts.
 */
export function takeOverPlay(host: Host): void {
  let early: EarlyPlay | undefined = $state.raw();
  let hasGivenUp = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  onMount(() => {
    early = window.earlyPlay;
    if (!early) return;
    early.noteArrival();
    timer = setTimeout(() => (hasGivenUp = true), LONGEST_SEARCH);
    return early.close;
  });

  $effect(() => {
    const taken = early;
    if (!taken) return;
    const awaitsGate = !stage.hasReadLocks && readLocal('gated');
    const awaitsSearch = host.isSearching && (!taken.isFirstVisit || host.game.planned);
    if ((awaitsGate || awaitsSearch) && !hasGivenUp) return;
    early = undefined;
    clearTimeout(timer);
    // The host loads the player's settings in this tick.
    void tick().then(() => answerPress(host, taken, !awaitsGate && !stage.isCovered));
  });
}
