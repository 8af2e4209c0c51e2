#include "pictures/aseprite/document.hpp"

#include <algorithm>
#include <deque>
#include <functional>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "pictures/aseprite/fields.hpp"

namespace tethys::detail::aseprite {
namespace {

class DocumentReader {
public:
    Document read(Fields file) {
        const int frames = read_header(file.part(128));
        while (std::ssize(document_.frames) < frames) {
            const std::uint32_t size = file.dword();
            read_frame(file.part(std::uint64_t{size} - 4));
        }
        return std::move(document_);
    }

private:
    /// Gives the number of frames.
    int read_header(Fields header) {
        header.bytes(6);
        const int frames = header.word();
        document_.size = {header.word(), header.word()};
        document_.bytes_per_pixel = header.word() / 8;
        flags_ = header.dword();
        document_.composes_groups = (flags_ & 2U) != 0;
        usual_milliseconds_ = header.word();
        header.bytes(8);
        document_.transparent_index = header.byte();
        if (frames == 0 || document_.size.width == 0 || document_.size.height == 0) {
            header.fail("it has no frames, or no size");
        }
        return frames;
    }

    void read_frame(Fields frame) {
        if (frame.word() != 0xF1FA) {
            frame.fail(fmt::format("its frame {} does not start as one does", document_.frames.size() + 1));
        }
        const auto few_chunks = static_cast<std::uint32_t>(frame.word());
        const int milliseconds = frame.word();
        frame.bytes(2);
        const std::uint32_t many_chunks = frame.dword();
        document_.frames.push_back(
            {std::chrono::milliseconds(std::max(milliseconds > 0 ? milliseconds : usual_milliseconds_, 1))});
        for (std::uint32_t left = many_chunks != 0 ? many_chunks : few_chunks; left > 0; --left) {
            const std::uint32_t size = frame.dword();
            Fields chunk = frame.part(std::uint64_t{size} - 4);
            read_chunk(chunk.word(), chunk);
        }
        document_.frames.back().palette = palette_;
    }

    void read_chunk(int kind, Fields& chunk) {
        spend(chunk, 1);
        // User data is for what came before it. A cel's extra chunk may lie between.
        if (kind != 0x2020 && kind != 0x2006) {
            owners_.clear();
        }
        switch (kind) {
            case 0x0004: read_old_palette(chunk, 255); break;
            case 0x0011: read_old_palette(chunk, 63); break;
            case 0x2004: read_layer(chunk); break;
            case 0x2005: read_cel(chunk); break;
            case 0x2018: read_tags(chunk); break;
            case 0x2019: read_palette(chunk); break;
            case 0x2020: read_user_data(chunk); break;
            case 0x2022: read_slice(chunk); break;
            case 0x2023: read_tileset(chunk); break;
            default: break;
        }
    }

    void spend(const Fields& chunk, std::int64_t values) {
        values_left_ -= values;
        if (values_left_ < 0) {
            chunk.fail_limit("a million cels, keys and values of user data");
        }
    }

    int frame_index() const { return static_cast<int>(document_.frames.size()) - 1; }

    /// The palette of the frames before stays as it was. An index is one byte, so later colours are of no
    /// use.
    Palette& edit_palette(const Fields& chunk) {
        if (frame_index() == 0) {
            owners_.emplace_back([this](Properties data) { document_.notes.data = std::move(data); });
        }
        spend(chunk, 4);
        const auto edited = std::make_shared<Palette>(*palette_);
        palette_ = edited;
        return *edited;
    }

    void read_old_palette(Fields& chunk, int brightest) {
        Palette& palette = edit_palette(chunk);
        const auto level = [&] {
            return static_cast<std::uint8_t>(std::min(chunk.byte() * 255 / brightest, 255));
        };
        std::size_t index = 0;
        for (int packets = has_new_palette_ ? 0 : chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            for (int count = (chunk.byte() + 255) % 256 + 1; count > 0; --count, ++index) {
                const Color color{level(), level(), level()};
                if (index < palette.size()) {
                    palette[index] = color;
                }
            }
        }
    }

