<script lang="ts">
  import type { Seat } from '../../../engine/record';
  import { formatNumber } from '../../../locales/text';
  import Picture from '../../../ui/Picture.svelte';
  import { POINTS } from '../rules/scoring';
  import type { Astronaut } from '../rules/state';
  import { SEATS } from './seats';
  import Lives from './Lives.svelte';

  /** One side of the top row, head to head. */
  interface Props {
    seat: Seat;
    name: string;
    astronaut: Astronaut;
    isOwn: boolean;
  }
  let { seat, name, astronaut, isOwn }: Props = $props();
  const { collected, lives } = $derived(astronaut);
</script>

<div class={{ mirrored: seat === 1 }} style="color: {SEATS[seat].colour}">
  <p>
    <Picture src={SEATS[seat].picture} size="max(1.625rem, 5cqmin)" />
    {#key collected}
      <strong class="pop" data-testid={isOwn ? 'score' : 'rival-score'}>
        {formatNumber(collected * POINTS)}
      </strong>
    {/key}
  </p>
  <p class="who"><bdi class="name">{name}</bdi><Lives {lives} /></p>
</div>

<style>
  div {
    padding-inline: 0 0.375rem;
    /* A long name is cut, and never widens its side. */
    contain: inline-size;
  }
  .mirrored {
    padding-inline: 0.375rem 0;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }
  .mirrored p {
    flex-direction: row-reverse;
  }
  strong {
    font-size: max(1.75rem, 5.5cqmin);
    line-height: 1;
  }
  .who {
    font-size: max(0.8125rem, 2.2cqmin);
    font-weight: 800;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
