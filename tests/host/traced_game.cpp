#include "host/traced_game.hpp"

namespace tethys::test {
namespace {

using namespace std::chrono_literals;
using Note = std::function<void(const std::string&)>;

class TracedPlugin final : public Extension {
public:
    explicit TracedPlugin(Note note) : note_(std::move(note)) {}

private:
    void on_initialize(Engine&) override { note_("plugin.on_initialize"); }
    void on_pre_cycle(Engine&) override { note_("plugin.on_pre_cycle"); }
    void on_update(Engine&) override { note_("extension.on_update"); }
    void on_pre_frame_render(Engine&) override { note_("plugin.on_pre_frame_render"); }
    void on_post_render_canvas(Engine&, RenderSurface&, Canvas&) override {
        note_("plugin.on_post_render_canvas");
    }
    void on_post_frame_render(Engine&) override { note_("plugin.on_post_frame_render"); }
    void on_post_cycle(Engine&) override { note_("plugin.on_post_cycle"); }
    void on_shutdown(Engine&) override { note_("plugin.on_shutdown"); }

    Note note_;
};

class TracedKeyboard final : public KeyboardAdapter {
public:
    explicit TracedKeyboard(Note note) : note_(std::move(note)) {}

private:
    void poll(std::vector<KeyboardReport>&) override { note_("keyboard.poll"); }

    Note note_;
};

class TracedGame final : public GameHost {
public:
    explicit TracedGame(Trace& trace) : trace_(trace) {}

private:
    void note(const std::string& name) {
        trace_.entries.push_back({name, std::this_thread::get_id() == trace_.ui_thread});
        if (trace_.action) {
            trace_.action(*this, name);
        }
    }

    Note noter() {
        return [this](const std::string& name) { note(name); };
    }

    std::function<void()> noting(const char* name) {
        return [this, name] { note(name); };
    }

    template <class Event>
    void listen(Event& event, const char* name) {
        connections_.push_back(event.connect(noting(name)));
    }

    void on_initializing() override {
        engine().add_plugin(std::make_unique<TracedPlugin>(noter()));
        input().keyboard().set_adapter(std::make_shared<TracedKeyboard>(noter()));
        EngineEvents& events = engine().events();
        listen(events.pre_initialization, "pre_initialization");
        listen(events.post_initialization, "post_initialization");
        listen(events.initialization_complete, "initialization_complete");
        listen(events.before_background_tasks_execute, "before_background_tasks_execute");
        listen(events.after_background_tasks_execute, "after_background_tasks_execute");
        listen(events.before_frame_render, "before_frame_render");
        listen(events.after_frame_render, "after_frame_render");
        listen(events.disposing, "disposing");
        listen(events.disposed, "disposed");
        note("on_initializing");
    }

    void configure_platform() override {
        config().width = 8;
        config().height = 8;
        // So that the job is done in the first cycle.
        config().job_threads = 0;
        note("configure_platform");
    }

    void create_initial_views() override {
        SurfaceEvents& events = surface().events();
        listen(events.bind_to_scene, "bind_to_scene");
        listen(events.render_backbuffer_begin, "render_backbuffer_begin");
        listen(events.render_backbuffer_no_op, "render_backbuffer_no_op");
        listen(events.render_backbuffer_post_scene, "render_backbuffer_post_scene");
        listen(events.render_backbuffer_end, "render_backbuffer_end");
        note("create_initial_views");
    }

    Dispatcher& get_synchronization_context() override {
        note("get_synchronization_context");
        return GameHost::get_synchronization_context();
    }

    void start_engine_core(Dispatcher& context) override {
        GameHost::start_engine_core(context);
        note("start_engine_core");
    }

    void on_initialized() override {
        engine().engine_dispatcher().post(noting("engine_task"));
        engine().timers().after(0s, noting("pre_cycle_timer")).detach();
        engine().timers().after(0s, noting("post_cycle_timer"), {.phase = TimerPhase::post_cycle}).detach();
        engine().jobs().submit([] {}, noting("job_done"));
        note("on_initialized");
    }

    void fixed_update(Seconds) override {
        note("fixed_update");
        engine().quit();
    }

    void update(Seconds) override { note("update"); }

    void stop_engine_core() override {
        note("stop_engine_core");
        GameHost::stop_engine_core();
    }

    void configure_logging() override { note("configure_logging"); }
    void configure_keyboard() override { note("configure_keyboard"); }
    void on_keyboard_adapter_initialized() override { note("on_keyboard_adapter_initialized"); }
    void configure_mouse() override { note("configure_mouse"); }
    void on_mouse_adapter_initialized() override { note("on_mouse_adapter_initialized"); }
    void configure_gamepads() override { note("configure_gamepads"); }
    void configure_touch() override { note("configure_touch"); }
    void load_assets() override { note("load_assets"); }
    void load_tilesheets() override { note("load_tilesheets"); }
    void load_animation_cycles() override { note("load_animation_cycles"); }
    void create_initial_scene() override { note("create_initial_scene"); }
    void on_scene_graph_created() override { note("on_scene_graph_created"); }
    void bind_scene() override { note("bind_scene"); }
    void on_scene_bound() override { note("on_scene_bound"); }
    void create_sprites() override { note("create_sprites"); }
    void create_direct_drawings() override { note("create_direct_drawings"); }
    void on_engine_initialized() override { note("on_engine_initialized"); }
    void on_engine_started() override { note("on_engine_started"); }
    void on_disposing() override { note("on_disposing"); }
    void unhook_events() override { note("unhook_events"); }
    void on_disposed() override { note("on_disposed"); }

    Trace& trace_;
    std::vector<Connection> connections_;
};

}  // namespace

std::unique_ptr<GameHost> make_traced_game(Trace& trace) { return std::make_unique<TracedGame>(trace); }

}  // namespace tethys::test
