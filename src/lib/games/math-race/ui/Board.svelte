<script lang="ts">
  import { untrack } from 'svelte';
  import { plural, t } from '../../../locales/text';
  import Announcer from '../../../ui/Announcer.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Hud from '../../../ui/Hud.svelte';
  import { playEffect } from '../../../ui/sound';
  import { answerTo } from '../../shared/rules/problem';
  import TimeLeft from '../../shared/ui/TimeLeft.svelte';
  import type { BoardProps } from '../../game';
  import { onChange } from '../../shared/ui/on-change.svelte';
  import type { RaceInput, RaceView } from '../rules/v1';
  import type { LongRaceSettings } from '../rules/v3';
  import { AnswerField } from './answer-field.svelte';
  import { takePadKey } from '../../shared/ui/pad-key';
  import { InputMethod } from '../../shared/ui/input-method';
  import NumberPad from '../../shared/ui/NumberPad.svelte';
  import Problem from './Problem.svelte';
  import { spokenQuestion } from './spoken-question';

  let {
    view,
    settings,
    phase,
    now,
    seats,
    players,
    rivals,
    send,
    menu,
  }: BoardProps<LongRaceSettings, RaceView, RaceInput> = $props();

  const isWatched = $derived(seats.length === 0);
  const isOpen = $derived(phase === 'playing' && !isWatched);
  const isShown = $derived(phase === 'playing' || phase === 'over');
  const isSigned = $derived(settings.level === 'ranges' && settings.negatives);
  const left = $derived(Math.max(0, view.deadline - Math.max(0, now)));
  const field = new AnswerField(() => ({ view, now, isOpen, isSigned, send }));
  const inputMethod = new InputMethod();
  const you = $derived({ ...players[0], id: 'you', kind: 'person' as const, score: view.score });

  /** The last problem that was reached by a right answer, not by a skip. */
  let earnedIndex = $state(-1);
  const announcement = $derived.by(() => {
    if (!isShown) return '';
    if (view.skipping) return t('Skipped. It was {answer}.', { answer: answerTo(view.question) });
    const sum = spokenQuestion(view.question);
    if (view.mistakes > 0)
      return t('No. Try {attempt}: {sum}?', { attempt: view.mistakes + 1, sum });
    return view.index === earnedIndex ? t('Right. {sum}?', { sum }) : t('{sum}?', { sum });
  });

  $effect(() => {
    void [view, now];
    untrack(() => field.submitIfDue());
  });
  onChange(
    () => view.solved,
    () => {
      earnedIndex = view.index;
      playEffect('right');
    },
  );
  onChange(
    () => view.mistakes,
    (mistakes) => mistakes > 0 && playEffect('wrong'),
  );

  function take(key: string): void {
    if (!isOpen) return;
    playEffect('tap');
    if (key === 'enter') field.enter();
    else if (key === 's') field.skip();
    else field.write(key === 'backspace' ? field.typed.slice(0, -1) : field.typed + key);
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = isOpen && takePadKey(event, inputMethod, isSigned ? ['s', '-'] : ['s']);
    if (key) take(key);
  }
</script>

<svelte:window {onkeydown} />

<div class={['race', { isWatched }]}>
  <div class="top">
    <Hud {menu}>
      {#snippet start()}
        <TimeLeft {left} />
      {/snippet}
      {#snippet end()}
        <div class="scores">
          {#if settings.level === 'sprint'}
            <Figure
              value={view.solved}
              label={plural(view.solved, 'answer', 'answers')}
              testid="count"
            />
          {/if}
          <Figure
            value={view.score}
            label={plural(view.score, 'point', 'points')}
            testid="score"
            pops
          />
        </div>
      {/snippet}
    </Hud>
  </div>
  <div class="scene">
    {#await import('./Scene.svelte') then { default: Scene }}
      <Scene {you} {rivals} {left} length={view.deadline} />
    {:catch}
      <!-- A race plays as well without its scene. -->
    {/await}
  </div>
  <Problem {view} {now} {field} {inputMethod} {isShown} {isWatched} />
  {#if !isWatched}<NumberPad onkey={take} hasMinus={isSigned} />{/if}
  <Announcer urgent={announcement} isPaused={phase === 'paused'} />
</div>

<style>
  .race {
    --figure-size: clamp(1.875rem, 5cqmin, 3.5rem);
    display: grid;
    grid-template:
      'hud' auto
      'scene' minmax(0, 1fr)
      'problem' clamp(5.5rem, 21cqh, 12rem)
      'pad' minmax(min-content, min(38cqh, 24rem))
      / minmax(0, 1fr);
    gap: 1.6cqh 1.25rem;
    height: 100%;
  }
  .top {
    grid-area: hud;
  }
  .scores {
    display: flex;
    justify-content: end;
    gap: 0.75rem;
  }
  .scores > :global(:not(:last-child)) {
    --figure-size: 1.25rem;
    align-self: end;
    color: var(--quiet);
  }
  /* Its sky reaches up behind the top row. */
  .scene {
    z-index: -1;
    grid-area: scene;
    container: scene / size;
  }
  .isWatched {
    grid-template-rows: auto minmax(0, 1fr) min(32cqh, 16rem) 0;
  }
  @container board (aspect-ratio > 0.9) and (height > 34rem) {
    .race:not(.isWatched) {
      grid-template:
        'hud hud hud hud' auto
        'scene scene scene scene' minmax(0, 1fr)
        '. problem pad .' clamp(14rem, 34cqh, 24rem)
        / 1fr minmax(0, 48rem) clamp(14rem, 30cqw, 26rem) 1fr;
      row-gap: 1.25rem;
    }
  }
  @container board (aspect-ratio > 1.25) and (height <= 34rem) {
    .race:not(.isWatched) {
      grid-template:
        'hud pad' auto 'scene pad' minmax(0, 1fr) 'problem pad' max(5.5rem, 30cqh)
        / 3fr 2fr;
    }
    /* Keeps the road from running behind the keys. */
    .race:not(.isWatched)::after {
      z-index: -1;
      grid-area: pad;
      margin-block: -3rem;
      margin-inline: -0.625rem -50vw;
      background: var(--background);
      content: '';
    }
  }
</style>
