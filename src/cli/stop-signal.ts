/** Resolves when the process is asked to stop, which it then no longer does by itself. */
export function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGBREAK'])
      process.on(signal, () => resolve(undefined));
  });
}
