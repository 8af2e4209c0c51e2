#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/sheets/animation_sheet.hpp>

#include "assets/files.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "draw/texture.hpp"
#include "world/sprites/systems.hpp"

namespace tethys {
namespace {

using detail::Json;

class AsepriteReader {
public:
    AsepriteReader(ResourceCache& cache, std::string_view path) : file_(cache.mounts().locate(path)) {
        parse(cache.mounts().read(path));
        const Json& image = member(member(root_, "meta"), "image");
        require(image.is_string(), R"("image" must be the name of the sheet)");
        std::string reference = detail::resolve_reference(path, image.string());
        if (const bool absolute = detail::to_path(reference).has_root_directory();
            (absolute && cache.mounts().confined()) || !cache.mounts().find(reference)) {
            // Older versions write where it was on the artist's machine.
            reference =
                detail::resolve_reference(path, detail::to_text(detail::to_path(reference).filename()));
        }
        require(cache.mounts().find(reference).has_value(),
                fmt::format("needs \"{}\", which does not exist", reference), ErrorCode::not_found);
        sheet_ = Image::load(cache, reference);
    }

    std::vector<AnimationFrame> frames() {
        const Json& listed = member(root_, "frames");
        // In the hash layout, the order of the keys is that of the frames.
        const std::size_t count = listed.items().size() + listed.members().size();
        require(count > 0, R"("frames" must hold at least one frame)");
        std::vector<AnimationFrame> all;
        for (std::size_t index = 0; index < count; ++index) {
            where_ = fmt::format("frame {}: ", index);
            const Json& frame = listed.is_array() ? listed.items()[index] : listed.members()[index].value;
            all.push_back({picture(frame), std::chrono::milliseconds(whole(frame, "duration", 1, 1 << 30))});
        }
        where_.clear();
        return all;
    }

    std::span<const Json> tags() const {
        const Json& listed = root_["meta"]["frameTags"];
        require(listed.is_array() || listed.is_null(), R"("frameTags" must be a list)");
        return listed.items();
    }

    std::string name_of(const Json& tag) {
        where_ = "a tag: ";
        require(member(tag, "name").is_string(), R"("name" must be text)");
        where_ = fmt::format("tag {}: ", tag["name"].to_text());
        return tag["name"].string();
    }

    Animation animation_of(const Json& tag, std::span<const AnimationFrame> all) {
        const int last = static_cast<int>(all.size()) - 1;
        const int from = whole(tag, "from", 0, last);
        std::vector pass(all.begin() + from, all.begin() + whole(tag, "to", from, last) + 1);
        const std::string direction = tag.find("direction") ? tag["direction"].string() : "forward";
        const bool bounces = direction == "pingpong" || direction == "pingpong_reverse";
        require(bounces || direction == "forward" || direction == "reverse",
                fmt::format("the direction {} is unknown", tag["direction"].to_text()),
                ErrorCode::unsupported);
        if (direction == "reverse" || direction == "pingpong_reverse") {
            std::ranges::reverse(pass);
        }

        // Each way of a ping-pong counts as one.
        const int passes = pass_count(tag);
        spend(std::ssize(pass) * std::max(passes, 1) * 64);
        std::vector<AnimationFrame> frames = pass;
        for (int done = 1; done < passes; ++done) {
            if (bounces) {
                std::ranges::reverse(pass);
            }
            frames.insert(frames.end(), pass.begin() + (bounces && pass.size() > 1 ? 1 : 0), pass.end());
        }
        const Playback endless = bounces ? Playback::ping_pong : Playback::repeat;
        return Animation(std::move(frames), passes > 0 ? Playback::once : endless);
    }

private:
    void parse(const std::string& text) {
        require(text.size() <= 16U << 20U, "is larger than 16 MiB, which is the limit",
                ErrorCode::limit_exceeded);
        root_ = detail::parse_json(text, file_);
        require(member(root_, "frames").repeated_member() == nullptr,
                "two frames have one name; put {frame} in the item filename", ErrorCode::ambiguous);
    }

    /// Aseprite counts that in "frame", and not in "spriteSourceSize".
    PixelRect without_inner_padding(const Json& frame) {
        const PixelRect area = rectangle(member(frame, "frame"));
        const PixelRect drawn = frame.find("spriteSourceSize") ? rectangle(frame["spriteSourceSize"]) : area;
        const int both_sides = area.width - drawn.width;
        const bool padded = both_sides > 0 && both_sides % 2 == 0 && both_sides == area.height - drawn.height;
        return padded ? PixelRect{area.x + both_sides / 2, area.y + both_sides / 2, drawn.width, drawn.height}
                      : area;
    }

