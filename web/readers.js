// Joins optional readers to the Lua player, by WebAssembly's conventions for dynamic linking.

class Readers {
  #modules = new Map();
  #joined = new Map();

  /** Fetches those that the export has named in the page. */
  async load(downloads) {
    const files = [...document.querySelectorAll('meta[name=tethys-reader]')].map((tag) => tag.content);
    await Promise.all(files.map(async (file) => {
      const bytes = await downloads.get(file);
      this.#modules.set(file, await WebAssembly.compile(bytes).catch(() => Promise.reject(`${file}: is damaged`)));
    }));
  }

  /** `program` is its exports. It must be ready to give memory. */
  async join(program) {
    for (const [file, module] of this.#modules) {
      const { exports } = await WebAssembly.instantiate(module, Readers.#importsFor(module, program));
      exports['__wasm_apply_data_relocs']?.();
      exports['__wasm_call_ctors']?.();
      const name = file.match(/-(.*)\./)[1];
      this.#joined.set(name, exports[`tethys_${name}_reader`]());
    }
  }

  /** The address of that reader, or zero. */
  find(name) {
    return this.#joined.get(name) ?? 0;
  }

  /** How much memory it needs, at what alignment, and how many places in the table of functions. */
  static #needsOf(module) {
    const bytes = new Uint8Array(WebAssembly.Module.customSections(module, 'dylink.0')[0]);
    let place = 0;
    const number = () => (bytes[place++] < 128 ? bytes[place - 1] : (bytes[place - 1] & 127) + 128 * number());
    const [, , size, alignment, functions] = Array.from({ length: 5 }, number);
    return { size, alignment: 2 ** alignment, functions };
  }

  static #importsFor(module, program) {
    const table = program['__indirect_function_table'];
    const { size, alignment, functions } = Readers.#needsOf(module);
    const memoryBase = Math.ceil(program['malloc'](size + alignment) / alignment) * alignment;
    new Uint8Array(program['memory'].buffer, memoryBase, size).fill(0);

    const address = (value) => new WebAssembly.Global({ value: 'i32', mutable: true }, value);
    const imports = {
      'env': { ...program, '__memory_base': memoryBase, '__table_base': table.grow(functions) },
      'GOT.mem': {},
      'GOT.func': {},
    };
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      // A few are the runtime's own, in JavaScript.
      if (group === 'env') imports['env'][name] ??= Module[`_${name}`];
      else imports[group][name] = address(group === 'GOT.mem' ? program[name].value : table.grow(1, program[name]));
    }
    return imports;
  }
}
