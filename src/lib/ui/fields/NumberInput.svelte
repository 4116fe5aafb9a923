<!-- A browser's own number field drops the digits of most scripts, so this is a text field. -->
<script lang="ts">
  import { notated } from '../../locales/text';
  import { digitRow } from '../input/digit-row';
  import { typedNumber } from './typed-number';

  interface Props {
    id: string;
    /** Null while the text is no number. */
    value: number | null;
    isInvalid: boolean;
    describedBy: string;
    step?: number;
    isSigned?: boolean;
  }
  let {
    id,
    value = $bindable(),
    isInvalid,
    describedBy,
    step = 1,
    isSigned = false,
  }: Props = $props();

  const STEPS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

  let typed = $state('');
  const shown = $derived(
    value === null || typedNumber(typed) === value ? typed : notated(String(value)),
  );
  // A phone's keyboard of digits has no minus sign.
  const inputmode = $derived(isSigned ? undefined : Number.isInteger(step) ? 'numeric' : 'decimal');

  function write(text: string): void {
    typed = text;
    value = typedNumber(text);
  }

  function onkeydown(event: KeyboardEvent): void {
    const steps = STEPS[event.key];
    if (!steps) return;
    event.preventDefault();
    value = (value ?? 0) + steps * step;
  }
</script>

<input
  {id}
  class="input"
  dir="ltr"
  role="spinbutton"
  autocomplete="off"
  {inputmode}
  aria-valuenow={value}
  aria-invalid={isInvalid}
  aria-describedby={describedBy}
  bind:value={() => shown, write}
  {onkeydown}
  {@attach digitRow(isSigned ? '-' : '')}
/>

<style>
  input {
    /* iOS zooms in on a smaller field. */
    font-size: 1.0625rem;
  }
  :global([dir='rtl']) input {
    text-align: end;
  }
</style>
