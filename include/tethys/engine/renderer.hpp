#pragma once

#include <cstdint>
#include <string>

namespace tethys {

enum class Renderer : std::uint8_t {
    /// In a window, OpenGL if there is a hardware driver. Otherwise the CPU renderer.
    automatic,
    cpu,
    gl,
};

/// How a window's frames, or offscreen ones, are to be drawn.
struct RenderOptions {
    Renderer renderer = Renderer::automatic;
    /// For the CPU renderer. Zero means one for each core, up to eight.
    int threads = 0;
    /// See `Window::vsync`.
    bool vsync = true;
    /// For OpenGL.
    int msaa_samples = 1;

    bool operator==(const RenderOptions&) const = default;
};

/// What draws a surface's frames.
struct RendererInfo {
    /// Never `automatic`.
    Renderer renderer = Renderer::cpu;
    /// The driver, or the CPU renderer's instruction set.
    std::string name{};
    /// Why OpenGL is not used, if it was tried by default.
    std::string fallback_reason{};
};

/// What has become of a surface's frames since it was made.
struct FrameCounters {
    std::int64_t published = 0;
    /// Replaced by a newer one before they could be shown.
    std::int64_t dropped = 0;
    /// Not shown because the window's size had changed.
    std::int64_t rejected = 0;
    /// How many of a window's three slots were in use when the last frame was published.
    int used_slots = 0;
};

}  // namespace tethys
