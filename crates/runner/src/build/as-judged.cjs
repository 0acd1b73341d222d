// Runs before a solution. Judges run Linux, and solutions count on that to find their input.
const fs = require("node:fs");

Object.defineProperty(process, "platform", { value: "linux" });

/** @type {[Record<string, any>, string[]][]} */
const readers = [
  [fs, ["createReadStream", "existsSync", "open", "openSync", "readFile", "readFileSync"]],
  [fs.promises, ["open", "readFile"]],
];
for (const [module, names] of readers) {
  for (const name of names) {
    const read = module[name];
    /** @type {(path: unknown, ...rest: unknown[]) => unknown} */
    module[name] = (path, ...rest) =>
      read(/^[./]*dev\/stdin$/.test(String(path)) ? process.env.GRIDFALL_STDIN : path, ...rest);
  }
}
require("node:module").syncBuiltinESMExports();
