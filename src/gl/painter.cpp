#include "gl/painter.hpp"

#include <bit>
#include <cmath>

namespace tethys::detail::gl {
namespace {

using Place = decltype(Quad::place);

std::array<std::uint32_t, 2> packed(const PixelRect& rect) {
    return {halves(rect.x, rect.y), halves(rect.width, rect.height)};
}

constexpr std::uint32_t bit_if(bool condition, unsigned bit) { return (condition ? 1U : 0U) << bit; }

Place place_of(const PixelRect& target) {
    return std::bit_cast<Place>(std::array{target.x, target.y, target.width, target.height, 0, 0});
}

std::uint32_t byte_at(int value, unsigned byte) {
    return (static_cast<std::uint32_t>(value) & 255U) << (8 * byte);
}

/// The whole coordinate of the world that is nearest to the frame's corner. Counting from there keeps
/// single precision enough, however far the camera has gone.
double pivot_of(const Axis& axis) { return std::round(-axis.offset / axis.scale); }

/// Each channel times `level` over 255, two at once.
Pixel scaled(Pixel color, std::uint32_t level) {
    const auto scale_pair = [level](Pixel pair) {
        const Pixel product = (pair & 0x00FF00FFU) * level + 0x00800080U;
        return (product + (product >> 8U & 0x00FF00FFU)) >> 8U & 0x00FF00FFU;
    };
    return scale_pair(color) | scale_pair(color >> 8U) << 8U;
}

Vec2 narrowed(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

void Device::Painter::paint() {
    batch_.use(device_.plain_, recording_.size);
    const std::span<const Command> commands = recording_.commands;
    std::size_t next = 0;
    for (const Shading& shading : recording_.shadings) {
        if (shading.command > next) {
            end_shading();
            paint(commands.subspan(next, shading.command - next));
        }
        paint_shaded(commands[shading.command], shading);
        next = shading.command + 1;
    }
    end_shading();
    paint(commands.subspan(next));
    batch_.free_slots();
}

void Device::Painter::paint(std::span<const Command> commands) {
    for (const Command& command : commands) {
        if (command.blend != batch_.blend_mode()) {
            batch_.set_blend_mode(command.blend);
        }
        if (command.kind == Command::Kind::stamp_run) {
            add(command.bounds, recording_.stamps_of(command));
        } else {
            recording_.visit(command, [&](const auto& details) { add(command.bounds, details); });
        }
    }
}

void Device::Painter::paint_shaded(const Command& command, const Shading& shading) {
    if (!shading_ || shading_->code != shading.code || shading_->first_number != shading.first_number ||
        shading_->first_sampler != shading.first_sampler) {
        begin_shading(shading);
    }
    paint({&command, 1});
}

void Device::Painter::begin_shading(const Shading& shading) {
    const Program& program = *device_.effects_.at(shading.code->version).program;
    batch_.free_slots();
    batch_.use(program, recording_.size);
    program.set_numbers(*shading.code, std::span(recording_.uniform_numbers).subspan(shading.first_number));
    for (int index = 0; index < shading.code->image_count; ++index) {
        const auto [texture, sampling] = recording_.uniform_samplers[shading.first_sampler + index];
        bind_texture(device_.gl_, units::first_user_image + index, device_.textures_.alone(texture));
        device_.gl_.BindSampler(units::first_user_image + index,
                                device_.samplers_[static_cast<int>(sampling)].name());
    }
    shading_ = &shading;
}

void Device::Painter::end_shading() {
    if (std::exchange(shading_, nullptr) != nullptr) {
        batch_.use(device_.plain_, recording_.size);
    }
}

inline std::pair<std::uint32_t, PixelRect> Device::Painter::locate(const Texture& texture,
                                                                   const PixelRect& source) {
    const Placement place = device_.textures_.place(texture);
    // An effect reads only the first slot, which keeps each call of `source` in it short.
    if (shading_ != nullptr && std::exchange(shaded_texture_, place.texture) != place.texture) {
        batch_.free_slots();
    }
    return {batch_.slot_for(place.texture) << Quad::slot_bit,
            {place.x + source.x, place.y + source.y, source.width, source.height}};
}

inline void Device::Painter::add(const PixelRect& bounds, const Fill& fill) {
    batch_.add() = {packed(bounds), {}, fill.color, Quad::fill, {}};
}

inline void Device::Painter::add(const PixelRect& bounds, const Blit& blit) {
    const auto [slot, source] = locate(*blit.texture, blit.source);
    batch_.add() = {packed(bounds), packed(source), blit.tint, Quad::blit | Stamp::bits_of(blit.flip) | slot,
                    place_of(blit.target)};
}

void Device::Painter::add(const PixelRect& clip, std::span<const Stamp> stamps) {
    constexpr std::size_t worth_a_draw_call = 256;
    while (stamps.size() >= worth_a_draw_call && recording_.textures.size() <= StampPlaces().size()) {
        stamps = stamps.subspan(draw_while_slots_last(clip, stamps));
    }
    for (const Stamp& stamp : stamps) {
        if (const PixelRect bounds = stamp.target().intersection(clip); !bounds.empty()) {
            add(bounds, recording_.blit_of(stamp));
        }
    }
}

std::size_t Device::Painter::draw_while_slots_last(const PixelRect& clip, std::span<const Stamp> stamps) {
    constexpr std::uint32_t unknown = ~0U;
    StampPlaces places;
    places.fill(unknown);
    batch_.free_slots();
    auto next = stamps.begin();
    for (std::size_t left = recording_.textures.size(); left > 0; --left) {
        next = std::find_if(next, stamps.end(),
                            [&](const Stamp& stamp) { return places[stamp.texture_index()] == unknown; });
        if (next == stamps.end()) {
            break;
        }
        const Placement place = device_.textures_.place(*recording_.textures[next->texture_index()].texture);
        if (!batch_.has_slot_for(place.texture)) {
            stamps = {stamps.begin(), next};
            break;
        }
        places[next->texture_index()] = halves(place.x, place.y) | batch_.slot_for(place.texture)
                                                                       << stamp_slot_bit;
    }
    batch_.draw_stamps(stamps, clip, places);
    return stamps.size();
}

inline void Device::Painter::add(const PixelRect& bounds, const Warp& warp) {
    const auto [slot, source] = locate(*warp.texture, warp.source);
    const std::uint32_t smooth = bit_if(warp.sampling == Sampling::bilinear, Quad::smooth_bit);
    batch_.add() = {packed(bounds), packed(source), warp.tint, Quad::warp | smooth | slot,
                    std::bit_cast<Place>(warp.transform)};
}

std::pair<std::uint32_t, std::uint32_t> Device::Painter::locate(const Brush& brush) {
    if (!brush.ramp) {
        return {};
    }
    const Placement place = device_.textures_.place(*brush.ramp);
    const std::uint32_t plane =
        batch_.plane_for({brush.scale, brush.origin, std::bit_cast<int>(brush.skew)}, {&place.texture, 1});
    return {1U << (brush.radial ? Quad::radial_bit : Quad::linear_bit) | plane << Quad::slot_bit,
            halves(place.x, place.y)};
}

void Device::Painter::add(const PixelRect& bounds, const Box& box) {
    const auto [how, ramp] = locate(box.brush);
    batch_.add() = {
        packed(bounds),
        {ramp, std::bit_cast<std::uint32_t>(box.axis.y)},
        box.brush.color,
        Quad::box | how,
        std::bit_cast<Place>(std::array{box.center, box.half_size, Vec2{box.radius, box.thickness}})};
}

void Device::Painter::add(const PixelRect& bounds, const FilledPath& path) {
    const auto [how, ramp] = locate(path.brush);
    for (const Span& span : device_.scanner_.scan(recording_.edges_of(path), path.rule, bounds)) {
        batch_.add() = {
            packed(span.pixels), {ramp, 0}, scaled(path.brush.color, span.coverage), Quad::fill | how, {}};
    }
}

void Device::Painter::add(const PixelRect& bounds, const Triangles& mesh) {
    const auto [slot, source] =
        mesh.texture ? locate(*mesh.texture, mesh.source) : std::pair(0U, PixelRect{});
    batch_.flush();
    if (!device_.meshes_) {
        device_.meshes_ = std::make_unique<MeshPainter>(device_.gl_);
    }
    device_.meshes_->draw(recording_, mesh, bounds, static_cast<int>(slot >> Quad::slot_bit), source);
    ++device_.statistics_.draw_calls;
    batch_.bind_buffers();
    batch_.use(device_.plain_, recording_.size);
}

void Device::Painter::add(const PixelRect& bounds, const Tiles& tiles) {
    TileCache& cache = device_.tiles_;
    if (!cache.has_room(*tiles.palette)) {
        batch_.free_slots();
        cache.make_room(*tiles.palette);
    }
    const TileCache::Palette& palette = cache.palette(*tiles.palette);
    if (!palette.usable) {
        add_one_by_one(bounds, tiles);
        return;
    }

    const TileLattice& lattice = tiles.lattice;
    const double pivot_x = pivot_of(tiles.x);
    const double pivot_y = pivot_of(tiles.y);
    const std::uint32_t plane =
        batch_.plane_for({narrowed(tiles.x.scale, tiles.y.scale),
                          narrowed(tiles.x.map(pivot_x), tiles.y.map(pivot_y)), palette.first_texel},
                         std::span(palette.textures).first(palette.texture_count));
    const std::array cells{halves(cache.block(*tiles.block), lattice.first),
                           byte_at(lattice.column_stride, 0) | byte_at(lattice.row_stride, 1) |
                               byte_at(lattice.columns, 2) | byte_at(lattice.rows, 3)};
    const Transform anchors{lattice.column_step, lattice.row_step,
                            narrowed(lattice.origin_x - pivot_x, lattice.origin_y - pivot_y)};
    batch_.add_run(lattice.columns * lattice.rows) = {
        packed(bounds), cells, tiles.tint,
        Quad::tiles | bit_if(tiles.ramped(), Quad::smooth_bit) | plane << Quad::slot_bit,
        std::bit_cast<Place>(anchors)};
}

void Device::Painter::add_one_by_one(const PixelRect& bounds, const Tiles& tiles) {
    for (int row = 0; row < tiles.lattice.rows; ++row) {
        for (int column = 0; column < tiles.lattice.columns; ++column) {
            const TileCode code = tiles.code(column, row);
            const TilePalette::Entry& tile = (*tiles.palette)[code];
            if (!tile.region.texture) {
                continue;
            }
            const PixelRect place = tiles.place(column, row, tile.extent(code));
            const PixelRect part = place.intersection(bounds);
            if (part.empty()) {
                continue;
            }
            if (code.sixth_turns() != 0 || tiles.needs_ramps(place)) {
                add(part, tiles.warp(column, row));
            } else {
                add(part, Blit{tile.region.texture, tile.region.area, place, tiles.tint, code.flip(),
                               Opacity::mixed});
            }
        }
    }
}

void Device::Painter::add(const PixelRect& bounds, const GroupEdge& edge) {
    std::vector<std::unique_ptr<Sheet>>& open = device_.group_sheets_;
    const auto* const enlarged = edge.filter.as<Enlarged>();
    const PixelRect source = enlarged ? enlarged->source_of(bounds) : bounds;
    batch_.free_slots();
    if (edge.begins) {
        open.push_back(device_.sheets_.take(recording_.size));
        open.back()->bind();
        open.back()->clear(source, 0);
        return;
    }
    std::unique_ptr<Sheet> finished = std::move(open.back());
    open.pop_back();
    finished->resolve(source);
    const Sheet& below = open.empty() ? sheet_ : *open.back();
    if (edge.filter.as<Relief>()) {
        below.bind();
        std::swap(finished, device_.normals_);
    } else {
        const GLuint texture = filter(bounds, edge.filter, *finished);
        below.bind();
        if (const auto* const mask = edge.filter.as<Masked>()) {
            device_.gl_.BlendFunc(mask->inverted ? GL_ONE_MINUS_DST_ALPHA : GL_DST_ALPHA, GL_ZERO);
        } else if (enlarged) {
            device_.gl_.BlendFunc(GL_ONE, GL_ZERO);
        }
        const std::uint32_t slot = batch_.slot_for(texture) << Quad::slot_bit;
        batch_.add() = {packed(bounds), packed(source), edge.tint, Quad::blit | slot,
                        place_of(enlarged ? enlarged->target_of(source) : bounds)};
        batch_.free_slots();
        batch_.set_blend_mode(batch_.blend_mode());
    }
    if (finished) {
        device_.sheets_.give_back(std::move(finished));
    }
}

GLuint Device::Painter::filter(const PixelRect& bounds, const SheetFilter& filter, const Sheet& sheet) {
    if (!FilterPainter::needs_passes(filter)) {
        return sheet.texture();
    }
    if (!device_.filters_) {
        device_.filters_ = std::make_unique<FilterPainter>(device_.gl_, device_.statistics_);
    }
    const GLuint texture = device_.filters_->apply(recording_, filter, bounds, sheet.texture(),
                                                   device_.normals_ ? device_.normals_->texture() : 0);
    batch_.bind_buffers();
    batch_.use(device_.plain_, recording_.size);
    batch_.set_blend_mode(batch_.blend_mode());
    return texture;
}

}  // namespace tethys::detail::gl
