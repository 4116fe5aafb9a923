<script lang="ts">
  /** It faces right, is as high as its lane, and takes its colour from the text. */
  let { driver }: { driver: string } = $props();
</script>

<svg viewBox="0 0 64 40" aria-hidden="true" data-scene>
  <ellipse cx="33" cy="38" rx="29" ry="2" opacity="0.35" />
  <image href={driver} x="15" y="0" width="23" height="23" />
  <path d="M39 19l1.5-8 7 9z" fill="#bfe9ff" opacity="0.8" />
  <g fill="currentColor">
    <path d="M1 11h11l-1 4H8v6H5v-6H2z" />
    <path d="M3 22q0-4 4-4h7q2 3 6 3h14q4 0 6-3 17 2 22 8 2 3 0 6H6q-3 0-3-3z" />
  </g>
  <path d="M3 28h60q0 2-1 4H6q-3 0-3-3z" opacity="0.22" />
  <path d="M22 25h18" stroke="#fff" stroke-width="2" stroke-linecap="round" opacity="0.75" />
  <ellipse cx="59.5" cy="25.5" rx="2.5" ry="1.5" fill="#fff3c4" />
  <g fill="#d7daf5" stroke="#14152c" stroke-width="4">
    <circle cx="15" cy="31.5" r="5" />
    <circle cx="49" cy="31.5" r="5" />
  </g>
</svg>

<style>
  svg {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
