<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { playEffect } from '../../../ui/sound';
  import { typeset } from '../rules/problem';
  import AnswerInput from './AnswerInput.svelte';
  import { digitsIn } from './digits';
  import { InputMethod } from './input-method';
  import NumberPad from './NumberPad.svelte';
  import { takePadKey } from './pad-key';
  import RightFlash from './RightFlash.svelte';
  import Sum from './Sum.svelte';

  const SHORT_ANSWER = 3;

  /** A board on which one sum at a time is typed, and sent with Enter. */
  interface Props {
    /** `7 × 8` or `7 × ▢ = 56`. With none, the box is empty. */
    question: string | null;
    typed: string;
    write: (digits: string) => void;
    enter: () => void;
    isOpen: boolean;
    isWatched: boolean;
    /** The most digits that the field takes. */
    longest?: number;
    /** The box flashes green whenever this rises. */
    rightAnswers?: number;
    placeholder?: string;
    top: Snippet;
    /** Stands above the question, and takes most of its room. */
    card?: Snippet;
    /** In the question's box, above and below the sum. */
    over?: Snippet;
    under?: Snippet;
  }
  let {
    question,
    typed,
    write,
    enter,
    isOpen,
    isWatched,
    longest = SHORT_ANSWER,
    rightAnswers = 0,
    placeholder,
    top,
    card,
    over,
    under,
  }: Props = $props();

  const inputMethod = new InputMethod();
  const [before, after] = $derived(typeset(question ?? '').split('▢'));
  const digits = $derived(Math.max(SHORT_ANSWER, typed.length, placeholder?.length ?? 0));
  const letters = $derived((question?.length ?? 0) + digits + (after ? 0 : 3));

  let sum: HTMLElement;

  export function focus(): void {
    sum.querySelector('input')?.focus({ preventScroll: true });
  }

  // It may follow a view whose key had the focus.
  onMount(focus);

  function writeText(text: string): void {
    if (isOpen) write(digitsIn(text).slice(0, longest));
  }

  function take(key: string): void {
    if (!isOpen) return;
    if (key === 'enter') return enter();
    playEffect('tap');
    writeText(key === 'backspace' ? typed.slice(0, -1) : typed + key);
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = isOpen && takePadKey(event, inputMethod);
    if (!key) return;
    // Else the Enter after these digits would press whichever key has the focus.
    focus();
    take(key);
  }
</script>

<svelte:window {onkeydown} />

<div class={['typed', { isWatched }]}>
  <div class="top">{@render top()}</div>
  <div class="work">
    {@render card?.()}
    <div class={['box', { isLow: card }]} style="--digits: {digits}; --letters: {letters}">
      <RightFlash count={rightAnswers} duration={450} />
      <div class="over">{@render over?.()}</div>
      <p bind:this={sum} dir="ltr" class={['sum', { isEmpty: question === null }]}>
        {#if after !== undefined}
          <span class="unseen" data-testid="question"><Sum text={typeset(question ?? '')} /></span>
          <strong aria-hidden="true"><Sum text={before.trim()} /></strong>
        {:else if question !== null}
          <strong data-testid="question"><Sum text={before} /></strong>
          <strong><Sum text="=" /></strong>
        {/if}
        <AnswerInput {typed} write={writeText} {inputMethod} {placeholder} disabled={isWatched} />
        {#if after}<strong aria-hidden="true"><Sum text={after.trim()} /></strong>{/if}
      </p>
      <div class="under">{@render under?.()}</div>
    </div>
  </div>
  {#if !isWatched}<NumberPad onkey={take} />{/if}
</div>

<style>
  .typed {
    display: grid;
    grid-template: 'top' auto 'work' minmax(0, 1fr) 'pad' max(13.25rem, 33cqh) / minmax(0, 44rem);
    justify-content: center;
    gap: 1.4cqh 1.5rem;
    height: 100%;
  }
  .top {
    grid-area: top;
  }
  .work {
    display: flex;
    flex-direction: column;
    grid-area: work;
    gap: 1.4cqh;
    min-width: 0;
  }
  .box {
    --answer-width: calc(var(--digits) * 0.62em + 0.15em);
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto minmax(0, 1fr) / minmax(0, 1fr);
    justify-items: center;
    border: 3px solid var(--accent);
    border-radius: 1.5rem;
    background: var(--surface);
    container-type: size;
    text-align: center;
  }
  .isLow {
    flex: 0 0 max(4.875rem, 13cqh);
    grid-template-rows: auto minmax(0, 1fr) 0;
  }
  /* The box cannot grow with its words, and in other languages they may take two lines. */
  .isLow:not(:lang(en)) {
    flex-basis: max(5.75rem, 14cqh);
  }
  .over {
    padding: min(1rem, 4cqh) 1rem 0;
    color: var(--quiet);
    font-size: clamp(0.875rem, max(6cqh, 3cqw), 1.375rem);
    line-height: 1.1;
  }
  .under {
    align-self: end;
    padding: 0 0.75rem min(1rem, 5cqh);
  }
  .sum {
    display: flex;
    align-items: baseline;
    gap: 0.25em;
    font-size: min(13cqw, 165cqw / var(--letters), 48cqh);
    white-space: nowrap;
  }
  .isEmpty {
    opacity: 0;
  }
  .isWatched {
    grid-template-rows: auto minmax(0, 28rem) 0;
    align-content: center;
  }
  @container board (aspect-ratio > 1.1) {
    .typed:not(.isWatched) {
      grid-template: 'top top' auto 'work pad' minmax(0, 44rem) / minmax(0, 1fr) min(37.5%, 28rem);
      align-content: center;
      max-width: 80rem;
      margin-inline: auto;
    }
  }
  @container board (aspect-ratio > 1.1) and (height <= 26rem) {
    .typed:not(.isWatched) {
      grid-template: 'work top' auto 'work pad' minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 3fr);
      column-gap: 0.75rem;
    }
  }
</style>
