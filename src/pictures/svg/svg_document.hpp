#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <pugixml.hpp>

namespace tethys::detail {

using SvgAttributes = std::map<std::string, std::string, std::less<>>;

inline bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

/// The name of an element, without a prefix "svg:".
std::string_view svg_kind(pugi::xml_node element);

/// An SVG's elements with their styles, and the account of what reading them has cost.
class SvgDocument {
public:
    /// Throws if the XML is damaged or too large.
    SvgDocument(std::string_view bytes, std::string file);

    pugi::xml_node root() const { return document_.document_element(); }

    /// The element that "#id" names. Empty if there is none.
    pugi::xml_node find(std::string_view reference) const;

    /// Its own, under those of the style sheet, under its `style`.
    SvgAttributes attributes_of(pugi::xml_node element);

    // These throw past a limit.
    void spend(std::size_t bytes);
    void count_element(int depth);
    void require_within(bool condition, std::string_view limit) const;

private:
    void read_entities(std::string_view doctype);
    std::string with_entities(std::string_view text);
    void survey(pugi::xml_node element, int depth);
    void add_rule(std::string_view selectors, std::string_view declarations);
    void declare(std::string_view declarations, SvgAttributes& attributes);
    void apply_rules(const std::vector<std::string>& selectors, SvgAttributes& attributes);

    std::string file_;
    pugi::xml_document document_;
    std::map<std::string_view, std::string_view> entities_;
    std::map<std::string_view, pugi::xml_node> by_id_;
    /// By selector: the place of each rule in the sheet, and its declarations.
    std::map<std::string, std::vector<std::pair<int, std::string>>> rules_;
    int rule_count_ = 0;
    std::size_t spent_ = 0;
};

}  // namespace tethys::detail
