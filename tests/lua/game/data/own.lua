package.loaded[...] = { name = ... }
