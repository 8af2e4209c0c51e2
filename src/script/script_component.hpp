#pragma once

#include <memory>
#include <string>

#include <tethys/draw/canvas.hpp>

#include "script/saving/beginnings.hpp"
#include "script/vm.hpp"

namespace tethys::script {

/// One instance of a script: its `self`, and the calling of its callbacks.
class ScriptComponent final : public Component {
public:
    ScriptComponent(Runtime& runtime, const std::string& path, std::shared_ptr<Owner> owner);
    ~ScriptComponent() override = default;

    const std::string& path() const { return path_; }
    const Ref& self() const { return self_; }
    const Ref& callbacks() const { return callbacks_; }
    Owner& owner() const { return *owner_; }
    const Ref& jobs() const { return owner_->jobs; }

    const std::shared_ptr<Owner>& shared_owner() const { return owner_; }

    /// What its `init` has left.
    struct Beginning {
        std::vector<Mark> marks;
        /// The signatures of the jobs and the handlers that it has started.
        std::vector<std::uint64_t> started;
    };

    /// If `init` is still running, this is where it counts as over.
    const Beginning& beginning();
    /// Those that are still in its list.
    std::vector<Ref> jobs_of_init(lua_State* lua);
    /// Once a load has given it its state. `saved` are the properties that its object had then.
    void follow_load(lua_State* lua, const Properties& saved);
    /// Does the rest of a step in which one of its timers has saved the game.
    void finish_turn(Seconds step);

    /// Some file has been saved. An `init` that failed is tried again.
    void after_reload(bool its_code_changed);

    void init() override;
    void fixed_update(Seconds step) override;
    void update(Seconds elapsed) override;
    void on_message(const Message& message) override;
    bool on_input(const ActionEvent& event) override;
    void on_reload() override;
    void on_load(int version) override;
    void final() override;
    void transfer(Archive& archive) override;

private:
    /// Calls the callback of that name, if there is one, with `self` and those. True if it returns a true
    /// value.
    template <class... Arguments>
    bool call(lua_State* lua, const char* name, const Arguments&... arguments);
    bool defines(lua_State* lua, const char* name) const;

    void run_init();
    void take_properties(lua_State* lua);
    void follow_callbacks(lua_State* lua);
    void note_beginning(lua_State* lua);
    /// False if a load has ended the turn.
    bool advance_jobs(lua_State* lua, Seconds time, bool real_time, bool resumes = false) const;
    void render(Canvas& canvas);

    Runtime& runtime_;
    std::shared_ptr<Owner> owner_;
    std::string path_;
    Ref callbacks_;
    Ref self_;
    /// As `self` last got them.
    Properties properties_;
    std::shared_ptr<const Beginning> beginning_;
    std::uint64_t number_ = 0;
    Nanoseconds last_update_{};
    bool ready_ = false;
    bool hears_input_ = false;
    bool has_update_ = false;
    bool has_fixed_update_ = false;
};

std::unique_ptr<Component> make_script_component(Runtime& runtime, const std::string& path,
                                                 std::shared_ptr<Owner> owner = std::make_shared<Owner>());

}  // namespace tethys::script
