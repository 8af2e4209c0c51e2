#include "draw/recording.hpp"

#include <algorithm>

namespace tethys::detail {

void Recording::reset(Size new_size, Pixel new_background) {
    size = new_size;
    background = new_background;
    group_depth = 0;
    first_shader_ = nullptr;
    kept_ = {};
    const auto clear = [](auto&... arrays) { (arrays.clear(), ...); };
    clear(commands, fills, blits, warps, tiles, group_edges, stamps, stamp_runs, shadings, uniform_numbers,
          uniform_samplers, textures, blocks, palettes, shader_codes, shaders, open_groups_);
}

void Recording::stop_watching() {
    shaders.clear();
    for (TextureUse& use : textures) {
        use.handle = {};
    }
}

void Recording::shade(const Shader& shader) {
    const std::shared_ptr<ShaderState>& state = ShaderAccess::state(shader);
    const std::size_t command = commands.size() - 1;
    if (!shaders.empty() && shaders.back().state == state && !shaders.back().outdated()) {
        shadings.push_back(shadings.back());
        shadings.back().command = command;
        return;
    }
    state->follow_code();
    shaders.push_back({state, state->revision()});
    shader_codes.push_back(state->code());
    first_shader_ = first_shader_ ? first_shader_ : state->code().get();
    shadings.push_back({command, state->code().get(), uniform_numbers.size(), uniform_samplers.size()});
    uniform_numbers.insert(uniform_numbers.end(), state->numbers().begin(), state->numbers().end());
    for (const auto& [image, sampling] : state->images()) {
        const TextureRegion region = ImageAccess::region(image);
        uniform_samplers.push_back({region.area.empty() ? nullptr : region.texture, sampling});
        if (image) {
            keep(ImageAccess::texture(image));
        }
    }
}

void Recording::begin_group(const PixelRect& clip, Pixel tint, BlendMode blend, const Shader& shader) {
    open_groups_.push_back({commands.size(), stamp_runs.size(), stamps.size(), clip, tint, blend, shader});
    group_depth = std::max(group_depth, open_groups_.size());
    add(clip, BlendMode::normal, GroupEdge{true, no_tint});
}

void Recording::end_group() {
    const OpenGroup group = std::move(open_groups_.back());
    open_groups_.pop_back();
    // A shader may paint where nothing was drawn.
    PixelRect bounds = group.shader ? group.clip : PixelRect{};
    for_each_single([&](const Command& inner) { bounds = bounds.united(inner.bounds); },
                    group.first_command + 1);
    if (bounds.empty() || group.clip.empty()) {
        commands.resize(group.first_command);
        stamp_runs.resize(group.first_run);
        stamps.cut_to(group.first_stamp);
        return;
    }
    commands[group.first_command].bounds = bounds;
    add(bounds, group.blend, GroupEdge{false, group.tint});
    if (group.shader) {
        shade(group.shader);
    }
}

void Recording::continue_run(const PixelRect& clip, BlendMode blend) {
    if (commands.empty() || commands.back().kind != Command::Kind::stamp_run ||
        commands.back().bounds != clip || commands.back().blend != blend) {
        commands.push_back({clip, static_cast<std::uint32_t>(stamp_runs.size()), Command::Kind::stamp_run,
                            blend, blend == BlendMode::normal && open_groups_.empty()});
        stamp_runs.push_back(static_cast<std::uint32_t>(stamps.size()));
    }
}

std::uint32_t Recording::keep(const Resource<Texture>& handle) {
    if (const std::uint32_t* const index = find_kept(*handle)) {
        return *index;
    }
    const auto index = static_cast<std::uint32_t>(textures.size());
    textures.emplace_back(handle);
    kept_[handle->version() % kept_.size()] = {handle->version(), index};
    if (const DisplayList* const drawing = handle->drawing(); drawing != nullptr && !first_shader_) {
        first_shader_ = drawing->recording().first_shader_;
    }
    return index;
}

void Recording::keep(const std::shared_ptr<const TilePalette>& palette) {
    if (std::ranges::find(palettes, palette) == palettes.end()) {
        palettes.push_back(palette);
        textures.insert(textures.end(), palette->textures().begin(), palette->textures().end());
    }
}

}  // namespace tethys::detail
