<script lang="ts">
  import { t } from '../locales/text';
  import Field from '../ui/fields/Field.svelte';
  import { digitRow } from '../ui/input/digit-row';

  interface Props {
    value: string;
    error?: string;
    help?: string;
  }
  let { value = $bindable(), error, help }: Props = $props();
</script>

<!-- Not a password field, which a browser would offer to save and then fill in for a child. -->
<Field label={t('PIN')} {error} {help}>
  {#snippet children(attributes)}
    <input
      bind:value
      id={attributes.id}
      aria-invalid={attributes['aria-invalid']}
      aria-describedby={attributes['aria-describedby']}
      class="input"
      inputmode="numeric"
      autocomplete="off"
      {@attach digitRow()}
      {@attach (input) => input.focus()}
    />
  {/snippet}
</Field>

<style>
  input {
    font-size: 1.0625rem;
    -webkit-text-security: disc;
  }
</style>
