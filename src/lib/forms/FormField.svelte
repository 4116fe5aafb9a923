<script lang="ts">
  import type { FullAutoFill } from 'svelte/elements';
  import { t } from '../locales/text';
  import Field from '../ui/fields/Field.svelte';

  interface Props {
    label: string;
    value: string;
    autocomplete?: FullAutoFill;
    error?: string;
    help?: string;
  }
  let { label, value = $bindable(), autocomplete = 'off', error, help }: Props = $props();
  let input: HTMLInputElement | undefined = $state();
  let isShown = $state(false);
  const isSecret = $derived(autocomplete.endsWith('password'));

  $effect(() => {
    if (error) input?.focus();
  });
</script>

<Field {label} {error} {help}>
  {#snippet children(attributes)}
    <div>
      <input
        bind:this={input}
        bind:value
        id={attributes.id}
        aria-invalid={attributes['aria-invalid']}
        aria-describedby={attributes['aria-describedby']}
        class={['input', { isSecret }]}
        type={isSecret && !isShown ? 'password' : 'text'}
        name={autocomplete === 'off' ? undefined : autocomplete}
        {autocomplete}
        autocapitalize="none"
        spellcheck="false"
      />
      {#if isSecret}
        <button
          type="button"
          class="link"
          aria-label={isShown ? t('Hide what is typed') : t('Show what is typed')}
          onclick={() => (isShown = !isShown)}
        >
          {isShown ? t('Hide') : t('Show')}
        </button>
      {/if}
    </div>
  {/snippet}
</Field>

<style>
  div {
    position: relative;
  }
  input {
    font-size: 1.0625rem;
  }
  .isSecret {
    padding-inline-end: 4rem;
  }
  button {
    position: absolute;
    inset-block: 0;
    inset-inline-end: 0;
    padding: 0 0.875rem;
    border-radius: 0.875rem;
  }
</style>
