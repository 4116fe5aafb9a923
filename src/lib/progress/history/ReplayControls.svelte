<script lang="ts">
  import type { Ms } from '../../engine/record';
  import { minutesAndSeconds } from '../../locales/format';
  import { notated, t } from '../../locales/text';
  import Icon from '../../ui/Icon.svelte';
  import { isOnControl, keyOf } from '../../ui/input/keys';
  import Words from '../../ui/Words.svelte';
  import type { ReplaySession } from './replay-session.svelte';

  const LEAP: Ms = 5000;

  let { session, duration }: { session: ReplaySession; duration: Ms } = $props();

  const isOver = $derived(session.phase === 'over');
  const position = $derived(
    t('{time} of {duration}', {
      time: minutesAndSeconds(session.now),
      duration: minutesAndSeconds(duration),
    }),
  );
  const main = $derived.by(() => {
    if (isOver) return { icon: 'again', label: t('From the start'), status: t('The end') } as const;
    return session.isPaused
      ? ({ icon: 'play', label: t('Resume'), status: t('Paused') } as const)
      : ({ icon: 'pause', label: t('Pause'), status: t('Replay') } as const);
  });

  const toggleSpeed = (): void => session.setSpeed(session.speed === 1 ? 2 : 1);

  const SEEKS: Partial<Record<string, () => Ms>> = {
    ArrowLeft: () => session.now - LEAP,
    ArrowRight: () => session.now + LEAP,
    Home: () => 0,
    End: () => duration,
  };

  function control(event: KeyboardEvent): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const seek = SEEKS[event.key];
    // The slider has no use of its own for Space or a letter.
    const key = event.target instanceof HTMLInputElement ? event.key : keyOf(event);
    if (seek) session.seek(seek());
    else if (key === ' ' && !isOnControl(event)) session.toggle();
    else if (key === 'f') toggleSpeed();
    else return;
    event.preventDefault();
    // The board has its own meaning for these keys.
    event.stopPropagation();
  }
</script>

<svelte:window onkeydowncapture={control} />

<div class="controls" dir="ltr" role="group" aria-label={t('Replay')}>
  <button
    class="round main"
    aria-label={main.label}
    aria-keyshortcuts="Space"
    onclick={() => session.toggle()}
  >
    <Icon name={main.icon} />
  </button>
  <div class="track">
    <p translate="no" dir="auto" data-testid="replay">
      <span role="status"><Words text={main.status} /></span>{notated(' · ')}{position}
    </p>
    <input
      type="range"
      max={duration}
      value={session.now}
      aria-label={t('Time')}
      aria-valuetext={position}
      oninput={({ currentTarget }) => session.seek(currentTarget.valueAsNumber)}
    />
  </div>
  <button
    class="round"
    aria-label={t('2×, double speed')}
    aria-keyshortcuts="F"
    aria-pressed={session.speed === 2}
    onclick={toggleSpeed}
  >
    <strong translate="no">{t('2×')}</strong>
  </button>
</div>

<style>
  .controls {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.625rem;
    width: min(100%, 36rem);
    margin: 0.25rem auto -0.25rem;
    padding: 0.125rem;
    border-radius: 1.5rem;
    background: var(--surface);
  }
  button {
    background: var(--key);
  }
  .main,
  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--background);
  }
  .track {
    position: relative;
    flex: 1;
    min-width: 0;
    display: flow-root;
  }
  p {
    position: absolute;
    inset: 0.125rem 0 auto;
    overflow: hidden;
    color: var(--quiet);
    font-size: 0.8125rem;
    text-align: center;
    white-space: nowrap;
    pointer-events: none;
  }
  input {
    display: block;
    width: 100%;
    height: 2.75rem;
    margin: 0.5rem 0 -0.5rem;
    background: none;
    accent-color: var(--accent);
    cursor: pointer;
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 4px double Highlight;
    }
  }
</style>
