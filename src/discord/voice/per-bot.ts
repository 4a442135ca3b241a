import type { Services } from '../services.ts';

/** Something that each running bot keeps in memory, made when it is first asked for. */
export function perBot<T>(make: (services: Services) => T): (services: Services) => T {
  const made = new WeakMap<Services, T>();
  return (services) => {
    const kept = made.get(services) ?? make(services);
    made.set(services, kept);
    return kept;
  };
}
