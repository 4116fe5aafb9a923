<script lang="ts">
  import { formatNumber, t } from '../../../../locales/text';
  import Icon from '../../../../ui/Icon.svelte';
  import { modeName } from '../../names';
  import type { Stimuli } from '../../rules/sequence';
  import type { VariantSettings } from '../../rules/variants';
  import Grid from '../Grid.svelte';
  import Squares from './Squares.svelte';
  import { howToPlay } from './texts';

  type Mode = VariantSettings['mode'];
  let { mode, patterns, done }: { mode: Mode; patterns: boolean; done: () => void } = $props();

  /** `marked` counts the rounds at the end that match. */
  const EXAMPLES: Record<Mode, { rounds: Stimuli[]; marked: number; text: string }> = $derived({
    'self-paced': {
      rounds: [{ colour: 0 }, { colour: 5 }, { colour: 0 }],
      marked: 1,
      text: t('In 2-back, “red, blue, red” is a match.'),
    },
    squares: {
      rounds: [
        { square1: 0, square2: 4 },
        { square1: 6, square2: 2 },
        { square1: 0, square2: 5 },
      ],
      marked: 1,
      text: t('In 2-back, square 1 matches here, and square 2 does not.'),
    },
    reversed: {
      rounds: [0, 5, 5, 0].map((colour) => ({ colour })),
      marked: 2,
      text: t('In 2-back, “blue, red” after “red, blue” is two matches.'),
    },
    arithmetic: {
      rounds: [3, 5, 4].map((number) => ({ number })),
      marked: 1,
      text: t('In 2-back, after 3 and 5 comes “+ 4”. You type 7, since 3 + 4 = 7.'),
    },
  });

  const { rounds, marked, text } = $derived(EXAMPLES[mode]);
  let start: HTMLElement;

  $effect(() => start.focus());
</script>

<div class="intro">
  <div class="stack">
    <h1>{modeName(mode)}</h1>
    <p id="variant-rule">{howToPlay(mode)}</p>
    <figure class="stack">
      <ol aria-hidden="true">
        {#each rounds as stimuli, index (index)}
          {const isMarked = $derived(index >= rounds.length - marked)}
          <li class={{ isMarked }}>
            {#if stimuli.number}
              <strong>{isMarked ? '+' : ''}{formatNumber(stimuli.number)}</strong>
            {:else if mode === 'squares'}
              <Squares {stimuli} isShowing />
            {:else}
              <Grid {stimuli} isShowing {patterns} />
            {/if}
            {#if isMarked && !stimuli.number}<span><Icon name="check" /></span>{/if}
          </li>
        {/each}
      </ol>
      <figcaption id="variant-example" class="quiet">{text}</figcaption>
    </figure>
  </div>
  <button
    bind:this={start}
    class="key primary"
    aria-describedby="variant-rule variant-example"
    onclick={done}
  >
    {t('Start the game')}
  </button>
</div>

<style>
  .intro {
    --gap: 1rem;
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 1rem;
  }
  .intro > div {
    align-content: center;
  }
  ol {
    display: flex;
    justify-content: center;
    gap: 0.5rem;
  }
  li {
    position: relative;
    display: grid;
    flex: 0 1 min(7rem, 20dvh);
    place-items: center;
    border: 2px solid var(--key);
    border-radius: 1rem;
    aspect-ratio: 1;
    container-type: size;
  }
  li:has(:global([data-square])) {
    padding: 0.25rem;
  }
  .isMarked {
    border-color: var(--accent);
  }
  strong {
    font-size: 50cqmin;
  }
  span {
    --stroke: 4;
    position: absolute;
    inset-block-start: -0.625rem;
    inset-inline-end: -0.375rem;
    display: grid;
    padding: 0.1875rem;
    border-radius: 50%;
    background: var(--right);
    color: var(--background);
    font-size: 0.8125rem;
  }
</style>
