<script lang="ts">
  import type { Seat } from '../../../engine/record';
  import { t } from '../../../locales/text';
  import Icon from '../../../ui/Icon.svelte';
  import { press } from '../../../ui/input/press';
  import { DIRECTIONS } from '../rules/grid';
  import { SEATS } from './seats';
  import type { Steering } from './steering';

  const ICONS = { up: 'up', down: 'down', left: 'back', right: 'forward' } as const;
  const LABELS = $derived({
    up: t('Walk up'),
    down: t('Walk down'),
    left: t('Walk left'),
    right: t('Walk right'),
  });

  /** One player's buttons, where two share a screen. */
  interface Props {
    seat: Seat;
    name: string;
    steering: Steering;
    collect: () => void;
  }
  let { seat, name, steering, collect }: Props = $props();
</script>

<div
  dir="ltr"
  role="group"
  aria-label={name}
  style="grid-area: pad{seat}; --accent: {SEATS[seat].colour}"
>
  {#each DIRECTIONS as direction (direction)}
    {const release = (): void => steering.release(direction, seat)}
    <button
      class="key"
      style="grid-area: {direction}"
      tabindex="-1"
      aria-label={LABELS[direction]}
      onpointerup={release}
      onpointerleave={release}
      onclick={release}
      {@attach press(() => steering.hold(direction, seat))}
    >
      <Icon name={ICONS[direction]} />
    </button>
  {/each}
  <button class="key primary" tabindex="-1" aria-label={t('Collect')} {@attach press(collect)}>
    <Icon name="check" />
  </button>
  <kbd class="hint quiet" translate="no">{SEATS[seat].keys()}</kbd>
</div>

<style>
  div {
    --size: clamp(2.75rem, 8cqmin, 4rem);
    display: grid;
    grid-template:
      '. up .' var(--size) 'left collect right' var(--size) '. down .' var(--size)
      'keys keys keys' auto / var(--size) var(--size) var(--size);
    place-self: center;
    gap: 4px 3px;
  }
  div .key {
    --stroke: 3.5;
    min-height: 0;
    padding: 0;
    border-radius: 30%;
    font-size: calc(var(--size) * 0.42);
    touch-action: none;
  }
  .primary {
    grid-area: collect;
  }
  kbd {
    grid-area: keys;
    text-align: center;
  }
  /* Two cannot share a mouse, so with no touch screen the keys' names are enough. */
  @media (pointer: fine) and (not (any-pointer: coarse)) {
    div {
      display: block;
    }
    div .key {
      display: none;
    }
    kbd {
      color: var(--accent);
      font-size: 1.125rem;
      font-weight: 800;
    }
  }
</style>
