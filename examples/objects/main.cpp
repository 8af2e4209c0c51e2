// Game objects in C++: a component, a prefab, a collection that loads in the background, and messages.

#include <memory>

#include <tethys/tethys.hpp>

using namespace tethys;

class Health final : public Component {
    void init() override { left_ = object().properties().get_or("health", 1); }

    void on_message(const Message& message) override {
        if (message.id == "hurt") {
            left_ -= message.data.get<int>("amount");
        }
        if (left_ <= 0) {
            object().remove();
        }
    }

    void transfer(Archive& archive) override { archive.field("left", left_); }

    int left_ = 0;
};

class Island final : public GameHost {
    void on_engine_initialized() override {
        objects().register_component("health", [](const Properties&) { return std::make_unique<Health>(); });
        objects().define("crab", {.components = {{"health"}}, .properties = Properties({{"health", 3}})});

        objects().load_collection("island", "island.tmx", [this](const Collection& island) {
            set_scene(island.scene());
            island.spawn("crab", {.id = "boss"});
            objects().post("island:/boss", {"hurt", Properties({{"amount", 2}})});
        });
    }
};

int main(int argc, char** argv) { return run<Island>(argc, argv); }
