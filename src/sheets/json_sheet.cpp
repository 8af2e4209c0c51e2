// Aseprite's export follows TexturePacker's, so one reader takes both.

#include <algorithm>
#include <deque>
#include <map>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "sheets/json_notes.hpp"
#include "sheets/sheet_file.hpp"

namespace tethys::detail {
namespace {

class JsonSheetReader {
public:
    JsonSheetReader(ResourceCache& cache, const std::string& path)
        : cache_(cache), sheet_{cache.mounts().locate(path)} {}

    SheetFile read(const std::string& path, std::string_view text) {
        const JsonField root = add_file(path, sheet_.file, text);
        // Each page of an atlas names all the others.
        for (const JsonField& other : root["meta"]["related_multi_packs"].items()) {
            const std::string page = find_beside(path, other);
            if (const std::string file = cache_.mounts().locate(page); !sheet_.files.contains(file)) {
                add_file(page, file, cache_.mounts().read(page));
            }
        }
        if (sheet_.frames.empty()) {
            root["frames"].fail_kind("a list or an object with at least one frame");
        }
        for (const auto& [file, json] : documents_) {
            std::ranges::for_each(JsonField(json, file)["animations"].members(),
                                  [this](const JsonField& one) { add_sequence(one); });
        }
        sheet_.notes = read_json_notes(root["meta"]);
        follow_split_tags();
        return std::move(sheet_);
    }

private:
    JsonField add_file(const std::string& path, const std::string& file, std::string_view text) {
        constexpr std::size_t most_bytes = std::size_t{32} << 20U;
        bytes_ += text.size();
        if (bytes_ > most_bytes || documents_.size() >= 256) {
            throw Error(ErrorCode::limit_exceeded, {file},
                        "takes its sheet past 32 MiB of JSON or 256 pages, which is the limit");
        }
        sheet_.files.insert(file);
        const auto& [name, json] = documents_.emplace_back(file, parse_json_up_to(text, file, 4'000'000));
        const JsonField root(json, name);
        if (root["textures"]) {
            for (const JsonField& page : root["textures"].items()) {
                add_page(path, page["image"], page["frames"]);
            }
        } else {
            add_page(path, root["meta"]["image"], root["frames"]);
        }
        return root;
    }

    std::string find_beside(const std::string& path, const JsonField& reference) const {
        std::string found = resolve_reference(path, reference.text());
        if (const bool absolute = to_path(found).has_root_directory();
            (absolute && cache_.mounts().confined()) || !cache_.mounts().find(found)) {
            // Older versions write where it was on the artist's machine.
            found = resolve_reference(path, to_text(to_path(found).filename()));
        }
        if (!cache_.mounts().find(found)) {
            reference.fail(fmt::format("needs \"{}\", which does not exist", found), ErrorCode::not_found);
        }
        return found;
    }

    void add_page(const std::string& path, const JsonField& image, const JsonField& frames) {
        if (frames.json().repeated_member() != nullptr) {
            frames.fail("two frames have one name; put {frame} in the item filename", ErrorCode::ambiguous);
        }
        // In the hash layout, the order of the keys is that of the frames.
        const std::vector<JsonField> listed = frames.json().is_object() ? frames.members() : frames.items();
        if (!frames) {
            frames.fail_kind("a list or an object, as Aseprite and TexturePacker export it");
        }
        const std::string picture = find_beside(path, image);
        sheet_.files.insert(cache_.mounts().locate(picture));
        const Image& page = sheet_.pages.emplace_back(Image::load(cache_, picture));
        pixels_ += std::int64_t{page.size().width} * page.size().height;
        if (pixels_ > 2 * Bitmap::max_pixels) {
            image.fail(fmt::format("takes its sheet past {} pixels of pages, which is the limit",
                                   2 * Bitmap::max_pixels),
                       ErrorCode::limit_exceeded);
        }
        for (const JsonField& frame : listed) {
            if (sheet_.frames.size() >= 100'000) {
                frame.fail("has more than 100,000 frames, which is the limit", ErrorCode::limit_exceeded);
            }
            names_.push_back(frames.json().is_object() ? std::string(frame.key())
                                                       : frame["filename"].text_or(""));
            places_.emplace(names_.back(), static_cast<int>(sheet_.frames.size()));
            sheet_.frames.push_back(read_frame(frame, page));
        }
    }

    SheetFrame read_frame(const JsonField& frame, const Image& page) {
        if (frame["triangles"]) {
            frame.fail("is packed as polygons, which overlap; choose the trim mode Trim",
                       ErrorCode::unsupported);
        }
        PixelRect area = json_rectangle(frame["frame"]);
        const PixelRect drawn = frame["spriteSourceSize"] ? json_rectangle(frame["spriteSourceSize"]) : area;
        // Aseprite counts its inner padding in "frame", and not in "spriteSourceSize".
        if (const int both_sides = area.width - drawn.width;
            both_sides > 0 && both_sides % 2 == 0 && both_sides == area.height - drawn.height) {
            area = {area.x + both_sides / 2, area.y + both_sides / 2, drawn.width, drawn.height};
        }
        SheetFrame read{{area.width, area.height},
                        {{}, {0, 0, area.width, area.height}, frame["rotated"].boolean(false)},
                        std::chrono::milliseconds(frame["duration"].whole(1, 1 << 30, 100)),
                        static_cast<int>(sheet_.frames.size())};
        if (frame["trimmed"].boolean(false)) {
            // Trimmed by a grid, it may reach beyond its frame.
            const PixelRect place = json_rectangle(frame["spriteSourceSize"]);
            read.packing.place = {place.x, place.y, area.width, area.height};
            read.size = {frame["sourceSize"]["w"].whole(0, Bitmap::max_side),
                         frame["sourceSize"]["h"].whole(0, Bitmap::max_side)};
        }
        if (read.packing.turned) {
            std::swap(area.width, area.height);
        }
        read.packing.pixels = cut(frame, page, area);
        if (!frame["duration"]) {
            read.own = slice_of_atlas(frame, read.size);
        }
        return read;
    }

