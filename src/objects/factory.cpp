#include "objects/object_world.hpp"
#include "objects/script_message.hpp"

namespace tethys::detail {
namespace {

void require_whole_properties(const Message& message) {
    const auto* const posted = std::any_cast<ScriptMessage>(&message.attachment);
    for (const std::string& path : posted ? posted->left_out : std::vector<std::string>()) {
        if (path.starts_with("properties.") || path.starts_with("properties[")) {
            throw Error(ErrorCode::invalid_argument,
                        "the message \"spawn\" from " + message.sender + " has " + path +
                            ", which properties cannot hold: post that to the new object instead");
        }
    }
}

/// Answers "spawn", with any of `x`, `y`, `id` and `properties`, by spawning its prefab and replying
/// "spawned".
class Factory final : public Component {
public:
    explicit Factory(const Properties& settings) : prefab_(settings.get<std::string>("prefab")) {}

private:
    void on_message(const Message& message) override {
        if (message.id != "spawn") {
            return;
        }
        require_whole_properties(message);
        const Properties& data = message.data;
        const Vec2 here =
            object().sprite().exists() ? object().sprite().position() : object().marker().position;
        const GameObject made = object().collection().spawn(
            prefab_, {.id = data.get_or<std::string>("id", ""),
                      .position = {data.get_or("x", here.x), data.get_or("y", here.y)},
                      .layer = object().marker().layer,
                      .properties = data.get_or("properties", Properties())});
        if (!message.sender.empty()) {
            post(message.sender, {"spawned", Properties({{"address", made.address()}})});
        }
    }

    std::string prefab_;
};

}  // namespace

std::unique_ptr<Component> make_factory(const Properties& settings) {
    return std::make_unique<Factory>(settings);
}

}  // namespace tethys::detail
