#pragma once

#include <functional>
#include <string>
#include <thread>

#include <tethys/core/task_queue.hpp>
#include <tethys/engine/engine.hpp>

#include "support/errors.hpp"
#include "support/printing.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {

using namespace std::chrono_literals;

/// A headless engine whose prefab "spy" notes what happens to it.
class World : public ::testing::Test {
public:
    struct Spy final : Component {
        explicit Spy(World& shared) : world(shared) {}

        void note(const std::string& what) {
            if ((what != "update" && what != "fixed") || world.notes_updates) {
                world.notes += object().id() + "." + what + " ";
            }
            if (world.react) {
                world.react(*this, what);
            }
        }

        void init() override { note("init"); }
        void fixed_update(Seconds step) override { time += step, note("fixed"); }
        void update(Seconds) override { note("update"); }
        void on_message(const Message& message) override { sender = message.sender, note(message.id); }
        void on_reload() override { note("reload"); }
        void final() override { note("final"); }

        World& world;
        Seconds time{};
        std::string sender;
    };

    World() {
        engine.assets().watch();
        engine.assets().mounts().mount(folder.path("Zoë/日本語 x/"));
        engine.config().logging_mode = LoggingMode::synchronous;
        engine.config().job_threads = 1;
        objects.register_component("spy", [this](const Properties&) { return std::make_unique<Spy>(*this); });
        objects.define("spy",
                       {.components = {{"spy"}}, .properties = Properties({{"speed", 1}, {"size", 2}})});
        engine.start_timer_driven(tasks);
    }

    GameObject spawn(const std::string& id) const { return objects.main().spawn("spy", {.id = id}); }
    static Spy& spy_of(const GameObject& object) { return dynamic_cast<Spy&>(object.component("spy")); }

    void write(const std::string& name, std::string_view bytes) const {
        folder.write("Zoë/日本語 x/" + name, bytes);
    }

    /// What was noted in one more cycle.
    std::string cycle() {
        notes.clear();
        engine.tick();
        return notes;
    }

    void cycle_until(const std::function<bool()>& condition) {
        while (!condition()) {
            engine.tick();
            std::this_thread::sleep_for(2ms);
        }
    }

    std::string notes;
    bool notes_updates = false;
    std::function<void(Spy&, const std::string&)> react;
    std::vector<std::string> logged;
    ScratchFolder folder;
    TaskQueue tasks;
    Engine engine{{.lockstep = true,
                   .log_sink = [this](LogLevel, std::string_view line) { logged.emplace_back(line); }}};
    Objects& objects = engine.objects();
    RenderSurface& surface = engine.add_surface(std::make_unique<OffscreenAdapter>(Size{8, 2}));
};

}  // namespace tethys::test
