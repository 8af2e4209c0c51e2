#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <tethys/core/properties.hpp>

#include "maps/tiled/document.hpp"

namespace tethys::detail::tiled {

class Loader;

/// The classes and enums of a .tiled-project.
class Project {
public:
    struct Type {
        Element element;
        /// "class" or "enum".
        std::string_view kind;
        /// For a class.
        std::map<std::string_view, Element> members{};
        /// For an enum.
        std::vector<std::string> values{};
        /// What its members are until they are set, once that has been worked out.
        std::optional<Properties> defaults{};
    };

    /// Reads those in the folder of the file that `root` is in, or else in the nearest around it that has
    /// any.
    void read_nearest(const Element& root, Loader& loader);

    /// Null if there is none.
    Type* find(std::string_view name, std::string_view kind);

private:
    void read(const Element& user, const std::string& path, Loader& loader);

    std::vector<std::unique_ptr<Document>> documents_;
    std::map<std::string_view, Type> types_;
    std::set<std::string> searched_;
};

/// The items of a list of plain values, which the JSON reader and Tiled's flags both join with commas.
std::vector<std::string> split_at_commas(std::string_view text);

}  // namespace tethys::detail::tiled
