// node shared_with_readers.js OUTPUT READER.wasm...
//
// Lists the functions and the data that the readers take from the Lua player, as Emscripten's EXPORTED_FUNCTIONS.

const { readFileSync, writeFileSync } = require('fs');

const [output, ...readers] = process.argv.slice(2);
const names = new Set(['main', 'malloc']);
for (const reader of readers) {
  for (const { module, name, kind } of WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(reader)))) {
    if (kind === 'function' || module.startsWith('GOT.')) names.add(name);
  }
}
writeFileSync(output, [...names].sort().map((name) => `_${name}\n`).join(''));
