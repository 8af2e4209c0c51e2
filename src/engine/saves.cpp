#include <fmt/core.h>

#include "audio/mixer.hpp"
#include "core/checks.hpp"
#include "core/first_failure.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "engine/engine_state.hpp"
#include "history/saving/save_file.hpp"
#include "history/saving/scene_saving.hpp"
#include "renderers/offscreen.hpp"

namespace tethys {
namespace {

using namespace detail;

constexpr std::string_view save_folder = "saves";
constexpr std::string_view save_extension = ".save";

std::string file_of_save(std::string_view name) {
    require_file_name(name, "a save's name");
    return fmt::format("{}/{}{}", save_folder, name, save_extension);
}

bool is_wanted(SavePart part, const std::vector<SavePart>& parts) {
    return parts.empty() || std::ranges::count(parts, part) > 0;
}

SurfaceState* main_surface(const EngineState& engine) {
    return engine.surfaces.empty() ? nullptr : engine.surfaces.front().get();
}

SaveRecord read_save(EngineState& engine, std::string_view name) {
    const std::string file = file_of_save(name);
    const std::optional<std::string> bytes = engine.user_files.read(file);
    if (!bytes) {
        throw Error(ErrorCode::not_found, {engine.user_files.path_of(file)},
                    "there is no such save" + suggest(name, engine.saves.list()));
    }
    return decode_save(*bytes, engine.user_files.path_of(file));
}

SaveInfo info_of(const SaveRecord& record) { return {record.map, record.data.value_or(Properties())}; }

/// Loads or merges one save. All that can fail is done when it is made.
class SaveLoader {
public:
    SaveLoader(EngineState& engine, std::string_view name, const std::vector<SavePart>& parts, Restoring how)
        : engine_(engine), parts_(parts), how_(how), record_(read_save(engine, name)) {
        try {
            check_numbers();
            if (record_.scene && (wants(SavePart::sprites) || wants(SavePart::tiles))) {
                drop_unwanted(*record_.scene);
                scene_.emplace(std::move(*record_.scene), scene_of_the_save(), engine.assets);
            }
        } catch (const Error& error) {
            throw Error(error.code(), {engine.user_files.path_of(file_of_save(name))}, error.what());
        }
    }

    void apply() {
        if (record_.data && wants(SavePart::data)) {
            apply_data(*record_.data);
        }
        if (how_ != Restoring::add_missing) {
            apply_settings();
        }
        // These two last, as they raise events.
        FirstFailure outcome;
        if (scene_) {
            outcome.attempt([&restoration = *scene_, this] {
                restoration.apply(wants(SavePart::sprites), wants(SavePart::tiles), how_);
            });
        }
        if (how_ != Restoring::add_missing && wants(SavePart::cameras)) {
            outcome.attempt([this] { apply_cameras(); });
        }
        outcome.rethrow();
    }

    SaveInfo info() const { return info_of(record_); }

private:
    bool wants(SavePart part) const { return is_wanted(part, parts_); }

    /// What is not loaded need not fit the scene.
    void drop_unwanted(SceneRecord& scene) const {
        const bool sprites = wants(SavePart::sprites);
        for (LayerRecord& layer : scene.layers) {
            layer.sprites.resize(sprites ? layer.sprites.size() : 0);
            layer.blocks.resize(wants(SavePart::tiles) ? layer.blocks.size() : 0);
        }
        std::erase_if(scene.layers,
                      [](const LayerRecord& layer) { return layer.sprites.empty() && layer.blocks.empty(); });
        if (!sprites) {
            scene.pictures.clear();
            scene.animations.clear();
        }
    }

    void check_numbers() const {
        for (const auto& [position, zoom] : record_.cameras.value_or(std::vector<CameraRecord>())) {
            require_finite(position, "a camera's position");
            require_in_range(zoom, Camera::min_zoom, Camera::max_zoom, "a camera's zoom");
        }
        for (const auto& [group, gain] : record_.gains.value_or(std::vector<GainRecord>())) {
            require_in_range(gain, 0.0F, 1.0F, "a gain");
        }
    }

