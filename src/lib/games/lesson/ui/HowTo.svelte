<script lang="ts">
  import { t } from '../../../locales/text';
</script>

<p>{t('Type the answer, and press Enter. There is no clock, and nothing to lose.')}</p>
<p>{t('A picture shows you each new fact, and each one that you miss. Then you type it.')}</p>
<p>{t('The lesson ends when the bar is full.')}</p>
