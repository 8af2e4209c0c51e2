#include "gl/texture_store.hpp"

#include <algorithm>
#include <functional>

#include <tethys/core/error.hpp>

namespace tethys::detail::gl {

TextureStore::TextureStore(const Api& gl, SheetPool& sheets, GlStatistics& statistics)
    : gl_(gl),
      sheets_(sheets),
      statistics_(statistics),
      page_side_(std::min(2048, gl.max_side)),
      transparent_(make_texture(gl, {1, 1})) {
    upload(Bitmap({1, 1}), transparent_.name(), {0, 0, 1, 1});
}

GLuint TextureStore::alone(const Texture* texture) {
    if (!texture) {
        return transparent_.name();
    }
    Entry& entry = entry_for(*texture);
    if (entry.sheet) {
        return entry.sheet->texture();
    }
    if (entry.own.name() == 0) {
        if (const std::string problem = gl_.size_problem(texture->size()); !problem.empty()) {
            throw Error(ErrorCode::limit_exceeded,
                        {texture->name().empty() ? "an image made in code" : texture->name()},
                        "is " + problem);
        }
        entry.own = make_texture(gl_, texture->size());
        upload(texture->pixels(), entry.own.name(), texture->bounds());
    }
    return entry.own.name();
}

void TextureStore::set_sheet(const Texture& drawing, std::unique_ptr<Sheet> sheet) {
    entry_for(drawing).sheet = std::move(sheet);
}

Placement TextureStore::look_up(const Texture& texture) {
    if (texture.drawing() != nullptr ||
        2 * std::max(texture.size().width, texture.size().height) > page_side_) {
        return {alone(&texture)};
    }
    Entry& entry = entry_for(texture);
    if (!entry.page) {
        add_to_atlas(entry, texture);
    }
    return {entry.page->texture.name(), entry.area.x, entry.area.y};
}

TextureStore::Entry& TextureStore::entry_for(const Texture& texture) {
    const auto [entry, added] = entries_.try_emplace(texture.version());
    if (added) {
        entry->second.source = texture.weak_from_this();
        // A new picture has often replaced an old one.
        frames_until_sweep_ = 0;
    }
    return entry->second;
}

void TextureStore::add_to_atlas(Entry& entry, const Texture& texture) {
    for (auto page = pages_.begin(); !entry.page; ++page) {
        if (page == pages_.end()) {
            page = pages_.insert(page,
                                 Page{make_texture(gl_, {page_side_, page_side_}), ShelfPacker(page_side_)});
        }
        if (const std::optional<PixelRect> area = page->packer.add(texture.size())) {
            entry.page = &*page;
            entry.area = *area;
            page->placed_texels += area->width * area->height;
            page->living_texels += area->width * area->height;
        } else {
            page->crowded = true;
        }
    }
    upload(texture.pixels(), entry.page->texture.name(), entry.area);
}

void TextureStore::upload(const Bitmap& pixels, GLuint texture, const PixelRect& area) {
    constexpr int rows_at_once = 128;
    gl_.BindTexture(GL_TEXTURE_2D, texture);
    staging_.resize(std::max<std::size_t>(staging_.size(), area.width * rows_at_once));
    for (int top = 0; top < area.height; top += rows_at_once) {
        const int rows = std::min(rows_at_once, area.height - top);
        for (int row = 0; row < rows; ++row) {
            std::ranges::transform(pixels.row(top + row), &staging_[row * area.width],
                                   [](Pixel pixel) { return swap_red_and_blue(pixel); });
        }
        gl_.TexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y + top, area.width, rows, GL_RGBA, GL_UNSIGNED_BYTE,
                          staging_.data());
    }
    ++statistics_.images_uploaded;
}

bool TextureStore::next_frame() {
    if (--frames_until_sweep_ >= 0) {
        return false;
    }
    frames_until_sweep_ = 60;
    drop_dead_entries();
    if (std::ranges::none_of(pages_, &Page::wasteful)) {
        return false;
    }
    for (auto& [version, entry] : entries_) {
        entry.page = entry.page != nullptr && entry.page->wasteful() ? nullptr : entry.page;
    }
    pages_.remove_if(std::mem_fn(&Page::wasteful));
    recent_ = {};
    return true;
}

void TextureStore::drop_dead_entries() {
    for (auto next = entries_.begin(); next != entries_.end();) {
        Entry& entry = next->second;
        if (!entry.source.expired()) {
            ++next;
            continue;
        }
        if (entry.page) {
            entry.page->living_texels -= entry.area.width * entry.area.height;
        }
        if (entry.sheet) {
            sheets_.give_back(std::move(entry.sheet));
        }
        next = entries_.erase(next);
    }
}

}  // namespace tethys::detail::gl
