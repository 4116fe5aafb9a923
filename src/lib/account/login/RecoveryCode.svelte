<script lang="ts">
  import { t } from '../../locales/text';
  import CopyField from '../../ui/fields/CopyField.svelte';

  let { code, ondone }: { code: string; ondone: () => void } = $props();
</script>

<section class="panel stack">
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{t('Write this code down')}</h2>
  <p>{t('It is your way back in if you forget your password, and it is shown only now.')}</p>
  <CopyField label={t('Recovery code')} text={code} />
  <button class="key primary" onclick={ondone}>{t('I have saved it')}</button>
</section>

<style>
  section {
    padding-bottom: 1rem;
    border: 2px solid var(--accent);
  }
  h2 {
    font-size: 1.25rem;
  }
  /* The whole code must show on a narrow phone, however long the word for Copy is. */
  section :global(:is(input, input + button)) {
    grid-column: 1 / -1;
  }
  section :global(input) {
    padding-inline: 0.25rem;
    font-size: min(1.25rem, 5vw);
    text-align: center;
  }
</style>
