import { setFlagsFromString } from 'node:v8';

/** Fits V8 to a process that runs for months and does the same few things. */
export function tuneV8(): void {
  // On a machine with memory to spare, V8 lets garbage pile up to four times what is in use.
  setFlagsFromString('--heap-growing-percent=100');
  // Seeing a few copies of rows live on in the cache, V8 would put every scratch copy among the long-lived.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // V8 is slow to hand a move's code to its best compiler. Node 20 counts in another way, and has no such flag.
  if (Number.parseInt(process.versions.node, 10) >= 22) setFlagsFromString('--invocation-count-for-turbofan=1000');
}
