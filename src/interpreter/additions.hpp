#pragma once

#include <utility>

#include "interpreter/insides.hpp"

namespace tethys::interpreter {

/// Which keys a table has gained while loops went through it, as those must not visit them.
///
/// A loop that is left early never says so. Its table then notes keys for good, but never many more than it
/// has room for.
class Additions {
public:
    /// How many there have been. A loop keeps this as the time at which it began.
    std::uint64_t count() const { return count_; }

    void begin_loop() { ++loops_; }
    void end_loop() {
        if (--loops_ == 0) {
            notes_.resize(0);
        }
    }

    /// Before the table changes, so that `note` cannot fail.
    void make_room(lua_State* lua, const Table& table);
    /// `key` is as the table holds it.
    void note(const TValue& key);

    /// Before `came_after` is asked.
    void sort();
    bool came_after(const TValue& key, std::uint64_t time) const;

    void release(lua_State* lua) { notes_.release(lua); }

private:
    /// The key is only compared, as it may have been freed. Another at its address has a later note.
    struct Note {
        std::uint64_t bits;
        std::uint64_t time : 56;
        std::uint64_t type : 7;
        std::uint64_t needed : 1;
    };

    Note* find(const TValue& key) const;

    Buffer<Note> notes_;
    std::uint64_t count_ = 0;
    std::uint64_t loops_ = 0;
};

/// The same for two keys only if they are one value, or one object in memory.
std::pair<std::uint64_t, std::uint64_t> identity_of(const TValue& key);

}  // namespace tethys::interpreter
