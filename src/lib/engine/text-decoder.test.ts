import { expect, test } from 'vitest';
import { decoderFor } from './text-decoder';

test.each([
  ['UTF-8', Buffer.from('Émile')],
  ['UTF-8 with a mark', Buffer.from('\ufeffÉmile')],
  ['UTF-16', Buffer.from('\ufeffÉmile', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeffÉmile', 'utf16le').swap16()],
])('%s reads as it was written', (_, bytes) => {
  expect(decoderFor(bytes).decode(bytes)).toBe('Émile');
});
