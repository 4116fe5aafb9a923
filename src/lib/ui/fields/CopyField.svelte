<script lang="ts">
  import { t } from '../../locales/text';
  import { copyText, describeCopy, type CopyOutcome } from '../clipboard';
  import Words from '../Words.svelte';

  let {
    label,
    text,
    action = t('Copy'),
  }: { label: string; text: string; action?: string } = $props();

  let field: HTMLInputElement;
  let last: { text: string; outcome: CopyOutcome } | undefined = $state();

  async function copy(): Promise<void> {
    const select = (): void => field.select();
    select();
    last = { text, outcome: await copyText(text, select) };
  }
</script>

<div>
  <input bind:this={field} class="input" dir="ltr" readonly aria-label={label} value={text} />
  <button type="button" class="key" onclick={copy}>{action}</button>
  <p class="quiet" role="status">
    <Words text={last?.text === text ? describeCopy(last.outcome) : ''} />
  </p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(60%);
    gap: 0.25rem var(--gap);
  }
  input {
    font-weight: 600;
    text-overflow: ellipsis;
  }
  p {
    grid-column: 1 / -1;
    font-size: 0.9375rem;
  }
</style>
