#pragma once

#include <map>

#include "interpreter/code.hpp"
#include "script/saving/records.hpp"
#include "script/vm.hpp"

namespace tethys::script {

/// Finds functions in the game's files as they are now.
class CodeFinder {
public:
    struct File {
        Ref chunk;
        std::vector<interpreter::Code> code;
        std::vector<saved::Code> names;
    };

    struct Found {
        const File* file = nullptr;
        std::size_t place = 0;

        explicit operator bool() const { return file != nullptr; }
        const interpreter::Code& code() const { return file->code[place]; }
    };

    explicit CodeFinder(lua_State* lua) : lua_(lua) {}

    /// That of the closure at `index`. Its file is empty if it is in none of the game's.
    saved::Code name_of(int index);
    /// The one that is most like it, if any is like enough.
    Found find(const saved::Code& wanted, const std::vector<saved::File>& files);
    /// For `saved::File::functions`.
    std::vector<std::uint32_t> functions_of(const std::string& path);
    /// Its upvalues are nil.
    void push_closure(const Found& found) const;

private:
    /// It has no code if it cannot be read.
    const File& open(const std::string& path);

    lua_State* lua_;
    std::map<std::string, File> files_;
};

/// Such as "hero.lua:12", for the function at `index`.
std::string place_of_function(lua_State* lua, int index);

}  // namespace tethys::script
