<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: string;
    error?: string;
    help?: string;
  }
  let { label, value = $bindable(), error, help }: Props = $props();
</script>

<Field {label} {error} {help}>
  {#snippet children(attributes)}
    <input
      id={attributes.id}
      aria-invalid={attributes['aria-invalid']}
      aria-describedby={attributes['aria-describedby']}
      autocomplete="off"
      class="input"
      autocapitalize="off"
      spellcheck="false"
      bind:value
    />
  {/snippet}
</Field>
