/** Resolves at SIGTERM or Ctrl+C. Repeats are ignored, since npm passes on a signal that its child has had already. */
export function askedToStop(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve());
  });
}
