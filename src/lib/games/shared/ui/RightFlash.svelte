<script lang="ts">
  import type { Ms } from '../../../engine/record';

  /** Lights up the box around it each time `count` changes. */
  let { count, duration }: { count: number; duration: Ms } = $props();
</script>

{#key count}{#if count > 0}<span style="animation-duration: {duration}ms"></span>{/if}{/key}

<style>
  span {
    position: absolute;
    inset: -3px;
    border: 5px solid var(--right);
    border-radius: inherit;
    background: #3ddc8422;
    opacity: 0;
    animation: flash ease-out;
    pointer-events: none;
  }
  @keyframes flash {
    from {
      opacity: 1;
    }
  }
</style>
