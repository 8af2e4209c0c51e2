#include "pictures/svg/plain_svg.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include <fmt/core.h>
#include <pugixml.hpp>

#include <tethys/core/error.hpp>

#include "core/binary.hpp"
#include "core/read_number.hpp"
#include "core/text.hpp"

namespace tethys::detail {
namespace {

constexpr std::size_t most_svg_bytes = std::size_t{32} << 20U;
constexpr int most_svg_elements = 100'000;
constexpr int most_gradients = 2000;
constexpr int deepest_svg = 60;

using SvgAttributes = std::map<std::string, std::string, std::less<>>;

template <class Take>
void for_each_piece(std::string_view text, char separator, const Take& take) {
    while (!text.empty()) {
        take(trim(take_until(text, {&separator, 1})));
    }
}

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

class SvgRewriter {
public:
    SvgRewriter(std::string_view bytes, std::string file) : file_(std::move(file)) {
        spend(bytes.size());
        if (const pugi::xml_parse_result result = document_.load_buffer(bytes.data(), bytes.size());
            !result) {
            throw Error(ErrorCode::malformed, {file_, line_at(bytes, result.offset)},
                        fmt::format("the XML is damaged or cut short ({})", to_lower(result.description())));
        }
        spent_ = 0;
    }

    std::string rewrite() {
        const pugi::xml_node root = document_.document_element();
        survey(root, 0);
        SvgAttributes attributes = attributes_of(root);
        // A share of a page that is not there.
        std::erase_if(attributes, [](const auto& entry) {
            return !is_among(entry.first, {"width", "height", "viewBox", "preserveAspectRatio"}) ||
                   entry.second.ends_with('%');
        });
        open("svg", attributes);
        std::ranges::for_each(gradients_, [this](pugi::xml_node gradient) { write_gradient(gradient); });
        write(root, {}, 0);
        return std::move(text_) + "</svg>";
    }

private:
    /// What nanosvg does not pass on to children as it should.
    struct Inherited {
        float opacity = 1.0F;
        std::string color = "black";
    };

    void require_within(bool condition, const std::string& limit) const {
        if (!condition) {
            throw Error(ErrorCode::limit_exceeded, {file_},
                        "has more than " + limit + ", which is the limit");
        }
    }

    void spend(std::size_t bytes) {
        spent_ += bytes;
        require_within(spent_ <= most_svg_bytes, "32 MiB of shapes and styles");
    }

    void count(int depth) {
        require_within(depth <= deepest_svg, fmt::format("{} elements inside each other", deepest_svg));
        spend(most_svg_bytes / most_svg_elements / 2);
    }

    void survey(pugi::xml_node element, int depth) {
        count(depth);
        const std::string_view kind = element.name();
        by_id_.emplace(element.attribute("id").value(), element);
        if (kind == "linearGradient" || kind == "radialGradient") {
            gradients_.push_back(element);
            require_within(gradients_.size() <= most_gradients, fmt::format("{} gradients", most_gradients));
        }
        for (const pugi::xml_node child : element.children()) {
            if (child.type() == pugi::node_element) {
                survey(child, depth + 1);
            } else if (kind == "style") {
                read_rules(child.value());
            }
        }
    }

    void read_rules(std::string_view sheet) {
        std::string rules;
        for (; !sheet.empty(); sheet = bytes_at(bytes_at(sheet, sheet.find("*/", sheet.find("/*"))), 2)) {
            rules += sheet.substr(0, sheet.find("/*"));
        }
        for_each_piece(rules, '}', [&](std::string_view rule) {
            const std::string_view selectors = take_until(rule, "{");
            const std::string_view declarations = rule;
            for_each_piece(selectors, ',', [&](std::string_view selector) {
                spend(64 + declarations.size());
                rules_[std::string(selector)].emplace_back(rule_count_, declarations);
            });
            ++rule_count_;
        });
    }

    void declare(std::string_view declarations, SvgAttributes& attributes) {
        spend(declarations.size());
        for_each_piece(declarations, ';', [&](std::string_view declaration) {
            const std::string name(trim(take_until(declaration, ":")));
            attributes[name] = trim(take_until(declaration, "!"));
        });
    }

    /// The rules for any of those selectors, in the order in which they were written.
    void apply_rules(const std::vector<std::string>& selectors, SvgAttributes& attributes) {
        std::map<int, std::string_view> matching;
        for (const std::string& selector : selectors) {
            if (const auto found = rules_.find(selector); found != rules_.end()) {
                spend(16 * found->second.size());
                matching.insert(found->second.begin(), found->second.end());
            }
        }
        std::ranges::for_each(matching, [&](const auto& rule) { declare(rule.second, attributes); });
    }

