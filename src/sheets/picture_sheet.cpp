#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/picture_bitmaps.hpp"
#include "draw/shelf_packer.hpp"
#include "sheets/sheet_file.hpp"

namespace tethys::detail {
namespace {

/// With one transparent pixel around it, for smooth sampling to fade into.
PixelRect drawn_part_of(const Picture& picture) {
    PixelRect drawn;
    const auto shows = [](Color color) { return color.alpha != 0; };
    for (int y = 0; y < picture.size.height; ++y) {
        const std::span row(picture.row(y), static_cast<std::size_t>(picture.size.width));
        if (const auto first = std::ranges::find_if(row, shows); first != row.end()) {
            const auto last = std::ranges::find_if(row.rbegin(), row.rend(), shows).base();
            drawn = drawn.united(
                {static_cast<int>(first - row.begin()) - 1, y - 1, static_cast<int>(last - first) + 2, 3});
        }
    }
    return drawn.intersection(picture.bounds());
}

/// Keeps each picture once, however many frames show it, and at last lays them out on pages.
class PagePacker {
public:
    explicit PagePacker(const std::string& file) : file_(file) {}

    /// Gives its number.
    std::size_t add(Bitmap pixels) {
        std::size_t digest = 0;
        for (int y = 0; y < pixels.size().height; ++y) {
            const auto row = pixels.row(y);
            digest = 31 * digest + std::hash<std::string_view>()(
                                       {reinterpret_cast<const char*>(row.data()), row.size_bytes()});
        }
        if (const auto known = by_digest_.find(digest);
            known != by_digest_.end() && pictures_[known->second] == pixels) {
            return known->second;
        }
        pixel_count_ += pixels.stride() * pixels.size().height;
        if (pixel_count_ > max_picture_pixels) {
            throw Error(
                ErrorCode::limit_exceeded, {file_},
                fmt::format("its frames draw more than {} pixels, which is the limit", max_picture_pixels));
        }
        pictures_.push_back(std::move(pixels));
        return by_digest_[digest] = pictures_.size() - 1;
    }

    /// Gives a region of one of `pages` for each number.
    std::vector<Image> finish(std::vector<Image>& pages) {
        constexpr int side = 2048;
        std::vector<Image> regions;
        while (regions.size() < pictures_.size()) {
            const std::span waiting = std::span(pictures_).subspan(regions.size());
            ShelfPacker shelves(side);
            std::vector<PixelRect> areas;
            PixelRect used;
            for (const Bitmap& picture : waiting) {
                const std::optional<PixelRect> area = shelves.add(picture.size());
                if (!area) {
                    break;
                }
                used = used.united(areas.emplace_back(*area));
            }
            if (areas.empty()) {
                regions.push_back(pages.emplace_back(std::move(waiting.front())));
                continue;
            }
            const Image& page = pages.emplace_back(lay_out(waiting, areas, {used.right(), used.bottom()}));
            std::ranges::transform(areas, std::back_inserter(regions),
                                   [&](const PixelRect& area) { return page.region(area); });
        }
        return regions;
    }

private:
    static Bitmap lay_out(std::span<Bitmap> pictures, std::span<const PixelRect> areas, Size size) {
        Bitmap page(size);
        for (std::size_t index = 0; index < areas.size(); ++index) {
            const Bitmap picture = std::move(pictures[index]);
            for (int y = 0; y < areas[index].height; ++y) {
                std::ranges::copy(picture.row(y), page.row(areas[index].y + y).begin() + areas[index].x);
            }
        }
        return page;
    }

    const std::string& file_;
    std::vector<Bitmap> pictures_;
    std::unordered_map<std::size_t, std::size_t> by_digest_;
    std::int64_t pixel_count_ = 0;
};

void choose_layer(PictureFile& picture, const SheetFile& sheet, std::string_view layer) {
    std::vector<std::string> names;
    std::ranges::transform(sheet.notes.layers, std::back_inserter(names), &LayerNote::path);
    const auto found = std::ranges::find(names, layer);
    if (found == names.end()) {
        throw Error(ErrorCode::not_found, {sheet.file},
                    fmt::format("has no layer \"{}\"{}", layer, suggest(layer, names)));
    }
    picture.show_only(static_cast<std::size_t>(found - names.begin()));
}

}  // namespace

SheetFile read_picture_sheet(std::string_view bytes, const std::string& file, std::string_view layer) {
    const std::unique_ptr<PictureFile> picture = open_picture(bytes, file);
    const Size size = picture->size();
    if (picture->frame_count() > max_animation_frames ||
        std::int64_t{size.width} * size.height * picture->frame_count() > max_animation_pixels) {
        throw Error(ErrorCode::limit_exceeded, {file},
                    fmt::format("has {} frames of {}x{}, and the limit is {} frames and {} pixels in all",
                                picture->frame_count(), size.width, size.height, max_animation_frames,
                                max_animation_pixels));
    }
    SheetFile sheet{
        .file = file, .files = {file}, .notes = picture->notes() ? *picture->notes() : SheetNotes{}};
    if (!layer.empty()) {
        choose_layer(*picture, sheet, layer);
    }
    PagePacker packer(file);
    std::vector<std::size_t> numbers;
    for (int index = 0; index < picture->frame_count(); ++index) {
        const PictureFile::Frame frame = picture->read_next_frame();
        const PixelRect drawn = drawn_part_of(frame.picture);
        // An empty frame keeps a pixel, so that it too has a page by which a reload is noticed.
        const PixelRect place = drawn.empty() ? PixelRect{0, 0, 1, 1} : drawn;
        numbers.push_back(packer.add(bitmap_of(frame.picture, place)));
        sheet.frames.push_back({size, {.place = place}, frame.duration, index});
    }
    const std::vector<Image> regions = packer.finish(sheet.pages);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        sheet.frames[index].packing.pixels = regions[numbers[index]];
    }
    return sheet;
}

}  // namespace tethys::detail
