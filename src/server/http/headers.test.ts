import { expect, test } from 'vitest';
import { scriptHashes } from './headers';

test('a page with CRLF line ends gets the hash that a browser works out', () => {
  const page = '<script>\nstart()\n</script>';
  expect(scriptHashes(page)).toHaveLength(1);
  expect(scriptHashes(page.replaceAll('\n', '\r\n'))).toEqual(scriptHashes(page));
});
