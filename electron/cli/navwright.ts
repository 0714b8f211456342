#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '#shared/base/input-error.ts';
import { EXIT } from './exit-codes.ts';
import { createProgram } from './program.ts';

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

function report(error: unknown): number {
  // Commander has printed its help, version or complaint already.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.unusableInput;
  if (error instanceof InputError) {
    console.error(`error: ${error.message}`);
    return EXIT.unusableInput;
  }
  console.error('Navwright failed through a fault of its own.', error);
  return EXIT.ownFault;
}

// Not awaited: the commands' chunks import from this one, and would wait for it to finish loading.
createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = report(error);
  });
