#include "engine/saving/save_loader.hpp"

#include <fmt/core.h>

#include "core/assigned.hpp"
#include "core/checks.hpp"
#include "core/codec.hpp"
#include "core/first_failure.hpp"
#include "core/text.hpp"
#include "input/input_state.hpp"
#include "saving/legacy.hpp"

namespace tethys::detail {

namespace {

/// Gives the flag that is set during a load.
bool& checked_for_loading(EngineState& engine) {
    if (engine.save_keeping.loading) {
        throw Error(ErrorCode::invalid_state, "a save cannot be loaded by code that another load runs");
    }
    return engine.save_keeping.loading;
}

/// The game as it was before a load.
class Backup {
public:
    Backup(EngineState& engine, SaveServices& services)
        : engine_(engine),
          services_(services),
          random_(engine.random),
          data_(engine.saves.data()),
          prefabs_(engine.objects->prefabs) {
        SaveWriter writer(services);
        writer.pass = SaveContext::Pass::back_up;
        write_game(engine, writer);
        tree_ = std::make_unique<SaveTree>(writer.finish());
        pins_ = pin_rows(engine, writer);
        scenes_ = writer.scenes();
    }

    void bring_back() {
        engine_.objects->prefabs = prefabs_;
        LoadPass pass(engine_, services_, *tree_, {.pins = &pins_, .scenes = scenes_});
        pass.apply();
        pass.loading.commit();
        // The objects that the undo has removed have had their `final`, which may have changed the others.
        if (pass.loading.runs_game_code()) {
            LoadPass again(engine_, services_, *tree_, {.pins = &pins_, .scenes = scenes_});
            again.apply();
            again.loading.commit();
        }
        engine_.random = random_;
        engine_.saves.data() = data_;
    }

private:
    EngineState& engine_;
    SaveServices& services_;
    Random random_;
    Properties data_;
    decltype(ObjectWorld::prefabs) prefabs_;
    std::unique_ptr<SaveTree> tree_;
    Pins pins_;
    std::vector<Scene> scenes_;
};

[[noreturn]] void throw_naming(const Error& error, const std::string& file) {
    // The engine's own checks refuse what no game could have saved.
    const bool is_damaged = error.code() == ErrorCode::invalid_argument ||
                            error.code() == ErrorCode::stale_handle ||
                            dynamic_cast<const ByteReader::Failure*>(&error) != nullptr;
    throw Error(is_damaged ? ErrorCode::malformed : error.code(), {file},
                fmt::format("{}{}", is_damaged ? "is damaged: " : "", error.what()));
}

}  // namespace

SaveHead head_of(const SaveFile& save, const std::string& file) {
    try {
        return save.head();
    } catch (const Error& error) {
        throw_naming(error, file);
    }
}

SaveLoader::SaveLoader(EngineState& engine, std::string bytes, std::string file)
    : engine_(engine),
      bytes_(std::move(bytes)),
      file_(std::move(file)),
      parsed_(bytes_, file_),
      head_(head_of(parsed_, file_)),
      services_(services_of(engine)) {
    check_and_migrate();
}

void SaveLoader::naming_the_file(const std::function<void()>& action) const {
    try {
        action();
    } catch (const Error& error) {
        throw_naming(error, file_);
    }
}

void SaveLoader::check_and_migrate() {
    const SaveKeeping& keeping = engine_.save_keeping;
    const std::vector<std::string> own = marks_of(engine_);
    if (head_.whole && !own.empty() && !head_.marks.empty() &&
        std::ranges::find_first_of(head_.marks, own) == head_.marks.end()) {
        const std::string_view name =
            std::string_view(head_.marks.front()).substr(head_.marks.front().find(' ') + 1);
        throw Error(ErrorCode::invalid_argument, {file_},
                    fmt::format("is a save of another game, {:?}", first_characters(name, 100)));
    }
    // A part may be loaded before the game has said which version it is.
    if (head_.version > keeping.version && (head_.whole || keeping.version != 0)) {
        throw Error(
            ErrorCode::unsupported, {file_},
            fmt::format("is from a newer version of the game: it has version {}, and this reads up to {}",
                        head_.version, keeping.version));
    }
    if (const auto migrate = keeping.migrate; migrate && head_.version < keeping.version) {
        OldSave old{head_.version, head_.data};
        migrate(old);
        head_.has_data = head_.has_data || old.data != head_.data;
        head_.data = std::move(old.data);
        renamed_ = std::move(old.renamed);
        head_.map = renamed_.contains(head_.map) ? renamed_.at(head_.map) : head_.map;
    }
}

void SaveLoader::open_tree(bool with_sprites) {
    tree_ = std::make_unique<SaveTree>(
        parsed_.version() < 3
            ? upgrade_legacy_save(parsed_.body(), parsed_.version(), with_sprites, services_)
            : parsed_.body());
}

SaveLoader::Settings SaveLoader::read_settings(const std::vector<SavePart>& parts) {
    Loading reader(services_, *tree_, {.parts = {false, false, false}});
    Settings settings;
    const auto each = [&](SavePart part, std::string_view name, const std::function<void(Archive&)>& read) {
        for (const SaveNode& item : is_among(part, parts) ? reader.root[name] : SaveNode()) {
            if (item.is_item()) {
                reader.read(item, read);
            }
        }
    };
    if (reader.root["random"] && is_among(SavePart::random, parts)) {
        settings.random = Random(reader.root["random"].whole());
    }
    each(SavePart::cameras, "cameras", [&](Archive& archive) {
        auto& [position, zoom, rotation] = settings.cameras.emplace_back();
        archive.field("position", position);
        archive.field("zoom", zoom);
        transfer_unless(archive, "rotation", rotation, {});
        require_in_range(zoom, Camera::min_zoom, Camera::max_zoom, "a camera's zoom");
    });
    each(SavePart::audio, "gains", [&](Archive& archive) {
        auto& [group, gain] = settings.gains.emplace_back();
        archive.field("group", group);
        archive.field("gain", gain);
        require_in_range(gain, 0.0F, 1.0F, "a gain");
    });
    return settings;
}

void SaveLoader::apply_data(Restoring how) const {
    Properties& data = engine_.saves.data();
    Properties merged = how == Restoring::overwrite ? data : head_.data;
    if (how != Restoring::load) {
        merged.set_all(how == Restoring::overwrite ? head_.data : data);
    }
    data = std::move(merged);
}

void SaveLoader::apply_settings(const Settings& settings) const {
    engine_.random = settings.random.value_or(engine_.random);
    for (const auto& [group, gain] : settings.gains) {
        (group ? engine_.audio.group(*group) : engine_.audio.master()).set_gain(gain);
    }
    // By index, as a handler may remove views.
    for (std::size_t index = 0;
         services_.views != nullptr && index < std::min(settings.cameras.size(), services_.views->size());
         ++index) {
        Camera& camera = (*services_.views)[index].camera();
        const auto& [position, zoom, rotation] = settings.cameras[index];
        camera.set_zoom(zoom);
        camera.set_rotation(rotation);
        camera.set_position(position);
    }
}

std::vector<Scene> SaveLoader::scenes_in_play() const {
    std::vector<Scene> scenes{engine_.objects->shown_scene()};
    engine_.gather_scenes(scenes);
    return scenes;
}

std::unique_ptr<LoadPass> SaveLoader::apply_or_undo(const Loading::Options& options) {
    auto pass = std::make_unique<LoadPass>(engine_, services_, *tree_, options);
    Backup backup(engine_, services_);
    try {
        if (options.parts.rest) {
            // For each `init` to read.
            apply_data(Restoring::load);
        }
        pass->apply();
    } catch (...) {
        backup.bring_back();
        throw;
    }
    return pass;
}

void SaveLoader::announce_to_game() const {
    for (const std::shared_ptr<StatePart>& part : engine_.history.parts()) {
        if (part->on_load) {
            part->on_load(head_.version);
        }
    }
}

void SaveLoader::load_game() {
    if (!head_.whole) {
        // Not the volume, which is among a player's options.
        load_parts({SavePart::data, SavePart::random, SavePart::sprites, SavePart::tiles, SavePart::cameras},
                   Restoring::load);
        announce_to_game();
        return;
    }
    FirstFailure outcome;
    std::unique_ptr<LoadPass> pass;
    {
        const Assigned under_way(checked_for_loading(engine_), true);
        Settings settings;
        naming_the_file([&] {
            open_tree(true);
            settings = read_settings({SavePart::random});
            pass = apply_or_undo({.renamed = &renamed_, .scenes = scenes_in_play()});
        });
        outcome.attempt([&] { pass->loading.commit(); });
        // The `final` of what has gone, or a handler, may have changed what was loaded.
        for (int again = 0; again < 3 && pass->loading.runs_game_code() && !outcome.failure; ++again) {
            outcome.attempt([&] {
                std::vector<Scene> scenes = scenes_in_play();
                std::ranges::transform(pass->loading.scenes, std::back_inserter(scenes),
                                       [](const SceneLoader& one) { return one.chosen(); });
                auto next = std::make_unique<LoadPass>(
                    engine_, services_, *tree_, Loading::Options{.renamed = &renamed_, .scenes = scenes});
                next->apply();
                pass = std::move(next);
                pass->loading.commit();
            });
        }
        apply_data(Restoring::load);
        apply_settings(settings);
    }
    engine_.unfinished_cycle =
        pass->place.stage == CyclePlace::Stage::over ? std::nullopt : std::optional(pass->place);
    engine_.cycle_abandoned = true;
    engine_.save_keeping.has_loaded = true;
    if (engine_.rewind_length > Nanoseconds() && SaveKeeping::start_rewinding != nullptr) {
        SaveKeeping::start_rewinding(engine_);
    }
    InputState::of(engine_.input).forget(InputPhase::step);
    outcome.attempt([this] { announce_to_game(); });
    outcome.attempt([&] { pass->loading.objects.announce(head_.version); });
    outcome.rethrow();
}

void SaveLoader::load_parts(const std::vector<SavePart>& parts, Restoring how) {
    FirstFailure outcome;
    std::unique_ptr<LoadPass> pass;
    Settings settings;
    std::optional<Assigned<bool>> under_way;
    naming_the_file([&] {
        open_tree(is_among(SavePart::sprites, parts));
        settings = how == Restoring::add_missing ? Settings() : read_settings(parts);
        const SceneParts wanted{is_among(SavePart::sprites, parts) && tree_->root()["has_sprites"].is_true(),
                                is_among(SavePart::tiles, parts) && tree_->root()["has_tiles"].is_true(),
                                false};
        if (!wanted.sprites && !wanted.tiles) {
            return;
        }
        const SurfaceState* const surface = main_surface(engine_);
        if (surface == nullptr || to_lower(surface->scene.map()) != to_lower(head_.map)) {
            throw Error(ErrorCode::invalid_state,
                        head_.map.empty() ? "is of a scene that was made in code; show that first"
                                          : fmt::format("is of the map \"{}\"; show that first", head_.map));
        }
        under_way.emplace(checked_for_loading(engine_), true);
        pass = apply_or_undo({wanted, how, &renamed_, nullptr, {surface->scene}});
    });
    if (head_.has_data && is_among(SavePart::data, parts)) {
        apply_data(how);
    }
    under_way.reset();
    outcome.attempt([&] { apply_settings(settings); });
    if (pass) {
        outcome.attempt([&] { pass->loading.commit(); });
        outcome.attempt([&] { pass->loading.objects.announce(head_.version); });
    }
    outcome.rethrow();
}

}  // namespace tethys::detail
