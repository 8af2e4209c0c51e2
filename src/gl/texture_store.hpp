#pragma once

#include <array>
#include <cstdint>
#include <list>
#include <memory_resource>
#include <span>
#include <unordered_map>

#include <tethys/gl/gl_renderer.hpp>

#include "draw/shelf_packer.hpp"
#include "draw/texture.hpp"
#include "gl/sheet.hpp"

namespace tethys::detail::gl {

/// Where a picture's top left texel is on the GPU.
struct Placement {
    GLuint texture = 0;
    int x = 0;
    int y = 0;
};

/// The GPU's copies of pictures: uploaded on first use, and dropped once the picture is gone. All but
/// large ones share the pages of an atlas.
class TextureStore {
public:
    TextureStore(const Api& gl, SheetPool& sheets, GlStatistics& statistics);

    Placement place(const Texture& texture) {
        Recent& recent = recent_[texture.version() % recent_.size()];
        if (recent.version != texture.version()) {
            recent = {texture.version(), look_up(texture)};
        }
        return recent.placement;
    }

    /// The same for a place that is written down, and so must keep that picture.
    Placement pin(const Texture& texture);

    /// Before those are drawn: each that is an edit of a picture on the GPU takes that one's place.
    void follow_edits(std::span<const TextureUse> textures);

    /// A texture that holds nothing else, for a user's shader. For null, a transparent one.
    GLuint alone(const Texture* texture);

    /// A drawing must be given its sheet before it is asked for.
    bool has_sheet(const Texture& drawing) const { return entries_.contains(drawing.version()); }
    void set_sheet(const Texture& drawing, std::unique_ptr<Sheet> sheet);

    /// Frees what is no longer needed. True if pictures that are still in use have lost their places.
    bool next_frame();

private:
    struct Page {
        Object texture;
        ShelfPacker packer;
        int placed_texels = 0;
        int living_texels = 0;
        /// Something has not fitted.
        bool crowded = false;

        /// Room is not reused, so a page that is mostly dead is dropped, and the rest uploaded again.
        bool wasteful() const { return crowded && 2 * living_texels < placed_texels; }
    };

    struct Entry {
        std::weak_ptr<const Texture> source;
        Page* page = nullptr;
        PixelRect area;
        Object own;
        std::unique_ptr<Sheet> sheet;
        bool pinned = false;
        /// The last call of `follow_edits` that had it.
        std::uint64_t wanted_in = 0;
    };

    struct Recent {
        std::uint64_t version = 0;
        Placement placement;
    };

    Placement look_up(const Texture& texture);
    Entry& entry_for(const Texture& texture);
    void add_to_atlas(Entry& entry, const Texture& texture);
    void take_over_place(const Texture& texture);
    /// `area` of the picture, whose corner is at `place`.
    void upload(const Bitmap& pixels, const PixelRect& area, const Placement& place);
    void drop_dead_entries();

    const Api& gl_;
    SheetPool& sheets_;
    GlStatistics& statistics_;
    int page_side_;
    std::list<Page> pages_;
    std::pmr::unsynchronized_pool_resource memory_;
    std::pmr::unordered_map<std::uint64_t, Entry> entries_{&memory_};
    std::array<Recent, 256> recent_{};
    std::vector<Pixel> staging_;
    Object transparent_;
    int frames_until_sweep_ = 0;
    std::uint64_t turn_ = 0;
};

}  // namespace tethys::detail::gl
