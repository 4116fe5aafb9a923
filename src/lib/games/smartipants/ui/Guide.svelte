<script lang="ts">
  import { tick } from 'svelte';
  import { plural, t } from '../../../locales/text';
  import Icon from '../../../ui/Icon.svelte';
  import type { Preferences } from '../../../ui/preferences';
  import { playEffect } from '../../../ui/sound';
  import Words from '../../../ui/Words.svelte';
  import { cueName } from '../names';
  import { isHeard } from '../rules/cues';
  import type { SmartipantsSettings } from '../rules/settings';
  import CueKey from './CueKey.svelte';
  import Grid from './Grid.svelte';
  import { cueForKey, keyFor } from './keys';
  import { describeSeen } from './stimuli';

  /** For 1-back and 2-back. Each has a plain match, a lure, and then a match to find from memory. */
  const LESSONS = [
    [0, 0, 5, 0, 2, 2],
    [0, 5, 0, 0, 2, 0],
  ];
  const ROUNDS_WITH_HELP = 5;

  interface Props {
    settings: SmartipantsSettings;
    preferences: Preferences;
    done: () => void;
  }
  let { settings, preferences, done }: Props = $props();

  const n = $derived(Math.min(settings.n, LESSONS.length));
  const cue = $derived(settings.cues.find((candidate) => !isHeard(candidate)) ?? 'colour');
  const lesson = $derived(LESSONS[n - 1]);
  const seen = (index: number): string => describeSeen({ [cue]: lesson[index] });

  let round = $state(0);
  let erred = $state(false);
  let onward: HTMLElement | undefined = $state();
  const isDone = $derived(round === lesson.length);
  const matches = $derived(lesson[round] === lesson[round - n]);
  const helps = $derived(round < ROUNDS_WITH_HELP || erred);

  const advice = $derived.by(() => {
    const now = seen(round);
    if (round < n) return t('This is {now}. Just remember it.', { now });
    if (!helps) {
      return plural(
        n,
        'Now from memory. This is {now}. Is it the same as {count} round back?',
        'Now from memory. This is {now}. Is it the same as {count} rounds back?',
        { now },
      );
    }
    const sentences = [
      erred && t('Not quite.'),
      plural(
        n,
        'This is {now}, and {count} round back was {before}.',
        'This is {now}, and {count} rounds back was {before}.',
        { now, before: seen(round - n) },
      ),
      matches
        ? t('A match, so press {cue}!', { cue: cueName(cue) })
        : t('No match, so let it pass.'),
    ];
    return sentences.filter(Boolean).join(' ');
  });

  $effect(() => onward?.focus());

  async function answer(pressed: boolean): Promise<void> {
    if (isDone || (pressed && round < n)) return;
    erred = pressed !== matches;
    playEffect(erred || !pressed ? 'tap' : 'right');
    if (!erred) round += 1;
    await tick();
    onward?.focus();
  }

  function onKey(event: KeyboardEvent): void {
    if (!cueForKey(event, [cue], preferences)) return;
    // If the cue's key is Space, it must not press the focused button too.
    event.preventDefault();
    if (event.type === 'keydown') void answer(true);
  }
</script>

<svelte:window onkeydown={onKey} onkeyup={onKey} />

<div class={['guide', { isDone }]}>
  {#if isDone}
    <div class="stack ending">
      <h1>{t('You have it!')}</h1>
      <p class="quiet">
        {t('In the game, rounds go by on their own. Press only on a match.')}
        {#if settings.cues.length > 1}{t(
            'Each cue has its own button, and matches on its own.',
          )}{/if}
      </p>
    </div>
    <button bind:this={onward} class="key primary" onclick={done}>{t('Start the game')}</button>
  {:else}
    <h1>{t('Try {n}-back', { n })}</h1>
    <ol aria-hidden="true">
      {#each lesson as stimulus, index (index)}
        <li class={{ now: index === round, then: index === round - n }}>
          <div>
            <Grid
              stimuli={{ [cue]: stimulus }}
              isShowing={index === round || (helps && index < round)}
              patterns={preferences.patterns}
              centre=""
            />
          </div>
          <small>
            <Words
              text={index === round ? t('now') : index === round - n ? t('{n} back', { n }) : ''}
            />
          </small>
        </li>
      {/each}
    </ol>
    <div class="sight">
      {#key round}
        <div class="pop">
          <Grid stimuli={{ [cue]: lesson[round] }} isShowing patterns={preferences.patterns} />
        </div>
      {/key}
    </div>
    <p id="guide-advice" role="status">
      {#if erred}<Icon name="cross" />{/if}
      <Words text={advice} />
    </p>
    <div class="row">
      <CueKey
        {cue}
        key={keyFor(cue, preferences)}
        isIdle={round < n}
        onpress={() => answer(true)}
      />
      <button
        bind:this={onward}
        class="key"
        aria-describedby="guide-advice"
        onclick={() => answer(false)}
      >
        <Words text={round < n ? t('Next') : t('Let it pass')} />
      </button>
    </div>
  {/if}
</div>

<style>
  .guide {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto 5.5rem / minmax(0, 1fr);
    gap: 0.75rem 1.5rem;
  }
  .isDone {
    grid-template-rows: 1fr auto;
  }
  .ending {
    align-content: center;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.25rem;
  }
  li div,
  .sight {
    display: grid;
    place-items: center;
    container-type: size;
  }
  li div {
    padding: 0.125rem;
    border-radius: 0.75rem;
    aspect-ratio: 1;
  }
  :is(.now, .then) div {
    outline: 2px solid var(--accent);
  }
  .then div {
    outline-style: dashed;
  }
  small {
    display: block;
    min-height: 1.25rem;
    margin-top: 0.25rem;
    color: var(--accent);
  }
  #guide-advice {
    min-height: 4.5rem;
    font-size: 1.0625rem;
  }
  #guide-advice :global(svg) {
    --stroke: 3.5;
    color: var(--wrong);
  }
  .row button {
    font-size: 1.25rem;
  }
  @media (min-width: 480px) and (max-height: 480px) {
    .guide:not(.isDone) {
      grid-template: auto auto 1fr 4rem / 2fr 3fr;
      row-gap: 0.375rem;
    }
    .sight {
      grid-area: 1 / 1 / 5;
    }
    h1 {
      font-size: 1.25rem;
    }
  }
</style>
