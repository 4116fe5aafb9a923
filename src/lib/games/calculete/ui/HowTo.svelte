<script lang="ts">
  import { t } from '../../../locales/text';
</script>

<p>{t('Work out the question, and tap the right answer. On a keyboard, press 1, 2 or 3.')}</p>
<p>
  {t(
    'A right answer is one point. After a wrong one you see the right answer, and the clock runs on.',
  )}
</p>
<p>{t('Starter is the easiest level. It has only adding and taking away, up to 20.')}</p>
<h3>{t('Classic')}</h3>
<p>{t('You have 60 seconds.')}</p>
<h3>{t('Time bonus')}</h3>
<p>
  {t(
    'You start with 45 seconds. A right answer adds 2, and a wrong one takes 3. After two minutes a right answer adds 1, and after four minutes none.',
  )}
</p>
<h3>{t('Custom')}</h3>
<p>{t('Choose the signs, the points and the time, or play with no clock at all.')}</p>
