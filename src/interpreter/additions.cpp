#include "interpreter/additions.hpp"

#include <algorithm>
#include <bit>

namespace tethys::interpreter {
namespace {

constexpr auto identity_in = [](const auto& note) {
    return std::pair<std::uint64_t, std::uint64_t>(note.bits, std::uint64_t{note.type});
};

}  // namespace

std::pair<std::uint64_t, std::uint64_t> identity_of(const TValue& key) {
    const std::uint64_t type = rawtt(&key);
    switch (ttype(&key)) {
        case LUA_TNUMBER:
            return {ttisinteger(&key) ? ivalue(&key) : std::bit_cast<std::uint64_t>(fltvalue(&key)), type};
        case LUA_TBOOLEAN: return {0, type};
        case LUA_TLIGHTUSERDATA: return {reinterpret_cast<std::uintptr_t>(pvalue(&key)), type};
        default:
            return {ttislcf(&key) ? reinterpret_cast<std::uintptr_t>(fvalue(&key))
                                  : reinterpret_cast<std::uintptr_t>(gcvalue(&key)),
                    type};
    }
}

void Additions::make_room(lua_State* lua, const Table& table) {
    if (loops_ == 0) {
        return;
    }
    const std::size_t array_size = array_size_of(table);
    if (notes_.size() > 2 * (array_size + node_count_of(table)) + 8) {
        sort();
        const auto keep = [this](const TValue& key) {
            if (Note* const note = find(key)) {
                note->needed = 1;
            }
        };
        for (std::size_t index = 0; index < array_size; ++index) {
            keep({{.i = static_cast<lua_Integer>(index) + 1}, LUA_VNUMINT});
        }
        std::for_each_n(table.node, node_count_of(table), [&](const Node& node) {
            if (is_occupied(node)) {
                keep(key_of(node));
            }
        });
        notes_.resize(
            std::ranges::remove_if(notes_, [](const Note& note) { return note.needed == 0; }).begin() -
            notes_.begin());
        std::ranges::for_each(notes_, [](Note& note) { note.needed = 0; });
    }
    notes_.reserve(lua, std::bit_ceil(notes_.size() + 1));
}

void Additions::note(const TValue& key) {
    ++count_;
    if (loops_ > 0) {
        const auto [bits, type] = identity_of(key);
        notes_.resize(notes_.size() + 1);
        notes_.end()[-1] = {bits, count_ & 0xFF'FFFF'FFFF'FFFFU, type & 0x7FU, 0};
    }
}

/// The latest note of each key comes first.
void Additions::sort() {
    std::ranges::sort(
        notes_, {}, [](const Note& note) { return std::pair(identity_in(note), ~std::uint64_t{note.time}); });
}

Additions::Note* Additions::find(const TValue& key) const {
    Note* const found = std::ranges::lower_bound(notes_, identity_of(key), {}, identity_in);
    return found != notes_.end() && identity_in(*found) == identity_of(key) ? found : nullptr;
}

bool Additions::came_after(const TValue& key, std::uint64_t time) const {
    const Note* const note = find(key);
    return note != nullptr && note->time > time;
}

}  // namespace tethys::interpreter
