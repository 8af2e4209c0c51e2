#include <array>
#include <cmath>

#include <fmt/core.h>

#include "draw/text/typeface.hpp"
#include "language/translations_state.hpp"
#include "widgets/clickable.hpp"
#include "widgets/phrases.hpp"

namespace tethys {
namespace detail {
namespace {

/// Shows an action's control on the device in use, and when it is clicked takes the next press in its place.
class RebindNode final : public ClickableNode {
public:
    explicit RebindNode(std::string action) : ClickableNode({}), action_(std::move(action)) {}

    void tick(Nanoseconds now) override {
        if (now >= deadline_) {
            capture_.disconnect();
        }
        if (caption.set(capture_.connected() ? phrases::waiting : input().prompt(action_))) {
            request_layout();
        }
    }

    void transfer(Archive& archive) override {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the caption depends on the device, and is not hashed
        WidgetNode::transfer(archive);
        caption.keep(archive);
        archive.field({}, capture_);
        archive.keep(deadline_);
    }

private:
    Input& input() const { return ui->engine->input; }

    bool always_ticks() const override { return true; }
    float natural_width() override { return caption.size(look()).x + 4.0F * look().padding; }
    void on_removed() override { capture_.disconnect(); }

    void on_click(Vec2) override {
        // A gamepad has no key for giving up.
        deadline_ = ui->engine->real_time + std::chrono::seconds(5);
        capture_ = input().actions().capture_control([this](Control control) {
            capture_.disconnect();
            if (control != Key::escape && input().device_in_use() != InputDevice::touch) {
                rebind(control);
            }
        });
    }

    /// The action keeps its controls on the other kind of device.
    void rebind(Control chosen) const {
        const auto is_on_pad = [](const Control& control) {
            return std::holds_alternative<GamepadButton>(control.button);
        };
        std::vector<Control> controls = input().actions().bindings(action_);
        std::erase_if(controls, [&](const Control& old) { return is_on_pad(old) == is_on_pad(chosen); });
        chosen.slot.reset();
        controls.push_back(chosen);
        input().actions().rebind(action_, std::move(controls));
    }

    void draw(Canvas& canvas) override {
        look().draw_button(canvas, *this);
        caption.draw_in(canvas, look(), inset(bounds, {look().padding, 0.0F}), 0.5F, look().ink(*this));
        look().draw_focus(canvas, *this, bounds);
    }

    std::string action_;
    Connection capture_;
    Nanoseconds deadline_{};
};

/// A text and a control, which have half of the width each.
class OptionRowNode final : public WidgetNode {
public:
    explicit OptionRowNode(std::string_view text) : text_(text) {}

    /// Brings the control up to date with what the game may have changed.
    std::function<void()> follow;

private:
    bool always_ticks() const override { return true; }
    void tick(Nanoseconds) override { notify(follow); }

    WidgetNode& control() { return *children().front(); }
    float half_of(float width) const { return std::max((width - look().gap) / 2.0F, 1.0F); }

    float natural_width() override {
        return 2.0F * std::max({text_.size(look()).x, control().wanted_width(), 12.0F * look().em}) +
               look().gap;
    }

    float natural_height(float width) override {
        return std::max(text_.laid(look(), half_of(width)).size().y, control().wanted_height(half_of(width)));
    }

    Rect half(bool second, float height) const {
        const float width = half_of(bounds.width);
        return look().mirrored(
            {second ? bounds.right() - width : bounds.x, bounds.center().y - height / 2.0F, width, height},
            bounds);
    }

    void place_child(WidgetNode& child) override {
        child.place(half(true, child.wanted_height(half_of(bounds.width))));
    }

    void draw(Canvas& canvas) override {
        const TextLayout& text = text_.laid(look(), half_of(bounds.width));
        canvas.draw_text(text, half(false, text.size().y).position(), look().ink(*this));
        WidgetNode::draw(canvas);
    }

    Caption text_;
};

class OptionsPageBuilder {
public:
    explicit OptionsPageBuilder(Container page) : page_(std::move(page)) {}

    void add_volume(const std::string& group, std::string_view text) const {
        const auto sounds = [&audio = engine_.audio, group]() -> SoundGroup& {
            return group.empty() ? audio.master() : audio.group(group);
        };
        const auto change = [&engine = engine_, sounds, group](float volume) {
            sounds().set_gain(volume);
            engine.player_options.volumes[group] = volume;
            write_player_options(engine);
        };
        add_row(text).add_slider({.value = sounds().gain(), .step = 0.05F, .on_change = change});
    }

