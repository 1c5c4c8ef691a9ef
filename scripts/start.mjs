import { resolve } from 'node:path';
import { buildApp } from './release.mjs';
import { run } from './run.mjs';
import { setUp } from './setup.mjs';

setUp();
const files = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? '', file));
run(buildApp(), files);
