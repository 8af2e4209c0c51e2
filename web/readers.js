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

  /** The program must be ready to give memory. */
  async join(programExports) {
    for (const [file, module] of this.#modules) {
      const { exports } = await WebAssembly.instantiate(module, Readers.#importsFor(module, Object.values(programExports)));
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
    // The program's own names for these are shortened, but it has only one of each.
    const only = (type) => program.find((value) => value instanceof type);
    const table = only(WebAssembly.Table);
    const { size, alignment, functions } = Readers.#needsOf(module);
    const memoryBase = Math.ceil(Module['_malloc'](size + alignment) / alignment) * alignment;
    new Uint8Array(only(WebAssembly.Memory).buffer, memoryBase, size).fill(0);

    const address = (value) => new WebAssembly.Global({ value: 'i32', mutable: true }, value);
    const imports = {
      'env': {
        'memory': only(WebAssembly.Memory),
        '__indirect_function_table': table,
        '__memory_base': memoryBase,
        '__table_base': table.grow(functions),
        '__stack_pointer': program.find(Readers.#isVariable),
        '__cpp_exception': getCppExceptionTag(),
      },
      'GOT.mem': {},
      'GOT.func': {},
    };
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      const shared = Module[`_${name}`];
      if (group === 'env') imports['env'][name] ??= shared;
      else imports[group][name] = address(group === 'GOT.mem' ? shared : table.grow(1, shared));
    }
    return imports;
  }

  static #isVariable(value) {
    try {
      return value instanceof WebAssembly.Global && Number.isInteger((value.value += 0));
    } catch {
      return false;
    }
  }
}
