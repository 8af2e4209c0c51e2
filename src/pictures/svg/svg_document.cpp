#include "pictures/svg/svg_document.hpp"

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/binary.hpp"
#include "core/text.hpp"
#include "pictures/svg/css.hpp"

namespace tethys::detail {
namespace {

constexpr std::size_t most_svg_bytes = std::size_t{32} << 20U;

template <class Take>
void for_each_piece(std::string_view text, char separator, const Take& take) {
    while (!text.empty()) {
        take(trim(take_until(text, {&separator, 1})));
    }
}

/// A colour that is not understood leaves the one before it in force, which drawing programs rely on.
void set_if_understood(SvgAttributes& attributes, std::string_view name, std::string_view value) {
    if (!is_among(name, {"fill", "stroke", "color", "stop-color"}) || value.starts_with("url(") ||
        css_color(value)) {
        attributes.insert_or_assign(std::string(name), value);
    }
}

}  // namespace

std::string_view svg_kind(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.substr(name.starts_with("svg:") ? 4 : 0);
}

SvgDocument::SvgDocument(std::string_view bytes, std::string file) : file_(std::move(file)) {
    spend(bytes.size());
    if (const pugi::xml_parse_result result =
            document_.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_doctype);
        !result) {
        throw Error(ErrorCode::malformed, {file_, line_at(bytes, result.offset)},
                    fmt::format("the XML is damaged or cut short ({})", to_lower(result.description())));
    }
    spent_ = 0;
    read_entities(
        document_.find_child([](pugi::xml_node node) { return node.type() == pugi::node_doctype; }).value());
    survey(root(), 0);
}

void SvgDocument::require_within(bool condition, std::string_view limit) const {
    if (!condition) {
        throw Error(ErrorCode::limit_exceeded, {file_},
                    fmt::format("has more than {}, which is the limit", limit));
    }
}

void SvgDocument::spend(std::size_t bytes) {
    spent_ += bytes;
    require_within(spent_ <= most_svg_bytes, "32 MiB of shapes and styles");
}

void SvgDocument::count_element(int depth) {
    constexpr int most_elements = 200'000;
    require_within(depth <= 60, "60 elements inside each other");
    spend(most_svg_bytes / most_elements);
}

pugi::xml_node SvgDocument::find(std::string_view reference) const {
    const auto found = reference.size() > 1 ? by_id_.find(reference.substr(1)) : by_id_.end();
    return found == by_id_.end() ? pugi::xml_node() : found->second;
}

/// Illustrator may keep styles in them.
void SvgDocument::read_entities(std::string_view doctype) {
    constexpr std::string_view mark = "<!ENTITY";
    for (std::size_t start = doctype.find(mark); start != std::string_view::npos;
         start = doctype.find(mark)) {
        spend(64);
        doctype.remove_prefix(start + mark.size());
        const std::string_view name = trim(take_until(doctype, "\"'"));
        entities_.emplace(name, take_until(doctype, "\"'"));
    }
}

/// Those inside an entity stay as they are.
std::string SvgDocument::with_entities(std::string_view text) {
    spend(text.size());
    if (entities_.empty()) {
        return std::string(text);
    }
    std::string whole(take_until(text, "&"));
    while (!text.empty()) {
        if (const auto found = entities_.find(take_until(text, ";")); found != entities_.end()) {
            spend(found->second.size());
            whole += found->second;
        }
        whole += take_until(text, "&");
    }
    return whole;
}

void SvgDocument::survey(pugi::xml_node element, int depth) {
    count_element(depth);
    by_id_.emplace(element.attribute("id").value(), element);
    for (const pugi::xml_node child : element.children()) {
        if (child.type() == pugi::node_element) {
            survey(child, depth + 1);
        } else if (svg_kind(element) == "style") {
            for_each_css_rule(child.value(),
                              [this](std::string_view selectors, std::string_view declarations) {
                                  add_rule(selectors, declarations);
                              });
        }
    }
}

void SvgDocument::add_rule(std::string_view selectors, std::string_view declarations) {
    for_each_piece(selectors, ',', [&](std::string_view selector) {
        spend(64 + declarations.size());
        rules_[std::string(selector)].emplace_back(rule_count_, declarations);
    });
    ++rule_count_;
}

void SvgDocument::declare(std::string_view declarations, SvgAttributes& attributes) {
    spend(declarations.size());
    for_each_piece(declarations, ';', [&](std::string_view declaration) {
        const std::string_view name = trim(take_until(declaration, ":"));
        set_if_understood(attributes, name, trim(take_until(declaration, "!")));
    });
}

/// The rules for any of those selectors, in the order in which they were written.
void SvgDocument::apply_rules(const std::vector<std::string>& selectors, SvgAttributes& attributes) {
    std::map<int, std::string_view> matching;
    for (const std::string& selector : selectors) {
        if (const auto found = rules_.find(selector); found != rules_.end()) {
            spend(16 * found->second.size());
            matching.insert(found->second.begin(), found->second.end());
        }
    }
    std::ranges::for_each(matching, [&](const auto& rule) { declare(rule.second, attributes); });
}

SvgAttributes SvgDocument::attributes_of(pugi::xml_node element) {
    SvgAttributes attributes;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string_view name = attribute.name();
        spend(name.size());
        set_if_understood(attributes, name.ends_with(":href") ? "href" : name,
                          trim(with_entities(attribute.value())));
    }
    const std::string style = attributes["style"];
    const std::string kind(svg_kind(element));
    std::vector<std::string> classes;
    for_each_piece(attributes["class"], ' ', [&](std::string_view name) {
        classes.push_back(fmt::format(".{}", name));
        classes.push_back(fmt::format("{}.{}", kind, name));
    });
    apply_rules({"*", kind}, attributes);
    apply_rules(classes, attributes);
    apply_rules({fmt::format("#{}", element.attribute("id").value())}, attributes);
    declare(style, attributes);
    std::erase_if(attributes, [](const auto& entry) {
        const bool is_name = std::ranges::all_of(entry.first, [](char letter) {
            return letter == '-' || (letter >= '0' && letter <= ':') || (letter >= 'A' && letter <= 'z');
        });
        return !is_name || is_among(entry.first, {"", "style", "class"}) || entry.second == "inherit";
    });
    return attributes;
}

}  // namespace tethys::detail
