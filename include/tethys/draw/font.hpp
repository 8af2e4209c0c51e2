#pragma once

#include <memory>
#include <string_view>

namespace tethys {

class Archive;
class ResourceCache;

namespace detail {
struct FontChain;
struct FontAccess;
}  // namespace detail

/// A typeface, and those that are tried for characters that it lacks. The last is always the default one.
class Font {
public:
    static constexpr int max_fallbacks = 16;

    /// DejaVu Sans, which is built in.
    Font() = default;

    /// A TrueType, OpenType or WOFF file, or a BMFont whose name ends in .fnt or .xml. It is shared through
    /// `cache`. Of a collection, the first font.
    static Font load(ResourceCache& cache, std::string_view path);

    /// This font with `fallback` tried after those that it has.
    Font with_fallback(const Font& fallback) const;

private:
    friend detail::FontAccess;

    std::shared_ptr<const detail::FontChain> chain_;
};

void transfer(Archive& archive, Font& font);

}  // namespace tethys
