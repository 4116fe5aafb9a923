const WORDS: Record<string, string> = {
  '+': 'plus',
  '-': 'minus',
  '×': 'times',
  '÷': 'divided by',
};

/** Screen readers skip or misread some of the signs. */
export function spoken(question: string): string {
  return question.replace(/[-+×÷]/g, (sign) => WORDS[sign]);
}
