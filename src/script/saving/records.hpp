// What a save has of the scripts. The order of members here is part of the format.

#pragma once

#include <tethys/core/properties.hpp>

#include "core/codec.hpp"

namespace tethys::script::saved {

struct Nil {};

/// The place of an object among all.
struct Reference {
    std::uint32_t place = 0;
};

using Value = std::variant<Nil, bool, std::int64_t, double, std::string, Reference>;

/// One of a table, or an upvalue of a function, whose key is its name.
struct Entry {
    Value key{};
    Value value{};
    /// The file or the `init` that made its object left it so.
    bool as_begun = false;
    /// Upvalues with the same number are one variable.
    std::uint32_t variable = 0;
};

/// Tells which function of a file is meant, even after a patch.
struct Code {
    std::string file{};
    int line = 0;
    std::uint64_t digest = 0;
    /// The digests of the line on which it begins, and of that of the function that it is in.
    std::uint32_t heading = 0;
    std::uint32_t outer_heading = 0;
    std::uint32_t siblings = 0;
    std::uint32_t ordinal = 0;
    /// Each word of its text sets one bit.
    std::uint64_t words = 0;
};

enum class Kind : std::uint8_t {
    table,
    /// `number` is the place of its code.
    function,
    /// `name` has its names, with a space after each.
    library,
    /// `number` is its place among the handles, and `name` its type.
    handle,
    /// `number` is the place of its handler, from 1, or zero if that has ended.
    subscription,
    /// `number` is its signature. Its one entry, if it waits for a time, has the digest of where, and the
    /// track.
    task,
    /// A widget, a coroutine or the like, which only a counterpart can stand for. `name` is its type.
    other,
};

/// What has made an object.
enum class Maker : std::uint8_t { play, init, file };

struct Object {
    Kind kind = Kind::table;
    Maker maker = Maker::play;
    /// Older ones have lower ones.
    std::uint64_t serial = 0;
    std::string name{};
    std::uint64_t number = 0;
    std::vector<Entry> entries{};
    Entry metatable{};
    /// The digests of the keys that it began with, and has lost.
    std::vector<std::uint32_t> lost_keys{};
};

struct File {
    std::string path{};
    /// That for `require`. Empty for an object's script.
    std::string module{};
    /// Of its text, and of what it has read as it ran.
    std::uint32_t digest = 0;
    /// What the module has given, or the script's callbacks.
    Value value{};
    /// The low half of the digest of each function in it.
    std::vector<std::uint32_t> functions{};
};

struct Handler {
    /// Such as "Sprite.on_collision_entered". Empty for one that a load cannot connect.
    std::string connector{};
    Value subject{};
    Value function{};
};

/// One instance. The save names its object beside this.
struct Script {
    std::string component{};
    /// Otherwise only its `self` is named, as others may hold that.
    bool is_saved = false;
    Value self{};
    Value jobs{};
    std::vector<Handler> handlers{};
    /// The signatures of the jobs and the handlers that its `init` has started.
    std::vector<std::uint64_t> started{};
    Properties properties{};
};

struct Scripts {
    std::vector<Code> code{};
    std::vector<Object> objects{};
    std::vector<File> files{};
    Value globals{};
    std::vector<Script> scripts{};
    /// The tables of the messages that are waiting.
    std::vector<Value> messages{};
};

void serialize(auto& codec, Reference& one) { codec(one.place); }
void serialize(auto& codec, Entry& one) { codec(one.key, one.value, one.as_begun, one.variable); }
void serialize(auto& codec, Code& one) {
    codec(one.file, one.line, one.digest, one.heading, one.outer_heading, one.siblings, one.ordinal,
          one.words);
}
void serialize(auto& codec, Object& one) {
    codec(one.kind, one.maker, one.serial, one.name, one.number, one.entries, one.metatable, one.lost_keys);
}
void serialize(auto& codec, File& one) { codec(one.path, one.module, one.digest, one.value, one.functions); }
void serialize(auto& codec, Handler& one) { codec(one.connector, one.subject, one.function); }
void serialize(auto& codec, Script& one) {
    codec(one.component, one.is_saved, one.self, one.jobs, one.handlers, one.started, one.properties);
}
void serialize(auto& codec, Scripts& all) {
    codec(all.code, all.objects, all.files, all.globals, all.scripts, all.messages);
}

}  // namespace tethys::script::saved
