#include <algorithm>
#include <charconv>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/scene/animation.hpp>

#include "assets/files.hpp"
#include "assets/json_text.hpp"
#include "core/text.hpp"
#include "draw/texture.hpp"

namespace tethys {
namespace {

using SheetJson = nlohmann::json;

class AsepriteReader {
public:
    AsepriteReader(ResourceCache& cache, std::string_view path) : file_(cache.mounts().locate(path)) {
        parse(cache.mounts().read(path));
        const SheetJson& image = member(member(root_, "meta"), "image");
        require(image.is_string(), R"("image" must be the name of the sheet)");
        std::string reference = detail::resolve_reference(path, image.get<std::string>());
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
        const SheetJson& listed = member(root_, "frames");
        require(listed.is_structured() && !listed.empty(), R"("frames" must hold at least one frame)");
        std::vector<AnimationFrame> all;
        for (std::size_t index = 0; index < listed.size(); ++index) {
            where_ = fmt::format("frame {}: ", index);
            const SheetJson& frame = listed.is_array() ? listed[index] : listed.at(frame_names_.at(index));
            all.push_back({picture(frame), std::chrono::milliseconds(whole(frame, "duration", 1, 1 << 30))});
        }
        where_.clear();
        return all;
    }

    SheetJson tags() const { return member(root_, "meta").value("frameTags", SheetJson::array()); }

    std::string name_of(const SheetJson& tag) {
        where_ = "a tag: ";
        require(member(tag, "name").is_string(), R"("name" must be text)");
        where_ = fmt::format("tag {}: ", tag["name"].dump());
        return tag["name"].get<std::string>();
    }

    Animation animation_of(const SheetJson& tag, std::span<const AnimationFrame> all) {
        const int last = static_cast<int>(all.size()) - 1;
        const int from = whole(tag, "from", 0, last);
        std::vector pass(all.begin() + from, all.begin() + whole(tag, "to", from, last) + 1);
        const SheetJson direction = tag.value("direction", SheetJson("forward"));
        const bool bounces = direction == "pingpong" || direction == "pingpong_reverse";
        require(bounces || direction == "forward" || direction == "reverse",
                fmt::format("the direction {} is unknown", direction.dump()), ErrorCode::unsupported);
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
        int line = 1;
        bool in_frames = false;
        // In the hash layout, the order of the keys is that of the frames.
        const auto watch = [&](int depth, SheetJson::parse_event_t event, const SheetJson& parsed) {
            require(depth <= 32, "values are nested more than 32 deep, which is the limit",
                    ErrorCode::limit_exceeded);
            if (event == SheetJson::parse_event_t::key && depth == 1) {
                in_frames = parsed == "frames";
            } else if (event == SheetJson::parse_event_t::key && depth == 2 && in_frames) {
                frame_names_.push_back(parsed.get<std::string>());
            }
            return true;
        };
        try {
            // With a callback the library's parser takes quadratic time over a long list, so the tree is made
            // without one.
            detail::LineCountingIterator start(text.data(), line);
            const auto keys_only = [&](int depth, SheetJson::parse_event_t event, const SheetJson& parsed) {
                return watch(depth, event, parsed) && (depth < 2 || event == SheetJson::parse_event_t::key);
            };
            root_ = SheetJson::parse(start, detail::LineCountingIterator(text.data() + text.size(), line),
                                     keys_only);
            root_ = SheetJson::parse(text);
        } catch (const SheetJson::exception& error) {
            throw detail::json_syntax_error({file_, line}, error.what());
        }
        const SheetJson& listed = member(root_, "frames");
        require(!listed.is_object() || listed.size() == frame_names_.size(),
                "two frames have one name; put {frame} in the item filename", ErrorCode::ambiguous);
    }

    /// Aseprite counts that in "frame", and not in "spriteSourceSize".
    PixelRect without_inner_padding(const SheetJson& frame) {
        const PixelRect area = rectangle(member(frame, "frame"));
        const PixelRect drawn =
            frame.contains("spriteSourceSize") ? rectangle(frame["spriteSourceSize"]) : area;
        const int both_sides = area.width - drawn.width;
        const bool padded = both_sides > 0 && both_sides % 2 == 0 && both_sides == area.height - drawn.height;
        return padded ? PixelRect{area.x + both_sides / 2, area.y + both_sides / 2, drawn.width, drawn.height}
                      : area;
    }

    /// A trimmed frame gets its margins back, so that all stand on the same spot.
    Image picture(const SheetJson& frame) {
        const PixelRect area = without_inner_padding(frame);
        require(frame.value("rotated", SheetJson()) != true, "is rotated, which Aseprite never does",
                ErrorCode::unsupported);
        require(
            area.right() <= sheet_.size().width && area.bottom() <= sheet_.size().height,
            fmt::format("lies outside the sheet, which is {}x{}", sheet_.size().width, sheet_.size().height));
        if (frame.value("trimmed", SheetJson()) != true) {
            return area.empty() ? Image() : sheet_.region(area);
        }
        const PixelRect place = rectangle(member(frame, "spriteSourceSize"));
        const SheetJson& source = member(frame, "sourceSize");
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
    int pass_count(const SheetJson& tag) const {
        const SheetJson count = tag.value("repeat", SheetJson("0"));
        const std::string text = count.is_string() ? count.get<std::string>() : count.dump();
        std::uint16_t passes = 0;
        const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), passes);
        require(problem == std::errc() && end == text.data() + text.size(),
                R"("repeat" must be a count up to 65535)");
        return passes;
    }

    PixelRect rectangle(const SheetJson& object) const {
        const auto side = [&](const char* key) { return whole(object, key, 0, Bitmap::max_side); };
        return {side("x"), side("y"), side("w"), side("h")};
    }

    int whole(const SheetJson& object, const char* key, int low, int high) const {
        const SheetJson& value = member(object, key);
        if (!value.is_number() || value < low || value > high) {
            require(false, fmt::format("\"{}\" must be a number from {} to {}, not {}", key, low, high,
                                       value.dump().substr(0, 40)));
        }
        return value.get<int>();
    }

    const SheetJson& member(const SheetJson& object, const char* key) const {
        if (!object.contains(key)) {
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
    SheetJson root_;
    std::vector<std::string> frame_names_;
    Image sheet_;
    std::int64_t bytes_left_ = 512 << 20;
};

}  // namespace

AnimationSheet AnimationSheet::load(ResourceCache& cache, std::string_view path) {
    AsepriteReader reader(cache, path);
    AnimationSheet sheet;
    sheet.all_ = Animation(reader.frames());
    for (const SheetJson& tag : reader.tags()) {
        sheet.names_.push_back(reader.name_of(tag));
        sheet.tags_.push_back(reader.animation_of(tag, sheet.all_.frames()));
    }
    return sheet;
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
