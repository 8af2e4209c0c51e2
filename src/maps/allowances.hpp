#pragma once

#include <cstdint>
#include <string_view>

#include <fmt/core.h>

#include <tethys/core/error.hpp>
#include <tethys/core/properties.hpp>

namespace tethys::detail {

/// Something of which one load may use only so much.
class Allowance {
public:
    Allowance(std::int64_t limit, std::string_view unit) : limit_(limit), unit_(unit) {}

    /// Has `user`, which is a part of a file, fail if that is more than is left.
    template <class Part>
    void spend(const Part& user, std::int64_t amount) {
        spent_ += amount;
        if (spent_ > limit_) {
            user.fail(fmt::format("takes the map past {} {}, which is the limit", limit_, unit_),
                      ErrorCode::limit_exceeded);
        }
    }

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
    /// It takes twice as long to parse.
    Allowance ldtk_text{std::int64_t{128} << 20U, "bytes of LDtk files"};
    Allowance layers{16'384, "layers"};
    Allowance tiles{1'000'000, "kinds of tile"};
    Allowance objects{500'000, "objects"};
    /// Counted in whole blocks of 16x16.
    Allowance cells{std::int64_t{1} << 26U, "cells in all layers"};
    Allowance pixels{200'000'000, "pixels of images"};
    Allowance tile_pixels{2'000'000'000, "pixels of tiles"};
    Allowance details{std::int64_t{256} << 20U, "bytes of names, properties and shapes"};
};

/// Roughly the memory that a copy takes.
std::int64_t weight_of(const Properties& properties);
std::int64_t weight_of(const Property& property);

}  // namespace tethys::detail
