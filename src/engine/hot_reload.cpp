#include "engine/hot_reload.hpp"

#include <algorithm>

#include "assets/files.hpp"
#include "assets/read_log.hpp"
#include "core/text.hpp"
#include "engine/engine_state.hpp"
#include "maps/map_merge.hpp"

namespace tethys {

void Assets::watch() {
    if (!mounts().read_log) {
        mounts().read_log = std::make_shared<detail::ReadLog>();
    }
    mounts().read_log->watched = true;
}

bool Assets::watching() const { return mounts().read_log && mounts().read_log->watched; }

namespace detail {

using namespace std::chrono_literals;

void HotReload::poll() {
    redo_undone();
    look_at_disk();
    take_in_saved();
}

void HotReload::redo_undone() {
    for (const std::string& undone :
         std::set(reloads_.begin() + static_cast<std::ptrdiff_t>(applied_), reloads_.end())) {
        attempt(undone);
    }
    applied_ = reloads_.size();
}

bool HotReload::look_at_disk() {
    const Nanoseconds now = engine_.assets.watching() ? engine_.real_clock.now() : Nanoseconds::min();
    if (now < next_look_) {
        return false;
    }
    next_look_ = now + 100ms;
    saved_ = engine_.assets.mounts().read_log->take_changes();
    return !saved_.empty();
}

void HotReload::take_in_saved() {
    std::vector<std::string> paths = std::exchange(saved_, {});
    std::erase_if(failures_,
                  [&](const Failure& failure) { return std::ranges::count(paths, failure.path) > 0; });
    if (const Nanoseconds now = failures_.empty() ? Nanoseconds::min() : engine_.real_clock.now();
        now >= next_retry_) {
        next_retry_ = now + 1s;
        std::ranges::transform(failures_, std::back_inserter(paths), &Failure::path);
    }
    // An export writes a picture and its JSON, whose new frames may lie outside the old picture.
    std::ranges::stable_partition(paths,
                                  [](const std::string& path) { return !to_lower(path).ends_with(".json"); });
    for (const std::string& path : paths) {
        if (attempt(path)) {
            reloads_.push_back(path);
            ++applied_;
        }
    }
}

bool HotReload::attempt(const std::string& path) {
    ++engine_.interruptions;
    const auto earlier = std::ranges::find(failures_, path, &Failure::path);
    std::vector<std::pair<Scene, Scene>> maps;
    bool cached = false;
    try {
        const std::string file = engine_.assets.mounts().locate(path);
        try_shader(path, file);
        maps = load_maps_of(file);
        cached = engine_.assets.reload(path);
    } catch (const Error& error) {
        Failure& failure = earlier != failures_.end() ? *earlier : failures_.emplace_back(Failure{path, {}});
        if (std::exchange(failure.cause, error.what()) != error.what()) {
            engine_.log.error(failure.cause);
            engine_.assets.reload_failed.emit(path, error.what());
        }
        return false;
    }
    if (earlier != failures_.end()) {
        failures_.erase(earlier);
    }
    for (const auto& [scene, fresh] : maps) {
        merge_reloaded_map(scene, fresh);
    }
    engine_.log.info(cached || !maps.empty()
                         ? "reloaded " + path
                         : path + " has changed, and takes effect when it is next loaded");
    engine_.assets.reloaded.emit(path);
    return true;
}

/// Only a driver can tell whether it compiles, and in a frame that would be too late to keep the old one.
void HotReload::try_shader(const std::string& path, const std::string& file) const {
    std::error_code absent;
    const bool is_shader = std::ranges::any_of(engine_.assets.loaded(), [&](const LoadedResource& resource) {
        return resource.kind == "shader" &&
               std::filesystem::equivalent(to_path(resource.file), to_path(file), absent);
    });
    if (is_shader && !engine_.surfaces.empty()) {
        Canvas canvas({1, 1});
        canvas.draw_image(Image(Bitmap({1, 1}, colors::white)), {},
                          Shader(engine_.assets.mounts().read(path), file));
        engine_.surfaces.front()->adapter->rehearse(canvas.finish());
    }
}

std::vector<std::pair<Scene, Scene>> HotReload::load_maps_of(const std::string& file) const {
    std::vector<Scene> scenes;
    engine_.gather_scenes(scenes);
    std::vector<std::pair<Scene, Scene>> maps;
    for (const Scene& scene : scenes) {
        if (was_read_from(scene, file)) {
            maps.emplace_back(scene, engine_.assets.map(scene.map()));
        }
    }
    return maps;
}

}  // namespace detail
}  // namespace tethys
