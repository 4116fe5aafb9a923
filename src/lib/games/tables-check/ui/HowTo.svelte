<script lang="ts">
  import { t } from '../../../locales/text';
</script>

<p>{t('This is like the Year 4 tables check in England. It is not the official one.')}</p>
<p>{t('Type the answer, and press Enter. After 6 seconds, what you have typed is your answer.')}</p>
<p>{t('You get 3 seconds of rest after each question. You see what was right at the end.')}</p>
<p>{t('The questions go from 2 × 2 to 12 × 12. Most are from the tables of 6, 7, 8, 9 and 12.')}</p>
