#pragma once

// What the engine's handles are made of. None of it is for games.

#include <cstdint>
#include <memory>
#include <utility>

namespace tethys {
class Archive;
}

namespace tethys::detail {

/// Names a row of a table: its slot, and which of that slot's tenants is meant. Generation 0 is nobody.
struct Id {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    constexpr bool operator==(const Id&) const = default;
};

/// The base of a public class whose inside is the engine's own. That is a type which only the engine's
/// headers define, so reaching it is of no use to a game.
template <class Inside>
class Opaque {
public:
    friend Inside& inside_of(Opaque& outside) { return outside.inside_; }
    friend const Inside& inside_of(const Opaque& outside) { return outside.inside_; }

protected:
    Opaque() = default;
    // NOLINTNEXTLINE(performance-unnecessary-value-param): some insides can be moved
    explicit Opaque(Inside inside) : inside_(std::move(inside)) {}

    Inside inside_{};
};

/// Names one row of something that has tables. It keeps that owner's empty shell alive, not its contents, so
/// it can always tell that it is stale.
template <class Owner>
struct RowOf {
    std::shared_ptr<Owner> owner;
    Id id;

    bool operator==(const RowOf&) const = default;
};

template <class Owner>
using Handle = Opaque<RowOf<Owner>>;

template <class Public, class Owner>
Public make_handle(std::shared_ptr<Owner> owner, Id id) {
    Public handle;
    inside_of(handle) = {std::move(owner), id};
    return handle;
}

}  // namespace tethys::detail
