<script lang="ts">
  /** Hills under an evening sky, standing on the foot of its box. The sun sets as `daylight` falls from 1 to 0. */
  let { daylight }: { daylight: number } = $props();
  const id = $props.id();

  /** Steps that are too small to see would only cost frames. */
  const height = $derived(Math.ceil(daylight * 12) / 12);
</script>

<div class="landscape" data-scene>
  <div class="sky-band">
    <div class="sun" style="transform: translateY({-95 * height + 40}%)"></div>
  </div>
  <svg viewBox="0 0 8000 100" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <pattern {id} width="900" height="100" patternUnits="userSpaceOnUse">
      <path
        d="M0 52C70 52 90 8 170 8s110 50 190 50 90-34 160-34 100 40 180 40S800 30 840 38s30 14 60 14v48H0z"
        fill="#542c6b"
      />
      <path
        d="M0 70c80 0 110 16 190 16s120-30 210-30 130 32 220 32 130-26 190-26 50 8 90 8v30H0z"
        fill="#2d1f52"
      />
      <path
        d="M60 100l15-52 15 52zM88 100l11-36 11 36zM310 100l14-58 14 58zM530 100l11-38 11 38zM552 100l16-60 16 60zM582 100l11-34 11 34zM760 100l14-52 14 52z"
        fill="#1b1740"
      />
    </pattern>
    <rect width="8000" height="100" fill="url(#{id})" />
  </svg>
</div>

<style>
  .landscape {
    position: relative;
    margin-inline: calc(-1 * var(--bleed));
    container-type: size;
    pointer-events: none;
  }
  .sky-band {
    position: absolute;
    inset: calc(-1 * var(--sky-above, 5rem)) 0 0;
    overflow: hidden;
    background:
      radial-gradient(1.5px 1.5px at 40px 22%, #fffc, transparent) 0 0 / 173px 100%,
      radial-gradient(1px 1px at 90px 38%, #fffa, transparent) 0 0 / 131px 100%,
      radial-gradient(1px 1px at 15px 10%, #fffa, transparent) 0 0 / 97px 100%,
      linear-gradient(to top, #ff9a62, #c9566f 20cqh, #62306f 70cqh, transparent);
  }
  .sun {
    position: absolute;
    inset-block-end: 0;
    inset-inline-start: calc(50% + 16vw);
    height: min(62cqh, 22vw);
    aspect-ratio: 1;
    border-radius: 50%;
    background: linear-gradient(#ffe9a8, #ffab5e);
    box-shadow: 0 0 30cqh 6cqh #ffab5e66;
    transition: transform 1s;
    will-change: transform;
  }
  svg {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: max(min(62cqh, 24vw), 1.3cqw);
  }
  @media (forced-colors: active) {
    .landscape {
      visibility: hidden;
    }
  }
</style>
