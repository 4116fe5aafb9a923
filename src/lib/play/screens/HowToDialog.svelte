<script lang="ts">
  import type { Settings } from '../../engine/record';
  import type { Game } from '../../games/game';
  import { t } from '../../locales/text';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    game: Game;
    close: () => void;
    /** The settings to offer for embedding. */
    embeds?: Settings | null;
  }
  let { game, close, embeds }: Props = $props();
  let showsSnippet = $state(false);
</script>

<!-- The host reports a download that failed. -->
{#await game.lazy().catch(() => undefined) then screens}
  {#if screens}
    <Dialog title={t('How to play')} oncancel={close}>
      <!-- Takes the first focus, so that a long text opens at its top. -->
      <div class="stack" tabindex="-1"><screens.HowTo /></div>
      <button class="key primary" onclick={close}>{t('Got it')}</button>
      {#if embeds}
        <button class="link" onclick={() => (showsSnippet = true)}>
          {t('Embed this game in a web page')}
        </button>
      {/if}
    </Dialog>
  {/if}
{/await}

{#if embeds && showsSnippet}
  {#await import('../sharing/EmbedDialog.svelte') then { default: EmbedDialog }}
    <EmbedDialog info={game.info} settings={embeds} close={() => (showsSnippet = false)} />
  {/await}
{/if}

<style>
  .link {
    justify-content: center;
    margin-bottom: -0.75rem;
    font-size: 0.875rem;
  }
  /* The focus must not scroll the title away. */
  div {
    scroll-margin-top: 100vh;
  }
  div :global(h3) {
    margin-top: 0.25rem;
    color: var(--accent);
    font-size: 1.0625rem;
  }
</style>
