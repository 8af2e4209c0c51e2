// What writing a save and loading one have in common.

#pragma once

#include <map>
#include <set>

#include <tethys/scene/view_manager.hpp>
#include <tethys/sheets/animation_sheet.hpp>

#include "core/save_tree.hpp"
#include "objects/object_world.hpp"
#include "sheets/sheet_state.hpp"

namespace tethys::detail {

/// What the engine lends to one save or load.
struct SaveServices {
    ResourceCache& cache;
    Mixer& mixer;
    ObjectWorld& objects;
    /// Those of the main surface. Null if there is none.
    ViewManager* views;
    std::function<Bitmap(const DisplayList&)> rasterise;
    std::function<void(const std::string&)> warn;

    /// Those that were made in code and have been seen, by the digests of their pixels.
    std::map<std::uint64_t, Image> pictures{};
    std::any notes{};
};

class SaveSession : public SaveContext {
public:
    explicit SaveSession(SaveServices& lent) : services(lent) {}

    SaveServices& services;

    ResourceCache& cache() override { return services.cache; }
    Mixer& mixer() override { return services.mixer; }
    Bitmap rasterise(const DisplayList& drawing) override { return services.rasterise(drawing); }
    std::any& notes() override { return services.notes; }

    void warn(const std::string& text) override {
        if (pass == Pass::write || pass == Pass::load) {
            services.warn(text);
        }
    }

    AnimationSheet sheet(const std::string& path, const std::string& layer) override {
        return AnimationSheet::load(cache(), path, layer);
    }

    Animation animation_of_sheet(const std::string& path, const std::string& layer,
                                 const std::string& tag) override {
        const AnimationSheet loaded = sheet(path, layer);
        // A patch may have renamed it.
        return !tag.empty() && std::ranges::count(loaded.tag_names(), tag.substr(1)) > 0
                   ? loaded.tag(tag.substr(1))
                   : loaded.all();
    }

    Image image_of_sheet(const std::string& path, const std::string& layer,
                         const std::string& frame) override {
        return find_frame(sheet(path, layer), frame);
    }

    void offer_picture(const Image& picture, std::uint64_t digest) override {
        services.pictures.emplace(digest, picture);
    }

    const Image* find_picture(std::uint64_t digest) override {
        const auto found = services.pictures.find(digest);
        return found == services.pictures.end() ? nullptr : &found->second;
    }
};

}  // namespace tethys::detail
