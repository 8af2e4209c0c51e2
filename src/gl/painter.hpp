#pragma once

#include "gl/device.hpp"

namespace tethys::detail::gl {

/// Turns the commands of one display list into quads.
class Device::Painter {
public:
    /// `sheet` must be bound.
    Painter(Device& device, const Recording& recording, const Sheet& sheet)
        : device_(device), batch_(device.batch_), recording_(recording), sheet_(sheet) {}

    void paint();

private:
    void paint(std::span<const Command> commands);
    void paint_shaded(const Command& command, const Shading& shading);
    void begin_shading(const Shading& shading);
    void end_shading();

    void add(const PixelRect& bounds, const Fill& fill);
    void add(const PixelRect& bounds, const Blit& blit);
    void add(const PixelRect& clip, std::span<const Stamp> stamps);
    void add(const PixelRect& bounds, const Warp& warp);
    void add(const PixelRect& bounds, const Tiles& tiles);
    void add(const PixelRect& bounds, const Box& box);
    void add(const PixelRect& bounds, const FilledPath& path);
    void add(const PixelRect& bounds, const Triangles& mesh);
    void add(const PixelRect& bounds, const GroupEdge& edge);
    /// Gives the texture that has the result.
    GLuint filter(const PixelRect& bounds, const SheetFilter& filter, const Sheet& sheet);
    void add_one_by_one(const PixelRect& bounds, const Tiles& tiles);

    /// Gives how many it drew, which is at least one.
    std::size_t draw_while_slots_last(const PixelRect& clip, std::span<const Stamp> stamps);

    /// Binds its ramp, and gives its bits of `Quad::how` with the corner of the ramp.
    std::pair<std::uint32_t, std::uint32_t> locate(const Brush& brush);

    /// Binds the texture, and gives its slot with the source's place in it.
    std::pair<std::uint32_t, PixelRect> locate(const Texture& texture, const PixelRect& source);

    Device& device_;
    QuadBatch& batch_;
    const Recording& recording_;
    const Sheet& sheet_;
    /// Null while the plain program is in use.
    const Shading* shading_ = nullptr;
    GLuint shaded_texture_ = 0;
};

}  // namespace tethys::detail::gl