    Image cut(const JsonField& frame, const Image& page, const PixelRect& area) {
        if (area.x < 0 || area.y < 0 || area.right() > page.size().width ||
            area.bottom() > page.size().height) {
            frame["frame"].fail(fmt::format("frame {} lies outside the sheet, which is {}x{}",
                                            sheet_.frames.size(), page.size().width, page.size().height));
        }
        // Only `region` finds out whether it is opaque, which costs a look at its pixels.
        const bool may_look =
            (looked_at_ += std::int64_t{area.width} * area.height) <= 2 * Bitmap::max_pixels;
        return may_look && !area.empty() ? page.region(area) : ImageAccess::part(page, area);
    }

    Slice slice_of_atlas(const JsonField& frame, Size size) const {
        Slice slice{names_.back(), {0.0F, 0.0F, size.to_vec2().x, size.to_vec2().y}};
        if (const JsonField pivot = frame["pivot"] ? frame["pivot"] : frame["anchor"]) {
            slice.pivot = size.to_vec2() * Vec2{static_cast<float>(pivot["x"].real(-1e6, 1e6)),
                                                static_cast<float>(pivot["y"].real(-1e6, 1e6))};
        }
        if (const JsonField borders = frame["borders"]) {
            const auto side = [&](const char* name) { return borders[name].whole(0, Bitmap::max_side); };
            slice.borders = {side("left"), side("top"), side("right"), side("bottom")};
        } else if (frame["scale9Borders"]) {
            const PixelRect middle = json_rectangle(frame["scale9Borders"]);
            slice.borders = {middle.x, middle.y, size.width - middle.right(), size.height - middle.bottom()};
        }
        return slice;
    }

    /// Each page may have a part of one.
    void add_sequence(const JsonField& animation) {
        const auto [known, is_new] =
            sequences_.try_emplace(std::string(animation.key()), sheet_.sequences.size());
        if (is_new) {
            sheet_.sequences.emplace_back(known->first, std::vector<int>());
        }
        std::vector<int>& places = sheet_.sequences[known->second].second;
        const auto start = std::ssize(places);
        std::set<int>& earlier = sequenced_[known->second];
        for (const JsonField& name : animation.items()) {
            const auto found = places_.find(name.text());
            if (found == places_.end()) {
                name.fail(fmt::format(R"(the animation "{}" has "{}", which is no frame)", known->first,
                                      name.text()));
            }
            if (!earlier.contains(found->second)) {
                places.push_back(found->second);
            }
        }
        earlier.insert(places.begin() + start, places.end());
    }

    /// With Split Tags, the frames are those of each tag in turn, but the tags keep the numbers of the
    /// sprite's.
    void follow_split_tags() {
        std::vector<TagNote>& tags = sheet_.notes.tags;
        const std::int64_t count = std::ssize(sheet_.frames);
        std::int64_t place = 0;
        bool reaches_beyond = false;
        bool names_agree = true;
        for (const TagNote& tag : tags) {
            reaches_beyond = reaches_beyond || tag.to >= count;
            for (const std::int64_t end = place + tag.to - tag.from + 1; place < end && place <= count;
                 ++place) {
                names_agree = names_agree && place < count &&
                              names_[static_cast<std::size_t>(place)].substr(0, 256).find(tag.name) !=
                                  std::string::npos;
            }
        }
        if (place != count || !(reaches_beyond || names_agree)) {
            return;
        }
        for (int next = 0; TagNote & tag : tags) {
            const int first = next;
            for (int original = tag.from; original <= tag.to; ++original) {
                sheet_.frames[next++].original = original;
            }
            tag.from = first;
            tag.to = next - 1;
        }
    }

    ResourceCache& cache_;
    SheetFile sheet_;
    /// With their files.
    std::deque<std::pair<std::string, Json>> documents_;
    std::vector<std::string> names_;
    std::map<std::string, int> places_;
    std::map<std::string, std::size_t> sequences_;
    /// The frames that each of those has.
    std::map<std::size_t, std::set<int>> sequenced_;
    std::size_t bytes_ = 0;
    std::int64_t pixels_ = 0;
    std::int64_t looked_at_ = 0;
};

}  // namespace

SheetFile read_json_sheet(ResourceCache& cache, const std::string& path, std::string_view text) {
    return JsonSheetReader(cache, path).read(path, text);
}

}  // namespace tethys::detail
