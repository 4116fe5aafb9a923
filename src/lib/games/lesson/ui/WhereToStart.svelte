<script lang="ts">
  import { onMount } from 'svelte';
  import rocket from 'virtual:picture/rocket';
  import { t } from '../../../locales/text';
  import { absorbSecondTap } from '../../../ui/input/double-tap';
  import Picture from '../../../ui/Picture.svelte';
  import type { Start } from '../../shared/rules/lesson-plan';
  import Sum from '../../shared/ui/Sum.svelte';

  let { choose }: { choose: (start: Start) => void } = $props();

  const CHOICES = $derived([
    { start: 'adding', label: t('Adding'), example: '2 + 1', colour: '#5eead4' },
    { start: 'taking-away', label: t('Taking away'), example: '9 − 4', colour: '#ffc53d' },
    { start: 'times', label: t('Times tables'), example: '3 × 5', colour: '#ff9ed2' },
    { start: 'all', label: t('I know them all'), example: '96 ÷ 8', colour: '#8fd3ff' },
  ] as const);

  let heading: HTMLElement;
  onMount(() => heading.focus());
</script>

<header>
  <Picture src={rocket} size="clamp(3rem, 16dvh, 9rem)" />
  <h1 bind:this={heading} tabindex="-1">{t('Where shall we start?')}</h1>
</header>
<div>
  {#each CHOICES as { start, label, example, colour } (start)}
    <button class="key" onclickcapture={absorbSecondTap} onclick={() => choose(start)}>
      <span>{label}</span>
      <strong style="color: {colour}"><Sum text={example} /></strong>
    </button>
  {/each}
</div>

<style>
  header {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2dvh;
    padding-bottom: 3dvh;
  }
  h1 {
    font-size: clamp(1.75rem, min(8vw, 8dvh), 3rem);
  }
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1rem 0.75rem;
    padding-bottom: 0.5rem;
  }
  button {
    flex-direction: column-reverse;
    min-height: clamp(5rem, 22dvh, 11rem);
    padding: 0.5rem;
    border-radius: 1.5rem;
    font-size: clamp(1rem, 3vw, 1.25rem);
  }
  strong {
    font-size: clamp(1.75rem, min(10vw, 9dvh), 3.5rem);
  }
</style>
