// A page's .wasm file is a decoder of XZ, with the program in one of its sections. See cmake/pack_program.cmake.

/** Gives the bytes of the program, or throws. */
async function unpackProgram(file) {
  const module = await WebAssembly.compile(file);
  const section = (name) => new Uint8Array(WebAssembly.Module.customSections(module, name)[0]);
  const packed = section('program');
  const size = Number(new TextDecoder().decode(section('program-size')));
  const { exports } = await WebAssembly.instantiate(module, { 'env': { 'emscripten_notify_memory_growth'() {} } });
  exports['_initialize']();

  // The decoder takes three numbers by their addresses: a limit of memory, and how much it has read and written.
  const [numbers, input, output] = [16, packed.length, size].map((length) => exports['malloc'](length));
  new Int32Array(exports['memory'].buffer, numbers, 4).set([-1, -1, 0, 0]);
  new Uint8Array(exports['memory'].buffer).set(packed, input);
  const problem = exports['lzma_stream_buffer_decode'](numbers, 0, 0, input, numbers + 8, packed.length, output, numbers + 12, size);
  if (problem) throw new Error(`XZ's error ${problem}`);
  return new Uint8Array(exports['memory'].buffer, output, size);
}
