<script lang="ts">
  interface Props {
    label: string;
    help?: string;
    checked: boolean;
  }
  let { label, help, checked = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div>
  <span>
    <label for={id}>{label}</label>
    <small id="{id}-help" class="quiet">{help}</small>
  </span>
  <input {id} type="checkbox" role="switch" aria-describedby="{id}-help" bind:checked />
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    min-height: 2.75rem;
  }
  span {
    min-width: 0;
  }
  label {
    display: block;
    font-weight: 800;
  }
  /* The whole row is the target. */
  label::after {
    position: absolute;
    inset: 0;
    content: '';
    cursor: pointer;
  }
  input {
    position: relative;
    flex: none;
    width: 3.25rem;
    height: 1.875rem;
    margin: 0;
    border: 2px solid #6a70b0;
    border-radius: 1rem;
    background: var(--background);
    appearance: none;
    cursor: pointer;
  }
  input::before {
    position: absolute;
    inset-block-start: 0.1875rem;
    inset-inline-start: 0.1875rem;
    border: 0.625rem solid var(--quiet);
    border-radius: 50%;
    content: '';
    transition: transform 120ms;
  }
  input:checked {
    border-color: var(--accent);
    background: var(--accent);
  }
  input:checked::before {
    border-color: var(--background);
    transform: translateX(calc(var(--inline-sign) * 1.375rem));
  }
  @media (forced-colors: active) {
    input:checked {
      background: Highlight;
    }
    input:checked::before {
      border-color: HighlightText;
    }
  }
</style>