    const Scene& scene_of_the_save() const {
        const SurfaceState* const surface = main_surface(engine_);
        if (surface == nullptr || to_lower(surface->scene.map()) != to_lower(record_.map)) {
            throw Error(ErrorCode::invalid_state,
                        record_.map.empty()
                            ? "is of a scene that was made in code; show that first"
                            : fmt::format("is of the map \"{}\"; show that first", record_.map));
        }
        return surface->scene;
    }

    void apply_data(const Properties& saved) const {
        Properties& data = engine_.saves.data();
        Properties merged = how_ == Restoring::overwrite ? data : saved;
        if (how_ != Restoring::load) {
            merged.set_all(how_ == Restoring::overwrite ? saved : data);
        }
        data = std::move(merged);
    }

    void apply_settings() const {
        if (record_.random && wants(SavePart::random)) {
            engine_.random = Random(*record_.random);
        }
        if (record_.gains && wants(SavePart::audio)) {
            for (const auto& [group, gain] : *record_.gains) {
                (group ? engine_.audio.group(*group) : engine_.audio.master()).set_gain(gain);
            }
        }
    }

    void apply_cameras() const {
        const std::vector<CameraRecord> cameras = record_.cameras.value_or(std::vector<CameraRecord>());
        SurfaceState* const surface = main_surface(engine_);
        for (std::size_t index = 0;
             surface != nullptr && index < std::min(cameras.size(), surface->views.size()); ++index) {
            Camera& camera = surface->views[index].camera();
            camera.set_zoom(cameras[index].zoom);
            camera.set_position(cameras[index].position);
        }
    }

    EngineState& engine_;
    const std::vector<SavePart>& parts_;
    Restoring how_;
    SaveRecord record_;
    std::optional<Restoration> scene_;
};

}  // namespace

void Saves::save(std::string_view name, const SaveOptions& options) {
    const std::string file = file_of_save(name);
    const auto wants = [&](SavePart part) { return is_wanted(part, options.parts); };
    SurfaceState* const surface = main_surface(engine_);
    SaveRecord record;
    if (wants(SavePart::data)) {
        record.data = data_;
    }
    if (wants(SavePart::random)) {
        record.random = engine_.random.state();
    }
    if (surface != nullptr && wants(SavePart::cameras)) {
        std::vector<CameraRecord>& cameras = record.cameras.emplace();
        for (std::size_t index = 0; index < surface->views.size(); ++index) {
            cameras.push_back(
                {surface->views[index].camera().position(), surface->views[index].camera().zoom()});
        }
    }
    if (wants(SavePart::audio)) {
        std::vector<GainRecord>& gains =
            record.gains.emplace(1, GainRecord{{}, engine_.audio.master().gain()});
        for (const auto& [group, state] : inside_of(engine_.audio)->groups) {
            gains.push_back({group, state.gain()});
        }
    }
    if (surface != nullptr && (wants(SavePart::sprites) || wants(SavePart::tiles))) {
        record.map = surface->scene.map();
        record.scene =
            record_scene(surface->scene, wants(SavePart::sprites), wants(SavePart::tiles), rasterised);
    }
    engine_.user_files.write(file, encode_save(record, options.compressed, engine_.user_files.path_of(file)));
}

SaveInfo Saves::load(std::string_view name, const std::vector<SavePart>& parts) {
    SaveLoader loader(engine_, name, parts, Restoring::load);
    loader.apply();
    return loader.info();
}

void Saves::merge(std::string_view name, const MergeOptions& options) {
    SaveLoader(engine_, name, options.parts,
               options.overwrite ? Restoring::overwrite : Restoring::add_missing)
        .apply();
}

SaveInfo Saves::peek(std::string_view name) const { return info_of(read_save(engine_, name)); }

bool Saves::exists(std::string_view name) const {
    return engine_.user_files.has(save_folder, fmt::format("{}{}", name, save_extension));
}

std::vector<std::string> Saves::list() const {
    std::vector<std::string> names;
    for (const std::string& file : engine_.user_files.list(save_folder)) {
        if (file.ends_with(save_extension)) {
            names.push_back(file.substr(0, file.size() - save_extension.size()));
        }
    }
    detail::sort_compactly(names);
    return names;
}

void Saves::remove(std::string_view name) { engine_.user_files.remove(file_of_save(name)); }

}  // namespace tethys
