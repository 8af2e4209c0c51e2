#pragma once

#include <string>
#include <vector>

#include <tethys/tethys.hpp>

/// The title, the pause menu, and the page on which the player chooses the controls.
class Menus {
public:
    explicit Menus(tethys::GameHost& game);

    /// The level runs on behind it.
    void open_title();
    void open_pause();

    /// If the player has changed them.
    void save_options();

    void transfer(tethys::Archive& archive);

private:
    struct Binding {
        std::string action;
        tethys::Button button;
    };

    void add_common_entries(const tethys::Dialog& menu);
    void set_music_gain(float gain);
    void open_controls();
    void ask_for_control(const std::string& action, const std::string& name);
    void rebind(const std::string& action, const tethys::Control& control);
    void show_bindings() const;

    tethys::GameHost& game_;
    std::vector<Binding> bindings_;
    tethys::Connection capture_;
    tethys::Connection hiding_;
    tethys::Timer saving_;
    bool unsaved_ = false;
};
