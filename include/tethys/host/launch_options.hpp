#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/log.hpp>
#include <tethys/engine/plugin.hpp>
#include <tethys/engine/renderer.hpp>

namespace tethys {

/// How one engine is to be set up.
struct HostOptions {
    /// For `Engine::arguments`.
    std::vector<std::string> arguments{};
    /// Mounted in this order, so the last is searched first.
    std::vector<std::string> folders{"."};
    /// These two go over the settings from the file and from code.
    std::optional<Size> size{};
    std::optional<Renderer> renderer{};
    std::vector<std::function<std::unique_ptr<Extension>()>> extensions{};
    /// Empty means standard error.
    Log::Sink log_sink{};
};

/// How a whole run is to go: what a game's flags say.
struct LaunchOptions {
    /// Errors are reported under this name.
    std::string program = "tethys";
    bool headless = false;
    /// Quit after this many frames, counted across reboots.
    std::optional<std::int64_t> frames{};
    /// Where to save the last frame as a PNG.
    std::optional<std::string> screenshot{};
    HostOptions host{};
};

}  // namespace tethys
