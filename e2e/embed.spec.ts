import { createServer } from 'node:http';
import { expectAccessible } from './support/accessibility';
import { workOut } from './support/calculete';
import { awaitStartView, button, writesDone } from './support/play';
import { startServer } from './support/server';
import { expect, test } from './support/static-test';

test('another site embeds a game by its snippet, with storage denied, and gets the result', async ({
  page,
}) => {
  const server = await startServer();
  await page.goto(
    `${server.url}/calculete?mode=custom&operators=%2B&timed=false&questions=5&rightPoints=2`,
  );
  await button(page, 'How to play').tap();
  await expect(button(page, 'Got it')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Embed this game in a web page').tap();
  const snippet = await page.getByLabel('Snippet').inputValue();

  const site = createServer((_, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(`<meta name="viewport" content="width=device-width"><body style="margin: 0">${snippet}
      <iframe id="account" src="${server.url}/account"></iframe>
      <script>onmessage = ({ data }) => (window.result = data)</script>`);
  });
  await new Promise<void>((resolve) => site.listen(0, '127.0.0.1', resolve));
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto(`http://localhost:${site.address().port}`);

  const game = page.frameLocator('[title=Calculete]');
  await awaitStartView(game);
  await expect(game.getByRole('link')).toHaveCount(0);
  await expect(game.getByText('Your top five')).toBeHidden();
  await game.getByTestId('play').click();
  for (let asked = 1; asked <= 5; asked++) {
    await expect(game.getByText(`${asked}/5`)).toBeVisible();
    const answer = workOut(await game.getByTestId('question').innerText());
    await game.getByRole('button', { name: String(answer), exact: true }).click();
  }
  await expect(game.getByRole('heading', { name: 'Your Score: 10' })).toBeVisible();
  expect(await page.evaluate(() => window.result)).toMatchObject({
    type: 'pocketwits:result',
    game: 'calculete',
    score: 10,
    settings: { operators: ['+'], questions: 5 },
  });

  const refused = await (await page.locator('#account').elementHandle()).contentFrame();
  expect(refused.url()).toBe('chrome-error://chromewebdata/');
  site.close();
  await server.stop();
});

test('each embed plays its own settings, and keeps its own interrupted game', async ({ page }) => {
  const first = '/embed/calculete?mode=custom&timed=false&questions=7';
  await page.goto(first);
  await expect(page.getByText('Your five best games will show here.')).toBeVisible();
  await page.getByTestId('play').tap();
  await page.getByTestId('choice').first().tap();
  await expect(page.getByText('2/7')).toBeVisible();
  await button(page, 'Pause').tap();
  await writesDone(page, 'pocketwits-embed');

  await page.goto('/embed/calculete?level=hard');
  await expect(page.getByRole('heading', { name: 'Your top five · hard' })).toBeVisible();
  await expect(page.getByText('Your five best games will show here.')).toBeVisible();
  await page.getByTestId('play').tap();
  await expect(page.getByTestId('timer')).toHaveText('60');

  await page.goto(first);
  await button(page, 'Resume').tap();
  await expect(page.getByText('2/7')).toBeVisible();
});

test('Practice and a lesson can each be embedded', async ({ page }) => {
  await page.goto('/embed/practice?mode=tables&tables=7');
  await page.getByTestId('play').tap();
  await expect(page.getByTestId('question')).toContainText('7');

  await page.goto('/embed/lesson?stage=times-7');
  await page.getByTestId('play').tap();
  await expect(page.getByTestId('teaching')).toContainText('Double 7');
});
