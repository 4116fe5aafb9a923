<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Ms } from '../../../../engine/record';
  import Icon from '../../../../ui/Icon.svelte';
  import { onChange } from '../../../shared/ui/on-change.svelte';
  import type { SmartipantsView } from '../../rules/rounds';
  import { Speaker } from './speaker';
  import { describeHeard } from '../stimuli';
  import { setAudioSession, runningVoice, startVoice, type SoundSet } from './voice';

  interface Props {
    view: SmartipantsView;
    set: SoundSet;
    clock: () => Ms;
    rate: number;
    isRunning: boolean;
    isShowing: boolean;
    isMuted: boolean;
    pause?: () => void;
  }
  /** Plays a game's sounds. Where they cannot be heard and the game runs anyway, it writes them out. */
  let { view, set, clock, rate, isRunning, isShowing, isMuted, pause }: Props = $props();

  const speaker = new Speaker();
  let voice = $state.raw(untrack(() => runningVoice(set)));
  const isAudible = $derived(voice !== undefined && !isMuted);

  async function wake(): Promise<void> {
    if (!isMuted && !voice) voice = runningVoice(set) ?? (await startVoice(set));
  }

  function onStateChange(): void {
    voice = runningVoice(set);
    if (!voice && !isMuted) pause?.();
  }

  $effect(() => {
    if (isRunning) void wake();
  });

  $effect(() => {
    const audio = voice?.audio;
    audio?.addEventListener('statechange', onStateChange);
    return () => audio?.removeEventListener('statechange', onStateChange);
  });

  // What was planned at the old rate would come at the wrong time.
  onChange(
    () => rate,
    () => speaker.stop(),
  );

  $effect(() => {
    if (voice && isAudible && isRunning && rate > 0) speaker.follow(voice, view, clock(), rate);
    else speaker.stop();
  });

  onMount(() => () => {
    speaker.stop();
    setAudioSession('auto');
  });
</script>

<svelte:window onpointerup={wake} onkeydown={wake} />

<p class={{ isShowing }} data-testid="sound" aria-live="assertive">
  <Icon name={isAudible ? 'sound' : 'mute'} />
  {#if !isAudible && isShowing}<strong>{describeHeard(view.stimuli)}</strong>{/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    color: #6a70b0;
  }
  .isShowing {
    color: var(--text);
  }
</style>
