#include "interpreter/key_order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "interpreter/interpreter.hpp"
#include "interpreter/order.hpp"

namespace tethys::interpreter {
namespace {

enum class Rank : std::uint8_t { counting, number, string, boolean, handle, object, function, address };

const Place* place_in(const TValue& key) {
    if (!ttisfulluserdata(&key) || uvalue(&key)->len < sizeof(Place)) {
        return nullptr;
    }
    const auto* const place = reinterpret_cast<const Place*>(getudatamem(uvalue(&key)));
    return place->mark == &place_mark ? place : nullptr;
}

Rank rank_of(const TValue& key) {
    switch (ttype(&key)) {
        case LUA_TNUMBER: return ttisinteger(&key) && ivalue(&key) > 0 ? Rank::counting : Rank::number;
        case LUA_TSTRING: return Rank::string;
        case LUA_TBOOLEAN: return Rank::boolean;
        case LUA_TLIGHTUSERDATA: return Rank::address;
        default: return ttislcf(&key) ? Rank::function : (place_in(key) ? Rank::handle : Rank::object);
    }
}

std::string_view text_of(const TValue& key) { return {getstr(tsvalue(&key)), tsslen(tsvalue(&key))}; }

/// Its first eight bytes, with the first as the highest.
std::uint64_t digits_of(std::string_view text) {
    std::uint64_t digits = 0;
    for (std::size_t place = 0; place < std::min<std::size_t>(text.size(), 8); ++place) {
        digits |= std::uint64_t{static_cast<unsigned char>(text[place])} << (56 - 8 * place);
    }
    return digits;
}

/// A number that is in order for keys of one rank, so that only keys with equal ones need another look. All
/// strings are known to be alike in their first `shared` bytes.
std::uint64_t summary_of(lua_State* lua, const TValue& key, Rank rank, std::size_t shared) {
    switch (rank) {
        case Rank::counting: return static_cast<std::uint64_t>(ivalue(&key));
        case Rank::number: {
            constexpr std::uint64_t sign = std::uint64_t{1} << 63U;
            const auto bits = std::bit_cast<std::uint64_t>(nvalue(&key));
            return (bits & sign) != 0 ? ~bits : bits | sign;
        }
        case Rank::string: return digits_of(text_of(key).substr(shared));
        case Rank::boolean: return ttistrue(&key) ? 1 : 0;
        case Rank::handle: return 0;
        case Rank::object: return serial_of(*gcvalue(&key));
        case Rank::function: {
            const int number = Interpreter::of(lua)->number_of(fvalue(&key));
            return number != 0 ? number : reinterpret_cast<std::uintptr_t>(fvalue(&key));
        }
        case Rank::address: break;
    }
    return reinterpret_cast<std::uintptr_t>(pvalue(&key));
}

bool handle_before(const Place& first, const Place& second) {
    return first.kind != second.kind && std::string_view(first.kind) != second.kind
               ? std::string_view(first.kind) < second.kind
               : std::tie(first.whole, first.part) < std::tie(second.whole, second.part);
}

/// How many bytes all the strings among those keys begin with alike.
std::size_t shared_start(const Table& table, std::span<const std::uint32_t> nodes) {
    std::string_view start;
    for (const std::uint32_t node : nodes) {
        if (const TValue key = key_of(table.node[node]); ttisstring(&key)) {
            const std::string_view text = text_of(key);
            start = start.data() == nullptr
                        ? text
                        : std::string_view(start.begin(), std::ranges::mismatch(start, text).in1);
            if (start.empty()) {
                break;
            }
        }
    }
    return start.size();
}

struct Summarised {
    std::uint64_t summary;
    std::uint32_t node;
    Rank rank;
};

/// Leaves ties as they come. It goes through the bytes in which the summaries differ, and then the ranks.
void sort_by_summaries(std::vector<Summarised>& keys) {
    std::vector<Summarised> spare(keys.size());
    const auto sort_by = [&](const auto& byte_of) {
        std::array<std::uint32_t, 257> starts{};
        std::ranges::for_each(keys, [&](const Summarised& key) { ++starts[byte_of(key) + 1U]; });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::ranges::for_each(keys, [&](const Summarised& key) { spare[starts[byte_of(key)]++] = key; });
        keys.swap(spare);
    };
    std::uint64_t differing = 0;
    bool mixed = false;
    for (const Summarised& key : keys) {
        differing |= key.summary ^ keys.front().summary;
        mixed = mixed || key.rank != keys.front().rank;
    }
    for (unsigned shift = 0; shift < 64; shift += 8) {
        if ((differing >> shift & 0xFFU) != 0) {
            sort_by(
                [shift](const Summarised& key) { return static_cast<std::uint8_t>(key.summary >> shift); });
        }
    }
    if (mixed) {
        sort_by([](const Summarised& key) { return static_cast<std::uint8_t>(key.rank); });
    }
}

}  // namespace

bool comes_before(lua_State* lua, const TValue& first, const TValue& second) {
    const Rank rank = rank_of(first);
    if (const Rank other = rank_of(second); rank != other) {
        return rank < other;
    }
    switch (rank) {
        case Rank::number: return luaV_lessthan(lua, &first, &second) != 0;
        case Rank::string: return text_of(first) < text_of(second);
        case Rank::handle: return handle_before(*place_in(first), *place_in(second));
        default: return summary_of(lua, first, rank, 0) < summary_of(lua, second, rank, 0);
    }
}

std::uint64_t fingerprint_of(lua_State* lua, const TValue& key) {
    const Rank rank = rank_of(key);
    std::uint64_t bits = 0;
    if (rank == Rank::string) {
        bits = ttisshrstring(&key) ? tsvalue(&key)->hash : std::hash<std::string_view>()(text_of(key));
    } else {
        bits = rank == Rank::handle ? (place_in(key)->whole << 32U) + place_in(key)->part
                                    : summary_of(lua, key, rank, 0);
    }
    return std::rotl(bits, 3) ^ static_cast<std::uint64_t>(rank);
}

void sort_nodes(lua_State* lua, const Table& table, std::span<std::uint32_t> nodes) {
    const std::size_t shared = shared_start(table, nodes);
    const auto summarise = [&](std::uint32_t node) {
        const TValue key = key_of(table.node[node]);
        const Rank rank = rank_of(key);
        return Summarised{summary_of(lua, key, rank, shared), node, rank};
    };
    const auto ties = [](const Summarised& first, const Summarised& second) {
        return first.rank == second.rank && first.summary == second.summary;
    };
    const auto before = [&](const Summarised& first, const Summarised& second) {
        return ties(first, second)
                   ? comes_before(lua, key_of(table.node[first.node]), key_of(table.node[second.node]))
                   : std::tie(first.rank, first.summary) < std::tie(second.rank, second.summary);
    };

    if (std::array<Summarised, 64> few; nodes.size() <= few.size()) {
        auto* const end = std::ranges::transform(nodes, few.data(), summarise).out;
        std::sort(few.data(), end, before);
        std::transform(few.data(), end, nodes.begin(), [](const Summarised& key) { return key.node; });
        return;
    }
    std::vector<Summarised> many(nodes.size());
    std::ranges::transform(nodes, many.begin(), summarise);
    sort_by_summaries(many);
    for (auto tie = many.begin(); (tie = std::adjacent_find(tie, many.end(), ties)) != many.end();) {
        const auto end =
            std::find_if_not(tie, many.end(), [&](const Summarised& key) { return ties(*tie, key); });
        std::sort(std::exchange(tie, end), end, before);
    }
    std::ranges::transform(many, nodes.begin(), &Summarised::node);
}

}  // namespace tethys::interpreter
