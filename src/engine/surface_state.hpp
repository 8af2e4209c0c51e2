#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <tethys/core/log.hpp>
#include <tethys/engine/render_surface.hpp>

#include "draw/shader_state.hpp"
#include "engine/layout.hpp"
#include "engine/plugin_list.hpp"

namespace tethys::detail {

/// The engine's side of a render surface.
struct SurfaceState {
    SurfaceState(std::unique_ptr<SurfaceAdapter> new_adapter, std::function<bool(std::exception_ptr)> report);

    RenderSurface surface{*this};
    std::unique_ptr<SurfaceAdapter> adapter;
    Scene scene;
    ViewManager views;
    SurfaceEvents events;
    Size logical_size;
    Scaling scaling = Scaling::letterbox;
    Layout layout;
    /// Told what the handlers of this surface's scenes throw as those end.
    std::function<bool(std::exception_ptr)> report_failure;
    bool redraw_requested = true;
    bool removed = false;
    /// A host's main surface, which it goes on using.
    bool permanent = false;

    bool can_draw() const {
        return !removed && !adapter->minimized() && layout.display.width > 0 && layout.display.height > 0;
    }

    void follow_adapter_size();
    void render(PluginList& plugins, Log& log);

private:
    struct ViewState {
        PixelRect target;
        Vec2 position;
        float zoom;
        PixelSnapping snapping;
        Shader shader;

        bool operator==(const ViewState&) const = default;
    };

    /// Whether the picture may differ from the one last recorded. It is then taken to be recorded.
    bool take_change();
    DisplayList record(PluginList& plugins);
    void warn_of_shaders(const DisplayList& frame, Log& log);

    DisplayList spent_;
    std::uint64_t drawn_revision_ = 0;
    std::vector<ViewState> drawn_views_;
    std::vector<ViewState> current_views_;
    std::vector<TextureUse> drawn_textures_;
    std::vector<ShaderUse> drawn_shaders_;
    bool met_shader_ = false;
};

}  // namespace tethys::detail
