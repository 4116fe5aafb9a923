<script lang="ts">
  import { t } from '../../../../locales/text';
  import Announcer from '../../../../ui/Announcer.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import { playEffect } from '../../../../ui/sound';
  import Words from '../../../../ui/Words.svelte';
  import type { Phase } from '../../../game';
  import { OPERATORS, typeset } from '../../../shared/rules/problem';
  import AnswerInput from '../../../shared/ui/AnswerInput.svelte';
  import { digitsIn } from '../../../shared/ui/digits';
  import { InputMethod } from '../../../shared/ui/input-method';
  import NumberPad from '../../../shared/ui/NumberPad.svelte';
  import { onChange } from '../../../shared/ui/on-change.svelte';
  import { takePadKey } from '../../../shared/ui/pad-key';
  import Sum from '../../../shared/ui/Sum.svelte';
  import { LARGEST_ANSWER } from '../../rules/arithmetic';
  import type { SmartipantsView } from '../../rules/rounds';
  import NextKey from './NextKey.svelte';

  interface Props {
    view: SmartipantsView;
    phase: Phase;
    isWatched: boolean;
    hasFeedback: boolean;
    send: (input: number | 'next') => void;
  }
  let { view, phase, isWatched, hasFeedback, send }: Props = $props();

  const inputMethod = new InputMethod();
  let typed = $state('');
  /** It is said with the next number, which would cut it short. */
  let lastVerdict = $state('');
  let scene: HTMLElement;

  const { back, answer } = $derived(view);
  const { number = 0, operator } = $derived(view.stimuli);
  const isShowing = $derived(phase === 'playing' && view.showing);
  const isOpen = $derived(isShowing && !isWatched);
  const isRunning = $derived(phase === 'playing' || phase === 'countdown');
  const sign = $derived(operator === undefined ? undefined : OPERATORS[operator]);
  const verdict = $derived.by(() => {
    if (!answer || !hasFeedback) return '';
    return answer.right ? t('Right.') : t('No, it was {answer}.', { answer: answer.expected ?? 0 });
  });
  const task = $derived.by(() => {
    if (back === null) return t('Just remember, for now.');
    if (sign === '-') return t('Take the smaller from the larger.');
    return sign === '+'
      ? t('Add the number from {n} back.', { n: back })
      : t('Times the number from {n} back.', { n: back });
  });
  const announcement = $derived.by(() => {
    if (!isShowing) return '';
    if (back === null) return t('{number}. Remember it, and press Enter.', { number });
    return t('{verdict} Now {number}. {task}', { verdict: lastVerdict, number, task }).trim();
  });

  // This may load after the board took the focus, and Next gives way to the pad.
  $effect(() => {
    void back;
    if (isRunning && !isWatched) scene.querySelector('input')?.focus({ preventScroll: true });
  });
  onChange(
    () => verdict,
    () => {
      if (!verdict) return;
      lastVerdict = verdict;
      playEffect(answer?.right ? 'right' : 'wrong');
    },
  );

  function write(text: string): void {
    if (isOpen && back !== null) typed = digitsIn(text).slice(0, String(LARGEST_ANSWER).length);
  }

  function take(key: string): void {
    if (!isOpen) return;
    playEffect('tap');
    if (key !== 'enter') return write(key === 'backspace' ? typed.slice(0, -1) : typed + key);
    if (typed) send(Number(typed));
    typed = '';
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = isOpen && back !== null && takePadKey(event, inputMethod);
    if (key) take(key);
  }
</script>

<svelte:window {onkeydown} />

<div bind:this={scene} class="scene panel" data-testid="scene">
  <div class={['sum', { isAlone: back === null }]} dir="ltr">
    <span class="earlier" aria-hidden="true">{t('{n} back', { n: back ?? 0 })}</span>
    <span class="sign" aria-hidden="true" data-testid="sign">
      <Sum text={isShowing && sign ? typeset(sign) : ''} />
    </span>
    <strong data-testid="number"><Sum text={isShowing ? String(number) : ''} /></strong>
  </div>
  <p class={['quiet', verdict && (answer?.right ? 'right' : 'wrong')]} data-testid="prompt">
    {#if verdict}<Icon name={answer?.right ? 'check' : 'cross'} />{/if}
    <Words text={isShowing || back === null ? task : verdict} />
  </p>
  <div class={['answer', { isIdle: back === null }]} dir="ltr">
    <AnswerInput
      typed={answer ? String(answer.given) : typed}
      {write}
      {inputMethod}
      disabled={isWatched}
    />
  </div>
</div>
<div class={['pad', { hasNext: back === null }]}>
  {#if isWatched}
    <!-- A replay has no keys. -->
  {:else if back === null}
    <NextKey isPlaying={isOpen} onpress={() => send('next')} />
  {:else}
    <NumberPad onkey={take} />
  {/if}
</div>
<Announcer urgent={announcement} isPaused={phase === 'paused'} />

<style>
  .scene {
    display: grid;
    grid-template: minmax(0, 1fr) 2.4em auto / minmax(0, 1fr);
    place-items: center;
    border-radius: 1.5rem;
    text-align: center;
  }
  .sum {
    display: grid;
    grid-template-columns: auto 0.9em 1.15em;
    place-items: center;
    font-size: clamp(3.75rem, 13cqh, 7rem);
    font-weight: 900;
    line-height: 1;
  }
  .earlier,
  strong {
    display: grid;
    place-items: center;
    border-radius: 18%;
  }
  .earlier {
    box-sizing: border-box;
    min-width: 4.6em;
    height: 4.6em;
    padding-inline: 0.25em;
    border: 2px dashed var(--accent);
    color: var(--accent);
    font-size: max(0.8125rem, 0.25em);
  }
  strong {
    width: 1.15em;
    height: 1.15em;
    border: 1px solid transparent;
    background: var(--key);
  }
  .sign {
    font-size: 0.65em;
  }
  .isAlone {
    grid-template-columns: auto;
  }
  .isAlone > span {
    display: none;
  }
  p {
    --stroke: 3.5;
    line-height: 1.15;
  }
  .right {
    color: var(--right);
    font-weight: 900;
  }
  .wrong {
    color: var(--wrong);
    font-weight: 900;
  }
  .answer {
    font-size: clamp(1.75rem, 6.5cqh, 3.5rem);
  }
  /* It keeps the focus, and so the keys. */
  .isIdle {
    opacity: 0;
  }
  .pad {
    display: grid;
    grid-template: 'pad' 1fr / 1fr;
  }
  .hasNext {
    grid-template: 1fr 40% / 1fr;
    padding-bottom: 4px;
  }
  .hasNext > :global(*) {
    grid-row: 2;
  }
</style>
