#include "gl/texture_store.hpp"

#include <algorithm>
#include <functional>
#include <ranges>

#include <tethys/core/error.hpp>

namespace tethys::detail::gl {

TextureStore::TextureStore(const Api& gl, SheetPool& sheets, GlStatistics& statistics)
    : gl_(gl),
      sheets_(sheets),
      statistics_(statistics),
      page_side_(std::min(2048, gl.max_side)),
      transparent_(make_texture(gl, {1, 1})) {
    upload(Bitmap({1, 1}), {0, 0, 1, 1}, {transparent_.name()});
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
        upload(texture->pixels(), texture->bounds(), {entry.own.name()});
    }
    return entry.own.name();
}

void TextureStore::set_sheet(const Texture& drawing, std::unique_ptr<Sheet> sheet) {
    entry_for(drawing).sheet = std::move(sheet);
}

Placement TextureStore::pin(const Texture& texture) {
    const Placement placement = place(texture);
    entry_for(texture).pinned = true;
    return placement;
}

void TextureStore::follow_edits(std::span<const TextureUse> textures) {
    if (std::ranges::all_of(textures, [](const TextureUse& use) { return use.texture->edits().empty(); })) {
        return;
    }
    ++turn_;
    for (const TextureUse& use : textures) {
        if (const auto entry = entries_.find(use.texture->version()); entry != entries_.end()) {
            entry->second.wanted_in = turn_;
        }
    }
    for (const TextureUse& use : textures) {
        if (!entries_.contains(use.texture->version())) {
            take_over_place(*use.texture);
        }
    }
}

void TextureStore::take_over_place(const Texture& texture) {
    const auto edits = texture.edits() | std::views::reverse;
    const auto first = std::ranges::find_if(edits, [this](const Texture::Edit& edit) {
        const auto entry = entries_.find(edit.version_before);
        return entry != entries_.end() && !entry->second.pinned && entry->second.wanted_in != turn_;
    });
    if (first == edits.end()) {
        return;
    }
    auto moved = entries_.extract(first->version_before);
    recent_[first->version_before % recent_.size()] = {};
    moved.key() = texture.version();
    Entry& entry = entries_.insert(std::move(moved)).position->second;
    entry.source = texture.weak_from_this();
    entry.wanted_in = turn_;
    for (const Texture::Edit& edit : texture.edits_since(first->version_before)) {
        if (entry.page) {
            upload(texture.pixels(), edit.area, {entry.page->texture.name(), entry.area.x, entry.area.y});
        }
        if (entry.own.name() != 0) {
            upload(texture.pixels(), edit.area, {entry.own.name()});
        }
    }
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
        entry->second.wanted_in = texture.edits().empty() ? 0 : turn_;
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
    upload(texture.pixels(), texture.bounds(), {entry.page->texture.name(), entry.area.x, entry.area.y});
}

void TextureStore::upload(const Bitmap& pixels, const PixelRect& area, const Placement& place) {
    constexpr int rows_at_once = 128;
    gl_.BindTexture(GL_TEXTURE_2D, place.texture);
    staging_.resize(std::max<std::size_t>(staging_.size(), area.width * rows_at_once));
    for (int top = 0; top < area.height; top += rows_at_once) {
        const int rows = std::min(rows_at_once, area.height - top);
        for (int row = 0; row < rows; ++row) {
            std::ranges::transform(pixels.row(area.y + top + row).subspan(area.x, area.width),
                                   &staging_[row * area.width],
                                   [](Pixel pixel) { return swap_red_and_blue(pixel); });
        }
        gl_.TexSubImage2D(GL_TEXTURE_2D, 0, place.x + area.x, place.y + area.y + top, area.width, rows,
                          GL_RGBA, GL_UNSIGNED_BYTE, staging_.data());
    }
    ++statistics_.images_uploaded;
    statistics_.texels_uploaded += std::int64_t{area.width} * area.height;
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
        // One that has just gone may have an edit in the next frame, which takes its place.
        if (!entry.source.expired() || std::exchange(entry.wanted_in, 0) != 0) {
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
