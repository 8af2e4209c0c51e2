#include "draw/texture.hpp"

#include <atomic>

#include <fmt/core.h>

#include "draw/packed_frames.hpp"
#include "draw/recording.hpp"

namespace tethys::detail {

namespace {

void copy_area(const Bitmap& from, const PixelRect& source, Bitmap& to, const PixelRect& target) {
    for (int y = 0; y < source.height; ++y) {
        std::ranges::copy(from.row(source.y + y).subspan(source.x, source.width),
                          &to.row(target.y + y)[target.x]);
    }
}

/// With `if_not_opaque`, it gives that as soon as it knows that the area is not.
Opacity opacity_in(const Bitmap& pixels, const PixelRect& area, std::optional<Opacity> if_not_opaque = {}) {
    Pixel common = ~Pixel{0};
    for (int y = area.y; y < area.bottom(); ++y) {
        Pixel translucent = 0;
        for (const Pixel pixel : pixels.row(y).subspan(area.x, area.width)) {
            common &= pixel;
            translucent |= pixel >> 24U == 255U ? 0 : pixel;
        }
        if (translucent != 0) {
            return Opacity::mixed;
        }
        if (if_not_opaque && common >> 24U != 255U) {
            return *if_not_opaque;
        }
    }
    return common >> 24U == 255U ? Opacity::opaque : Opacity::cutout;
}

}  // namespace

std::uint64_t new_version() {
    // Shared by all engines because images are; it tells contents apart and affects nothing else.
    static std::atomic<std::uint64_t> last = 0;
    return last.fetch_add(1, std::memory_order_relaxed) + 1;
}

Texture::Texture(Bitmap pixels, std::string name, Source source, std::shared_ptr<const VectorPicture> shapes)
    : size_(pixels.size()),
      pixels_(std::move(pixels)),
      shapes_(std::move(shapes)),
      name_(std::move(name)),
      source_(std::move(source)) {
    opacity_ = opacity_in(pixels_, bounds());
}

Texture::Texture(Size size, Packing packing, Source source)
    : size_(size),
      packing_(std::make_unique<Packing>(std::move(packing))),
      depth_(1),
      source_(std::move(source)) {
    if (const Image& pixels = packing_->pixels) {
        lazy_->pixels_as_loaded = ImageAccess::part(ImageAccess::of(ImageAccess::texture(pixels).snapshot()),
                                                    ImageAccess::region(pixels).area);
    }
    opacity_ = std::min(ImageAccess::region(packing_->pixels).opacity,
                        packing_->place == bounds() ? Opacity::opaque : Opacity::cutout);
}

const DisplayList& Texture::unpacked() const {
    std::call_once(lazy_->unpacked, [this] {
        Canvas canvas(size_);
        canvas.draw_image(std::exchange(lazy_->pixels_as_loaded, {}),
                          {.position = packing_->place.position(), .flip = flip_of(*packing_)});
        drawing_ = canvas.finish();
        drawing_.recording_->stop_watching();
    });
    return drawing_;
}

Texture::Texture(DisplayList drawing) : size_(drawing.size()), drawing_(std::move(drawing)), depth_(1) {
    if (drawing_.recording_) {
        drawing_.recording_->stop_watching();
    }
    const Recording& recording = drawing_.recording();
    for (const TextureUse& use : recording.textures) {
        depth_ = std::max(depth_, use.texture->depth_ + 1);
    }
    if (depth_ > Image::max_depth) {
        throw Error(
            ErrorCode::limit_exceeded,
            fmt::format(
                "images are drawn from each other more than {} deep, which is the limit; to paint on one "
                "again and again, make it from the pixels of a CpuRenderer or a GlRenderer",
                Image::max_depth));
    }
    if (recording.background >> 24U == 255U &&
        std::ranges::count(recording.commands, BlendMode::erase, &Command::blend) == 0) {
        opacity_ = Opacity::opaque;
    }
}

Texture::Texture(const std::shared_ptr<const Texture>& current, const Bitmap& part, const PixelRect& area)
    : size_(current->size_),
      opacity_(std::min(current->opacity_, opacity_in(part, part.bounds()))),
      name_(current->name_),
      source_(current->source_once_edited()) {
    // As many frames as can be on their way to a window, and more edits than those are likely to have.
    constexpr std::size_t most_earlier = 5;
    constexpr std::size_t most_edits = 1024;
    const std::span<const Edit> kept = current->edits();
    const auto latest = kept.last(kept.size() < most_edits ? kept.size() : most_edits / 2);
    edits_.reserve(latest.size() + 1);
    edits_.assign(latest.begin(), latest.end());
    edits_.push_back({current->version_, area});

    // Only the caller and the image hold it.
    const bool is_idle = current.use_count() == 2;
    pixels_ = is_idle ? std::move(current->pixels_) : current->copy_pixels();
    earlier_ = std::exchange(current->earlier_, {});
    if (!is_idle) {
        earlier_.erase(earlier_.begin(), earlier_.begin() + (earlier_.size() == most_earlier ? 1 : 0));
        earlier_.push_back(current);
    }
    copy_area(part, part.bounds(), pixels_, area);
}

Texture::Source Texture::source_once_edited() const {
    if (packing_) {
        return {};
    }
    const bool is_as_in_its_file = !source_.path.empty() && !source_.unedited;
    return {source_.path, source_.key, is_as_in_its_file ? shared_from_this() : source_.unedited};
}

Bitmap Texture::copy_pixels() const {
    // Display lists are recycled by the thread that owns the game, so no renderer is reading an idle one.
    for (std::size_t index = earlier_.size(); index-- > 0;) {
        const std::span<const Edit> missed = edits_since(earlier_[index]->version_);
        if (earlier_[index].use_count() == 1 && !missed.empty()) {
            Bitmap pixels = std::move(earlier_[index]->pixels_);
            earlier_.erase(earlier_.begin() + static_cast<std::ptrdiff_t>(index));
            for (const Edit& edit : missed) {
                copy_area(pixels_, edit.area, pixels, edit.area);
            }
            return pixels;
        }
    }
    return pixels_;
}

std::span<const Texture::Edit> Texture::edits_since(std::uint64_t version) const {
    return {std::ranges::find(edits_, version, &Edit::version_before), edits_.end()};
}

Opacity Texture::opacity(const PixelRect& area) const {
    if (opacity_ == Opacity::opaque || depth_ > 0) {
        return opacity_;
    }
    // A game may take a new region in each frame, so a large one is not looked through.
    const bool is_worth_a_look = opacity_ != Opacity::cutout && area.width * area.height <= 64 * 64;
    return opacity_in(pixels_, area, is_worth_a_look ? std::nullopt : std::optional(opacity_));
}

const Bitmap& Texture::transposed() const {
    std::call_once(lazy_->swapped, [this] {
        const Size size = pixels_.size();
        Bitmap swapped({size.height, size.width});
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                swapped.row(x)[y] = pixels_.row(y)[x];
            }
        }
        lazy_->transposed = std::move(swapped);
    });
    return lazy_->transposed;
}

}  // namespace tethys::detail
