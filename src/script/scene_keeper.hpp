#pragma once

#include <map>
#include <vector>

#include <tethys/scene/scene.hpp>

#include "script/vm.hpp"

namespace tethys::script {

/// Decides when the scenes that Lua has been given end: between two cycles, and never in the collector.
///
/// The collector cannot see how large a scene is, and when one ends must not depend on its pace. So it runs
/// in full whenever scenes have come or gone.
class SceneKeeper {
public:
    void hold(const Scene& scene);

    /// Says that something in `scene` holds that function. A scene that only its own handlers mention ends.
    void note_handler(const void* scene, const Ref& function);

    /// Some scene may have lost its last user.
    void note_change() { changed_ = true; }
    bool changed() const { return changed_; }

    /// Runs the collector, and gives the scenes that are in use no more. Pass each to `end_scene`.
    std::vector<Scene> take_unused(lua_State* lua);

    void transfer(Archive& archive);

private:
    struct Held {
        Scene scene;
        /// Scenes end in the order in which Lua got them.
        std::uint64_t number = 0;
        std::vector<Ref::Weak> handlers{};

        void transfer(Archive& archive);
    };

    /// Those that nothing refers to but their own handlers, which are left able to run.
    std::vector<Held*> find_self_held(lua_State* lua);

    /// By their states.
    std::map<const void*, Held> held_;
    std::uint64_t count_ = 0;
    bool changed_ = false;
};

/// Raises the last events of a scene, even if its own handlers still hold it.
void end_scene(const Scene& scene);

}  // namespace tethys::script
