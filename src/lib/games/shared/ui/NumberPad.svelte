<script lang="ts">
  import { t } from '../../../locales/text';
  import Icon from '../../../ui/Icon.svelte';
  import { press } from '../../../ui/input/press';
  import Sum from './Sum.svelte';

  /** `onkey` gets a digit, `backspace` or `enter`, and with `hasMinus` also `-`. */
  let { onkey, hasMinus = false }: { onkey: (key: string) => void; hasMinus?: boolean } = $props();
</script>

<div class={{ hasMinus }} dir="ltr" role="group" aria-label={t('Number pad')}>
  {#each [...'123456789', 'backspace', ...(hasMinus ? '-0' : '0'), 'enter'] as key (key)}
    {#if key === '-'}
      <button class="key" aria-label={t('Minus')} {@attach press(() => onkey(key))}>
        <Sum text="−" />
      </button>
    {:else if key.length === 1}
      <button class="key" {@attach press(() => onkey(key))}><Sum text={key} /></button>
    {:else}
      <button
        class="key quiet"
        aria-label={key === 'enter' ? t('Enter') : t('Erase')}
        {@attach press(() => onkey(key))}
      >
        <Icon name={key === 'enter' ? 'enter' : 'erase'} />
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-area: pad;
    grid-template: repeat(4, 1fr) / repeat(3, 1fr);
    gap: 0.625rem 0.5rem;
    padding-bottom: 4px;
  }
  button {
    min-height: 2.75rem;
    font-size: clamp(1.5rem, 4.2cqh, 2.5rem);
  }
  .hasMinus {
    grid-template-columns: repeat(12, minmax(0, 1fr));
  }
  .hasMinus button {
    grid-column: span 4;
    padding: 0;
  }
  .hasMinus button:nth-child(n + 10) {
    grid-column: span 3;
  }
</style>
