#include "script/bindings/types.hpp"

namespace tethys::script {

TETHYS_FIELDS(SaveOptions, FIELD(parts), FIELD(compressed))
TETHYS_FIELDS(SaveInfo, FIELD(map), FIELD(data))

namespace {

/// A script's state is in its tables, and sprites that are restored behind its back would only confuse it.
std::vector<SavePart> or_data_alone(const std::vector<SavePart>& parts) {
    return parts.empty() ? std::vector{SavePart::data} : parts;
}

void write_save(Saves& saves, std::string_view name, const Properties& data, const SaveOptions& options) {
    saves.data() = data;
    saves.save(name, {or_data_alone(options.parts), options.compressed});
}

Properties read_save(Saves& saves, std::string_view name, const std::optional<std::vector<SavePart>>& parts) {
    saves.load(name, or_data_alone(parts.value_or(std::vector<SavePart>())));
    return saves.data();
}

}  // namespace

void bind_saves(Api& api) {
    api.module("saves",
               "[Saves](saves.md) in the player's folder. Without `parts`, one holds only the table that it "
               "is given.")
        .def("save(name, data, options)", "Booleans, numbers, strings, lists, and tables with names as keys.",
             write_save)
        .def("load(name, parts)", "Gives its table. It is an error if it is missing or damaged.", read_save)
        .def("peek(name)", "", &Saves::peek)
        .def("exists(name)", "", &Saves::exists)
        .def("list()", "", &Saves::list)
        .def("remove(name)", "", &Saves::remove);
}

}  // namespace tethys::script
