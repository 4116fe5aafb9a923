<script lang="ts" generics="Value extends string | number">
  import Icon from '../Icon.svelte';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
  }
  let { label, options, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <select {id} bind:value>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
  <Icon name="down" />
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding-inline-start: 1rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
  }
  label {
    flex: none;
    max-width: 100%;
    color: var(--quiet);
  }
  select {
    /* With a large font it goes under its label, and stays readable. */
    flex: 1 1 4.5rem;
    min-width: 0;
    height: 3rem;
    padding-block: 0;
    padding-inline: 0.5rem 2.25rem;
    border: 0;
    border-radius: inherit;
    background: var(--surface);
    font-size: 1.0625rem;
    font-weight: 900;
    text-align-last: end;
    text-overflow: ellipsis;
    opacity: 1;
    appearance: none;
    cursor: pointer;
  }
  div > :global(svg) {
    position: absolute;
    inset-inline-end: 0.75rem;
    inset-block-end: calc(1.5rem - 0.625em);
    pointer-events: none;
  }
</style>
