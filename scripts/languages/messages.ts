// Finds the messages in the source.
import { GettextExtractor, HtmlExtractors, JsExtractors } from 'gettext-extractor';
import { readFileSync } from 'node:fs';
import { compile } from 'svelte/compiler';

const CALLS = [
  JsExtractors.callExpression('t', { arguments: { text: 0 } }),
  JsExtractors.callExpression('inContext', { arguments: { context: 0, text: 1 } }),
  JsExtractors.callExpression('plural', { arguments: { text: 1, textPlural: 2 } }),
];
const MARKUP = [
  HtmlExtractors.elementContent('[data-message]', { content: { replaceNewLines: ' ' } }),
  HtmlExtractors.elementAttribute('meta[name=description]', 'content'),
];

/** How gettext joins a context to a message. */
export function idOf(message: string, context?: string | null): string {
  return context ? `${context}\u0004${message}` : message;
}

export function extractFile(extractor: GettextExtractor, file: string): void {
  const source = readFileSync(file, 'utf8');
  if (file.endsWith('.html'))
    return void extractor.createHtmlParser(MARKUP).parseString(source, file);
  const code = file.endsWith('.svelte') ? compile(source, { generate: 'client' }).js.code : source;
  extractor.createJsParser(CALLS).parseString(code, file);
}

function idsFoundBy(extract: (extractor: GettextExtractor) => unknown): string[] {
  const extractor = new GettextExtractor();
  extract(extractor);
  return extractor.getMessages().map(({ text, context }) => idOf(text ?? '', context));
}

export function idsInFile(file: string): string[] {
  return idsFoundBy((extractor) => extractFile(extractor, file));
}

export function idsInCode(code: string): string[] {
  return idsFoundBy((extractor) => extractor.createJsParser(CALLS).parseString(code));
}
