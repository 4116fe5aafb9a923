<script lang="ts">
  import trophy from 'virtual:picture/trophy';
  import { range } from '../../../engine/random';
  import Picture from '../../../ui/Picture.svelte';

  let { size }: { size: string } = $props();
  const COLOURS = ['#ffc53d', '#4cd7f6', '#b79cff', '#ff9466', '#ff8fc7'];
</script>

<div class="pop">
  <Picture src={trophy} {size} />
  {#each range(0, 14) as spark (spark)}
    {const reach = 5 + (spark % 3) * 2}
    <span style="--turn: {spark * 24}deg; --reach: {reach}rem; background: {COLOURS[spark % 5]}"
    ></span>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: flex;
  }
  span {
    position: absolute;
    top: 50%;
    inset-inline-start: 50%;
    width: 0.625rem;
    height: 0.375rem;
    border-radius: 2px;
    opacity: 0;
    animation: burst 900ms ease-out;
    pointer-events: none;
  }
  @keyframes burst {
    from {
      opacity: 1;
      transform: rotate(var(--turn));
    }
    to {
      transform: rotate(var(--turn)) translateX(var(--reach)) rotate(300deg);
    }
  }
</style>
