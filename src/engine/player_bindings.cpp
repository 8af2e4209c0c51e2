#include "engine/player_bindings.hpp"

#include "engine/json_file.hpp"

namespace tethys::detail {
namespace {

constexpr std::string_view bindings_file = "bindings.json";
constexpr int bindings_version = 1;

ActionSet::Choices parse_choices(const JsonFile& file) {
    for (const JsonMember& member : file.root().members()) {
        if (member.key != "version" && member.key != "actions") {
            throw Error(ErrorCode::malformed, file.place_of(member),
                        JsonFile::shown(member.key) + R"( is unknown; did you mean "actions"?)");
        }
    }
    ActionSet::Choices choices;
    for (const auto& [name, bindings] : read_actions(file)) {
        if (bindings.index() != 0) {
            file.require(false, "a list of keys and buttons", *file.root()["actions"].find(name));
        }
        choices[name] = std::get<0>(bindings);
    }
    return choices;
}

std::string format_choices(const ActionSet::Choices& choices) {
    Json actions = Json::object();
    for (const auto& [name, controls] : choices) {
        Json& names = actions.add(name, Json::array());
        for (const Control& control : controls) {
            names.append(control.name());
        }
    }
    return Json::object({{"actions", actions}, {"version", bindings_version}}).to_text(4) + "\n";
}

}  // namespace

Connection keep_player_bindings(ActionSet& actions, UserFiles& files, Log& log) {
    std::optional<std::string> unusable;
    bool unread = true;
    try {
        unusable = files.read(bindings_file);
        unread = false;
        if (unusable) {
            actions.set_choices(parse_choices({*unusable, files.path_of(bindings_file), bindings_version}));
            unusable.reset();
        }
    } catch (const Error& error) {
        log.warning(std::string(error.what()) + "; the game's own bindings are used");
    }
    return actions.rebound.connect([&, unusable, unread]() mutable {
        try {
            unusable = unread ? files.read(bindings_file) : unusable;
            unread = false;
            if (unusable) {
                files.write("bindings.old.json", *unusable);
                unusable.reset();
            }
            files.write(bindings_file, format_choices(actions.choices()));
        } catch (const Error& error) {
            log.error(std::string(error.what()) + "; the new bindings last until the game ends");
        }
    });
}

void warn_of_unknown_choices(const ActionSet& actions, const UserFiles& files, Log& log) {
    for (const auto& [name, controls] : actions.choices()) {
        try {
            actions.find(name, Action::Kind::button);
        } catch (const Error& error) {
            log.warning(files.path_of(bindings_file) + ": " + error.what());
        }
    }
}

}  // namespace tethys::detail
