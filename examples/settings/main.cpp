// Every widget, on a page of settings. Tab, the arrows, the mouse, a finger and a gamepad all work.

#include <memory>
#include <string>

#include <tethys/tethys.hpp>

using namespace tethys;

class Settings final : public GameHost {
    void configure_platform() override {
        config().title = "Settings";
        config().width = 720;
        config().height = 440;
    }

    void create_direct_drawings() override {
        scene().set_background(Color::rgb(0x2B4A63));

        const StackPanel page =
            ui().add_stack({.panel = true}, {.pin = {0.5F, 0.5F}, .size = {620.0F, 0.0F}});
        page.add_label({.text = "Settings", .scale = 1.5F});
        const StackPanel columns = page.add_stack({.row = true, .align = StackAlign::start, .gap = 20.0F});
        add_options(columns.add_stack({}, {.grow = 1.0F}));
        add_lists(columns.add_stack({}, {.grow = 1.0F}));
        page.add_button({"Erase all progress", [this] { confirm_erasing(); }});
        page.focus();
    }

    void add_options(const StackPanel& column) {
        column.add_text_box({.placeholder = "Your name",
                             .max_length = 24,
                             .on_submit = [this](const std::string& name) { ui().toast("Hello, " + name); }});
        column.add_check_box(
            {.text = "Full screen", .on_change = [this](bool on) { surface().set_fullscreen(on); }});
        column.add_radio_group({.choices = {"Easy", "Normal", "Hard"}, .selected = 1});

        const ProgressBar meter = column.add_progress_bar({.value = 0.7F});
        column.add_slider({.value = 0.7F, .on_change = [meter](float value) { meter.set_value(value); }});
    }

    static void add_lists(const StackPanel& column) {
        column.add_list_box({.items = {"English", "Français", "Ελληνικά", "Русский", "العربية", "עברית"},
                             .selected = 0,
                             .rows = 4});

        const ScrollPanel hints = column.add_scroll_panel({.size = {0.0F, 120.0F}});
        for (const char* hint : {"jumping", "swimming", "climbing", "maps", "shops", "saving"}) {
            hints.add_check_box({.text = std::string("Hints on ") + hint, .checked = true});
        }
    }

    void confirm_erasing() {
        ui().add_dialog({
            .title = "Erase all progress?",
            .text = "This cannot be undone.",
            .buttons = {{"Keep it"}, {"Erase", [this] { ui().toast("Erased"); }}},
        });
    }

    void on_engine_initialized() override {
        Theme theme;
        theme.text.size = 15.0F;
        theme.accent = Color::rgb(0x2E9E6B);
        ui().set_theme(theme);
    }
};

int main(int argc, char** argv) { return run<Settings>(argc, argv); }