    void read_palette(Fields& chunk) {
        has_new_palette_ = true;
        Palette& palette = edit_palette(chunk);
        chunk.dword();
        const std::uint32_t first = chunk.dword();
        const std::uint32_t last = chunk.dword();
        chunk.bytes(8);
        for (std::uint32_t index = first; index <= last && index < palette.size(); ++index) {
            const bool has_name = chunk.word() % 2 == 1;
            palette[index] = chunk.color();
            if (has_name) {
                chunk.text();
            }
        }
    }

    void read_layer(Fields& chunk) {
        const auto flags = static_cast<unsigned>(chunk.word());
        const int kind = chunk.word();
        const int depth = chunk.word();
        chunk.bytes(4);
        const int blend = chunk.word();
        const std::uint8_t opacity = chunk.byte();
        chunk.bytes(3);
        if (kind > 2 || blend > static_cast<int>(Blend::divide)) {
            chunk.fail(fmt::format("a layer has the unknown kind {} or blend mode {}", kind, blend));
        }
        if (depth > std::ssize(groups_)) {
            chunk.fail("a layer lies in a group that is not there");
        }
        if (depth > 32 || document_.layers.size() >= 4096) {
            chunk.fail_limit("4096 layers, or 32 groups inside each other");
        }
        groups_.resize(depth);
        const std::string path = (groups_.empty() ? "" : groups_.back() + "/") + chunk.text().substr(0, 256);
        if (kind == 1) {
            groups_.push_back(path);
        }
        const bool is_background = (flags & 8U) != 0;
        document_.layers.push_back({static_cast<Layer::Kind>(kind), depth, (flags & 1U) != 0, is_background,
                                    (flags & 64U) != 0,
                                    is_background ? Blend::normal : static_cast<Blend>(blend),
                                    (flags_ & 1U) != 0 && !is_background ? opacity : std::uint8_t{255},
                                    kind == 2 ? chunk.dword() : 0});
        document_.notes.layers.push_back({path});
        owners_.emplace_back(
            [this](Properties data) { document_.notes.layers.back().data = std::move(data); });
    }

    void read_cel(Fields& chunk) {
        const int layer = chunk.word();
        Cel cel;
        cel.area = {chunk.number<std::int16_t>(), chunk.number<std::int16_t>(), 0, 0};
        cel.opacity = chunk.byte();
        const int kind = chunk.word();
        cel.z_index = chunk.number<std::int16_t>();
        chunk.bytes(5);
        if (layer >= std::ssize(document_.layers) || document_.layers[layer].kind == Layer::Kind::group) {
            chunk.fail(fmt::format("a cel is in layer {}, which is not there or is a group", layer));
        }
        if (kind == 1) {
            link(chunk, layer, cel);
        } else {
            read_own_cel(chunk, kind, document_.layers[layer].kind == Layer::Kind::tilemap, cel);
        }
        document_.frames.back().cels[layer] = cel;
        owners_.emplace_back([this, layer, frame = frame_index()](Properties data) {
            data_weights_[{layer, frame}] = last_data_weight_;
            document_.notes.layers[layer].cels[frame] = std::move(data);
        });
    }

