#include "pictures/svg/plain_svg.hpp"

#include <memory>
#include <utility>

#include <fmt/core.h>
#include <nanosvg.h>

#include "core/binary.hpp"
#include "core/read_number.hpp"
#include "core/text.hpp"
#include "pictures/svg/css.hpp"
#include "pictures/svg/svg_document.hpp"

namespace tethys::detail {
namespace {

std::string start_tag(std::string_view kind, const SvgAttributes& attributes) {
    std::string tag = fmt::format("<{}", kind);
    for (auto [name, value] : attributes) {
        std::erase_if(value, [](char letter) {
            return std::string_view("<>\"'").find(letter) != std::string_view::npos;
        });
        tag += value.empty() ? "" : fmt::format(R"( {}="{}")", name, value);
    }
    return tag + '>';
}

float svg_opacity(std::string_view text) { return std::clamp(css_fraction(text, 1.0F), 0.0F, 1.0F); }

/// Where the picture has only a width or a height, the other follows from its `viewBox`.
void complete_svg_size(SvgAttributes& root) {
    std::vector<float> box;
    for (std::string_view rest = root["viewBox"]; !rest.empty() && box.size() < 4;) {
        if (const std::string_view number = take_until(rest, ", \t\r\n"); !number.empty()) {
            box.push_back(css_fraction(number, 0.0F));
        }
    }
    const bool has_width = !root["width"].empty();
    if (box.size() < 4 || box[2] <= 0.0F || box[3] <= 0.0F || has_width == !root["height"].empty()) {
        return;
    }
    const std::string_view given = root[has_width ? "width" : "height"];
    float length = 0.0F;
    const std::string_view unit = given.substr(read_number(given, length).ptr - given.data());
    root[has_width ? "height" : "width"] =
        fmt::format("{:f}{}", length * (has_width ? box[3] / box[2] : box[2] / box[3]), unit);
}

class SvgRewriter {
public:
    SvgRewriter(std::string_view bytes, const std::string& file) : document_(bytes, file) {}

    std::string rewrite() {
        SvgAttributes root = document_.attributes_of(document_.root());
        // A share of a page that is not there.
        std::erase_if(root, [](const auto& entry) {
            return !is_among(entry.first, {"width", "height", "viewBox", "preserveAspectRatio"}) ||
                   entry.second.ends_with('%');
        });
        root.emplace("preserveAspectRatio", "xMidYMid meet");
        complete_svg_size(root);
        write(document_.root(), {}, 0);

        std::string whole = start_tag("svg", root);
        for (const auto& [gradient, number] : gradients_) {
            const std::size_t name_end = gradient.find(' ');
            whole += fmt::format(R"({} id="{}"{})", gradient.substr(0, name_end), number,
                                 gradient.substr(name_end));
        }
        return whole + shapes_ + "</svg>";
    }

private:
    /// What nanosvg does not pass on to children as it should, or does not know.
    struct Inherited {
        float opacity = 1.0F;
        SvgAttributes style{{"fill", "black"},    {"stroke", "none"},     {"color", "black"},
                            {"fill-opacity", ""}, {"stroke-opacity", ""}, {"visibility", ""},
                            {"paint-order", ""}};

        void take_from(SvgAttributes& attributes) {
            opacity *= svg_opacity(std::exchange(attributes["opacity"], ""));
            for (auto& [name, value] : style) {
                const auto own = attributes.extract(name);
                if (own && (name != "color" || to_lower(own.mapped()) != "currentcolor")) {
                    value = own.mapped().substr(0, 256);
                }
            }
        }

        CssColor color_of(std::string_view text) const {
            const CssColor none{"none"};
            const CssColor color = css_color(text).value_or(none);
            return color.opaque == "currentcolor" ? css_color(style.at("color")).value_or(none) : color;
        }
    };

    /// From a square of 1 to the box around a shape, which only nanosvg can measure.
    std::string box_of(const std::string& shape) {
        document_.spend(1024 + shape.size());
        std::string text = R"(<svg width="1" height="1">)" + shape;
        const std::unique_ptr<NSVGimage, decltype(&nsvgDelete)> image(nsvgParse(text.data(), "px", 96.0F),
                                                                      nsvgDelete);
        if (!image || image->shapes == nullptr) {
            return {};
        }
        const auto& [left, top, right, bottom] = image->shapes->bounds;
        return fmt::format("matrix({:f} 0 0 {:f} {:f} {:f}) ", right - left, bottom - top, left, top);
    }

    std::string stops_of(pugi::xml_node gradient, float opacity, const Inherited& inherited) {
        std::string text;
        int count = 0;
        for (const pugi::xml_node stop : gradient.children()) {
            document_.require_within(++count <= 256, "256 stops in a gradient");
            if (svg_kind(stop) == "stop") {
                SvgAttributes own = document_.attributes_of(stop);
                const CssColor color = inherited.color_of(own.emplace("stop-color", "black").first->second);
                text += fmt::format(R"(<stop offset="{:f}" stop-color="{}" stop-opacity="{:f}"/>)",
                                    css_fraction(own["offset"], 0.0F), color.opaque,
                                    opacity * color.alpha * svg_opacity(own["stop-opacity"]));
            }
        }
        document_.spend(64 + count + text.size());
        return text;
    }

