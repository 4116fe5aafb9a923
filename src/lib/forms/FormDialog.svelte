<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../locales/text';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from './Problem.svelte';
  import type { Submission } from './submission.svelte';

  interface Props {
    title: string;
    action: string;
    isDangerous?: boolean;
    form: Submission;
    /** The dialog closes once this has worked. */
    submit: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }
  let { title, action, isDangerous = false, form, submit, onclose, children }: Props = $props();

  async function onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const close = onclose;
    if (await form.run(submit)) close();
  }
</script>

<!-- A request that is on its way cannot be called back, so nothing offers to. -->
<Dialog {title} oncancel={() => form.isBusy || onclose()}>
  <form class="stack" onsubmit={onSubmit}>
    {@render children()}
    <Problem text={form.problem} />
    <button class={['key', isDangerous ? 'danger' : 'primary', { isBusy: form.isBusy }]}>
      {action}
    </button>
    <div class="last">
      <p class="quiet" role="status">{form.isBusy ? t('Please wait…') : ''}</p>
      {#if !form.isBusy}<button type="button" class="key" onclick={onclose}>
          {t('Cancel')}
        </button>{/if}
    </div>
  </form>
</Dialog>

<style>
  form {
    gap: 0.75rem;
  }
  .last {
    display: grid;
    align-items: center;
    min-height: 3rem;
    text-align: center;
  }
  .last > * {
    grid-area: 1 / 1;
  }
  .isBusy {
    opacity: 0.6;
  }
</style>
