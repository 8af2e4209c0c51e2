#include <fmt/core.h>

#include <tethys/assets/resource_cache.hpp>

#include "core/text.hpp"
#include "draw/text/bitmap_font.hpp"

namespace tethys {

using detail::FontChain;
using detail::Typeface;

Font Font::load(ResourceCache& cache, std::string_view path) {
    ResourceCache::Decoder<Typeface> decode = [](std::string_view bytes, const std::string& file) {
        return Typeface(bytes, file);
    };
    if (const std::string name = detail::to_lower(path); name.ends_with(".fnt") || name.ends_with(".xml")) {
        decode = [mounts = cache.mounts(), asked = std::string(path)](std::string_view bytes,
                                                                      const std::string& file) {
            return Typeface(detail::read_bitmap_font(bytes, file, mounts, asked));
        };
    }
    Font font;
    font.chain_ = std::make_shared<FontChain>(
        FontChain{{cache.load<Typeface>(path, "font", decode)}, {std::string(path)}});
    return font;
}

Font Font::with_fallback(const Font& fallback) const {
    auto chain = std::make_shared<FontChain>();
    for (const Font* const part : {this, &fallback}) {
        const FontChain own = part->chain_ ? *part->chain_ : FontChain{{Typeface::built_in()}, {""}};
        chain->typefaces.insert(chain->typefaces.end(), own.typefaces.begin(), own.typefaces.end());
        chain->paths.insert(chain->paths.end(), own.paths.begin(), own.paths.end());
    }
    if (chain->typefaces.size() > max_fallbacks + 1) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("a font may have at most {} fallbacks", max_fallbacks));
    }
    Font font;
    font.chain_ = std::move(chain);
    return font;
}

}  // namespace tethys
