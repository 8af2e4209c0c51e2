#include "maps/tiled/json_spelling.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "maps/tiled/json_reader.hpp"

namespace tethys::detail::tiled {
namespace {

pugi::xml_node add_child(pugi::xml_node parent, const char* name) {
    pugi::xml_node child = parent.append_child(name);
    child.append_copy(parent.attribute(line_attribute));
    return child;
}

void move_attribute(pugi::xml_node from, const char* name, pugi::xml_node to, const char* new_name) {
    if (const pugi::xml_attribute attribute = from.attribute(name)) {
        to.append_attribute(new_name) = attribute.value();
        from.remove_attribute(attribute);
    }
}

/// "type" says what kind of file or layer it is, where XML has the element's name.
void name_by_type(pugi::xml_node node) {
    const std::string type = node.attribute("type").value();
    if (!type.empty()) {
        node.set_name(type == "tilelayer" ? "layer" : type.c_str());
        node.remove_attribute("type");
    }
}

void respell_image(pugi::xml_node owner) {
    if (!owner.attribute("image").empty()) {
        const pugi::xml_node image = add_child(owner, "image");
        move_attribute(owner, "image", image, "source");
        move_attribute(owner, "transparentcolor", image, "trans");
    }
}

void respell_chunk(pugi::xml_node chunk) {
    const pugi::xml_node numbers = chunk.child("data");
    chunk.text() = numbers.empty() ? chunk.attribute("data").value() : numbers.text().get();
    chunk.remove_attribute("data");
    chunk.remove_child(numbers);
}

void respell_cells(pugi::xml_node layer) {
    // An infinite layer with no tiles has only an empty array of chunks, which leaves no trace.
    const bool has_chunks = !layer.child("chunk").empty() || !layer.attribute("startx").empty();
    if (!layer.child("data").empty() || (!has_chunks && layer.attribute("data").empty())) {
        return;
    }
    pugi::xml_node data = add_child(layer, "data");
    data.append_attribute("encoding") = layer.attribute("encoding").as_string("csv");
    move_attribute(layer, "compression", data, "compression");
    if (!has_chunks) {
        data.text() = layer.attribute("data").value();
        layer.remove_attribute("data");
    }
    const auto chunks = layer.children("chunk");
    for (const pugi::xml_node chunk : std::vector(chunks.begin(), chunks.end())) {
        data.append_move(chunk);
    }
}

void respell_object(pugi::xml_node object) {
    for (const char* const shape : {"ellipse", "capsule", "point"}) {
        if (object.attribute(shape).as_bool()) {
            add_child(object, shape);
        }
    }
    for (const char* const shape : {"polygon", "polyline"}) {
        std::string points;
        for (const pugi::xml_node point : object.child(shape).children()) {
            points.append(point.attribute("x").as_string("0"))
                .append(",")
                .append(point.attribute("y").as_string("0"))
                .append(" ");
        }
        object.child(shape).append_attribute("points") = points.c_str();
    }
    const pugi::xml_node text = object.child("text");
    text.text() = text.attribute("text").value();
}

}  // namespace

std::string item_name(const std::string& key) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> irregular{
        {{"properties", "property"}, {"animation", "frame"}, {"colors", "wangcolor"}}};
    const auto found =
        std::ranges::find(irregular, key, &std::pair<std::string_view, std::string_view>::first);
    if (found != irregular.end()) {
        return std::string(found->second);
    }
    return key.ends_with('s') ? key.substr(0, key.size() - 1) : key + "-item";
}

bool is_wrapped_in_xml(std::string_view key) {
    return key == "properties" || key == "animation" || key == "wangsets" || key == "polygon" ||
           key == "polyline";
}

void respell(pugi::xml_node node, bool is_root) {
    if (is_root || std::string_view(node.name()) == "layer") {
        name_by_type(node);
    }
    const std::string_view kind = node.name();
    if (kind == "layer") {
        respell_cells(node);
    } else if (kind == "chunk") {
        respell_chunk(node);
    } else if (kind == "object") {
        respell_object(node);
    } else if (kind == "imagelayer" || kind == "tileset" || kind == "tile") {
        respell_image(node);
    }
}

}  // namespace tethys::detail::tiled
