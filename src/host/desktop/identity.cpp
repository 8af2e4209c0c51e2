#include "host/desktop/identity.hpp"

namespace tethys::detail {

Identity read_identity(const Mounts& mounts) {
    Configuration config;
    if (const auto file = mounts.find("tethys.json")) {
        // Running or checking the game tells of its unknown keys.
        Log silent([](LogLevel, std::string_view) {});
        config.read(mounts.read("tethys.json"), *file, silent);
    }
    config.title.set(config.name.get(), SettingSource::built_in);
    return {config.name.get(), config.title.get(), config.game_version.get(), config.icon.get(),
            config.orientation.get()};
}

}  // namespace tethys::detail
