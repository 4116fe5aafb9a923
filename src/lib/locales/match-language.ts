const baseOf = (tag: string): string => tag.split(/[-_]/)[0].toLowerCase();

/** The first of `wanted` that the app speaks. es-MX gets es, and pt-PT gets pt-BR. */
export function matchLanguage(wanted: readonly unknown[], spoken: readonly string[]): string {
  for (const tag of wanted) {
    // A preference can come from a file, or from a program that uses the API.
    if (typeof tag !== 'string') continue;
    const match =
      spoken.find((one) => one.toLowerCase() === tag.toLowerCase()) ??
      spoken.find((one) => baseOf(one) === baseOf(tag));
    if (match) return match;
  }
  return 'en';
}
