<script lang="ts">
  import type { Snippet } from 'svelte';
  import Words from '../Words.svelte';

  export interface ControlAttributes {
    id: string;
    'aria-invalid': boolean;
    'aria-describedby': string;
  }
  interface Props {
    label: string;
    /** A sentence beside the field. */
    error?: string;
    help?: string;
    children: Snippet<[ControlAttributes]>;
  }
  let { label, error, help, children }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="quiet" for={id}>{label}</label>
  {@render children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-note` })}
  <p id="{id}-note" class={error ? 'problem' : 'quiet'} aria-live="polite">
    <Words text={error || (help ?? '')} />
  </p>
</div>

<style>
  div {
    display: grid;
    align-content: start;
    gap: 0.1875rem;
    min-width: 0;
    font-size: 0.9375rem;
  }
  div > :global(input) {
    /* iOS zooms in on a smaller field. */
    font-size: 1.0625rem;
  }
</style>
