#include "view/tile_art.hpp"

#include "draw/mipmaps.hpp"
#include "draw/packed_frames.hpp"
#include "draw/shelf_packer.hpp"

namespace tethys::detail {
namespace {

/// Gathers images on a page, and then puts its regions in their places.
class PageMaker {
public:
    /// `image` is to be drawn over so many pixels. It must stay where it is until `finish`.
    void add(Image& image, Vec2 pixels) {
        const TextureRegion region = ImageAccess::region(image);
        if (region.area.empty()) {
            return;
        }
        const Size halvings{nearest_halvings(pixels.x / region.area.size().x),
                            nearest_halvings(pixels.y / region.area.size().y)};
        const Size size = halved(image.size(), halvings);
        if (region.texture->drawing() != nullptr || std::max(size.width, size.height) > side) {
            image = mipmap_of(image, halvings);
        } else if (const std::optional<PixelRect> area = packer_.add(size)) {
            waiting_.emplace_back(&image, *area);
            used_ = used_.united(*area);
        } else {
            finish();
            add(image, pixels);
        }
    }

    void finish() {
        Bitmap pixels({used_.right(), used_.bottom()});
        for (const auto& [image, area] : waiting_) {
            const TextureRegion region = ImageAccess::region(*image);
            shrink(region.texture->pixels(), region.area, pixels, area);
        }
        const Image page(std::move(pixels));
        for (const auto& [image, area] : waiting_) {
            *image = page.region(area);
        }
        *this = {};
    }

private:
    static constexpr int side = 1024;

    ShelfPacker packer_{side};
    PixelRect used_;
    std::vector<std::pair<Image*, PixelRect>> waiting_;
};

}  // namespace

std::vector<TileArt> art_of(const TileCatalog& catalog) {
    std::vector<TileArt> art;
    art.reserve(catalog.definitions().size());
    for (const TileDefinition& kind : catalog.definitions()) {
        art.push_back({as_plain_as_can_be(kind.image), kind.offset, kind.size});
        for (const TileFrame& frame : kind.animation) {
            art.back().frames.push_back(as_plain_as_can_be(frame.image));
        }
    }
    return art;
}

std::vector<TileArt> shrunk_art_of(const TileCatalog& catalog, int halvings) {
    std::vector<TileArt> art = art_of(catalog);
    PageMaker pages;
    for (TileArt& tile : art) {
        tile.size = tile.size == Vec2{} ? tile.image.size().to_vec2() : tile.size;
        const Vec2 pixels = tile.size / static_cast<float>(1 << halvings);
        pages.add(tile.image, pixels);
        for (Image& frame : tile.frames) {
            pages.add(frame, pixels);
        }
    }
    pages.finish();
    return art;
}

}  // namespace tethys::detail
