import { expect, test } from 'vitest';
import { quietHours } from '../../src/play/quiet-hours.ts';
import { readTimeZone, suggestTimeZones } from '../../src/play/time-zones.ts';
import { readDuration, readMoment, readQuietHours } from '../../src/play/when.ts';
import { refusalOf } from '../support/refusal.ts';

const wednesday = Date.parse('2027-03-24T15:30:00Z');

test.each([
  ['5 days', '2027-03-29T15:30'],
  ['  FOR 2 Weeks. ', '2027-04-07T15:30'],
  ['a week', '2027-03-31T15:30'],
  ['3d', '2027-03-27T15:30'],
  ['36h', '2027-03-26T03:30'],
  ['1 week 2 days', '2027-04-02T15:30'],
  ['until Friday', '2027-03-26T12:00'],
  ['till monday 9am', '2027-03-29T08:00'],
  ['3 April', '2027-04-03T11:00'],
  ['the 3rd of January', '2028-01-03T12:00'],
  ['2027-04-05', '2027-04-05T11:00'],
  ['25/4', '2027-04-25T11:00'],
  ['tomorrow', '2027-03-25T15:30'],
])('away “%s”, in London, ends at %s UTC', (typed, expected) => {
  expect(new Date(readMoment(typed, wednesday, 'Europe/London')).toISOString().slice(0, 16)).toBe(expected);
});

test.each([
  ['4/5', /day first or month first/],
  ['04.05.2027', /day first or month first/],
  ['a while', /cannot read/],
  ['Monday or so', /cannot read/],
  ['5', /cannot read/],
])('away “%s” is refused', (typed, why) => {
  expect(refusalOf(() => readMoment(typed, wednesday, null)).why).toMatch(why);
});

test.each([
  ['48 hours', 48],
  ['1.5 days', 36],
  ['two weeks', 336],
  ['90 minutes', 1.5],
])('a pace of “%s” is %s hours', (typed, hours) => {
  expect(readDuration(typed, wednesday + 123)).toBe(hours * 3_600_000);
});

test.each(['22:00-08:00', '22 – 8', '10pm to 8am', 'From 10 PM until 8:00', '22.00-08.00'])(
  'quiet hours “%s”',
  (typed) => {
    expect(readQuietHours(typed)).toEqual({ quietFrom: 22 * 60, quietTo: 8 * 60 });
  },
);

test.each(['night', '22', '8-8', '25-3'])('quiet hours “%s” are refused', (typed) => {
  expect(refusalOf(() => readQuietHours(typed)).why).toMatch(/cannot read/);
});

test('quiet until 08:00 in London ends at 07:00 UTC on the day that the clocks go forward', () => {
  const london = { timeZone: 'Europe/London', quietFrom: 22 * 60, quietTo: 8 * 60 };
  expect(quietHours(london, Date.parse('2027-03-28T00:30Z'))).toEqual({
    from: Date.parse('2027-03-27T22:00Z'),
    to: Date.parse('2027-03-28T07:00Z'),
  });
});

test.each([
  ['europe/london', 'Europe/London'],
  ['America/New_York', 'America/New_York'],
  ['new york', 'America/New_York'],
  ['Mumbai', 'Asia/Kolkata'],
  ['sao paulo', 'America/Sao_Paulo'],
  ['utc', 'UTC'],
])('the time zone “%s” is %s', (typed, zone) => {
  expect(readTimeZone(typed)).toBe(zone);
});

test('every suggested time zone can be chosen and used', () => {
  for (const suggestion of suggestTimeZones('')) {
    expect(quietHours({ timeZone: readTimeZone(suggestion), quietFrom: 0, quietTo: 60 }, wednesday).to).toBeGreaterThan(
      wednesday,
    );
  }
});
