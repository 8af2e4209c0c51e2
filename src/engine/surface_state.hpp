#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <tethys/core/log.hpp>
#include <tethys/engine/render_surface.hpp>

#include "draw/shader_state.hpp"
#include "engine/display.hpp"
#include "engine/layout.hpp"
#include "engine/plugin_list.hpp"
#include "engine/scene_change.hpp"
#include "engine/surface_metrics.hpp"
#include "history/replay/journal.hpp"

namespace tethys::detail {

/// The engine's side of a render surface.
struct SurfaceState {
    SurfaceState(std::unique_ptr<SurfaceAdapter> new_adapter, std::function<bool(std::exception_ptr)> report,
                 Journal& engines_journal, RuntimeProfiler& profiler, int surface_number);

    RenderSurface surface{*this};
    Window window{*this};
    std::unique_ptr<SurfaceAdapter> adapter;
    Journal& journal;
    /// From 1. It names the surface's telemetry.
    const int number;
    int chained_changes = 0;
    SurfaceMetrics metrics;
    /// The game knows the adapter only through these two.
    Display display;
    WindowState window_as_read;
    Scene scene;
    ViewManager views;
    std::shared_ptr<SceneChange> scene_change;
    SurfaceEvents events;
    std::function<void(Canvas&)> render_script;
    /// After all post-scene hooks.
    Signal<Canvas&> draw_widgets;
    /// And after those.
    Signal<Canvas&> draw_tools;
    /// Over those. No snapshot has it.
    std::function<void(Canvas&)> draw_timeline;
    /// Under its views. No snapshot has it.
    std::function<void(Canvas&)> draw_behind;
    /// Where in the world that shows a sprite, if it does. No snapshot has it.
    std::function<std::optional<Vec2>(const Sprite&)> locate_behind;
    /// For the surface of an online game, which another one shows: how many pixels that draws for each of
    /// this one's. Its frames are then only what game code draws, which is kept in `overlay`.
    std::optional<float> overlay_scale;
    Image overlay;
    Size logical_size;
    Scaling scaling = Scaling::letterbox;
    Layout layout;
    /// Told what the handlers of this surface's scenes throw as those end.
    std::function<bool(std::exception_ptr)> report_failure;
    bool uses_gl = adapter && adapter->renderer().renderer == Renderer::gl;
    bool redraw_requested = true;
    bool removed = false;
    /// A host's main surface, which it goes on using.
    bool permanent = false;

    bool can_draw() const {
        return !removed && !display.minimized && layout.display.width > 0 && layout.display.height > 0;
    }

    /// `next` is a copy, as a handler may bind again.
    void bind(Scene next, std::unique_ptr<SceneChange> change);
    void follow_adapter();
    PointInView locate(Vec2 point) const;
    /// Where in the world a sprite is drawn. None if it is not in this surface's scene.
    std::optional<Vec2> locate_in_scene(const Sprite& sprite) const;
    /// Those of its views, and its change of scene.
    void update_drawings(FrameTime time);
    /// If it is `unseen`, it runs the game's code and presents nothing.
    void render(PluginList& plugins, Log& log, bool unseen);

    void transfer(Archive& archive);

    /// What its views show, without the bars around them.
    DisplayList record_views() const;
    /// It runs no game code, unless there is a render script.
    void draw_views(Canvas& canvas) const;

private:
    struct ViewState {
        PixelRect target;
        Vec2 position;
        float zoom;
        Angle rotation;
        PixelSnapping snapping;
        Shader shader;
        std::uint64_t revision;

        bool operator==(const ViewState&) const = default;
    };

    /// Whether the picture may differ from the one last recorded. It is then taken to be recorded.
    bool take_change();
    DisplayList record(PluginList& plugins);
    /// Until the result goes out of scope, a pixelated surface is drawn at its own size.
    Canvas::SavedState at_resolution(Canvas& canvas) const;
    void draw_game(PluginList& plugins, Canvas& canvas);
    /// Runs the game code that recording a frame would, and draws nothing that it can leave out.
    void rehearse(PluginList& plugins);
    void record_overlay(PluginList& plugins, float scale);
    void draw_over_views(PluginList& plugins, Canvas& canvas);
    DisplayList fitted_frame() const;
    void warn_of_shaders(const DisplayList& frame, Log& log);

    DisplayList spent_;
    /// It differs from the display's only in a replay, and the last frame is then kept to be scaled.
    Size adapter_size_;
    Image fitted_;
    std::uint64_t drawn_revision_ = 0;
    std::vector<ViewState> drawn_views_;
    std::vector<ViewState> current_views_;
    std::vector<TextureUse> drawn_textures_;
    std::vector<ShaderUse> drawn_shaders_;
    bool met_shader_ = false;
};

}  // namespace tethys::detail