    void add_full_screen() const {
        if (engine_.sharing.online) {
            return;
        }
        RenderSurface& surface = node_of(page_).ui->surface->surface;
        const auto change = [&engine = engine_, &surface](bool on) {
            surface.set_fullscreen(on);
            engine.player_options.fullscreen = on;
            write_player_options(engine);
        };
        page_.add_check_box({phrases::full_screen, surface.fullscreen(), change});
    }

    void add_language() const {
        const std::vector<Language>& languages = engine_.translations.languages();
        if (languages.size() < 2) {
            return;
        }
        DropDownOptions choice{.on_change = [&engine = engine_](int index) {
            engine.player_options.language = engine.translations.languages()[index].code;
            write_player_options(engine);
            engine.translations.set_current(engine.player_options.language);
        }};
        // Each name needs its own language's font.
        Font font = node_of(page_).look().given.text.font;
        for (const Language& language : languages) {
            choice.choices.push_back(language.name);
            font = language.font ? with_new_fallbacks(font, *language.font) : font;
        }
        const Container row = add_row(phrases::language);
        const DropDown list =
            row.add_drop_down(choice, {.style = WidgetStyle{.font = font}, .translate = false});
        node_of<OptionRowNode>(row).follow = [list, count = choice.choices.size(),
                                              &all = engine_.translations] {
            list.set_selected(static_cast<int>(std::min(inside_of(all)->current, count - 1)));
        };
        node_of<OptionRowNode>(row).follow();
    }

    void add_text_size() const {
        static constexpr std::array scales{0.8F, 1.0F, 1.25F, 1.5F};
        const auto distance = [this](float scale) {
            return std::abs(scale - engine_.player_options.text_scale);
        };
        DropDownOptions choice{
            .selected = static_cast<int>(std::ranges::min_element(scales, {}, distance) - scales.begin()),
            .on_change = [&engine = engine_](int index) {
                engine.player_options.text_scale = scales[index];
                write_player_options(engine);
            }};
        for (const float scale : scales) {
            choice.choices.push_back(fmt::format("{}%", std::lround(100.0F * scale)));
        }
        add_row(phrases::text_size).add_drop_down(choice);
    }

    void add_controls(const std::optional<std::vector<OptionRow>>& wanted) const {
        // They are each machine's own, as its window is.
        if (engine_.sharing.online) {
            return;
        }
        Actions& actions = engine_.input.actions();
        std::vector<OptionRow> rows = wanted.value_or(std::vector<OptionRow>());
        for (const std::string& name : wanted ? std::vector<std::string>() : actions.button_names()) {
            rows.push_back({name});
        }
        for (const auto& [name, text] : rows) {
            const auto button = add_node<Widget, RebindNode>(add_row(text.empty() ? name : text), name, {});
            node_of(button).tick({});
        }
        if (!rows.empty()) {
            page_.add_button({phrases::reset, [&actions] { actions.reset_bindings(); }});
        }
    }

private:
    /// Several languages may share a font, and a font has only so many fallbacks.
    static Font with_new_fallbacks(const Font& font, const Font& other) {
        const std::vector<std::string> known = FontAccess::paths(font);
        const std::vector<std::string> more = FontAccess::paths(other);
        const bool adds = std::ranges::any_of(
            more, [&](const std::string& path) { return std::ranges::count(known, path) == 0; });
        return adds && known.size() + more.size() < Font::max_fallbacks / 2 ? font.with_fallback(other)
                                                                            : font;
    }

    Container add_row(std::string_view text) const {
        return add_node<Container, OptionRowNode>(page_, text, {});
    }

    Container page_;
    EngineState& engine_ = *node_of(page_).ui->engine;
};

}  // namespace
}  // namespace detail

StackPanel Container::add_options_page(const OptionsPageOptions& page, const WidgetOptions& options) const {
    StackPanel column = add_stack({}, options);
    detail::fill_or_remove(column, [&] {
        const detail::OptionsPageBuilder builder(column);
        builder.add_volume({}, detail::phrases::volume);
        for (const auto& [name, text] : page.sound_groups) {
            builder.add_volume(name, text.empty() ? name : text);
        }
        builder.add_full_screen();
        builder.add_language();
        builder.add_text_size();
        builder.add_controls(page.actions);
    });
    return column;
}

}  // namespace tethys
