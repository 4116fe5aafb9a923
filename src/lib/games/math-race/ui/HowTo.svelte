<script lang="ts">
  import { t } from '../../../locales/text';
</script>

<p>
  {t(
    'Type the answer. As soon as it is right, you get 10 points and the next problem. A race lasts 60 seconds.',
  )}
</p>
<p>
  {t(
    'A wrong answer costs no points, and the problem stays. After three wrong ones, it takes one answer a second.',
  )}
</p>
<p>{t('Stuck? Skip gives you the next problem after 3 seconds. On a keyboard, press S.')}</p>
<h3>{t('Levels')}</h3>
<p>
  {t(
    'Easy has sums to 20 and tables to 5. Medium has sums to 100 and tables to 12. Hard has three-digit sums, and two digits times one.',
  )}
</p>
<p>
  {t(
    'Sprint lasts two minutes and has no rivals. It adds numbers up to 100, multiplies them by 2 to 12, and asks both backwards.',
  )}
</p>
<p>
  {t(
    'In Custom, you choose the signs, and the tables or your own numbers. You can save your choice, and send it as a link.',
  )}
</p>
<h3>{t('Computer racers')}</h3>
<p>
  {t(
    'Turtle, Robot and Rocket are computers. They keep to your pace, so do better than usual to pass them all. You can also pick a slow, steady or fast one. Your ghost runs your best race again. To race friends, open Together.',
  )}
</p>
