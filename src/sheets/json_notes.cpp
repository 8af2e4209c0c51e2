#include "sheets/json_notes.hpp"

#include <charconv>

#include <fmt/core.h>

#include "pictures/picture_limits.hpp"

namespace tethys::detail {
namespace {

constexpr int farthest_in_sheet = 1 << 24;

Properties user_data_in(const JsonField& owner) {
    Properties data;
    if (owner["data"]) {
        data.set("text", owner["data"].text());
    }
    // Its alpha comes last.
    if (const std::string rgba = owner["color"].text_or(""); rgba.size() == 9) {
        data.set("color", Color::parse(rgba.substr(7) + rgba.substr(1, 6)).value_or(colors::transparent));
    }
    data.set_all(owner["properties"].as_property().as<Properties>().value_or(Properties()));
    return data;
}

/// Aseprite writes it as text.
int pass_count(const JsonField& repeat) {
    const std::string text = repeat.json().is_number() ? repeat.json().to_text() : repeat.text_or("0");
    std::uint16_t passes = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), passes);
    if (problem != std::errc() || end != text.data() + text.size()) {
        repeat.fail_kind("a count up to 65535");
    }
    return passes;
}

TagNote read_tag(const JsonField& tag) {
    const std::string direction = tag["direction"].text_or("forward");
    const bool bounces = direction == "pingpong" || direction == "pingpong_reverse";
    if (!bounces && direction != "forward" && direction != "reverse") {
        tag["direction"].fail(
            fmt::format("the direction {} is unknown", tag["direction"].json().to_text().substr(0, 40)),
            ErrorCode::unsupported);
    }
    const int from = tag["from"].whole(0, max_animation_frames);
    return {tag["name"].text(),
            from,
            tag["to"].whole(from, max_animation_frames),
            direction.ends_with("reverse"),
            bounces,
            pass_count(tag["repeat"]),
            user_data_in(tag)};
}

SliceNote read_slice(const JsonField& slice) {
    SliceNote note{slice["name"].text(), {}, user_data_in(slice)};
    for (const JsonField& key : slice["keys"].items()) {
        SliceKey& read = note.keys.emplace_back(
            SliceKey{key["frame"].whole(0, max_animation_frames), json_rectangle(key["bounds"])});
        read.middle = key["center"] ? json_rectangle(key["center"]) : PixelRect{};
        if (const JsonField pivot = key["pivot"]) {
            read.pivot = Size{pivot["x"].whole(-farthest_in_sheet, farthest_in_sheet),
                              pivot["y"].whole(-farthest_in_sheet, farthest_in_sheet)}
                             .to_vec2();
        }
    }
    return note;
}

}  // namespace

PixelRect json_rectangle(const JsonField& field) {
    if (!field.json().is_object()) {
        field.fail_kind("an object with x, y, w and h");
    }
    return {field["x"].whole(-farthest_in_sheet, farthest_in_sheet),
            field["y"].whole(-farthest_in_sheet, farthest_in_sheet), field["w"].whole(0, farthest_in_sheet),
            field["h"].whole(0, farthest_in_sheet)};
}

SheetNotes read_json_notes(const JsonField& meta) {
    SheetNotes notes;
    for (const JsonField& tag : meta["frameTags"].items()) {
        notes.tags.push_back(read_tag(tag));
    }
    for (const JsonField& slice : meta["slices"].items()) {
        notes.slices.push_back(read_slice(slice));
    }
    if (constexpr std::size_t most = 4096; meta["layers"].json().items().size() > most) {
        meta["layers"].fail(fmt::format("has more than {} layers, which is the limit", most),
                            ErrorCode::limit_exceeded);
    }
    // Each names only the group that it is right in.
    std::map<std::string, std::string> paths;
    for (const JsonField& layer : meta["layers"].items()) {
        const std::string& name = layer["name"].text();
        const std::string path =
            layer["group"] ? fmt::format("{:.1024}/{}", paths[layer["group"].text()], name) : name;
        paths[name] = path;
        LayerNote& note = notes.layers.emplace_back(LayerNote{path, user_data_in(layer)});
        for (const JsonField& cel : layer["cels"].items()) {
            note.cels[cel["frame"].whole(0, max_animation_frames)] = user_data_in(cel);
        }
    }
    return notes;
}

}  // namespace tethys::detail
