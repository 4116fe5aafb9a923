<script lang="ts">
  import type { Ms } from '../../../engine/record';
  import Icon from '../../../ui/Icon.svelte';
  import { press } from '../../../ui/press';
  import { answerTo, typeset } from '../../arithmetic/problem';
  import type { RaceView } from '../rules';
  import type { AnswerField } from './answer-field.svelte';

  interface Props {
    view: RaceView;
    now: Ms;
    field: AnswerField;
    isShown: boolean;
    isWatched: boolean;
  }
  let { view, now, field, isShown, isWatched }: Props = $props();

  const answer = $derived(answerTo(view.question));
  const sent = $derived(typeof field.sent?.input === 'number' ? field.sent.input : null);
  const isWrong = $derived(sent !== null && sent !== answer && !view.skipping);
  /** More digits cannot make this answer right. */
  const isStuck = $derived(
    field.typed.length >= String(answer).length && Number(field.typed) !== answer,
  );
  const note = $derived.by(() => {
    if (view.skipping) return `Next in ${Math.max(1, Math.ceil((view.readyAt - now) / 1000))}`;
    if (view.mistakes > 0 && now < view.readyAt) return 'Take a breath';
    if (isStuck) return 'Erase and try again';
    return isWrong && !field.typed ? `Not ${sent}` : '';
  });

  function read({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    field.write(input.value);
    input.value = field.typed;
  }
</script>

<div class={['box', { isWrong }]}>
  {#key view.solved}{#if view.solved > 0}<span class="flash"></span>{/if}{/key}
  <p class={['sum', { hidden: !isShown }]}>
    {#if isShown}<strong data-testid="question">{typeset(view.question)}</strong>{/if}
    <strong>=</strong>
    <!-- A real field, for screen readers and input methods. The pad stands in for the system's keyboard. -->
    <input
      data-first-focus={isWatched ? undefined : ''}
      aria-label="Your answer"
      inputmode="none"
      autocomplete="off"
      disabled={isWatched}
      placeholder={String(view.skipping ? answer : sent === answer ? sent : '')}
      value={field.typed}
      oninput={read}
    />
  </p>
  {#key view.mistakes}
    <p class={['note', { shake: isWrong }]}>
      {#if isWrong && !field.typed}<Icon name="cross" />{/if}
      {note}
    </p>
  {/key}
  {#if !isWatched}
    <button class="link" aria-disabled={view.skipping} {@attach press(() => field.skip())}>
      Skip <kbd class="hint">S</kbd>
      <Icon name="forward" />
    </button>
  {/if}
</div>

<style>
  .box {
    position: relative;
    display: grid;
    grid-area: problem;
    place-items: center;
    border: 3px solid var(--accent);
    border-radius: 1.75rem;
    background: var(--surface);
    container-type: size;
  }
  .flash {
    position: absolute;
    inset: -3px;
    border: 5px solid var(--right);
    border-radius: inherit;
    background: #3ddc8422;
    opacity: 0;
    animation: flash 350ms ease-out;
    pointer-events: none;
  }
  .sum {
    display: flex;
    align-items: baseline;
    gap: 0.25em;
    margin-top: -0.25em;
    font-size: min(10.5cqw, 42cqh);
    white-space: nowrap;
  }
  .hidden {
    opacity: 0;
  }
  input {
    width: 2.5em;
    padding: 0;
    border: 0;
    border-bottom: 3px solid;
    border-radius: 0;
    outline: 0;
    background: none;
    color: var(--accent);
    font-weight: 900;
    line-height: 1.15;
    text-align: center;
    user-select: text;
    -webkit-user-select: text;
  }
  input:focus {
    border-bottom-color: var(--text);
  }
  input::placeholder {
    color: var(--right);
  }
  .note,
  button {
    position: absolute;
    bottom: 0;
    min-height: 2.75rem;
    padding: 0 1rem;
    border-radius: 1.5rem;
    font-size: max(1rem, 3.2cqw);
    font-weight: 800;
  }
  .note {
    left: 0;
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  .isWrong .note {
    color: #ff9d9d;
  }
  button {
    right: 0;
  }
  .shake {
    animation: shake 80ms 3;
  }
  @keyframes flash {
    from {
      opacity: 1;
    }
  }
  @keyframes shake {
    50% {
      transform: translateX(0.375rem);
    }
  }
  @media (forced-colors: active) {
    input:focus {
      outline: 3px solid;
    }
  }
  /* Keeps clear of the note and of Skip. */
  @container (height < 7rem) {
    .sum {
      align-self: start;
      margin-top: 0.125em;
    }
  }
</style>
