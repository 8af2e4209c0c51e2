// What writing the scripts into a save and loading them have in common.
//
// A save has all that can be reached from each `self`, from the timers and the handlers, from the globals and
// from what the files have made. A function is saved as its place in its file, with its upvalues.

#pragma once

#include <set>

#include "script/runtime.hpp"
#include "script/saving/beginnings.hpp"
#include "script/saving/records.hpp"

namespace tethys::script {

/// What one pass of a save or a load leaves for another.
struct SaveNotes {
    /// Those whose objects are being saved or loaded.
    std::set<const ScriptComponent*> concerned{};
    /// The tables of the messages that are waiting.
    std::vector<Ref> messages{};
    /// The objects of the game as it was before a load, by their places, from 1.
    Ref originals{};

    static SaveNotes& of(Archive& archive);
};

/// How all the tables and closures of a game began.
class Origins {
public:
    explicit Origins(Runtime& runtime);

    saved::Maker maker_of(std::uint64_t serial) const;
    const MarkIndex& marks_for(std::uint64_t serial) const {
        return files_.of(serial).empty() ? inits_ : files_;
    }
    /// Whether that key of that object had the value at `index` at first.
    bool began_with(lua_State* lua, std::uint64_t serial, std::uint32_t key, int index) const {
        return marks_for(serial).find(serial, key) == digest_of_value(lua, index);
    }

private:
    MarkIndex files_;
    MarkIndex inits_;
};

/// Pushes a table with the library's tables and functions by their names, such as "math.floor".
void push_library(Runtime& runtime, lua_State* lua);
/// Pushes what a file has given. False, with nothing pushed, if the game has not run it.
bool push_value_of_file(Runtime& runtime, lua_State* lua, const saved::File& file);

std::uint32_t digest_of_file(const Runtime& runtime, const std::string& path);
/// That of a handle, or Lua's own.
std::string name_of_type(lua_State* lua, int index);

/// Whether the table at `index` is the job of a task.
bool is_task(lua_State* lua, int index);
/// These two tell a job or a handler from the others that an `init` starts.
std::uint64_t signature_of_job(lua_State* lua, int index);
std::uint64_t signature_of_handler(lua_State* lua, const Owner::Handler& handler);
/// Empty for one that a load cannot connect.
std::string connector_of(const Owner::Handler& handler);
void push_subject(lua_State* lua, const Owner::Handler& handler);

/// Pushes a field of the table at `index` without its metatable, and gives its type.
int push_field(lua_State* lua, int index, const char* name);

/// The scripts' part of any save or load.
void describe_scripts(Archive& archive, Runtime& runtime);
void describe_attachment(Archive& archive, Runtime& runtime, Message& message);

void write_scripts(Archive& archive, Runtime& runtime, lua_State* lua);
void load_scripts(Archive& archive, Runtime& runtime, lua_State* lua);

}  // namespace tethys::script
