<script lang="ts">
  import { inContext } from '../../../locales/text';
  import NumberInput from '../../../ui/fields/NumberInput.svelte';
  import Words from '../../../ui/Words.svelte';

  interface Props {
    label: string;
    from: number;
    to: number;
    errors: { from?: string; to?: string };
    isSigned: boolean;
  }
  let { label, from = $bindable(), to = $bindable(), errors, isSigned }: Props = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend class="quiet">{label}</legend>
  <div>
    <label for="{id}-from">{inContext('start of a range', 'from')}</label>
    <NumberInput
      id="{id}-from"
      isInvalid={Boolean(errors.from)}
      describedBy={id}
      {isSigned}
      bind:value={from}
    />
    <label for="{id}-to">{inContext('end of a range', 'to')}</label>
    <NumberInput
      id="{id}-to"
      isInvalid={Boolean(errors.to)}
      describedBy={id}
      {isSigned}
      bind:value={to}
    />
  </div>
  <p {id} class="problem" aria-live="polite"><Words text={errors.from ?? errors.to ?? ''} /></p>
</fieldset>

<style>
  legend {
    margin-bottom: 0.1875rem;
    font-size: 0.9375rem;
  }
  div {
    display: grid;
    grid-template-columns: repeat(2, auto minmax(0, 1fr));
    align-items: center;
    gap: 0.5rem;
  }
</style>
