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
    api.module("net")
        .def("host(options)", [](GameHost& host, const MatchOptions& options) { host.net().host(options); })
        .def("join(options)", [](GameHost& host, const MatchOptions& options) { host.net().join(options); })
        .def("leave()", [](GameHost& host) { host.net().leave(); })
        .def("start()", [](GameHost& host) { host.net().start(); })
        .def("online()", [](GameHost& host) { return host.net().online(); })
        .def("status()", status_of_match)
        .def("set_status_shown(shown)",
             [](GameHost& host, bool shown) { host.net().set_status_shown(shown); })
        .def("send(id, data)",
             [](GameHost& host, const std::string& id, const std::optional<Properties>& data) {
                 host.net().send(id, data.value_or(Properties()));
             })
        .def("announce(id, data)",
             [](GameHost& host, const std::string& id, const std::optional<Properties>& data) {
                 host.net().announce(id, data.value_or(Properties()));
             })
        .def("on_announced(handler)",
             [](GameHost& host, const Handler<std::string, Properties>& handler, Runtime& runtime) {
                 return subscribe(runtime, host.net().announced(), handler.function, handler);
             })
        .def("read(field, object)",
             [](GameHost& host, const std::optional<std::string>& field,
                const std::optional<std::string>& object,
                lua_State* lua) { return read_from_game(lua, host.net().game(), field, object); })
        .def("follow(sprite, options)",
             [](GameHost& host, const std::optional<SharedSprite>& target, const FollowOptions& options) {
                 host.net().follow(target.value_or(SharedSprite()).sprite, options);
             })
        .def("show_view(index)", [](GameHost& host, std::optional<Index> index) {
            constexpr int any_number = std::numeric_limits<int>::max();
            host.net().show_view(index
                                     ? std::optional<std::size_t>(index->among(any_number, "a view's index"))
                                     : std::nullopt);
        });

    api.methods<SharedSprite>()
        .def("exists()", [](const SharedSprite& self) { return self.sprite.exists(); })
        .def("position()", [](const SharedSprite& self) { return self.sprite.position(); })
        .def("velocity()", [](const SharedSprite& self) { return self.sprite.velocity(); });
}

}  // namespace tethys::script
