// Mesa keeps memory in globals. Once SDL has unloaded it, the leak sanitizer would take that for a leak.

extern "C" int dlclose(void* /*library*/) { return 0; }
