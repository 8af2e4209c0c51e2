#include "script/bindings/types.hpp"

namespace tethys::script {

TETHYS_FIELDS(SaveOptions, FIELD(parts), FIELD(compressed))
TETHYS_FIELDS(MergeOptions, FIELD(parts), FIELD(overwrite))
TETHYS_RESULT(SaveInfo, FIELD(map), FIELD(data))

namespace {

/// The engine's data is as it was if `use` fails.
void with_data(Saves& saves, Properties data, const std::function<void()>& use) {
    Properties before = std::exchange(saves.data(), std::move(data));
    try {
        use();
    } catch (...) {
        saves.data() = std::move(before);
        throw;
    }
}

void write_save(Saves& saves, std::string_view name, Properties data, SaveOptions options) {
    options.parts.push_back(SavePart::data);
    with_data(saves, std::move(data), [&] { saves.save(name, options); });
}

/// A script's state is in its tables, and sprites that are restored behind its back would only confuse it.
Properties read_save(Saves& saves, std::string_view name, const std::optional<std::vector<SavePart>>& parts) {
    return saves.load(name, parts && !parts->empty() ? *parts : std::vector{SavePart::data}).data;
}

Properties merge_save(Saves& saves, std::string_view name, Properties data, MergeOptions options) {
    options.parts.push_back(SavePart::data);
    with_data(saves, std::move(data), [&] { saves.merge(name, options); });
    return saves.data();
}

}  // namespace

void bind_saves(Api& api) {
    api.module(
           "saves",
           "[Saves](saves.md) in the player's folder. One holds the table that it is given, and any other "
           "`parts` that are named.")
        .def("save(name, data, options)", "`data` is any [table of data](lua.md#tables-of-data).", write_save)
        .def("load(name, parts)",
             "Gives its table, whichever `parts` are loaded. It is an error if it is missing or damaged.",
             read_save)
        .def("merge(name, data, options)",
             "Gives `data` with the keys that the save's table adds at its top level, and adds the save's "
             "other `parts` to the "
             "game.",
             merge_save)
        .def("data()", "The table that was last saved, loaded or merged; at first that of the `state_files`.",
             [](Saves& saves) { return saves.data(); })
        .def("peek(name)", "", &Saves::peek)
        .def("exists(name)", "", &Saves::exists)
        .def("list()", "", &Saves::list)
        .def("remove(name)", "", &Saves::remove);
}

}  // namespace tethys::script
