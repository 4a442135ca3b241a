/** With `after`, the request takes effect first and only its answer goes wrong. */
export type Fault = { times?: number; after?: boolean } & (
  | { kind: 'rate-limit'; seconds?: number }
  | { kind: 'error'; status?: number; code?: number }
  | { kind: 'reset' }
  | { kind: 'firewall' }
  | { kind: 'delay'; until: number | Promise<unknown> }
  | { kind: 'unknown-interaction' }
);

interface PlannedFault {
  pattern: RegExp;
  fault: Fault;
  hits: number;
}

export class Faults {
  private planned: PlannedFault[] = [];

  /** A route is a method and a path, with a star for any one segment, or a pattern to find in them. */
  inject(route: string | RegExp, fault: Fault): PlannedFault {
    const pattern = typeof route === 'string' ? new RegExp(`^${route.replaceAll('*', '[^/]+')}$`) : route;
    const planned = { pattern, fault, hits: 0 };
    this.planned.push(planned);
    return planned;
  }

  clear(): void {
    this.planned = [];
  }

  take(route: string): Fault | undefined {
    const planned = this.planned.find((it) => it.pattern.test(route));
    if (planned && ++planned.hits >= (planned.fault.times ?? 1)) this.planned.splice(this.planned.indexOf(planned), 1);
    return planned?.fault;
  }
}
