#include "script/bindings/shared_values.hpp"

namespace tethys::script {
namespace {

struct StatusTable : MatchStatus {
    std::optional<Index> player{};
};

StatusTable status_of_match(GameHost& host) {
    const MatchStatus status = host.net().status();
    return {status, status.player ? std::optional(Index{*status.player}) : std::nullopt};
}

}  // namespace

TETHYS_FIELDS(MatchOptions, FIELD(address), FIELD(code), FIELD(name), FIELD(players), FIELD(save),
              FIELD(spectate), FIELD(faults))
TETHYS_RESULT(MatchPlayer, FIELD(name), FIELD(present))
TETHYS_TABLE(StatusTable, "MatchStatus", true, FIELD(state), FIELD(hosting), FIELD(address), FIELD(code),
             FIELD(player), FIELD(players), FIELD(spectators), FIELD(ping), FIELD(reason))

void bind_net(Api& api) {
    api.module("net",
               "[Online play](online.md). In the shared game of a match, all but `online` is an error.")
        .def("host(options)", "When this cycle ends, reboots into a match that others can join.",
             [](GameHost& host, const MatchOptions& options) { host.net().host(options); })
        .def("join(options)", "Likewise, into another's match. It needs `address` and `code`.",
             [](GameHost& host, const MatchOptions& options) { host.net().join(options); })
        .def("leave()", "Reboots out of the match.", [](GameHost& host) { host.net().leave(); })
        .def("start()", "Has the host start before all seats are taken. Others can still join.",
             [](GameHost& host) { host.net().start(); })
        .def("online()", "True in `local.lua`, in the shared game, and in the replay of a match.",
             [](GameHost& host) { return host.net().online(); })
        .def("status()", "What this machine knows of its match. The ping is in seconds.", status_of_match)
        .def("set_status_shown(shown)",
             "Whether the engine's own lobby, and its notes on stalls and endings, are shown.",
             [](GameHost& host, bool shown) { host.net().set_status_shown(shown); })
        .def("send(id, data)",
             "Has `input.on_command` called in the game, on all machines in one step. It may take 1,000 "
             "bytes.",
             [](GameHost& host, const std::string& id, const std::optional<Properties>& data) {
                 host.net().send(id, data.value_or(Properties()));
             })
        .def("read(field, object)",
             "A copy of that field of `self` in the shared game's `main.lua`, or in the object at that "
             "address. With "
             "no field, of all of `self`. Sprites become `SharedSprite`s and objects their addresses; "
             "functions and "
             "other handles are left out. Nil while there is no such thing.",
             [](GameHost& host, const std::optional<std::string>& field,
                const std::optional<std::string>& object,
                lua_State* lua) { return read_from_game(lua, host.net().game(), field, object); })
        .def("follow(sprite, options)",
             "On this machine, the game's view trails that sprite. Nil gives the view back to the game's "
             "camera.",
             [](GameHost& host, const std::optional<SharedSprite>& target, const FollowOptions& options) {
                 host.net().follow(target.value_or(SharedSprite()).sprite, options);
             })
        .def("show_view(index)",
             "On this machine, that one of the game's views fills the screen. Nil shows all.",
             [](GameHost& host, std::optional<Index> index) {
                 constexpr int any_number = std::numeric_limits<int>::max();
                 host.net().show_view(
                     index ? std::optional<std::size_t>(index->among(any_number, "a view's index"))
                           : std::nullopt);
             });

    api.methods<SharedSprite>(
           "A sprite of the shared game, which `local.lua` can only look at. Read it anew in each "
           "cycle, as a rollback may make it anew.")
        .def("exists()", "False once it has been removed, or taken back.",
             [](const SharedSprite& self) { return self.sprite.exists(); })
        .def("position()", "In its layer's pixels, after the last step that is shown.",
             [](const SharedSprite& self) { return self.sprite.position(); })
        .def("velocity()", "In pixels a second.",
             [](const SharedSprite& self) { return self.sprite.velocity(); });
}

}  // namespace tethys::script
