<script lang="ts">
  import type { Participant, ScoreText } from '../../../games/game';
  import Picture from '../../../ui/Picture.svelte';

  /** Scores next to each other, each under its name. */
  let { sides }: { sides: (Participant & Omit<ScoreText, 'text'>)[] } = $props();
</script>

<div class="row" data-testid="score-pair">
  {#each sides as { name, picture, value, unit }, index (`${index} ${name} ${value} ${unit}`)}
    <p>
      <Picture src={picture} size="2.25rem" />
      <bdi>{name}</bdi>
      <strong>{value}</strong>
      <small class="quiet">{unit}</small>
    </p>
  {/each}
</div>

<style>
  div {
    padding-block: 0.25rem;
  }
  p {
    display: grid;
    justify-items: center;
    align-content: space-between;
    text-align: center;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 2rem;
  }
</style>
