const LANGUAGES = 'en ca cs da de el es fi fr hu id it nb nl pl pt ro ru sv tr uk'.split(' ');

/** Words that only join the parts of a date: "9th of March at", "2024年3月9日". */
export const JOINING_WORDS = new Set(
  'at of st nd rd th t um de del à às a las kl klo г р 年 月 日 년 월 일'.split(' '),
);

/** As patterns, since "p. m." is spelt with and without its stops and its space. */
export const MORNING = String.raw`a\.? ?m\.?|vorm\.|上午|午前|오전|ص|π\.μ\.`;
export const AFTERNOON = String.raw`p\.? ?m\.?|nachm\.|下午|午後|오후|م|μ\.μ\.`;

/** Each name with the number that it stands for. A name that languages disagree on is left out. */
function numbersByName(part: 'month' | 'weekday', dates: Date[]): Map<string, number> {
  const meanings = new Map<string, Set<number>>();
  for (const language of LANGUAGES) {
    for (const length of ['long', 'short']) {
      const format = new Intl.DateTimeFormat(language, {
        [part]: length,
        day: 'numeric',
        timeZone: 'UTC',
      });
      for (const [number, date] of dates.entries()) {
        const text = format.formatToParts(date).find(({ type }) => type === part)?.value ?? '';
        const name = text.toLowerCase().replace(/\.$/, '');
        meanings.set(name, (meanings.get(name) ?? new Set<number>()).add(number));
      }
    }
  }
  return new Map(
    [...meanings].flatMap(([name, [number, ...others]]) =>
      others.length > 0 ? [] : [[name, number]],
    ),
  );
}

const datesOf = (length: number, time: (index: number) => number): Date[] =>
  Array.from({ length }, (_, index) => new Date(time(index)));

/** January is 0. */
export const MONTHS = numbersByName(
  'month',
  datesOf(12, (month) => Date.UTC(2023, month)),
);
/** Sunday is 0. */
export const WEEKDAYS = numbersByName(
  'weekday',
  datesOf(7, (day) => Date.UTC(2023, 0, 1 + day)),
);
