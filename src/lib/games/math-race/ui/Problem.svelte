<script lang="ts">
  import type { Ms } from '../../../engine/record';
  import { formatNumber, t } from '../../../locales/text';
  import Icon from '../../../ui/Icon.svelte';
  import { press } from '../../../ui/input/press';
  import Words from '../../../ui/Words.svelte';
  import { answerTo, typeset } from '../../shared/rules/problem';
  import AnswerInput from '../../shared/ui/AnswerInput.svelte';
  import RightFlash from '../../shared/ui/RightFlash.svelte';
  import Sum from '../../shared/ui/Sum.svelte';
  import type { RaceView } from '../rules/v1';
  import { digitsFor, type AnswerField } from './answer-field.svelte';
  import type { InputMethod } from '../../shared/ui/input-method';

  interface Props {
    view: RaceView;
    now: Ms;
    field: AnswerField;
    inputMethod: InputMethod;
    isShown: boolean;
    isWatched: boolean;
  }
  let { view, now, field, inputMethod, isShown, isWatched }: Props = $props();

  const answer = $derived(answerTo(view.question));
  const question = $derived(typeset(view.question));
  const hasGap = $derived(question.includes('?'));
  const [before, after] = $derived(hasGap ? question.split('?') : []);
  /** Both in ems. */
  const fieldWidth = $derived(0.62 * Math.max(digitsFor(view), String(answer).length));
  const lineWidth = $derived(0.54 * question.length + (hasGap ? 0 : 1.2) + fieldWidth);
  const sent = $derived(typeof field.sent?.input === 'number' ? field.sent.input : null);
  const isWrong = $derived(sent !== null && sent !== answer && !view.skipping);
  /** More digits cannot make this answer right. */
  const isStuck = $derived(
    field.typed !== '-' &&
      field.typed.length >= String(answer).length &&
      Number(field.typed) !== answer,
  );
  const note = $derived.by(() => {
    if (view.skipping) {
      const seconds = Math.max(1, Math.ceil((view.readyAt - now) / 1000));
      return t('Next in {seconds}', { seconds });
    }
    if (view.mistakes > 0 && now < view.readyAt) return t('Take a breath');
    if (isStuck) return t('Erase and try again');
    return isWrong && !field.typed
      ? t('Not {answer}', { answer: typeset(formatNumber(sent ?? 0)) })
      : '';
  });
</script>

<div class={['box', { isWrong: isWrong || isStuck }]}>
  <RightFlash count={view.solved} duration={350} />
  <p
    dir="ltr"
    class={['sum', { hidden: !isShown }]}
    style="--line-width: {lineWidth}; --answer-width: {fieldWidth}em"
  >
    {#if isShown}
      <strong class={{ unseen: hasGap }} data-testid="question"><Sum text={question} /></strong>
      {#if !hasGap}
        <strong><Sum text="=" /></strong>
      {:else if before}
        <strong aria-hidden="true"><Sum text={before} /></strong>
      {/if}
    {/if}
    <AnswerInput
      typed={typeset(field.typed)}
      write={(text) => field.write(text)}
      {inputMethod}
      disabled={isWatched}
      placeholder={typeset(view.skipping || sent === answer ? answer : '')}
    />
    {#if isShown && after}<strong aria-hidden="true"><Sum text={after} /></strong>{/if}
  </p>
  <div class="footer">
    {#key view.mistakes}
      <p class={['note', { shake: isWrong }]}>
        {#if isStuck || (isWrong && !field.typed)}<Icon name="cross" />{/if}
        <Words text={note} />
      </p>
    {/key}
    {#if !isWatched}
      <button class="link" aria-disabled={view.skipping} {@attach press(() => field.skip())}>
        <Words text={t('Skip')} /> <kbd class="hint" translate="no">S</kbd>
        <Icon name="forward" />
      </button>
    {/if}
  </div>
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
  .sum {
    display: flex;
    align-items: baseline;
    gap: 0.25em;
    margin-top: -0.25em;
    font-size: min(10.5cqw, 42cqh, 94cqw / var(--line-width));
    white-space: nowrap;
  }
  .hidden {
    opacity: 0;
  }
  .footer {
    position: absolute;
    inset-inline: 0;
    bottom: 0;
    display: flex;
    align-items: end;
    justify-content: space-between;
    /* In a low box it reaches over the field, which must still take a tap. */
    pointer-events: none;
  }
  .note,
  button {
    min-height: 2.75rem;
    padding: 0 1rem;
    border-radius: 1.5rem;
    font-size: max(1rem, 3.2cqw);
    font-weight: 800;
  }
  .note {
    padding-inline-end: 0;
    line-height: 1.1;
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  .isWrong .note {
    color: #ff9d9d;
  }
  button {
    flex: none;
    pointer-events: auto;
  }
  .shake {
    animation: shake 80ms 3;
  }
  @keyframes shake {
    50% {
      transform: translateX(0.375rem);
    }
  }
  /* Keeps clear of the note and of Skip. */
  @container (height < 7rem) {
    .sum {
      align-self: start;
      margin-top: max(0.125em, (100cqh - 2rem - 1.2em) / 2);
    }
  }
</style>
