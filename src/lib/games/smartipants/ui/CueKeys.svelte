<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatList } from '../../../locales/format';
  import { t } from '../../../locales/text';
  import Announcer from '../../../ui/Announcer.svelte';
  import type { Preferences } from '../../../ui/preferences';
  import { playEffect } from '../../../ui/sound';
  import type { Phase } from '../../game';
  import { cueName } from '../names';
  import { isHeard, type Track } from '../rules/cues';
  import type { SmartipantsView } from '../rules/rounds';
  import CueKey from './CueKey.svelte';
  import { cueForKey, inKeyOrder, keyFor, keyName, keysInGame } from './keys';

  /** A key for each track, and all that a screen reader hears of a round. */
  interface Props {
    n: number;
    tracks: Track[];
    view: SmartipantsView;
    phase: Phase;
    preferences: Preferences;
    announcement: string;
    send: (track: Track) => void;
    /** One more key, after the others. */
    children: Snippet;
  }
  let { n, tracks, view, phase, preferences, announcement, send, children }: Props = $props();

  const keys = $derived(keysInGame(tracks, preferences));
  const isPlaying = $derived(phase === 'playing');
  const hasSound = $derived(tracks.some(isHeard));
  const rightPresses = $derived(Object.values(view.presses).filter(Boolean).length);
  const wrongPresses = $derived(Object.keys(view.presses).length - rightPresses);
  const feedback = $derived(
    tracks
      .filter((track) => preferences.feedback && track in view.presses)
      .map(feedbackOn)
      .join(' '),
  );
  const hints = $derived([
    ...inKeyOrder(tracks).map((track) =>
      t('{key} for {cue}', { key: keyName(keyFor(track, keys)), cue: cueName(track) }),
    ),
    ...(view.endsAt === null ? [t('Enter for the next round')] : []),
  ]);

  // A round with a sound to remember gets no other.
  $effect(() => {
    if (rightPresses && !hasSound) playEffect(preferences.feedback ? 'right' : 'tap');
  });
  $effect(() => {
    if (wrongPresses && !hasSound) playEffect(preferences.feedback ? 'wrong' : 'tap');
  });

  // Beside letters, a screen reader says as little as it can.
  function feedbackOn(track: Track): string {
    const isRight = view.presses[track];
    if (tracks.length === 1) return isRight ? t('Right.') : t('Wrong.');
    return isRight
      ? t('{cue}: Right.', { cue: cueName(track) })
      : t('{cue}: Wrong.', { cue: cueName(track) });
  }

  function answerTo(track: Track): 'right' | 'wrong' | 'taken' | undefined {
    if (!(track in view.presses)) return undefined;
    if (!preferences.feedback) return 'taken';
    return view.presses[track] ? 'right' : 'wrong';
  }

  function pressByKey(event: KeyboardEvent): void {
    const track = cueForKey(event, tracks, keys);
    if (!track || !isPlaying) return;
    event.preventDefault();
    send(track);
  }
</script>

<svelte:window onkeydown={pressByKey} />

<!-- In an application, a screen reader leaves the letters to the game. -->
<div
  class={{ many: tracks.length > 2, four: tracks.length === 4 }}
  role="application"
  aria-label={t('{n}-back. Press {keys}', { n, keys: formatList(hints, 'unit') })}
  dir="ltr"
  tabindex="-1"
  data-first-focus
>
  {#each inKeyOrder(tracks) as track (track)}
    <CueKey
      cue={track}
      key={keyFor(track, keys)}
      answer={answerTo(track)}
      isIdle={!isPlaying || view.back === null}
      onpress={() => send(track)}
    />
  {/each}
  {@render children()}
</div>
<Announcer urgent={announcement} calm={feedback} isPaused={phase === 'paused'} />

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 0.625rem;
  }
  div > :global(*) {
    flex: 1 1 var(--basis, 40%);
  }
  .many {
    --cue-size: clamp(1rem, 2.6cqh, 1.25rem);
    --basis: 30%;
  }
  .four {
    --basis: 40%;
  }
  @container board (min-width: 44rem) and (min-height: 40rem) {
    .many {
      --basis: 15%;
    }
  }
</style>
