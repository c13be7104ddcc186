import { Piscina } from 'piscina';

// Every bot solves the same Ring Race odds, which takes most of a second. Of the bots in one test
// process, only the first does so. The answer is kept on the class, since this runs before each file.
const KEPT = Symbol.for('odds are shared');

if (!(KEPT in Piscina)) {
  Object.assign(Piscina, { [KEPT]: true });
  // oxlint-disable-next-line typescript/unbound-method -- It is called with its pool below.
  const { run } = Piscina.prototype;
  let odds: unknown;
  Piscina.prototype.run = async function (input, options) {
    if (options?.name !== 'solveOdds') return run.call(this, input, options);
    return (odds ??= await run.call(this, input, options));
  };
}
