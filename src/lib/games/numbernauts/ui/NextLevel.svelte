<script lang="ts">
  import rocket from 'virtual:picture/rocket';
  import Sentence from '../../../locales/Sentence.svelte';
  import { t } from '../../../locales/text';
  import Dialog from '../../../ui/Dialog.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import Words from '../../../ui/Words.svelte';

  interface Props {
    /** The level that was just cleared. */
    level: number;
    coming: string;
    hasSums: boolean;
    next: () => void;
    oncancel: () => void;
  }
  let { level, coming, hasSums, next, oncancel }: Props = $props();
</script>

{#snippet lead(text: string)}<p class="quiet">{text}</p>{/snippet}
{#snippet criterion()}<strong>{coming}</strong>{/snippet}

<Dialog title={t('Next level')} {oncancel}>
  <div id="next-level" translate="yes">
    <span><Picture src={rocket} size="4rem" /></span>
    <Sentence
      text={hasSums
        ? t('<lead>All 15! Level {level} is done. Now collect each sum that</lead> {criterion}', {
            level,
          })
        : t('<lead>All 15! Level {level} is done. Now collect the</lead> {criterion}', { level })}
      parts={{ lead, criterion }}
    />
  </div>
  <button class="key primary" aria-describedby="next-level" onclick={next}>
    <Words text={t('Next level')} />
  </button>
</Dialog>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    text-align: center;
  }
  span {
    animation: launch 600ms ease-out;
  }
  strong {
    color: var(--accent);
    font-size: 1.75rem;
  }
  @keyframes launch {
    from {
      opacity: 0;
      transform: translate(-3rem, 3rem);
    }
  }
</style>
