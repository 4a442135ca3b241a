import { rawTimeZones } from '@vvo/tzdb';
import { findByName, matching } from '../engine/text.ts';

const spaced = (name: string): string => name.replaceAll('_', ' ');

const ZONES = [
  { name: 'UTC', zone: 'UTC' },
  ...rawTimeZones.map(({ name, mainCities, countryName }) => ({
    name: `${spaced(name)} (${[countryName, ...mainCities.slice(0, 3)].filter(Boolean).join(', ')})`.slice(0, 100),
    zone: name,
  })),
];

export function suggestTimeZones(typed: string): string[] {
  return matching(ZONES, spaced(typed)).map(({ name }) => name);
}

/** Takes a zone's own name, a city or a country, and gives the zone. */
export function readTimeZone(typed: string): string {
  const exact = ZONES.find(({ zone }) => spaced(zone).toLowerCase() === spaced(typed).toLowerCase());
  return (exact ?? findByName(ZONES, spaced(typed))).zone;
}
