#include "maps/tiled/properties.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

namespace tethys::detail::tiled {
namespace {

using PropertyEntries = std::vector<std::pair<std::string, Property>>;

class PropertyReader {
public:
    explicit PropertyReader(Loader& loader) : loader_(loader) {}

    /// `type` is the class whose members they are, or null.
    Properties members_of(const Element& owner, const Project::Type* type, int depth) {
        PropertyEntries entries;
        for (const Element& property : owner.child("properties").children("property")) {
            const bool is_member = type != nullptr && type->members.contains(property.text("name"));
            add(property, is_member ? type->members.at(property.text("name")) : Element(), depth, entries);
        }
        return Properties(std::move(entries));
    }

    Properties defaults_of(Project::Type& type, const Element& user, int depth) {
        if (!type.defaults) {
            PropertyEntries entries;
            for (const auto& [name, member] : type.members) {
                add(member, member, depth, entries);
            }
            type.defaults = Properties(std::move(entries));
        }
        loader_.allowances.details.spend(user, weight_of(*type.defaults));
        return *type.defaults;
    }

private:
    /// `member` is its declaration in a class, if it has one. JSON gives the kinds of members only there.
    static std::string_view type_name_of(const Element& property, const Element& member) {
        return property.text("propertytype", member.text("propertyType"));
    }

    void add(const Element& property, const Element& member, int depth, PropertyEntries& entries) {
        const std::string name(property.text("name"));
        if (const Project::Type* const type = loader_.project.find(type_name_of(property, member), "enum")) {
            // First, so that a property which has that name itself wins.
            add_enum_names(name, property, *type, entries);
        }
        entries.emplace_back(name, value_of(property, member, depth));
    }

    /// The value stays a number or text, as the designer has chosen. Its names stand beside it.
    void add_enum_names(const std::string& name, const Element& property, const Project::Type& type,
                        PropertyEntries& entries) {
        const bool are_flags = type.element.boolean("valuesAsFlags", false);
        const std::string_view text = property.text("value");
        const bool is_number = type.element.text("storageType") == "int" && !text.empty() &&
                               text.find_first_not_of("0123456789") == std::string_view::npos;
        const auto number =
            static_cast<std::uint64_t>(is_number ? property.whole("value", 0, std::int64_t{1} << 53U) : 0);
        Property::List names;
        if (is_number) {
            for (std::size_t bit = 0; are_flags && bit < std::min<std::size_t>(type.values.size(), 53);
                 ++bit) {
                if ((number >> bit & 1U) != 0) {
                    names.emplace_back(type.values[bit]);
                }
            }
        } else {
            std::ranges::copy(split_at_commas(text), std::back_inserter(names));
        }
        Properties added;
        if (are_flags) {
            added.set(name + "_names", std::move(names));
        } else if (is_number) {
            added.set(name + "_name",
                      number < type.values.size() ? type.values[static_cast<std::size_t>(number)] : "");
        }
        loader_.allowances.details.spend(property, weight_of(added));
        entries.insert(entries.end(), added.entries().begin(), added.entries().end());
    }

    Property value_of(const Element& property, const Element& member, int depth) {
        if (depth > limits::depth) {
            property.fail(fmt::format("is nested more than {} deep, which is the limit", limits::depth),
                          ErrorCode::limit_exceeded);
        }
        std::string_view type = property.text("type");
        if (const std::string_view declared = member.text("type");
            (type == "string" && (declared == "color" || declared == "file")) ||
            (type == "int" && declared == "float")) {
            type = declared;
        }
        if (type == "class") {
            Project::Type* const own = loader_.project.find(type_name_of(property, member), "class");
            Properties members = own ? defaults_of(*own, property, depth + 1) : Properties();
            members.set_all(members_of(property, own, depth + 1));
            return members;
        }
        if (type == "list") {
            Property::List list;
            for (const Element& item : property.children("item")) {
                list.push_back(value_of(item, {}, depth + 1));
            }
            return list;
        }
        return plain_value_of(property, type);
    }

    static Property plain_value_of(const Element& property, std::string_view type) {
        if (type == "bool") {
            return property.boolean("value", false);
        }
        if (type == "int" || type == "object") {
            return property.integer("value", std::numeric_limits<int>::min(), std::numeric_limits<int>::max(),
                                    0);
        }
        if (type == "float") {
            return property.real("value", 0.0);
        }
        if (type == "color") {
            return property.color("value").value_or(colors::transparent);
        }
        // Tiled puts text of several lines between the tags.
        const std::string_view text = property.text("value", property.content());
        return type == "file" && !text.empty() ? property.document().resolve(text) : std::string(text);
    }

    Loader& loader_;
};

}  // namespace

Properties read_properties(const Element& owner, Loader& loader) {
    return PropertyReader(loader).members_of(owner, loader.project.find(read_type(owner), "class"), 1);
}

Properties class_defaults(std::string_view type, const Element& user, Loader& loader) {
    Project::Type* const found = loader.project.find(type, "class");
    return found ? PropertyReader(loader).defaults_of(*found, user, 1) : Properties();
}

Properties all_properties(const Element& owner, Loader& loader, const Properties& inherited) {
    loader.allowances.details.spend(owner, weight_of(inherited));
    Properties all = class_defaults(read_type(owner), owner, loader);
    all.set_all(inherited);
    all.set_all(read_properties(owner, loader));
    return all;
}

std::string read_type(const Element& owner) { return std::string(owner.text("class", owner.text("type"))); }

}  // namespace tethys::detail::tiled
