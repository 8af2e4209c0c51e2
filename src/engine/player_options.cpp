#include "engine/player_options.hpp"

#include <fmt/core.h>

#include "engine/engine_state.hpp"
#include "engine/json_file.hpp"
#include "language/translations_state.hpp"

namespace tethys::detail {
namespace {

constexpr std::string_view options_file = "options.json";
constexpr int options_version = 1;

float number_between(const JsonFile& file, const JsonMember& member, float low, float high) {
    const float number = member.value.is_number() ? static_cast<float>(member.value.number()) : low - 1.0F;
    file.require(number >= low && number <= high, fmt::format("a number from {} to {}", low, high), member);
    return number;
}

PlayerOptions parse_options(const JsonFile& file) {
    PlayerOptions options;
    for (const JsonMember& member : file.root().members()) {
        if (member.key == "volumes") {
            file.require(member.value.is_object(), "an object", member);
            for (const JsonMember& volume : member.value.members()) {
                options.volumes[volume.key] = number_between(file, volume, 0.0F, 1.0F);
            }
        } else if (member.key == "fullscreen") {
            file.require(member.value.is_boolean(), "true or false", member);
            options.fullscreen = member.value.boolean();
        } else if (member.key == "language") {
            file.require(member.value.is_string(), "a language's code", member);
            options.language = member.value.string();
        } else if (member.key == "text_scale") {
            options.text_scale =
                number_between(file, member, PlayerOptions::least_text_scale, PlayerOptions::most_text_scale);
        } else if (member.key != "version") {
            throw Error(ErrorCode::malformed, file.place_of(member),
                        JsonFile::shown(member.key) + " is unknown");
        }
    }
    return options;
}

/// 0.9, and not the 0.8999999761581421 that the float is.
double as_typed(float value) { return std::round(static_cast<double>(value) * 1e6) / 1e6; }

std::string format_options(const PlayerOptions& options) {
    Json root = Json::object({{"version", options_version},
                              {"language", options.language},
                              {"text_scale", as_typed(options.text_scale)}});
    if (options.fullscreen) {
        root.add("fullscreen", *options.fullscreen);
    }
    Json& volumes = root.add("volumes", Json::object());
    for (const auto& [group, volume] : options.volumes) {
        volumes.add(group, as_typed(volume));
    }
    return root.to_text(4) + "\n";
}

}  // namespace

void read_player_options(EngineState& engine) {
    PlayerOptions& options = engine.player_options;
    std::optional<std::string> text;
    try {
        text = engine.user_files.read(options_file, Topic::options);
        if (text) {
            options = parse_options({*text, engine.user_files.path_of(options_file), options_version});
        }
    } catch (const Error& error) {
        options.unusable = text;
        engine.log.warning(std::string(error.what()) + "; the game's own options are used");
    }
    inside_of(engine.translations)->chosen = options.language;
}

void apply_player_options(EngineState& engine) {
    const PlayerOptions& options = engine.player_options;
    for (const auto& [group, volume] : options.volumes) {
        (group.empty() ? engine.audio.master() : engine.audio.group(group)).set_gain(volume);
    }
    if (options.fullscreen && !engine.surfaces.empty()) {
        engine.surfaces.front()->surface.set_fullscreen(*options.fullscreen);
    }
}

void write_player_options(EngineState& engine) {
    PlayerOptions& options = engine.player_options;
    inside_of(engine.translations)->chosen = options.language;
    try {
        if (options.unusable) {
            engine.user_files.write("options.old.json", *options.unusable);
            options.unusable.reset();
        }
        engine.user_files.write(options_file, format_options(options));
    } catch (const Error& error) {
        engine.log.error(std::string(error.what()) + "; the new options last until the game ends");
    }
}

}  // namespace tethys::detail
