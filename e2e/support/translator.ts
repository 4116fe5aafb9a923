import type { Page } from '@playwright/test';

/** Runs in the page. Like a browser's translator, it swaps each text node for a `<font>`, but keeps the words. */
function translate() {
  const stale = new Set<string>();
  const copies = new Map<Node, Element>();
  const updates = new MutationObserver((changes) => {
    for (const { target } of changes) {
      const copy = copies.get(target);
      if (copy?.isConnected) stale.add(`“${copy.textContent}” for “${target.textContent}”`);
    }
  });

  function swapAll() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || !parent?.translate || parent.matches('font, script, option'))
        continue;
      const copy = Object.assign(document.createElement('font'), { textContent: text.data });
      text.replaceWith(copy);
      copies.set(text, copy);
      updates.observe(text, { characterData: true });
    }
  }
  const everything = { subtree: true, childList: true, characterData: true };
  new MutationObserver(swapAll).observe(document.body, everything);
  swapAll();
  return stale;
}

/** Translates the page from now on. The function that it returns gives each change that did not show. */
export async function translatePage(page: Page) {
  const stale = await page.evaluateHandle(translate);
  return () => stale.evaluate((texts) => [...texts]);
}
