<script lang="ts">
  import Icon, { type IconName } from '../ui/Icon.svelte';

  interface Props {
    label: string;
    help?: string;
    icon?: IconName;
    isDangerous?: boolean;
    onclick: () => void;
  }
  let { label, help, icon = 'forward', isDangerous = false, onclick }: Props = $props();
  const id = $props.id();
</script>

<button aria-labelledby={id} aria-describedby="{id}-help" {onclick}>
  <span>
    <span {id} class={['label', { isDangerous }]}>{label}</span>
    <small id="{id}-help" class="quiet">{help}</small>
  </span>
  <Icon name={icon} />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    min-height: 2.75rem;
    border-radius: 0.5rem;
    color: var(--quiet);
    text-align: start;
  }
  button > span {
    min-width: 0;
    overflow-wrap: break-word;
  }
  .label {
    display: block;
    color: var(--text);
    font-weight: 800;
  }
  .isDangerous {
    color: #ffb3b3;
  }
</style>
