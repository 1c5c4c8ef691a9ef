import { spawnSync } from 'node:child_process';

// The features of `npm test`, so that nothing is compiled twice.
const CARGO = 'test --locked --workspace --features dots-and-boxes/custom-protocol --lib';

function run(program, args, env) {
  const options = { encoding: 'utf8', env: { ...process.env, ...env } };
  const { status, stdout, stderr, error } = spawnSync(program, args.split(' '), options);
  if (status !== 0) throw new Error(`${program} failed:\n${stdout}${stderr}`, { cause: error });
  return stdout;
}

/** The fuzzer is src-tauri/crates/app/src/tests/fuzz. */
export function parsers({ seed, count = 50_000 }) {
  run('npx', 'vite build --logLevel error');
  const printed = run('cargo', `${CARGO} tests::fuzz -- --ignored --show-output`, {
    FUZZ_SEED: seed,
    FUZZ_COUNT: count,
  });
  const reports = printed.match(/^\w+: \d+ of \d+ accepted$/gm);
  if (!reports) throw new Error(`No fuzzer ran:\n${printed}`);
  return `${reports.join(', ')}.`;
}
