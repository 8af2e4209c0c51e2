#include <fmt/core.h>

#include "core/checks.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "engine/saving/save_loader.hpp"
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

bool is_whole_save(std::string_view bytes) {
    try {
        return SaveFile(bytes, {}).version() > 0;
    } catch (const Error& error) {
        // That of a later release is worth keeping too.
        return error.code() == ErrorCode::unsupported;
    }
}

/// Gives `use` its bytes and its path.
SaveInfo use_save(EngineState& engine, std::string_view name,
                  const std::function<SaveHead(std::string, const std::string&)>& use) {
    SaveHead head;
    try {
        head = use(engine.saves.read(name), engine.user_files.path_of(file_of_save(name)));
    } catch (const Error& error) {
        if (error.code() == ErrorCode::malformed && engine.saves.has_backup(name)) {
            throw Error(
                error.code(),
                fmt::format("{}. The save before it has been kept, and restore_backup brings that back",
                            error.what()));
        }
        throw;
    }
    const bool has_picture = !head.picture.bounds().empty();
    return {head.map,  head.data,   head.version,
            head.date, head.played, has_picture ? Image(std::move(head.picture)) : Image()};
}

SaveHead head_for(EngineState& engine) {
    return {.version = engine.save_keeping.version,
            .marks = marks_of(engine),
            .date = engine.date(),
            .played = engine.timeline.game_time()};
}

/// Gives what `write` has written, and names the file in what that throws.
std::string tree_of(EngineState& engine, const std::string& file,
                    const std::function<void(SaveWriter&)>& write) {
    SaveServices services = services_of(engine);
    SaveWriter writer(services);
    try {
        write(writer);
    } catch (const Error& error) {
        throw Error(error.code(), {engine.user_files.path_of(file)}, error.what());
    }
    std::string tree = writer.finish();
    check_save_size(tree.size(), engine.user_files.path_of(file));
    return tree;
}

struct Written {
    std::string name;
    std::string failure;

    bool operator==(const Written&) const = default;
};

void serialize(auto& codec, Written& one) { codec(one.name, one.failure); }

void announce_writes(EngineState& engine) {
    std::vector<Written> ended;
    // A run in lockstep must be the same each time.
    for (std::string& failure :
         Rerun::is_on() ? std::vector<std::string>() : engine.user_files.take_outcomes(engine.lockstep)) {
        ended.push_back({std::move(engine.save_keeping.being_written.front()), std::move(failure)});
        engine.save_keeping.being_written.pop_front();
    }
    engine.journal->exchange(Topic::written_saves, ended);
    for (const auto& [name, failure] : ended) {
        if (!failure.empty()) {
            engine.log.error(failure);
        }
        engine.saves.written.emit(name, failure);
    }
}

/// Nobody could catch an error here, and a damaged save must not keep a game from starting.
void merge_state_files(EngineState& engine) {
    for (const auto& [name, options] : engine.config.state_files) {
        try {
            if (engine.saves.exists(name)) {
                engine.saves.merge(name, options);
            }
        } catch (const Error& error) {
            engine.log.error(std::string(error.what()) + "; it was not merged");
        }
    }
}

[[maybe_unused]] const bool offered_to_engines =
    (SaveKeeping::merge_state_files = merge_state_files) != nullptr;

}  // namespace

void Saves::save_game(std::string_view name, const SaveGameOptions& options) {
    const std::string file = file_of_save(name);
    require_in_range(options.picture_size, 0, 1024, "the size of a save's picture");
    if (engine_.save_keeping.loading) {
        return;
    }
    if (engine_.objects->closed) {
        throw Error(ErrorCode::invalid_state, {engine_.user_files.path_of(file)},
                    "is not written, as the game's objects are being ended. To save on the way out, use "
                    "sys.on_ending, or in C++ the event ending");
    }
    SaveHead head = head_for(engine_);
    head.whole = head.has_data = true;
    head.data = data_;
    head.map = engine_.objects->shown_scene().map();
    std::string tree = tree_of(engine_, file, [this](SaveWriter& writer) { write_game(engine_, writer); });
    const SurfaceState* const surface = main_surface(engine_);
    const bool has_picture = surface != nullptr && options.picture_size > 0 &&
                             std::min(surface->layout.surface.width, surface->layout.surface.height) > 0;
    const auto picture =
        has_picture ? std::make_shared<const DisplayList>(small_picture(*surface, options.picture_size))
                    : nullptr;
    UserFiles::Kept kept{file,
                         [head = std::move(head), tree = std::move(tree), picture]() mutable {
                             head.picture = picture ? rasterised(*picture) : Bitmap();
                             return encode_save(head, tree, true);
                         },
                         is_whole_save};
    if (!options.in_background) {
        engine_.user_files.write(kept);
        return;
    }
    engine_.save_keeping.announce_writes = announce_writes;
    engine_.user_files.write_later(std::move(kept));
    if (!engine_.journal->plays_back()) {
        engine_.save_keeping.being_written.emplace_back(name);
    }
}

