<script lang="ts">
  import { untrack } from 'svelte';
  import Announcer from '../../../ui/Announcer.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Hud from '../../../ui/Hud.svelte';
  import { isOnControl, keyOf } from '../../../ui/keys';
  import { playEffect } from '../../../ui/sound';
  import { answerTo } from '../../arithmetic/problem';
  import { spoken } from '../../arithmetic/spoken';
  import TimeLeft from '../../arithmetic/ui/TimeLeft.svelte';
  import type { BoardProps } from '../../game';
  import { onChange } from '../../ui/on-change.svelte';
  import Track from '../../ui/Track.svelte';
  import type { RaceInput, RaceView } from '../rules';
  import type { RaceSettings } from '../settings';
  import { AnswerField } from './answer-field.svelte';
  import { digitsIn } from './digits';
  import NumberPad from './NumberPad.svelte';
  import Problem from './Problem.svelte';

  let {
    view,
    phase,
    now,
    seats,
    players,
    rivals,
    send,
    menu,
  }: BoardProps<RaceSettings, RaceView, RaceInput> = $props();

  const isWatched = $derived(seats.length === 0);
  const isOpen = $derived(phase === 'playing' && !isWatched);
  const isShown = $derived(phase === 'playing' || phase === 'over');
  const field = new AnswerField(() => ({ view, now, isOpen, send }));
  const you = $derived({ ...players[0], id: 'you', kind: 'person' as const, score: view.score });

  /** The last problem that was reached by a right answer, not by a skip. */
  let earnedIndex = $state(-1);
  const announcement = $derived.by(() => {
    if (!isShown) return '';
    if (view.skipping) return `Skipped. It was ${answerTo(view.question)}.`;
    const question = `${spoken(view.question)}?`;
    if (view.mistakes > 0) return `No. Try ${view.mistakes + 1}: ${question}`;
    return view.index === earnedIndex ? `Right. ${question}` : question;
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
    if (!isOpen) return;
    if (event.repeat && digitsIn(event.key)) event.preventDefault();
    const key = keyOf(event) ?? '';
    const isDigit = [...key].length === 1 && digitsIn(key) !== '';
    if (isDigit || key === 's' || key === 'backspace' || (key === 'enter' && !isOnControl(event))) {
      event.preventDefault();
      take(key);
    }
  }
</script>

<svelte:window {onkeydown} />

<div class={['race', { isWatched }]}>
  <div class="top">
    <Hud {menu}>
      {#snippet left()}
        <TimeLeft left={Math.max(0, view.deadline - Math.max(0, now))} />
      {/snippet}
      {#snippet right()}<Figure value={view.score} label="points" testid="score" pops />{/snippet}
    </Hud>
  </div>
  <div class="panel"><Track {you} {rivals} lanes={4} /></div>
  <Problem {view} {now} {field} {isShown} {isWatched} />
  {#if !isWatched}<NumberPad onkey={take} />{/if}
  <Announcer urgent={announcement} isPaused={phase === 'paused'} />
</div>

<style>
  .race {
    --figure-size: clamp(1.875rem, 5cqmin, 2.5rem);
    display: grid;
    grid-template: 'hud' auto 'track' auto 'problem' minmax(0, 3fr) 'pad' 5fr / minmax(0, 38rem);
    justify-content: center;
    gap: 1.6cqh 1.25rem;
    height: 100%;
  }
  .top {
    grid-area: hud;
  }
  .panel {
    grid-area: track;
    padding: 0.4em 0.8em;
    font-size: clamp(0.875rem, 2.3cqh, 1.25rem);
  }
  .isWatched {
    grid-template-rows: auto auto minmax(0, 16rem) 0;
    align-content: center;
  }
  @container board (aspect-ratio > 0.9) and (height > 34rem) {
    .race:not(.isWatched) {
      grid-template: 'hud hud' auto 'track track' auto 'problem pad' minmax(0, 22rem) / 2fr 1fr;
      align-content: center;
      row-gap: 1.25rem;
    }
  }
  @container board (aspect-ratio > 1.25) and (height <= 34rem) {
    .race:not(.isWatched) {
      grid-template: 'hud pad' auto 'track pad' auto 'problem pad' minmax(0, 1fr) / 3fr 2fr;
    }
  }
</style>
