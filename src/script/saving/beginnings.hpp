// How the tables and the closures were when the file or the `init` that made them had run.
//
// By that a load knows the ones that stand for the saved, and tells what play has changed from what a patch
// has.

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include <lua.hpp>

namespace tethys::script {

/// One entry of a table, or one upvalue of a closure. It has only digests, and so keeps nothing alive.
struct Mark {
    /// The serial of the table or the closure.
    std::uint64_t owner = 0;
    /// Each owner has one mark with zero, whose value is that of its metatable.
    std::uint32_t key = 0;
    std::uint32_t value = 0;

    auto operator<=>(const Mark&) const = default;
};

/// Never zero. That of a string, a number or a boolean is the same in every run.
std::uint32_t digest_of_value(lua_State* lua, int index);
std::uint32_t digest_of_name(std::string_view name);

/// Whether it is a function that is written in Lua, and not by the engine.
bool is_games_closure(lua_State* lua, int index);

/// Marks all that can be reached from some values, and that was made after `since`.
class Marking {
public:
    /// Without `with_items`, it leaves out the numbers and the like in lists.
    Marking(lua_State* lua, std::uint64_t since, bool with_items)
        : lua_(lua), since_(since), with_items_(with_items) {}

    /// The value at `index`, however old it is.
    void add_root(int index) { visit(lua_absindex(lua_, index), 0); }
    /// The same for those globals that are not as `before` has them. That must be sorted.
    void add_new_globals(const std::vector<Mark>& before);

    std::vector<Mark> marks;

private:
    void visit(int index, int depth);
    void visit_top_if_new(int depth);

    lua_State* lua_;
    std::uint64_t since_;
    bool with_items_;
    std::unordered_set<std::uint64_t> seen_;
};

/// Sorted, for `Marking::add_new_globals`.
std::vector<Mark> mark_globals(lua_State* lua);

/// Many marks, to be looked up.
class MarkIndex {
public:
    /// Later ones count before earlier ones.
    void add(const std::vector<Mark>& marks) { marks_.insert(marks_.end(), marks.begin(), marks.end()); }
    /// After the last of those.
    void sort();

    std::span<const Mark> of(std::uint64_t owner) const;
    std::optional<std::uint32_t> find(std::uint64_t owner, std::uint32_t key) const;

private:
    std::vector<Mark> marks_;
};

}  // namespace tethys::script
