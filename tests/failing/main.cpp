// A game that fails in the way that its flags say, for the tests of reports.

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <thread>

#include <tethys/tethys.hpp>

namespace {

int descend(int depth) { return depth < 0 ? 0 : descend(depth + 1) + depth; }

class Failing final : public tethys::GameHost {
    void on_initialized() override { input().keyboard().start_text_input({}); }

    void fixed_update(tethys::Seconds /*step*/) override {
        random().bits();
        if (engine().flags().get<std::string>("by") == "static") {
            static float count = 0.0F;
            scene().add_layer({}).add_sprite({.position = {++count, 0.0F}});
        }
        typed_ += input().keyboard().typed();
        if (engine().step_count() == engine().flags().get<int>("step") ||
            input().keyboard().pressed(tethys::Key::enter)) {
            std::printf("failing, with \"%s\" typed\n", typed_.c_str());
            std::fflush(stdout);
            fail(engine().flags().get<std::string>("by"));
        }
    }

    void configure_platform() override {
        config().report_typed_text = engine().flags().get<bool>("tell-all");
    }

    static void fail(const std::string& way) {
        if (way == "null") {
            volatile int* volatile nowhere = nullptr;
            *nowhere = 1;  // NOLINT(clang-analyzer-core.NullDereference)
        } else if (way == "stack") {
            descend(0);
        } else if (way == "abort") {
            std::abort();
        } else if (way == "thread") {
            std::thread([] { throw std::runtime_error("on another thread"); }).join();
        }
        throw std::runtime_error("as asked");
    }

    std::string typed_;
};

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int argc, char** argv) {
    tethys::App app;
    app.add_flag("by", "error", "error, null, stack, abort, thread, or static in a sync test");
    app.add_flag("step", 150, "The step in which it fails, unless Enter is pressed sooner");
    app.add_flag("tell-all", false, "Leave typed text in the replay");
    return app.run<Failing>(argc, argv);
}
