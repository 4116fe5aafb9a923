// Exponential Golomb codes: a list of whole numbers in about as many bits as they need.

const ORDER_BITS = 4;
const LONGEST_CODE = 40;

function codeOf(value: number, order: number): string {
  const digits = (value + 2 ** order).toString(2);
  return '0'.repeat(digits.length - 1 - order) + digits;
}

/** Each list takes the order of code that suits it best. The reader must know the lengths. */
export function packLists(lists: number[][]): Uint8Array {
  const shortest = (list: number[]): string =>
    Array.from({ length: 2 ** ORDER_BITS }, (_, order) => {
      const codes = list.map((value) => codeOf(value, order));
      return order.toString(2).padStart(ORDER_BITS, '0') + codes.join('');
    }).reduce((best, bits) => (bits.length < best.length ? bits : best));
  const bytes =
    lists
      .map(shortest)
      .join('')
      .match(/.{1,8}/g) ?? [];
  return Uint8Array.from(bytes, (byte) => parseInt(byte.padEnd(8, '0'), 2));
}

/** Throws if the bytes run out. */
export function unpackLists(bytes: Uint8Array, listCount: number, length: number): number[][] {
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, '0')).join('');
  let position = 0;

  function take(count: number): number {
    if (count > LONGEST_CODE || position + count > bits.length)
      throw new Error('The bytes ran out.');
    return parseInt(bits.slice(position, (position += count)), 2);
  }

  return Array.from({ length: listCount }, () => {
    const order = take(ORDER_BITS);
    return Array.from({ length }, () => {
      const start = position;
      while (bits[position] === '0') position++;
      return take(position - start + order + 1) - 2 ** order;
    });
  });
}
