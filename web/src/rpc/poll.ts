/** Waits, and returns early if the signal aborts. */
export function sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", wake);
  });
}

/** Calls `check` at once, and then at growing intervals, until it returns a value. */
export async function poll<T>(check: () => Promise<T | null>, signal?: AbortSignal): Promise<T> {
  for (let pause = 5; ; pause = Math.min(pause * 1.5, 250)) {
    signal?.throwIfAborted();
    const result = await check();
    if (result !== null) return result;
    await sleep(pause, signal);
  }
}