    /// A trimmed frame gets its margins back, so that all stand on the same spot.
    Image picture(const Json& frame) {
        const PixelRect area = without_inner_padding(frame);
        require(!frame["rotated"].boolean(), "is rotated, which Aseprite never does", ErrorCode::unsupported);
        require(
            area.right() <= sheet_.size().width && area.bottom() <= sheet_.size().height,
            fmt::format("lies outside the sheet, which is {}x{}", sheet_.size().width, sheet_.size().height));
        if (!frame["trimmed"].boolean()) {
            return area.empty() ? Image() : sheet_.region(area);
        }
        const PixelRect place = rectangle(member(frame, "spriteSourceSize"));
        const Json& source = member(frame, "sourceSize");
        const Size size{whole(source, "w", place.x + area.width, Bitmap::max_side),
                        whole(source, "h", place.y + area.height, Bitmap::max_side)};
        spend(std::int64_t{4} * size.width * size.height);
        Bitmap pixels(size);
        const Bitmap& sheet = detail::ImageAccess::texture(sheet_)->pixels();
        for (int row = 0; row < area.height; ++row) {
            std::ranges::copy(sheet.row(area.y + row).subspan(area.x, area.width),
                              pixels.row(place.y + row).begin() + place.x);
        }
        return Image(std::move(pixels));
    }

    /// Aseprite writes it as text. Zero is for ever.
    int pass_count(const Json& tag) const {
        const Json count = tag.find("repeat") ? tag["repeat"] : Json("0");
        const std::string text = count.is_string() ? count.string() : count.to_text();
        std::uint16_t passes = 0;
        const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), passes);
        require(problem == std::errc() && end == text.data() + text.size(),
                R"("repeat" must be a count up to 65535)");
        return passes;
    }

    PixelRect rectangle(const Json& object) const {
        const auto side = [&](const char* key) { return whole(object, key, 0, Bitmap::max_side); };
        return {side("x"), side("y"), side("w"), side("h")};
    }

    int whole(const Json& object, const char* key, int low, int high) const {
        const Json& value = member(object, key);
        if (!value.is_number() || value.number() < low || value.number() > high) {
            require(false, fmt::format("\"{}\" must be a number from {} to {}, not {}", key, low, high,
                                       value.to_text().substr(0, 40)));
        }
        return static_cast<int>(value.number());
    }

    const Json& member(const Json& object, const char* key) const {
        if (!object.find(key)) {
            require(false, fmt::format("has no \"{}\", as Aseprite's export would", key));
        }
        return object[key];
    }

    void spend(std::int64_t bytes) {
        bytes_left_ -= bytes;
        require(bytes_left_ >= 0, "its frames take more than 512 MiB, which is the limit",
                ErrorCode::limit_exceeded);
    }

    void require(bool condition, std::string_view cause, ErrorCode code = ErrorCode::malformed) const {
        if (!condition) {
            throw Error(code, {file_}, where_ + std::string(cause));
        }
    }

    std::string file_;
    std::string where_;
    Json root_;
    Image sheet_;
    std::int64_t bytes_left_ = 512 << 20;
};

}  // namespace

AnimationSheet AnimationSheet::load(ResourceCache& cache, std::string_view path) {
    AsepriteReader reader(cache, path);
    AnimationSheet sheet;
    sheet.all_ = Animation(reader.frames());
    sheet.path_ = path;
    detail::name_animation(sheet.all_, sheet.path_, {});
    for (const Json& tag : reader.tags()) {
        sheet.names_.push_back(reader.name_of(tag));
        sheet.tags_.push_back(reader.animation_of(tag, sheet.all_.frames()));
        detail::name_animation(sheet.tags_.back(), sheet.path_, "#" + sheet.names_.back());
    }
    return sheet;
}

void AnimationSheet::transfer(Archive& archive) {
    if (detail::keep_whole(archive, *this)) {
        return;
    }
    std::string path = path_;
    archive.field("path", path);
    if (detail::SaveContext* const save = detail::walk_of(archive).save; path != path_ && !path.empty()) {
        save->load_file(path, [&](const std::string& now) { *this = save->sheet(now); });
    } else if (path != path_) {
        *this = {};
    }
}

const Animation& AnimationSheet::tag(std::string_view name) const {
    const auto found = std::ranges::find(names_, name);
    if (found == names_.end()) {
        throw Error(ErrorCode::not_found, fmt::format("there is no tag \"{}\"{}", name,
                                                      names_.empty() ? "; export the sheet with its tags"
                                                                     : detail::suggest(name, names_)));
    }
    return tags_[found - names_.begin()];
}

}  // namespace tethys
