<script lang="ts">
  import Field from './Field.svelte';
  import NumberInput from './NumberInput.svelte';

  interface Props {
    label: string;
    value: number | null;
    error?: string;
    step?: number;
  }
  let { label, value = $bindable(), error, step = 1 }: Props = $props();
</script>

<Field {label} {error}>
  {#snippet children(attributes)}
    <NumberInput
      id={attributes.id}
      isInvalid={attributes['aria-invalid']}
      describedBy={attributes['aria-describedby']}
      {step}
      bind:value
    />
  {/snippet}
</Field>
