<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../../../locales/text';
  import { absorbSecondTap } from '../../../ui/input/double-tap';
  import Picture from '../../../ui/Picture.svelte';
  import Words from '../../../ui/Words.svelte';

  /** Stands between two parts of a game, until the player starts the second. */
  interface Props {
    picture: string;
    heading: string;
    text: string;
    /** Absent while the game is only watched. */
    start?: () => void;
    top: Snippet;
  }
  let { picture, heading, text, start, top }: Props = $props();

  let key: HTMLElement | undefined = $state();
  onMount(() => key?.focus());
</script>

<div class="interlude">
  {@render top()}
  <div id="interlude-text" class="words">
    <div class="pop"><Picture src={picture} size="min(9rem, 26cqh)" /></div>
    <h2><Words text={heading} /></h2>
    <p class="quiet"><Words {text} /></p>
  </div>
  {#if start}
    <button
      bind:this={key}
      class="key primary"
      data-first-focus
      aria-describedby="interlude-text"
      onclickcapture={absorbSecondTap}
      onclick={start}
    >
      <Words text={t('Start')} />
    </button>
  {/if}
</div>

<style>
  .interlude {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 30rem);
    justify-content: center;
    height: min(100%, 44rem);
    /* Keeps Start clear of where the pad's Enter was, which may be tapped twice. */
    padding-bottom: min(4.5rem, 12cqh);
  }
  .words {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1.5cqh;
    text-align: center;
  }
  h2 {
    font-size: clamp(1.5rem, 5.5cqmin + 0.75rem, 2.75rem);
  }
  p {
    font-size: 1.125rem;
  }
</style>