SaveInfo Saves::load_game(std::string_view name) {
    return use_save(engine_, name, [this](std::string bytes, const std::string& file) {
        SaveLoader loader(engine_, std::move(bytes), file);
        loader.load_game();
        return loader.head();
    });
}

void Saves::set_version(int version, std::function<void(OldSave&)> migrate) {
    engine_.save_keeping.version =
        require_in_range(version, 0, 1'000'000'000, "the version of a game's saves");
    engine_.save_keeping.migrate = std::move(migrate);
}

void Saves::save(std::string_view name, const SaveOptions& options) {
    const std::string file = file_of_save(name);
    const bool has_scene = main_surface(engine_) != nullptr && (is_among(SavePart::sprites, options.parts) ||
                                                                is_among(SavePart::tiles, options.parts));
    if (has_scene && engine_.save_keeping.loading) {
        return;
    }
    SaveHead head = head_for(engine_);
    head.has_data = is_among(SavePart::data, options.parts);
    head.data = head.has_data ? data_ : Properties();
    head.map = has_scene ? main_surface(engine_)->scene.map() : "";
    const std::string tree =
        tree_of(engine_, file, [&](SaveWriter& writer) { write_parts(engine_, writer, options.parts); });
    std::string bytes = encode_save(head, tree, options.compressed);
    check_save_size(bytes.size(), engine_.user_files.path_of(file));
    engine_.user_files.write({file, [&] { return std::move(bytes); }, is_whole_save});
}

SaveInfo Saves::load(std::string_view name, const std::vector<SavePart>& parts) {
    return use_save(engine_, name, [&](std::string bytes, const std::string& file) {
        SaveLoader loader(engine_, std::move(bytes), file);
        loader.load_parts(parts, Restoring::load);
        return loader.head();
    });
}

void Saves::merge(std::string_view name, const MergeOptions& options) {
    use_save(engine_, name, [&](std::string bytes, const std::string& file) {
        SaveLoader(engine_, std::move(bytes), file)
            .load_parts(options.parts, options.overwrite ? Restoring::overwrite : Restoring::add_missing);
        return SaveHead();
    });
}

SaveInfo Saves::peek(std::string_view name) const {
    return use_save(engine_, name, [](const std::string& bytes, const std::string& file) {
        return head_of(SaveFile(bytes, file), file);
    });
}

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
    sort_compactly(names);
    return names;
}

void Saves::remove(std::string_view name) { engine_.user_files.remove(file_of_save(name)); }

bool Saves::has_backup(std::string_view name) const {
    const std::optional<std::string> bytes =
        engine_.user_files.read(UserFiles::backup_of(file_of_save(name)));
    return bytes && is_whole_save(*bytes);
}

void Saves::restore_backup(std::string_view name) {
    const std::string file = file_of_save(name);
    const std::optional<std::string> bytes = engine_.user_files.read(UserFiles::backup_of(file));
    if (!bytes || !is_whole_save(*bytes)) {
        throw Error(ErrorCode::not_found, {engine_.user_files.path_of(file)}, "has no backup");
    }
    engine_.user_files.write(file, *bytes);
}

std::string Saves::read(std::string_view name) const {
    const std::string file = file_of_save(name);
    // A guess writes no file, so it cannot know what one holds. It must end even if the game catches that.
    engine_.end_guess();
    std::optional<std::string> bytes = engine_.user_files.read(file);
    if (!bytes) {
        throw Error(ErrorCode::not_found, {engine_.user_files.path_of(file)},
                    "there is no such save" + suggest(name, list()));
    }
    return std::move(*bytes);
}

void Saves::write(std::string_view name, std::string_view bytes) {
    const std::string file = file_of_save(name);
    const std::string what = fmt::format("what was given for \"{}\"", name);
    head_of(SaveFile(bytes, what), what);
    engine_.user_files.write({file, [&] { return std::string(bytes); }, is_whole_save});
}

}  // namespace tethys