    /// Its own, under those of the style sheet, under its `style`.
    SvgAttributes attributes_of(pugi::xml_node element) {
        SvgAttributes attributes;
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view name = attribute.name();
            spend(name.size() +
                  attributes
                      .insert_or_assign(std::string(name == "href" ? "xlink:href" : name), attribute.value())
                      .first->second.size());
        }
        const std::string kind = element.name();
        std::vector<std::string> classes;
        for_each_piece(element.attribute("class").value(), ' ', [&](std::string_view name) {
            classes.push_back(fmt::format(".{}", name));
            classes.push_back(fmt::format("{}.{}", kind, name));
        });
        apply_rules({"*", kind}, attributes);
        apply_rules(classes, attributes);
        apply_rules({fmt::format("#{}", element.attribute("id").value())}, attributes);
        declare(element.attribute("style").value(), attributes);
        std::erase_if(attributes, [](const auto& entry) {
            const bool is_name = std::ranges::all_of(entry.first, [](char letter) {
                return letter == '-' || (letter >= '0' && letter <= ':') || (letter >= 'A' && letter <= 'z');
            });
            return !is_name || is_among(entry.first, {"", "style", "class"}) || entry.second == "inherit";
        });
        return attributes;
    }

    void open(std::string_view kind, const SvgAttributes& attributes) {
        text_.append("<").append(kind);
        for (auto [name, value] : attributes) {
            std::erase_if(value, [](char letter) {
                return std::string_view("<>\"'").find(letter) != std::string_view::npos;
            });
            text_ += fmt::format(R"( {}="{}")", name, value);
        }
        text_ += '>';
    }

    void write_gradient(pugi::xml_node gradient) {
        open(gradient.name(), attributes_of(gradient));
        int stops = 0;
        for (const pugi::xml_node stop : gradient.children("stop")) {
            require_within(++stops <= 256, "256 stops in a gradient");
            SvgAttributes attributes = attributes_of(stop);
            attributes.emplace("stop-color", "black");
            attributes.emplace("stop-opacity", "1");
            open("stop", attributes);
            text_ += "</stop>";
        }
        text_ += fmt::format("</{}>", gradient.name());
    }

    static void inherit(SvgAttributes& attributes, Inherited& inherited) {
        float opacity = 1.0F;
        read_number(attributes["opacity"], opacity);
        inherited.opacity *=
            opacity >= 0.0F ? std::min(opacity / (attributes["opacity"].ends_with('%') ? 100.0F : 1.0F), 1.0F)
                            : 0.0F;
        attributes["opacity"] = fmt::format("{:.4f}", inherited.opacity);
        if (const auto color = attributes.find("color");
            color != attributes.end() && color->second != "currentColor") {
            inherited.color = color->second.substr(0, 64);
        }
        for (auto& [name, value] : attributes) {
            if (value == "currentColor") {
                value = inherited.color;
            } else if (value == "transparent") {
                value = "none";
            }
        }
    }

    void write(pugi::xml_node element, Inherited inherited, int depth, bool is_used = false) {
        const std::string_view kind = element.name();
        const bool is_shape =
            is_among(kind, {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"});
        if (!is_shape && !is_among(kind, {"svg", "g", "a", "switch", "use"}) &&
            !(is_used && kind == "symbol")) {
            return;
        }
        count(depth);
        SvgAttributes attributes = attributes_of(element);
        if (attributes["display"] == "none" || attributes["visibility"] == "hidden") {
            return;
        }
        inherit(attributes, inherited);
        if (!is_shape && depth > 0) {
            const auto shift = [&](const char* name) { return element.attribute(name).as_float(); };
            attributes["transform"] += fmt::format(" translate({:f} {:f})", shift("x"), shift("y"));
        }
        open(is_shape ? kind : "g", attributes);
        const auto used = kind == "use" ? by_id_.find(bytes_at(attributes["xlink:href"], 1)) : by_id_.end();
        if (used != by_id_.end() && !used->first.empty()) {
            write(used->second, inherited, depth + 1, true);
        }
        for (pugi::xml_node child = element.first_child(); !is_shape && !child.empty();
             child = child.next_sibling()) {
            spend(1);
            write(child, inherited, depth + 1);
        }
        text_ += fmt::format("</{}>", is_shape ? kind : "g");
    }

    std::string file_;
    pugi::xml_document document_;
    std::map<std::string_view, pugi::xml_node> by_id_;
    std::vector<pugi::xml_node> gradients_;
    /// By selector: the place of each rule in the sheet, and its declarations.
    std::map<std::string, std::vector<std::pair<int, std::string>>> rules_;
    int rule_count_ = 0;
    std::size_t spent_ = 0;
    std::string text_;
};

}  // namespace

std::string plain_svg(std::string_view bytes, const std::string& file) {
    return SvgRewriter(bytes, file).rewrite();
}

}  // namespace tethys::detail
