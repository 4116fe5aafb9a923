<script lang="ts">
  import { formatNumber } from '../../../../locales/text';
  import { SQUARES, type Square } from '../../rules/cues';

  /** A numbered square, on the grid and on its key. Its number is enough to tell it by. */
  let { square }: { square: Square } = $props();
</script>

<strong data-square={square}>{formatNumber(SQUARES.indexOf(square) + 1)}</strong>

<style>
  strong {
    display: grid;
    place-items: center;
    width: var(--mark-size, 1.6em);
    height: var(--mark-size, 1.6em);
    border-radius: 18%;
    background: #fff04d;
    color: #10122b;
    line-height: 1;
    forced-color-adjust: none;
  }
  [data-square='square2'] {
    background: #5ee9f2;
  }
  [data-square='square3'] {
    background: #ff7ad9;
  }
  [data-square='square4'] {
    background: #fff;
  }
</style>
