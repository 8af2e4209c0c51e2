#include "draw/recording.hpp"

#include <algorithm>

#include "core/sorting.hpp"

namespace tethys::detail {

void Recording::reset(Size new_size, Pixel new_background) {
    size = new_size;
    background = new_background;
    first_shader_ = nullptr;
    kept_ = {};
    const auto clear = [](auto&... arrays) { (arrays.clear(), ...); };
    clear(commands, fills, blits, warps, tiles, boxes, filled_paths, edges, meshes, corners, indices,
          group_edges, swaps, stamps, stamp_runs, shadings, uniform_numbers, uniform_samplers, textures,
          blocks, palettes, shader_codes, shaders, open_groups_);
}

void Recording::stop_watching() {
    std::vector<const Texture*> drawn;
    for_each_single([&](const Command& command) {
        visit(command, [&](const auto& details) {
            if constexpr (requires { details.texture; }) {
                if (details.texture != nullptr && details.texture->drawing() != nullptr) {
                    drawn.push_back(details.texture);
                }
            }
        });
    });
    std::ranges::transform(uniform_samplers, std::back_inserter(drawn), &Shading::Sampler::texture);
    for (const auto& palette : palettes) {
        std::ranges::transform(palette->textures(), std::back_inserter(drawn),
                               [](const TextureUse& use) { return use.texture.get(); });
    }
    sort_compactly(drawn);

    shaders.clear();
    for (TextureUse& use : textures) {
        use.handle = {};
        if (use.texture->drawing() != nullptr && !std::ranges::binary_search(drawn, use.texture.get())) {
            use.texture = std::make_shared<Texture>(Bitmap());
        }
    }
}

void Recording::shade(const Shader& shader) {
    shadings.emplace_back(take_shading(shader)).command = commands.size() - 1;
}

Shading Recording::take_shading(const Shader& shader) {
    const std::shared_ptr<ShaderState>& state = ShaderAccess::state(shader);
    const auto sampler_for = [](const ShaderState::BoundImage& bound) {
        const TextureRegion region = ImageAccess::region(bound.image);
        return Shading::Sampler{region.area.empty() ? nullptr : region.texture, bound.sampling};
    };
    if (!shaders.empty() && shaders.back().state == state && !shaders.back().outdated() &&
        std::ranges::equal(std::span(uniform_samplers).subspan(last_shading_.first_sampler), state->images(),
                           {}, {}, sampler_for)) {
        return last_shading_;
    }
    state->follow_code();
    shaders.push_back({state, state->revision()});
    shader_codes.push_back(state->code());
    first_shader_ = first_shader_ ? first_shader_ : state->code().get();
    last_shading_ = {0, state->code().get(), uniform_numbers.size(), uniform_samplers.size()};
    uniform_numbers.insert(uniform_numbers.end(), state->numbers().begin(), state->numbers().end());
    for (const ShaderState::BoundImage& bound : state->images()) {
        uniform_samplers.push_back(sampler_for(bound));
        if (bound.image) {
            keep(ImageAccess::texture(bound.image));
        }
    }
    return last_shading_;
}

void Recording::begin_group(const PixelRect& clip, Pixel tint, BlendMode blend, const Shader& shader,
                            const SheetFilter& filter) {
    const bool hides = filter.as<Enlarged>() != nullptr && open_groups_.empty();
    open_groups_.push_back({commands.size(),
                            stamp_runs.size(),
                            stamps.size(),
                            {false, tint, filter, clip},
                            blend,
                            shader ? std::optional(take_shading(shader)) : std::nullopt});
    add(clip, BlendMode::normal, GroupEdge{true, no_tint, filter, clip});
    if (hides && !clip.empty()) {
        commands.back().opaque = true;
    }
}

PixelRect Recording::bounds_of(const OpenGroup& group) const {
    // A shader may paint where nothing was drawn.
    if (group.shading || group.end.filter.as<Enlarged>() != nullptr) {
        return group.end.clip;
    }
    // A masked sheet takes the place of all of its mask, which the group around it begins with.
    const OpenGroup& holder = group.end.filter.as<Masked>() ? open_groups_.back() : group;
    const std::uint32_t own_edge = commands[group.first_command].index;
    PixelRect bounds;
    for_each_single(
        [&](const Command& inner) {
            if (inner.kind != Command::Kind::group_edge || inner.index != own_edge) {
                bounds = bounds.united(inner.bounds);
            }
        },
        holder.first_command + 1);
    return bounds.empty() ? bounds : group.end.filter.target_of(bounds).intersection(group.end.clip);
}

void Recording::end_group() {
    const OpenGroup group = open_groups_.back();
    open_groups_.pop_back();
    if (group.end.clip.empty()) {
        return;
    }
    const PixelRect bounds = bounds_of(group);
    if (bounds.empty()) {
        commands.resize(group.first_command);
        stamp_runs.resize(group.first_run);
        stamps.cut_to(group.first_stamp);
        return;
    }
    commands[group.first_command].bounds = bounds;
    add(bounds, group.blend, group.end);
    if (group.shading) {
        shadings.emplace_back(*group.shading).command = commands.size() - 1;
    }
}

void Recording::continue_run(const PixelRect& clip, BlendMode blend) {
    if (commands.empty() || commands.back().kind != Command::Kind::stamp_run ||
        commands.back().bounds != clip || commands.back().blend != blend) {
        commands.push_back({clip, static_cast<std::uint32_t>(stamp_runs.size()), Command::Kind::stamp_run,
                            blend, blend == BlendMode::normal && open_groups_.empty(), false});
        stamp_runs.push_back(static_cast<std::uint32_t>(stamps.size()));
    }
}

std::uint32_t Recording::keep(const Resource<Texture>& handle) {
    if (const std::uint32_t* const index = find_kept(*handle)) {
        return *index;
    }
    // Two that take turns at one place in the cache must not fill the list.
    Kept& kept = kept_[handle->version() % kept_.size()];
    const auto searched =
        std::span(textures).first(kept.version == 0 ? 0 : std::min(textures.size(), kept_.size()));
    const auto found =
        std::ranges::find(searched, &*handle, [](const TextureUse& use) { return use.texture.get(); });
    const auto index =
        static_cast<std::uint32_t>(found == searched.end() ? textures.size() : found - searched.begin());
    if (index == textures.size()) {
        textures.emplace_back(handle);
    }
    // An SVG stays unknown to `find_kept`, so that no stamp stretches its pixels.
    kept = {handle->shapes() ? ~handle->version() : handle->version(), index};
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
