// What a map may ask for. docs/maps.md states these.

#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tethys::detail::tiled {

namespace limits {

/// In one file.
inline constexpr std::size_t elements = 4'000'000;
inline constexpr std::size_t attributes = 12'000'000;
inline constexpr std::size_t json_bytes = std::size_t{128} << 20U;

/// Of groups, and of properties within properties.
inline constexpr int depth = 64;

/// Of one polygon.
inline constexpr std::size_t points = 1'000'000;

/// Positions, sizes and offsets, in pixels either way.
inline constexpr float coordinate = 1e9F;

/// `tethys check` gives up on a map after this many.
inline constexpr std::size_t problems = 200;

}  // namespace limits

class Element;

/// Something of which one load may use only so much.
class Allowance {
public:
    Allowance(std::int64_t limit, std::string_view unit) : limit_(limit), unit_(unit) {}

    /// Throws an error about `user` if that is more than is left.
    void spend(const Element& user, std::int64_t amount);

private:
    std::int64_t limit_;
    std::string_view unit_;
    std::int64_t spent_ = 0;
};

/// A small file can ask for a great deal, by compression or by naming one thing many times. These keep any
/// load within a few seconds and 2 GB.
struct Allowances {
    Allowance files{100'000, "files"};
    Allowance text{std::int64_t{256} << 20U, "bytes of maps, tilesets and templates"};
    Allowance layers{16'384, "layers"};
    Allowance tiles{1'000'000, "kinds of tile"};
    Allowance objects{500'000, "objects"};
    /// Counted in whole blocks of 16x16.
    Allowance cells{std::int64_t{1} << 26U, "cells in all layers"};
    Allowance pixels{200'000'000, "pixels of images"};
    Allowance tile_pixels{2'000'000'000, "pixels of tiles"};
    Allowance details{std::int64_t{256} << 20U, "bytes of names, properties and shapes"};
};

}  // namespace tethys::detail::tiled
