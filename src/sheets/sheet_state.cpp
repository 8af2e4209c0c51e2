// From what was read to images and animations.

#include "sheets/sheet_state.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/binary.hpp"
#include "core/text.hpp"
#include "draw/packed_frames.hpp"
#include "pictures/picture_file.hpp"
#include "sheets/sheet_file.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {
namespace {

/// The names after "event:" in a cel's text, which commas or line breaks part.
std::vector<std::string> events_of(const Properties& cel) {
    std::vector<std::string> events;
    const Property* const written = cel.find("text");
    const std::string text = written ? written->as<std::string>().value_or("") : "";
    for (std::string_view rest = text; !rest.empty();) {
        if (const std::string_view piece = trim(take_until(rest, ",\n"));
            to_lower(piece.substr(0, 6)) == "event:") {
            events.emplace_back(trim(piece.substr(6)));
        }
    }
    return events;
}

Slice slice_of(const std::string& name, const SliceKey& key) {
    const auto& [frame, area, middle, pivot] = key;
    Slice slice{name, {area.position().x, area.position().y, area.size().x, area.size().y}};
    slice.pivot = pivot ? std::optional(area.position() + *pivot) : std::nullopt;
    if (!middle.empty()) {
        slice.borders = {middle.x, middle.y, area.width - middle.right(), area.height - middle.bottom()};
    }
    return slice;
}

template <class Note>
Properties data_by_name(const std::vector<Note>& notes, std::string Note::* name) {
    std::vector<std::pair<std::string, Property>> entries;
    // Of two with one name, the first counts.
    for (auto note = notes.rbegin(); note != notes.rend(); ++note) {
        entries.emplace_back((*note).*name, note->data);
    }
    return Properties(std::move(entries));
}

Properties user_data_of(const SheetNotes& notes) {
    std::vector<std::pair<std::string, Property>> cels;
    for (const LayerNote& layer : notes.layers) {
        std::vector<std::pair<Properties::Key, Property>> by_frame;
        by_frame.reserve(layer.cels.size());
        for (const auto& [frame, data] : layer.cels) {
            by_frame.emplace_back(std::int64_t{frame} + 1, data);
        }
        cels.emplace_back(layer.path, Properties({}, std::move(by_frame)));
    }
    return Properties({{"sprite", notes.data},
                       {"layers", data_by_name(notes.layers, &LayerNote::path)},
                       {"tags", data_by_name(notes.tags, &TagNote::name)},
                       {"slices", data_by_name(notes.slices, &SliceNote::name)},
                       {"cels", Properties(std::move(cels))}});
}

/// Makes a sheet's next state beside the one that it has, and then changes over.
class SheetBuilder {
public:
    SheetBuilder(SheetState& state, SheetFile file) : state_(state), file_(std::move(file)) {}

    void build() {
        make_frames();
        add_cel_events();
        std::ranges::for_each(file_.notes.slices, [this](SliceNote& slice) { add_slice(slice); });
        std::ranges::for_each(file_.notes.tags, [this](const TagNote& tag) { add_tag(tag); });
        for (const auto& [name, places] : file_.sequences) {
            add_animation(name, places, Playback::repeat);
        }
        change_over();
    }

private:
    /// Counts roughly the bytes of a frame's copy.
    void spend(const AnimationFrame& frame) {
        spend(sizeof frame);
        std::ranges::for_each(frame.events,
                              [this](const std::string& name) { spend(sizeof(std::string) + name.size()); });
        std::ranges::for_each(frame.slices,
                              [this](const Slice& slice) { spend(sizeof slice + slice.name.size()); });
    }

    void spend(std::size_t bytes) {
        spent_ += bytes;
        if (spent_ > std::size_t{256} << 20U) {
            throw Error(ErrorCode::limit_exceeded, {file_.file},
                        "its tags, slices and events take more than 256 MiB, which is the limit");
        }
    }

    /// The one that the sheet has under that name, or a new one. It gets these pixels at the change.
    const Image& image_for(const std::string& name, Size size, Packing packing) {
        spend(4 * sizeof(Texture));
        const auto [entry, is_new] = images_.try_emplace(name);
        if (is_new) {
            auto texture = std::make_shared<const Texture>(
                size, std::move(packing),
                Texture::Source{.path = state_.path, .frame = name, .layer = state_.layer});
            const auto known = state_.images.find(name);
            entry->second = {known != state_.images.end() ? known->second : ImageAccess::of(texture),
                             texture};
        }
        return entry->second.first;
    }

    bool add_name(const Slice& slice) {
        const bool is_new = !slice.name.empty() && slices_.emplace(slice.name, slice).second;
        if (is_new) {
            image_names_.push_back(slice.name);
        }
        return is_new;
    }

    void make_frames() {
        for (const SheetFrame& read : file_.frames) {
            const std::string name =
                read.own && add_name(*read.own) ? read.own->name : fmt::format("#{}", frames_.size());
            places_.emplace(read.original, frames_.size());
            AnimationFrame& frame =
                frames_.emplace_back(AnimationFrame{image_for(name, read.size, read.packing), read.duration});
            if (read.own) {
                frame.slices.push_back(*read.own);
            }
        }
    }

