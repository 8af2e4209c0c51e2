#include "testing/screenshots.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "assets/files.hpp"

namespace tethys::detail {
namespace {

/// Red where the two differ, and elsewhere a dim copy. Gives the number of red pixels.
std::int64_t mark_differences(const Bitmap& actual, const Bitmap& expected, int levels, Bitmap& marked) {
    std::int64_t count = 0;
    for (int y = 0; y < actual.size().height; ++y) {
        for (int x = 0; x < actual.size().width; ++x) {
            const Color is = actual.get(x, y);
            const Color was = expected.get(x, y);
            const bool differs =
                std::max({std::abs(is.red - was.red), std::abs(is.green - was.green),
                          std::abs(is.blue - was.blue), std::abs(is.alpha - was.alpha)}) > levels;
            const auto dim = static_cast<std::uint8_t>((is.red + is.green + is.blue) / 9);
            marked.set(x, y, differs ? Color{255, 0, 0} : Color{dim, dim, dim});
            count += differs ? 1 : 0;
        }
    }
    return count;
}

}  // namespace

void compare_with_reference(const Bitmap& actual, const std::string& reference,
                            testing::Tolerance tolerance) {
    const std::string stem = to_text(std::filesystem::absolute(to_path(reference).stem()));
    const auto fail = [&](const std::string& how) {
        actual.save_png(stem + ".actual.png");
        throw Error(ErrorCode::check_failed, {reference},
                    fmt::format("{}; if {}.actual.png is right, it is the new reference", how, stem));
    };
    if (std::error_code unknown; !std::filesystem::exists(to_path(reference), unknown)) {
        fail("there is no such file");
    }
    const Bitmap expected = Bitmap::decode(read_file(reference), reference);
    if (expected.size() != actual.size()) {
        fail(fmt::format("is {}x{}, and the frame is {}x{}", expected.size().width, expected.size().height,
                         actual.size().width, actual.size().height));
    }
    Bitmap marked(actual.size());
    if (const std::int64_t count = mark_differences(actual, expected, tolerance.levels, marked);
        count > tolerance.pixels) {
        marked.save_png(stem + ".difference.png");
        fail(fmt::format("differs from the frame in {} pixels, which are red in {}.difference.png", count,
                         stem));
    }
}

}  // namespace tethys::detail
