<script lang="ts">
  import { flushSync } from 'svelte';
  import { t } from '../../locales/text';
  import { copyText, describeCopy, type CopyOutcome } from '../../ui/clipboard';
  import Icon from '../../ui/Icon.svelte';
  import Words from '../../ui/Words.svelte';

  let { text }: { text: string } = $props();

  let outcome: CopyOutcome | undefined = $state();
  let button: HTMLButtonElement;
  let field: HTMLTextAreaElement | undefined = $state();

  function showField(): void {
    flushSync(() => (outcome = 'selected'));
    field?.focus({ preventScroll: true });
    field?.select();
  }

  async function copy(): Promise<void> {
    const answer = await copyText(text, showField);
    if (answer === 'selected') field?.scrollIntoView({ block: 'nearest' });
    // The field is about to go, and has the focus.
    else if (field) button.focus({ preventScroll: true });
    outcome = answer;
  }
</script>

<button bind:this={button} class="key" onclick={copy}>
  <Icon name={outcome === 'copied' ? 'check' : 'share'} />{t('Copy result')}
</button>
<p class={['quiet', { unseen: !outcome }]} role="status">
  <Words text={outcome ? describeCopy(outcome) : ''} />
</p>
{#if outcome === 'selected'}
  <textarea
    bind:this={field}
    class="input"
    rows="6"
    readonly
    aria-label={t('Your result')}
    value={text}></textarea>
{/if}

<style>
  textarea {
    margin-top: 0.25rem;
    padding-block: 0.5rem;
    scroll-margin-top: 3rem;
    font-weight: 600;
    resize: none;
  }
  p {
    margin-top: 0.25rem;
    font-size: 0.875rem;
  }
</style>
