/** Files from Windows tools are UTF-16, and start with a byte-order mark that says so. */
const MARKED: Partial<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** A decoder for the file that starts with these bytes. Without a mark, the file is UTF-8. */
export function decoderFor(start: ArrayBuffer | Uint8Array): TextDecoder {
  return new TextDecoder(MARKED[new Uint8Array(start.slice(0, 2)).join()] ?? 'utf-8');
}
