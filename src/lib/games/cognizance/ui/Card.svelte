<script lang="ts">
  import { t } from '../../../locales/text';
  import Icon from '../../../ui/Icon.svelte';
  import { press } from '../../../ui/input/press';
  import { typeset } from '../../shared/rules/problem';
  import Sum from '../../shared/ui/Sum.svelte';
  import type { CardView } from '../rules/v1';
  import { nameOf, PICTURES } from './pictures';

  interface Props {
    card: CardView;
    index: number;
    /** The board's one tab stop. */
    isCurrent: boolean;
    isOpen: boolean;
    /** One of two that are face up and differ. */
    isMissed: boolean;
    choose: () => void;
  }
  let { card, index, isCurrent, isOpen, isMissed, choose }: Props = $props();

  const picture = $derived(card.picture === null ? null : PICTURES[card.picture]);
  const label = $derived.by(() => {
    const number = index + 1;
    if (!picture) return t('Card {number}, face down', { number });
    const values = { number, picture: nameOf(card) };
    return card.matched
      ? t('Card {number}, {picture}, matched', values)
      : t('Card {number}, {picture}', values);
  });
</script>

<button
  role="gridcell"
  class={{ up: picture, matched: card.matched }}
  tabindex={isCurrent ? 0 : -1}
  aria-label={label}
  aria-disabled={card.matched || !isOpen}
  data-testid="card"
  data-first-focus={isCurrent ? '' : undefined}
  {@attach press(choose)}
>
  <span class="back"></span>
  <span class="face">
    {#if card.text}
      <b class={{ isQuestion: card.text.includes(' '), isLong: card.text.length > 5 }}>
        <Sum text={typeset(card.text).replace(/ (?=\d)/, '\u00a0')} />
      </b>
    {:else if picture}<img src={picture.url} alt="" draggable="false" />{/if}
    {#if card.matched}<Icon name="check" />{:else if isMissed}<Icon name="cross" />{/if}
  </span>
</button>

<style>
  button {
    position: relative;
    border-radius: 0.2em;
    outline-offset: 1px;
  }
  button[aria-disabled='true'] {
    cursor: default;
  }
  /* One side narrows to an edge, and then the other widens. */
  span {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border: 1px solid transparent;
    border-radius: inherit;
    transition: transform 90ms 90ms ease-out;
  }
  .face,
  .up .back {
    transform: scaleX(0);
    transition: transform 90ms ease-in;
  }
  .up .face {
    transform: none;
    transition: transform 90ms 90ms ease-out;
  }
  .back {
    border: max(2px, 0.04em) solid #ffd3e9;
    background: repeating-linear-gradient(135deg, var(--accent) 0 0.14em, #f777b9 0 0.28em);
    box-shadow: 0 0.05em 0 #8f2f66;
  }
  .back::after {
    width: 0.42em;
    height: 0.42em;
    background: #fff;
    clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
    content: '';
  }
  .face {
    background: #fff8ec;
    box-shadow: 0 0.05em 0 #9d8fb5;
    color: var(--background);
  }
  .matched .face {
    border: max(2px, 0.04em) solid var(--right);
    background: #d8f7e4;
    box-shadow: 0 0.05em 0 #1c7a49;
  }
  img {
    width: 0.78em;
  }
  b {
    font-size: 0.48em;
    font-weight: 900;
    line-height: 1;
    white-space: nowrap;
  }
  .isQuestion {
    font-size: 0.38em;
    word-spacing: -0.15em;
  }
  /* On two lines, as a sum is written in columns. */
  .isLong {
    width: min-content;
    font-size: 0.37em;
    text-align: end;
    white-space: normal;
  }
  .matched :is(img, b) {
    animation: cheer 400ms 150ms ease-out;
  }
  .face :global(svg) {
    --stroke: 4;
    position: absolute;
    top: 0.25em;
    inset-inline-end: 0.25em;
    color: #d92d2d;
    font-size: max(0.625rem, 0.15em);
  }
  .matched .face :global(svg) {
    color: #13753f;
  }
  @keyframes cheer {
    40% {
      transform: scale(1.3) rotate(-8deg);
    }
  }
  @media (forced-colors: active) {
    .back::after {
      background: ButtonText;
    }
    /* The pictures are drawn for these grounds. */
    .face {
      border-color: ButtonText;
      forced-color-adjust: none;
    }
  }
</style>