    /// The number of a gradient in the picture's own units that looks as that one does on `shape`.
    std::size_t gradient_for(pugi::xml_node element, float opacity, const Inherited& inherited,
                             const std::string& shape) {
        const std::string_view kind = svg_kind(element);
        SvgAttributes all;
        std::string stops;
        for (int links = 0; !element.empty() && links < 8; ++links) {
            SvgAttributes own = document_.attributes_of(element);
            stops = stops.empty() ? stops_of(element, opacity, inherited) : stops;
            element = document_.find(own["href"]);
            all.merge(own);
        }
        SvgAttributes plain{{"gradientUnits", "userSpaceOnUse"},
                            {"gradientTransform", all["gradientTransform"]}};
        const bool is_boxed = all["gradientUnits"] != "userSpaceOnUse";
        if (is_boxed) {
            plain["gradientTransform"].insert(0, box_of(shape));
        }
        using Default = std::pair<const char*, float>;
        for (const auto& [name, usual] : {Default{"x1", 0.0F},
                                          {"y1", 0.0F},
                                          {"x2", 1.0F},
                                          {"y2", 0.0F},
                                          {"cx", 0.5F},
                                          {"cy", 0.5F},
                                          {"r", 0.5F}}) {
            // nanosvg keeps the two kinds in one place.
            if ((name[0] == 'x' || name[0] == 'y') == (kind == "linearGradient")) {
                plain[name] = is_boxed ? fmt::format("{:f}", css_fraction(all[name], usual)) : all[name];
            }
        }
        const auto known = gradients_.emplace(fmt::format("{}{}</{}>", start_tag(kind, plain), stops, kind),
                                              gradients_.size());
        document_.require_within(gradients_.size() <= 4000, "4000 gradients");
        return known.first->second;
    }

    /// `part` is "fill" or "stroke". `shape` has no transform.
    void paint(const std::string& part, const Inherited& inherited, const std::string& shape,
               SvgAttributes& attributes) {
        std::string_view value = inherited.style.at(part);
        const float opacity = svg_opacity(inherited.style.at(part + "-opacity"));
        if (value.starts_with("url(")) {
            std::string_view reference = take_until(value, ")");
            reference = bytes_at(reference, reference.find('#'));
            const pugi::xml_node used = document_.find(take_until(reference, "\"' "));
            if (is_among(svg_kind(used), {"linearGradient", "radialGradient"})) {
                attributes[part] = fmt::format("url(#{})", gradient_for(used, opacity, inherited, shape));
                return;
            }
        }
        const CssColor color = inherited.color_of(value);
        attributes[part] = color.opaque;
        attributes[part + "-opacity"] = fmt::format("{:.4f}", opacity * color.alpha);
    }

    void write_shape(std::string_view kind, SvgAttributes attributes, const Inherited& inherited) {
        if (is_among(inherited.style.at("visibility"), {"hidden", "collapse"})) {
            return;
        }
        const auto text = [&] { return fmt::format("{}</{}>", start_tag(kind, attributes), kind); };
        const std::string transform = std::exchange(attributes["transform"], "");
        const std::string outline = text();
        attributes["transform"] = transform;
        attributes["opacity"] = fmt::format("{:.4f}", inherited.opacity);
        paint("fill", inherited, outline, attributes);
        paint("stroke", inherited, outline, attributes);
        if (const std::string& order = inherited.style.at("paint-order");
            order.find("stroke") < order.find("fill")) {
            const std::string fill = std::exchange(attributes["fill"], "none");
            shapes_ += text();
            attributes["fill"] = fill;
            attributes["stroke"] = "none";
        }
        shapes_ += text();
    }

    void write_children(pugi::xml_node parent, const Inherited& inherited, int depth) {
        const bool takes_one = svg_kind(parent) == "switch";
        for (const pugi::xml_node child : parent.children()) {
            document_.spend(1);
            const bool is_passed = takes_one && (!child.attribute("requiredExtensions").empty() ||
                                                 !child.attribute("systemLanguage").empty());
            if (!is_passed && write(child, inherited, depth + 1) && takes_one) {
                return;
            }
        }
    }

    /// False if it is of no kind that is drawn.
    bool write(pugi::xml_node element, const Inherited& around, int depth, bool is_used = false) {
        const std::string_view kind = svg_kind(element);
        const bool is_shape =
            is_among(kind, {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"});
        if (!is_shape && !is_among(kind, {"svg", "g", "a", "switch", "use"}) &&
            !(is_used && kind == "symbol")) {
            return false;
        }
        document_.count_element(depth);
        SvgAttributes attributes = document_.attributes_of(element);
        if (attributes["display"] == "none") {
            return true;
        }
        Inherited inherited = around;
        inherited.take_from(attributes);
        if (is_shape) {
            write_shape(kind, std::move(attributes), inherited);
            return true;
        }
        if (depth > 0) {
            attributes["transform"] +=
                fmt::format(" translate({:f} {:f})", css_fraction(attributes["x"], 0.0F),
                            css_fraction(attributes["y"], 0.0F));
        }
        shapes_ += start_tag("g", attributes);
        if (kind == "use") {
            write(document_.find(attributes["href"]), inherited, depth + 1, true);
        }
        write_children(element, inherited, depth);
        shapes_ += "</g>";
        return true;
    }

    SvgDocument document_;
    /// Each as text, with its number.
    std::map<std::string, std::size_t> gradients_;
    std::string shapes_;
};

}  // namespace

std::string plain_svg(std::string_view bytes, const std::string& file) {
    return SvgRewriter(bytes, file).rewrite();
}

}  // namespace tethys::detail
