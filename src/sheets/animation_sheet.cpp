#include <fmt/core.h>

#include <tethys/assets/resource_cache.hpp>

#include "core/save_context.hpp"
#include "core/text.hpp"
#include "core/transfer.hpp"
#include "draw/texture.hpp"
#include "sheets/sheet_state.hpp"

namespace tethys {
namespace {

using detail::SheetState;

/// One that was never loaded has no frames.
const SheetState& contents_of(const AnimationSheet& sheet) {
    static const SheetState none;
    return inside_of(sheet) ? *inside_of(sheet)->state : none;
}

/// What a reload has taken away is still found, so that a running game does not fail on it.
template <class Items>
const auto& find_in_sheet(const std::string& path, const Items& items, std::string_view name,
                          std::string_view kind, const std::vector<std::string>& names) {
    const auto found = items.find(name);
    if (found == items.end()) {
        throw Error(ErrorCode::not_found, {path},
                    fmt::format("there is no {} \"{}\"{}", kind, name,
                                names.empty() ? "; this sheet has none" : detail::suggest(name, names)));
    }
    return found->second;
}

}  // namespace

bool detail::LoadedSheet::follow_reload(ResourceCache& cache, const std::string& file) const {
    const bool is_own = state->files.contains(file);
    if (is_own) {
        state->read(cache, cache.mounts().read(state->path));
    }
    return is_own;
}

std::size_t detail::LoadedSheet::memory_bytes() const {
    std::size_t bytes = state->images.size() * sizeof(Texture);
    for (const Image& page : state->pages) {
        const Texture& texture = *ImageAccess::texture(page);
        bytes += texture.source().path.empty() ? texture.memory_bytes() : 0;
    }
    return bytes;
}

Image detail::find_frame(const AnimationSheet& sheet, const std::string& name) {
    const auto found = contents_of(sheet).images.find(name);
    return found != contents_of(sheet).images.end() ? found->second : Image();
}

AnimationSheet AnimationSheet::load(ResourceCache& cache, std::string_view path, std::string_view layer) {
    const auto state = std::make_shared<SheetState>(SheetState{std::string(path), std::string(layer)});
    // Only the first reading happens here, and so while `cache` is sure to exist. `follow_reload` does the
    // others.
    const auto decode = [state, &cache](std::string_view bytes, const std::string& /*file*/) {
        if (!state->all) {
            state->read(cache, bytes);
        }
        return detail::LoadedSheet{state};
    };
    AnimationSheet sheet;
    sheet.inside_ = cache.load<detail::LoadedSheet>(
        path, layer.empty() ? "sheet" : fmt::format("sheet {}", layer), decode);
    return sheet;
}

const Animation& AnimationSheet::all() const { return contents_of(*this).all; }
const std::vector<std::string>& AnimationSheet::tag_names() const { return contents_of(*this).tag_names; }
const std::vector<std::string>& AnimationSheet::image_names() const { return contents_of(*this).image_names; }
const std::vector<std::string>& AnimationSheet::layer_names() const { return contents_of(*this).layer_names; }
const Properties& AnimationSheet::user_data() const { return contents_of(*this).user_data; }

const Animation& AnimationSheet::tag(std::string_view name) const {
    return find_in_sheet(contents_of(*this).path, contents_of(*this).tags, name, "tag", tag_names());
}

const Slice& AnimationSheet::slice(std::string_view name) const {
    return find_in_sheet(contents_of(*this).path, contents_of(*this).slices, name, "slice or named frame",
                         image_names());
}

Image AnimationSheet::image(std::string_view name) const {
    return detail::find_frame(*this, slice(name).name);
}

void AnimationSheet::transfer(Archive& archive) {
    if (detail::keep_whole(archive, *this)) {
        return;
    }
    const SheetState& own = contents_of(*this);
    std::string path = own.path;
    std::string layer = own.layer;
    archive.field("path", path);
    detail::transfer_unless(archive, "layer", layer, {});
    if (path == own.path && layer == own.layer) {
        return;
    }
    if (detail::SaveContext* const save = detail::walk_of(archive).save; !path.empty()) {
        save->load_file(path, [&](const std::string& now) { *this = save->sheet(now, layer); });
    } else {
        *this = {};
    }
}

}  // namespace tethys
