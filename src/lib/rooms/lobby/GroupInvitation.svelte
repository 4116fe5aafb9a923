<script lang="ts">
  import car from 'virtual:picture/racing-car';
  import { t } from '../../locales/text';
  import Picture from '../../ui/Picture.svelte';
</script>

<section class="panel">
  <Picture src={car} size="4em" />
  <h2>{t('Open Pocketwits, and tap Join')}</h2>
  <p class="quiet">{t('It shows on Home for everyone in the group. Nobody else can get in.')}</p>
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: 0.375em;
    padding-block: 1em 1.25em;
    text-align: center;
  }
  h2 {
    font-size: 1.25em;
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    section {
      padding: 2em 1em 2.5em;
      font-size: 1.25em;
    }
    h2 {
      font-size: 1.75em;
    }
  }
</style>
