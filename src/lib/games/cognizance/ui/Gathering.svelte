<script lang="ts">
  import { range } from '../../../engine/random';
  import { plural } from '../../../locales/text';
  import Words from '../../../ui/Words.svelte';
  import type { CardView } from '../rules/v1';
  import { PICTURES } from './pictures';

  /** A place for each pair, which its animal takes once the pair is found. */
  let { cards }: { cards: CardView[] } = $props();

  const total = $derived(cards.length / 2);
  let arrived: number[] = [];
  // A view does not say in which order pairs were found, and no animal should have to move.
  const found = $derived.by(() => {
    const matched = cards.flatMap(({ matched, picture }) => (matched ? (picture ?? []) : []));
    arrived = [...new Set([...arrived.filter((animal) => matched.includes(animal)), ...matched])];
    return arrived;
  });
</script>

<div class="places" aria-hidden="true" data-scene style="--places: {total}">
  {#each range(0, total - 1) as place (place)}
    {#if place < found.length}
      <img src={PICTURES[found[place]].url} alt="" draggable="false" />
    {:else}
      <i></i>
    {/if}
  {/each}
</div>
<p data-testid="pairs">
  <Words
    text={plural(total, '{found} of {count} pair', '{found} of {count} pairs', {
      found: found.length,
    })}
  />
</p>

<style>
  .places {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.08em 0.14em;
    max-width: calc(var(--places-across) * 1.14em);
    margin-inline: auto;
    font-size: var(--place-size);
  }
  img,
  i {
    width: 1em;
    height: 1em;
  }
  img {
    animation: arrive 450ms 200ms ease-out backwards;
  }
  i {
    border: max(2px, 0.03em) dashed #d9b8ff59;
    border-radius: 50%;
    transform: scale(0.85);
  }
  p {
    margin-top: 0.125rem;
    font-size: max(0.8125rem, 2.2cqmin);
    text-align: center;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(-1em) scale(0.6);
    }
    60% {
      opacity: 1;
      transform: translateY(0.08em) scale(1.1, 0.9);
    }
  }
</style>