    static void read_own_cel(Fields& chunk, int kind, bool in_tilemap, Cel& cel) {
        if (kind > 3 || (kind == 3) != in_tilemap) {
            chunk.fail(fmt::format("a cel is of kind {}, which its layer cannot have", kind));
        }
        cel.area.width = chunk.word();
        cel.area.height = chunk.word();
        if (in_tilemap) {
            if (const int bits = chunk.word(); bits != 32) {
                chunk.fail(fmt::format("a tilemap has {} bits for a tile, and not 32", bits));
            }
            cel.tile_bits = {chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
            chunk.bytes(10);
        }
        cel.compressed = kind != 0;
        cel.data = chunk.rest();
    }

    /// It shares the pixels and the user data of an earlier frame's.
    void link(Fields& chunk, int layer, Cel& cel) {
        const int frame = chunk.word();
        if (frame >= frame_index() || !document_.frames[frame].cels.contains(layer)) {
            chunk.fail(fmt::format("a cel is linked to frame {}, which has none in that layer", frame + 1));
        }
        const Cel& shared = document_.frames[frame].cels.at(layer);
        cel = {{cel.area.x, cel.area.y, shared.area.width, shared.area.height},
               cel.opacity,
               cel.z_index,
               shared.data,
               shared.compressed,
               shared.tile_bits};
        if (auto& data = document_.notes.layers[layer].cels; data.contains(frame)) {
            spend(chunk, data_weights_[{layer, frame_index()}] = data_weights_[{layer, frame}]);
            data[frame_index()] = data[frame];
        }
    }

    void read_tags(Fields& chunk) {
        int count = chunk.word();
        spend(chunk, count);
        chunk.bytes(8);
        for (std::vector<TagNote>& tags = document_.notes.tags; count > 0; --count) {
            TagNote& tag = tags.emplace_back();
            tag.from = chunk.word();
            tag.to = chunk.word();
            const unsigned direction = chunk.byte();
            tag.reversed = (direction & 1U) != 0;
            tag.bounces = (direction & 2U) != 0;
            tag.passes = chunk.word();
            chunk.bytes(10);
            tag.name = chunk.text();
            owners_.emplace_back([this, index = tags.size() - 1](Properties data) {
                document_.notes.tags[index].data = std::move(data);
            });
        }
    }

    void read_slice(Fields& chunk) {
        std::uint32_t keys = chunk.dword();
        const std::uint32_t flags = chunk.dword();
        chunk.dword();
        SliceNote& slice = document_.notes.slices.emplace_back(SliceNote{chunk.text()});
        for (; keys > 0; --keys) {
            spend(chunk, 1);
            SliceKey& key = slice.keys.emplace_back(SliceKey{chunk.coordinate(), chunk.rectangle()});
            key.middle = (flags & 1U) != 0 ? chunk.rectangle() : PixelRect{};
            key.pivot = (flags & 2U) != 0 ? std::optional(chunk.point()) : std::nullopt;
        }
        owners_.emplace_back(
            [this](Properties data) { document_.notes.slices.back().data = std::move(data); });
    }

    void read_tileset(Fields& chunk) {
        Tileset& tileset = document_.tilesets[chunk.dword()];
        const std::uint32_t flags = chunk.dword();
        tileset.count = chunk.dword();
        tileset.tile_size = {chunk.word(), chunk.word()};
        chunk.bytes(16);
        chunk.text();
        chunk.bytes((flags & 1U) != 0 ? 8 : 0);
        tileset.data = chunk.bytes((flags & 2U) != 0 ? chunk.dword() : 0);
    }

    void read_user_data(Fields& chunk) {
        if (owners_.empty()) {
            return;
        }
        const std::int64_t before = values_left_;
        const std::int64_t size = std::ssize(chunk.rest());
        Properties data = chunk.user_data(values_left_);
        last_data_weight_ = before - values_left_ + size / 64;
        if (!data.entries().empty()) {
            owners_.front()(std::move(data));
        }
        owners_.pop_front();
    }

    Document document_;
    std::uint32_t flags_ = 0;
    int usual_milliseconds_ = 0;
    std::shared_ptr<const Palette> palette_ = std::make_shared<Palette>(256, colors::transparent);
    bool has_new_palette_ = false;
    /// The paths of those that the last layer lies in.
    std::vector<std::string> groups_;
    /// What takes each of the next chunks of user data.
    std::deque<std::function<void(Properties)>> owners_;
    std::int64_t values_left_ = 1'000'000;
    /// What a copy of a cel's user data counts for, by layer and frame.
    std::map<std::pair<int, int>, std::int64_t> data_weights_;
    std::int64_t last_data_weight_ = 0;
};

}  // namespace

Document read_document(std::string_view bytes, const std::string& file) {
    if (const auto needed = number_at<std::uint32_t>(bytes, 0); needed > bytes.size()) {
        throw Error(ErrorCode::malformed, {file},
                    fmt::format("is cut off: it has {} bytes, and needs {}", bytes.size(), needed));
    }
    return DocumentReader().read(Fields(bytes, file));
}

}  // namespace tethys::detail::aseprite
