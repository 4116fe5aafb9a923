<script lang="ts" module>
  const PATHS = {
    back: 'M14.5 6l-6 6 6 6',
    forward: 'M9.5 6l6 6-6 6',
    down: 'M6 9.5l6 6 6-6',
    up: 'M6 14.5l6-6 6 6',
    check: 'M5 13l4.5 4.5L19 7',
    cross: 'M6.5 6.5l11 11m0-11l-11 11',
    pause: 'M8.5 6v12m7-12v12',
    play: 'M8 6v12l10-6z',
    again: 'M5.5 9A7 7 0 1 1 5 13M5 4.5V9h4.5',
    plus: 'M12 5v14M5 12h14',
    sliders: 'M4 8h16M4 16h16M9 5v6m6 2v6',
    sound: 'M4 10v4h3l4 4V6l-4 4zm12-1q2 3 0 6m3-9q4 6 0 12',
    mute: 'M4 10v4h3l4 4V6l-4 4zm12 0l5 5m0-5l-5 5',
    share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
    download: 'M12 4v11m-4-4l4 4 4-4M5 20h14',
    erase: 'M9 5h12v14H9l-7-7zm3 4.5l5 5m0-5l-5 5',
    enter: 'M19 6v8H5m4-4l-4 4 4 4',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
  const isDirectional = $derived(name === 'back' || name === 'forward');
</script>

<svg class={{ isDirectional }} viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: var(--stroke, 2.6);
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.25em;
  }
  .isDirectional {
    scale: var(--inline-sign) 1;
  }
</style>
