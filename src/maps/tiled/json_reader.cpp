#include "maps/tiled/json_reader.hpp"

#include <cstdint>
#include <vector>

#include <fmt/format.h>

#include "core/json.hpp"
#include "maps/tiled/json_spelling.hpp"
#include "maps/tiled/limits.hpp"

namespace tethys::detail::tiled {
namespace {

/// Builds the tree as the parser goes: an object becomes an element, a plain value an attribute, and an
/// array a row of elements or, if it holds numbers, one text with commas.
class TreeBuilder final : public JsonListener {
public:
    TreeBuilder(const std::string& file, std::string_view kind, pugi::xml_node root)
        : file_(file), kind_(kind), root_(root) {}

    void value(Json given) override {
        if (given.is_integer()) {
            const fmt::format_int digits(given.integer());
            plain({digits.data(), digits.size()}, "int");
        } else if (given.is_number()) {
            plain(fmt::to_string(given.number()), "float");
        } else if (given.is_string()) {
            plain(given.string(), "string");
        } else if (given.is_boolean()) {
            plain(given.boolean() ? "true" : "false", "bool");
        }
    }

    void key(std::string name) override { levels_.back().key = std::move(name); }

    void begin_object() override {
        if (levels_.empty()) {
            enter(Role::fields, add(root_, std::string(kind_)));
            return;
        }
        const Level& outer = levels_.back();
        if (outer.role == Role::array) {
            enter(Role::fields, add(outer.node, item_name(outer.key)));
        } else if (outer.role == Role::tiles_by_id) {
            const pugi::xml_node tile = add(outer.node, "tile");
            set(tile, "id", outer.key);
            enter(Role::fields, tile);
        } else if (const pugi::xml_node property = property_here("class")) {
            enter(Role::members, add(property, "properties"));
        } else if (outer.key == "tiles") {
            // Before version 1.2, these and "properties" were objects and not arrays.
            enter(Role::tiles_by_id, outer.node);
        } else {
            enter(outer.key == "properties" ? Role::members : Role::fields, add(outer.node, outer.key));
        }
    }

    void end_object() override {
        if (levels_.back().role == Role::fields) {
            respell(levels_.back().node, levels_.size() == 1);
        }
        levels_.pop_back();
    }

    void begin_array() override {
        require_root_object();
        if (const pugi::xml_node property = property_here("list")) {
            enter(Role::array, property, "items");
            return;
        }
        const Level& outer = levels_.back();
        enter(Role::array, is_wrapped_in_xml(outer.key) ? add(outer.node, outer.key) : outer.node, outer.key);
    }

    void end_array() override {
        const Level& level = levels_.back();
        if (level.key == "data") {
            pugi::xml_node data = add(level.node, "data");
            data.attribute(line_attribute) = level.line;
            set(data, "encoding", "csv");
            data.text() = level.numbers.c_str();
        } else if (!level.numbers.empty()) {
            set(level.node, level.key, level.numbers);
        }
        levels_.pop_back();
    }

private:
    enum class Role : std::uint8_t {
        fields,       ///< Its keys are the format's.
        members,      ///< Its keys are the names of properties.
        tiles_by_id,  ///< Its keys are the ids of tiles.
        array,
    };

    struct Level {
        Role role;
        pugi::xml_node node;
        /// In an object, the latest key. In an array, the array's own.
        std::string key;
        int line;
        std::string numbers{};
    };

    void enter(Role role, pugi::xml_node node, std::string key = {}) {
        // A group or a property takes two levels.
        if (std::ssize(levels_) > 2 * limits::depth + 16) {
            fail(ErrorCode::limit_exceeded,
                 fmt::format("is nested more than {} deep, which is the limit", limits::depth));
        }
        levels_.push_back({role, node, std::move(key), line});
    }

    void plain(std::string_view text, const char* type) {
        require_root_object();
        Level& level = levels_.back();
        if (level.role == Role::array && level.key != "items") {
            level.numbers.append(text).push_back(',');
        } else if (level.role == Role::array || level.role == Role::members) {
            const pugi::xml_node property =
                level.role == Role::array ? add(level.node, "item") : property_here(type);
            set(property, "type", type);
            set(property, "value", text);
        } else {
            set(level.node, level.key, text);
        }
    }

    /// The property whose value is about to be read, if that is what comes next.
    pugi::xml_node property_here(const char* type) {
        const Level& level = levels_.back();
        if (level.role == Role::members) {
            const pugi::xml_node property = add(level.node, "property");
            set(property, "name", level.key);
            set(property, "type", type);
            return property;
        }
        const std::string_view owner = level.node.name();
        return level.role == Role::fields && level.key == "value" &&
                       (owner == "property" || owner == "item" || owner == "member")
                   ? level.node
                   : pugi::xml_node();
    }

    pugi::xml_node add(pugi::xml_node parent, const std::string& name) {
        if (++elements_ > limits::elements / 2) {
            fail(
                ErrorCode::limit_exceeded,
                fmt::format("has more than {} objects and arrays, which is the limit", limits::elements / 2));
        }
        pugi::xml_node node = parent.append_child(name.c_str());
        node.append_attribute(line_attribute) = line;
        return node;
    }

    void set(pugi::xml_node node, const std::string& name, std::string_view value) {
        if (++attributes_ > limits::attributes) {
            fail(ErrorCode::limit_exceeded,
                 fmt::format("has more than {} values, which is the limit", limits::attributes));
        }
        node.append_attribute(name.c_str()).set_value(value.data(), value.size());
    }

    void require_root_object() const {
        if (levels_.empty()) {
            fail(ErrorCode::malformed, "is not a Tiled file: it must hold a JSON object");
        }
    }

    [[noreturn]] void fail(ErrorCode code, std::string_view cause) const {
        throw Error(code, {file_, line}, cause);
    }

    const std::string& file_;
    std::string_view kind_;
    pugi::xml_node root_;
    std::vector<Level> levels_;
    std::size_t elements_ = 0;
    std::size_t attributes_ = 0;
};

}  // namespace

void read_json(std::string_view text, const std::string& file, std::string_view kind,
               pugi::xml_document& tree) {
    if (text.size() > limits::json_bytes) {
        throw Error(ErrorCode::limit_exceeded, {file},
                    fmt::format("is larger than {} MiB, the limit for JSON; compress its layers",
                                limits::json_bytes >> 20U));
    }
    TreeBuilder builder(file, kind, tree.root());
    scan_json(text, file, builder);
}

}  // namespace tethys::detail::tiled
