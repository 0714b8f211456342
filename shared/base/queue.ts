export type Queue = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** Runs jobs one after another in the order given. A failed job does not hold up the next. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => undefined);
    return result;
  };
}
