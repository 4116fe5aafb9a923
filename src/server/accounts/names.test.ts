import { expect, test } from 'vitest';
import { nameKey } from '../../lib/protocol/names';
import { GIVEN_NAMES } from '../../testing/given-names';
import { checkName } from './names';

test.each([
  ...['Ada', 'O.K_42-x', '李小龙', 'अनुष्का', 'علی\u200cرضا', 'Zoë Ann', 'a'.repeat(20)],
  ...['Cassandra', 'Dickens', 'Yamashita', 'Hassan', 'Assaf', 'Titus', 'Class 3b', 'Josh Ito'],
])('%s is a name', (name) => {
  expect(checkName(name)).toEqual({ name });
});

test('common given names of many countries are accepted, in any case and with a number', () => {
  const spellings = GIVEN_NAMES.flatMap((name) => [
    ...[name, name.toLowerCase(), name.toUpperCase()],
    ...[`${name}1`, `${name} L.`, `${name}_2015`],
  ]);
  expect(GIVEN_NAMES.length).toBeGreaterThan(400);
  expect(spellings.filter((name) => 'problem' in checkName(name))).toEqual([]);
});

test.each([
  ...["O'Brien", 'O’Brien', 'Gal·la', 'マリー・アン', 'ジャン=ポール', '阿依古丽·买买提', 'Keʻala'],
  ...['ג׳ורג׳', 'בן־ציון', 'བསྟན་འཛིན', 'ကျော်လျှော့', '葛\u{e0100}城', "Мар'яна", 'مُحَمَّد'],
  ...['Nguyễn Thị Bích', 'Маша Smith', 'Ada李', 'Саша 5', 'Scunthorpe', 'Shi T.', 'Room 455'],
])('%s holds only what real names hold', (name) => {
  expect(checkName(name)).toEqual({ name });
});

test.each([
  ...['shit', 'SH1T', 'sHiT', 'shiiit', 's h i t', 'shít', 'bullshit', 'shithead', 'xXshitXx'],
  ...['a55', 'Big Ass', 'dumbass', 'asshole', 'BigDickJoe', 'dickhead99', 'Tom_the_cunt', 'tits'],
  ...['motherfucker', 'fuckyou', 'fvck', 'fu ck', 'n1gger', 'bitches', 'pen is', 'sexy69', 'ѕех'],
  ...['Cabrón', 'cabron', 'HijoDePuta', 'hijodeputa', 'p u t a', 'Gros connard', 'Arschloch7'],
  ...['Scheisse', 'caralho', 'Иван Жопа', 'ЕБАРЬ', 'pizda', 'شرموطة', 'الشرموطة', 'قَحْبَة'],
  ...['chutiya', 'मादरचोद', 'बड़ा चूतिया', '傻逼', '大傻逼', '操你妈', 'まんこ', 'セックス大好き'],
])('%s is obscene', (name) => {
  expect(checkName(name)).toEqual({
    problem: { reason: 'name-obscene', message: 'That name is not allowed here. Choose another.' },
  });
});

test.each([
  ['\u0410da', 'Write the name with letters from one alphabet.'],
  ['Z\u03bfe', 'Write the name with letters from one alphabet.'],
  ['Ada \u0412', 'Write the name with letters from one alphabet.'],
  [`Ada${'\u0334'.repeat(70)}`, 'That name has too many marks on one letter.'],
  ['A\u0300\u0316\u0334\u200d\u0352da', 'That name has too many marks on one letter.'],
  [`ก${'\u0e49'.repeat(3)}`, 'That name has too many marks on one letter.'],
  ['=A1', 'A name can have letters, digits, spaces, and _ - or .'],
  ['  ', 'Type a name.'],
  ['a'.repeat(21), 'A name can have up to 20 characters.'],
  [`a${'\u0334'.repeat(90)}`, 'A name can have up to 20 characters.'],
  ['<b>Ada</b>', 'A name can have letters, digits, spaces, and _ - or .'],
  ['Ada\u202e', 'A name can have letters, digits, spaces, and _ - or .'],
  ['\u3164', 'A name can have letters, digits, spaces, and _ - or .'],
  ['...', 'A name needs at least one letter or digit.'],
  ['Fuuuck', 'That name is not allowed here. Choose another.'],
  ['f.u.c.k', 'That name is not allowed here. Choose another.'],
  ['sh\u200dit', 'That name is not allowed here. Choose another.'],
])('%j is refused', (name, message) => {
  expect(checkName(name)).toMatchObject({ problem: { message } });
});

test.each([
  ['Straße', 'STRASSE'],
  ['Ａｄａ', ' ada'],
  ['Ada  Lo', 'ada lo'],
  ['ΟΔΟΣ', 'οδοσ'],
  ['İpek', 'ipek'],
  ['IŞIK', 'ışık'],
  ["O'Brien", 'o’brien'],
  ['Oʻktam', 'O‘ktam'],
  ['マリー・アン', 'ﾏﾘｰ･ｱﾝ'],
  ['Gaŀla', 'Gal·la'],
])('%s and %s are one name', (left, right) => {
  expect(nameKey(left)).toBe(nameKey(right));
});
