#!/usr/bin/env node
// npm's solc behind the two commands that Forge gives a native one, so that
// package-lock.json pins the compiler and Forge downloads nothing. solcjs itself
// will not do: it prints notices among its JSON, and exits before a pipe drains.
import { text } from "node:stream/consumers";
import solc from "solc";

if (process.argv.includes("--version")) {
  process.stdout.write(`solc, the solidity compiler\nVersion: ${solc.version()}\n`);
} else {
  process.stdout.write(solc.compile(await text(process.stdin)));
}
