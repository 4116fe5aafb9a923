<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
  }
  let { label, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input
        class="over-label"
        type="radio"
        {name}
        checked={value === option.value}
        onchange={() => (value = option.value)}
      />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    padding: 0.1875rem;
    border-radius: var(--radius);
    background: var(--surface);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: 2.75rem;
    min-height: 2.75rem;
    padding: 0 0.25rem;
    border-radius: 0.9375rem;
    color: var(--quiet);
    font-size: 0.9375rem;
    font-weight: 800;
    line-height: 1.05;
    text-align: center;
  }
  label:has(:checked) {
    background: var(--key);
    box-shadow: inset 0 -3px 0 var(--accent);
    color: var(--text);
  }
  @media (forced-colors: active) {
    input:checked {
      border: 2px solid Highlight;
    }
  }
</style>