    void add_cel_events() {
        for (const LayerNote& layer : file_.notes.layers) {
            for (const auto& [original, data] : layer.cels) {
                const std::vector<std::string> events = events_of(data);
                for (auto place = places_.lower_bound(original); place != places_.upper_bound(original);
                     ++place) {
                    std::ranges::copy(events, std::back_inserter(frames_[place->second].events));
                    spend(frames_[place->second]);
                }
            }
        }
    }

    /// Each key holds until the next.
    void add_slice(SliceNote& note) {
        std::ranges::stable_sort(note.keys, {}, &SliceKey::frame);
        for (auto key = note.keys.begin(); key != note.keys.end(); ++key) {
            const Slice slice = slice_of(note.name, *key);
            const auto end = key + 1 == note.keys.end() ? places_.end() : places_.lower_bound(key[1].frame);
            for (auto place = places_.lower_bound(key->frame); place != end && !key->area.empty(); ++place) {
                spend(sizeof slice + slice.name.size());
                frames_[place->second].slices.push_back(slice);
                if (add_name(slice)) {
                    Packing packing = file_.frames[place->second].packing;
                    packing.place.x -= key->area.x;
                    packing.place.y -= key->area.y;
                    image_for(slice.name,
                              {std::min(key->area.width, Bitmap::max_side),
                               std::min(key->area.height, Bitmap::max_side)},
                              packing);
                }
            }
        }
    }

    void add_tag(const TagNote& tag) {
        if (tag.from > tag.to || tag.to >= std::ssize(frames_)) {
            throw Error(ErrorCode::malformed, {file_.file},
                        fmt::format(R"(the tag "{}" goes from frame {} to {}, and there are {})", tag.name,
                                    tag.from + 1, tag.to + 1, frames_.size()));
        }
        std::vector<int> pass;
        for (int place = tag.from; place <= tag.to; ++place) {
            pass.push_back(tag.reversed ? tag.to + tag.from - place : place);
        }
        std::vector<int> places = pass;
        for (int done = 1; done < tag.passes; ++done) {
            spend(sizeof(int) * pass.size());
            if (tag.bounces) {
                std::ranges::reverse(pass);
            }
            places.insert(places.end(), pass.begin() + (tag.bounces && pass.size() > 1 ? 1 : 0), pass.end());
        }
        const Playback endless = tag.bounces ? Playback::ping_pong : Playback::repeat;
        add_animation(tag.name, places, tag.passes > 0 ? Playback::once : endless);
    }

    void add_animation(const std::string& name, const std::vector<int>& places, Playback playback) {
        std::ranges::for_each(places, [this](int place) { spend(frames_[place]); });
        std::vector<AnimationFrame> frames;
        frames.reserve(places.size());
        std::ranges::transform(places, std::back_inserter(frames),
                               [this](int place) { return frames_[place]; });
        if (!frames.empty() && tags_.try_emplace(name, std::move(frames), playback).second) {
            tag_names_.push_back(name);
        }
    }

    void change_over() {
        // What was drawn from a page learns of the change by that.
        for (const Image& page : std::exchange(state_.pages, std::move(file_.pages))) {
            const Resource<Texture>& texture = ImageAccess::texture(page);
            texture.replace(Texture(texture->pixels(), texture->name(), texture->source()));
        }
        for (const auto& [name, made] : images_) {
            if (!state_.images.emplace(name, made.first).second) {
                ImageAccess::texture(made.first).restore(made.second);
            }
        }
        fill_sheets_animation(state_.all, Animation(std::move(frames_)), {state_.path, state_.layer, {}});
        for (const auto& [name, animation] : tags_) {
            fill_sheets_animation(state_.tags[name], animation, {state_.path, state_.layer, "#" + name});
        }
        for (auto& [name, slice] : slices_) {
            state_.slices[name] = std::move(slice);
        }
        state_.files = std::move(file_.files);
        state_.tag_names = std::move(tag_names_);
        state_.image_names = std::move(image_names_);
        state_.layer_names.clear();
        std::ranges::transform(file_.notes.layers, std::back_inserter(state_.layer_names), &LayerNote::path);
        state_.user_data = user_data_of(file_.notes);
    }

    SheetState& state_;
    SheetFile file_;
    std::vector<AnimationFrame> frames_;
    /// The places in those of each frame of the artist's file.
    std::multimap<int, std::size_t> places_;
    std::map<std::string, std::pair<Image, std::shared_ptr<const Texture>>> images_;
    std::map<std::string, Slice> slices_;
    std::map<std::string, Animation> tags_;
    std::vector<std::string> tag_names_;
    std::vector<std::string> image_names_;
    std::size_t spent_ = 0;
};

}  // namespace

void SheetState::read(ResourceCache& cache, std::string_view bytes) {
    const std::string file = cache.mounts().locate(path);
    // An Aseprite file starts with its size, which may look like a brace.
    const bool is_json = picture_reader_for(bytes).empty() &&
                         (to_lower(path).ends_with(".json") ||
                          bytes_at(bytes, bytes.find_first_not_of("\xEF\xBB\xBF \t\r\n")).starts_with('{'));
    if (is_json && !layer.empty()) {
        throw Error(ErrorCode::unsupported, {file}, "has no separate layers: only Aseprite's own files have");
    }
    SheetBuilder(*this,
                 is_json ? read_json_sheet(cache, path, bytes) : read_picture_sheet(bytes, file, layer))
        .build();
}

}  // namespace tethys::detail
