#include "script/bindings/types.hpp"

namespace tethys::script {

void bind_rewind(Api& api) {
    api.module("rewind", "[Takes the whole game back](rewind.md) into its last seconds.")
        .def("keep(seconds)",
             "Keeps so much game time from the next cycle on, up to an hour. Zero keeps none.",
             [](Engine& engine, Seconds length) { Rewind(engine).keep(length); })
        .def("available()", "How many seconds it can go back.",
             [](Engine& engine) { return Rewind(engine).available(); })
        .def("go_back(seconds)",
             "When this cycle ends, the game becomes as it was that long before the cycle began.",
             [](Engine& engine, Seconds length) { Rewind(engine).go_back(length); })
        .def("outside_time()",
             "A copy of the [table of data](lua.md#tables-of-data) that stays as it is when the game goes "
             "back.",
             [](Engine& engine) { return Rewind(engine).outside_time(); })
        .def("set_outside_time(data)", "Replaces that table. It is in saves too.",
             [](Engine& engine, Properties data) { Rewind(engine).outside_time() = std::move(data); })
        .def("on_rewound(handler)", "After it has gone back, with how many seconds.",
             [](Engine& engine, const Handler<Seconds>& handler, Runtime& runtime) {
                 return subscribe(runtime, Rewind(engine).rewound(), handler.function, handler);
             });
}

}  // namespace tethys::script
