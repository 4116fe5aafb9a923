<script lang="ts" module>
  import type { PictureSettings } from '../rules/settings';

  export type Draft = PictureSettings & { cards: 'pictures' | 'sums' };
</script>

<script lang="ts">
  import { plural, t } from '../../../locales/text';
  import Segmented from '../../../ui/fields/Segmented.svelte';
  import Words from '../../../ui/Words.svelte';
  import type { SettingsFormProps } from '../../game';
  import { levelOptions } from '../../shared/ui/levels';
  import { PAIRS, SIZES } from '../rules/settings';

  let { draft = $bindable() }: SettingsFormProps<Draft> = $props();

  const CARDS = $derived([
    { value: 'pictures', label: t('Pictures') },
    { value: 'sums', label: t('Sums') },
  ] as const);
</script>

<Segmented label={t('Cards')} options={CARDS} bind:value={draft.cards} />
<Segmented label={t('Size')} options={levelOptions(SIZES)} bind:value={draft.size} />
<p class="quiet">
  <small><Words text={plural(PAIRS[draft.size], '{count} pair', '{count} pairs')} /></small>
</p>

<style>
  p {
    margin: -0.375rem 0 -0.25rem;
    text-align: center;
  }
</style>
