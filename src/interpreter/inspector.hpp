#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include <lua.hpp>

#include <tethys/core/archive.hpp>

namespace tethys::interpreter {

/// Shows an inspecting archive all that can be reached from some values, in an order that is the same in
/// every run. It changes nothing in the heap.
///
/// It leaves out what depends on the collector or on the release: weak tables, the library's functions, the
/// code of the game's own, and coroutines that are running.
class Inspector {
public:
    /// `inspect_userdata` is given the bytes of each, with their size.
    Inspector(lua_State* lua, Archive& archive, std::function<void(void*, std::size_t)> inspect_userdata);
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;
    ~Inspector();

    /// The value that the registry has at `key`. What it has shown before is shown only by its number.
    void inspect(std::string_view name, int key);

private:
    class Walker;

    std::unique_ptr<Walker> walker_;
};

}  // namespace tethys::interpreter
