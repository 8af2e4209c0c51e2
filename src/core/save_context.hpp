#pragma once

#include <any>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/archive.hpp>

#include "core/origin.hpp"

namespace tethys {
class Animation;
class AnimationSheet;
class Bitmap;
class DisplayList;
class Image;
class ResourceCache;
}  // namespace tethys

namespace tethys::detail {

struct Mixer;

/// What a `transfer` needs from outside while a save is written or loaded.
class SaveContext {
public:
    virtual ~SaveContext() = default;

    enum class Pass : std::uint8_t {
        write,
        /// Writes the game as it is before a load, so that `undo` can bring that back.
        back_up,
        /// Before a load changes anything.
        prepare,
        /// Gives those objects their state that are there already, for the `init` of the others to read.
        early,
        load,
        undo,
    };

    Pass pass = Pass::write;
    /// It is of the whole game, and not of some parts.
    bool whole = false;
    /// The fields that are being named are the engine's own, whose numbers must be finite.
    bool strict = false;
    /// How many times a load has found that a file is gone.
    int missing_files = 0;
    /// In a load: the game has scripts, and none has changed since the save was written.
    bool has_same_scripts = false;

    bool is_for_undoing() const { return pass == Pass::back_up || pass == Pass::undo; }

    /// Gives `load` the path that a saved file has now. If there is no such file, a load of the whole game
    /// warns and gives false.
    virtual bool load_file(const std::string& /*path*/,
                           const std::function<void(const std::string&)>& /*load*/) {
        return false;
    }

    virtual ResourceCache& cache() = 0;
    virtual Mixer& mixer() = 0;
    /// Gives a render target's pixels.
    virtual Bitmap rasterise(const DisplayList& drawing) = 0;
    /// A layer is empty for all that are visible.
    virtual AnimationSheet sheet(const std::string& path, const std::string& layer) = 0;
    /// `tag` is empty for all frames, and otherwise "#" and a name.
    virtual Animation animation_of_sheet(const std::string& path, const std::string& layer,
                                         const std::string& tag) = 0;
    /// Empty if a patch has taken it away.
    virtual Image image_of_sheet(const std::string& path, const std::string& layer,
                                 const std::string& frame) = 0;

    /// Notes a picture that was made in code, so that a load can take it for a saved one with those pixels.
    virtual void offer_picture(const Image& picture, std::uint64_t digest) = 0;
    /// Null if none has been offered.
    virtual const Image* find_picture(std::uint64_t digest) = 0;

    /// Writes which thing a handle names, or sets the handle to the thing that stands for it now. `serial` is
    /// zero if it is stale. One whose thing the load does not know is left as it is.
    virtual void refer(Archive& archive, Thing kind, RowOf<void>& handle, std::uint64_t serial) = 0;
    /// In a load, for a row of the scene that is being read. Empty if there is none.
    virtual Id find(Thing kind, std::uint64_t serial) = 0;

    /// In a load, the id that a tile of the scene that is being read has now.
    virtual std::uint32_t find_tile(std::uint32_t saved) = 0;

    /// Where the scripts keep what one pass leaves for another, until the save or the load is over.
    virtual std::any& notes() = 0;

    /// Tells the log of something that a save cannot hold, or that a load cannot bring back.
    virtual void warn(const std::string& text) = 0;
};

}  // namespace tethys::detail
