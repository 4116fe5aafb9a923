<script lang="ts" generics="Value extends string | number">
  import Icon from '../Icon.svelte';

  interface Props {
    label: string;
    /** `name` is what a screen reader says, where `label` is only a sign. */
    options: readonly { value: Value; label: string; name?: string }[];
    values: Value[];
    error?: string;
  }
  let { label, options, values = $bindable(), error }: Props = $props();
  const id = $props.id();

  function toggle(value: Value): void {
    values = values.includes(value) ? values.filter((kept) => kept !== value) : [...values, value];
  }
</script>

<fieldset>
  <legend class="quiet">{label}</legend>
  <div class={{ many: options.length > 8 }}>
    {#each options as option (option.value)}
      {const checked = $derived(values.includes(option.value))}
      <label>
        <input
          class="over-label"
          type="checkbox"
          {checked}
          aria-label={option.name}
          aria-invalid={Boolean(error)}
          aria-describedby={id}
          onchange={() => toggle(option.value)}
        />
        {option.label}
        {#if checked}<span><Icon name="check" /></span>{/if}
      </label>
    {/each}
  </div>
  <p {id} class="problem" aria-live="polite">{error}</p>
</fieldset>

<style>
  legend {
    margin-bottom: 0.1875rem;
    font-size: 0.9375rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }
  .many {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.75rem, 1fr));
  }
  label {
    position: relative;
    display: grid;
    flex: 1 0 auto;
    place-items: center;
    min-width: 2.875rem;
    max-width: 100%;
    min-height: 2.75rem;
    padding: 0 0.75rem;
    border-radius: 0.875rem;
    color: var(--quiet);
    font-size: var(--chip-size, 0.9375rem);
    font-weight: 800;
    /* A label such as ×7 has no letters, and then runs from left to right on any page. */
    unicode-bidi: plaintext;
  }
  label:has(:checked) {
    background: var(--key);
    color: var(--text);
  }
  input {
    border: 2px solid var(--key);
  }
  input:checked {
    border-color: var(--accent);
  }
  span {
    --stroke: 4;
    position: absolute;
    inset-block-start: -0.25rem;
    inset-inline-end: -0.125rem;
    display: grid;
    padding: 0.125rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--background);
    font-size: 0.5625rem;
    pointer-events: none;
  }
  @media (forced-colors: active) {
    input:checked {
      border: 4px solid Highlight;
    }
  }
</style>
