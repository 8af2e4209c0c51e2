#pragma once

namespace tethys {

class Archive;
class Canvas;
class Engine;
class RenderSurface;

/// Engine-wide behaviour in one object. Plugins are called in the order in which they were added, and
/// shut down and destroyed in the reverse.
class Plugin {
public:
    virtual ~Plugin() = default;

    /// During the engine's initialisation, or at once if the plugin is added later.
    virtual void on_initialize(Engine&) {}

    virtual void on_pre_cycle(Engine&) {}
    virtual void on_pre_frame_render(Engine&) {}

    /// Draws over the scene, on each surface that is redrawn.
    virtual void on_post_render_canvas(Engine&, RenderSurface&, Canvas&) {}

    virtual void on_post_frame_render(Engine&) {}
    virtual void on_post_cycle(Engine&) {}

    /// After the last cycle, if `on_initialize` returned.
    virtual void on_shutdown(Engine&) {}

    /// For snapshots: names each member that is part of the game.
    virtual void transfer(Archive&) {}
};

/// A plugin that is registered once with the `App`, and made anew for each engine that it runs.
class Extension : public Plugin {
public:
    /// Each cycle, after input and jobs and before the game's own updates.
    virtual void on_update(Engine&) {}
};

}  // namespace tethys
