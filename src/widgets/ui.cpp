#include <algorithm>

#include "draw/text/typeface.hpp"
#include "input/input_state.hpp"
#include "language/translations_state.hpp"
#include "scene/simulation.hpp"
#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {
UiState::UiState(EngineState& owner) : engine(&owner), root(make_root_node()) {
    if (owner.disposed || owner.surfaces.empty() || owner.surfaces.front()->removed) {
        throw Error(ErrorCode::invalid_state,
                    "widgets need a running engine with a surface: a game's opens after configure_platform");
    }
    surface = owner.surfaces.front().get();
    surface->permanent = true;
    root->ui = this;
    part_ =
        std::make_shared<StatePart>(StatePart{"widgets", [this](Archive& archive) { transfer(archive); }});
}

UiState& UiState::of(const Ui& ui) {
    const std::shared_ptr<WidgetNode> own_root = find_node(ui);
    if (!own_root) {
        throw Error(ErrorCode::invalid_state, "the engine of these widgets has been disposed");
    }
    return *own_root->ui;
}

void UiState::connect() {
    engine->history.include(part_);
    // Game code may destroy the `Ui` while it runs.
    const auto to = [this](auto& signal, auto handler) {
        connections_.push_back(signal.connect([this, handler](auto&&... arguments) {
            const std::shared_ptr<UiState> kept = shared_from_this();
            settle();
            handler(arguments...);
        }));
    };
    // Not through `Input`, which keeps the devices from an online game.
    InputState& input = InputState::of(engine->input);
    to(input.keyboard.key_down, [this](const KeyEvent& event) { focus.handle(event); });
    to(input.keyboard.text_input, [this](const TextEvent& event) { focus.handle(event); });
    to(input.gamepads.button_down, [this](const GamepadButtonEvent& event) { focus.handle(event); });
    to(input.mouse.mouse_event, [this](const MouseEvent& event) { pointers.handle(event); });
    for (auto* const signal :
         {&input.touch.touch_began, &input.touch.touch_moved, &input.touch.touch_ended}) {
        to(*signal, [this](const TouchPoint& point) { pointers.handle(point); });
    }
    to(surface->events.render_backbuffer_begin, [this] { tick(); });
    to(surface->draw_widgets, [this](Canvas& canvas) { draw(canvas); });
    to(surface->draw_tools, [this](Canvas& canvas) { draw_tools(canvas); });
    connections_.push_back(surface->events.resized.connect([this] { layout_stale = true; }));
    connections_.push_back(engine->events.disposed.connect([this] { dispose(); }));
}

void UiState::wake() {
    if (part_ && !part_->included) {
        root->remove_children(true);
        root->options = {};
        look = Look();
        toasts = {};
        focus = Focus(*this);
        pointers = Pointers(*this);
        hovering = Hovering(*this);
        dragging = Dragging(*this);
        connections_.clear();
        connect();
    }
}

void UiState::transfer(Archive& archive) {
    if (walk_of(archive).inspecting() && !root->has_children()) {
        // As if there had never been any.
        return;
    }
    WidgetNode::Nodes before;
    if (archive.restoring()) {
        root->set_aside(before);
    }
    archive.field({}, *root);
    for (const std::shared_ptr<WidgetNode>& node : before) {
        if (node->ui == nullptr) {
            node->on_removed();
        }
    }
    archive.keep(look);
    archive.keep(layout_stale);
    archive.keep(dialogs_);
    if (!walk_of(archive).inspecting()) {
        // No game can read them.
        archive.field("toasts", toasts);
    }
    archive.field({}, focus);
    archive.field({}, pointers);
    archive.field({}, hovering);
    archive.field({}, dragging);
    archive.keep(tickers);
    archive.keep(focus_leads);
    archive.keep(animating);
    archive.field({}, connections_);
    archive.field({}, modality_);
}

void UiState::dispose() {
    if (engine != nullptr) {
        part_.reset();
        connections_.clear();
        root->remove_children(true);
        root->ui = nullptr;
        engine = nullptr;
    }
}

void UiState::note_change_of(WidgetNode& node) {
    node.request_layout();
    root->request_layout();
    // At once, so that the game's next look at its actions already knows.
    if (node.is_modal() || &node == root.get()) {
        std::erase_if(dialogs_, [&](const auto& weak) {
            const std::shared_ptr<WidgetNode> dialog = weak.lock();
            return !dialog || dialog->ui == nullptr || dialog.get() == &node;
        });
        if (node.is_modal()) {
            dialogs_.push_back(node.weak_from_this());
        }
        if (!top_scope().is_modal()) {
            modality_.disconnect();
        } else if (!modality_.connected()) {
            modality_ = engine->input.actions().acquire_focus([](const ActionEvent&) { return false; },
                                                              {.modal = true});
        }
    }
}

WidgetNode& UiState::top_scope() const {
    WidgetNode* top = root.get();
    const auto rank = [](const WidgetNode& node) {
        return std::pair(node.options.z_order, node.place_in_parent);
    };
    for (const auto& weak : dialogs_) {
        if (const std::shared_ptr<WidgetNode> dialog = weak.lock();
            dialog && dialog->is_shown() && (!top->is_modal() || rank(*dialog) > rank(*top))) {
            top = dialog.get();
        }
    }
    return *top;
}

void UiState::follow_locale() {
    const Language& language = engine->translations.current();
    const Locale now{language.font, inside_of(engine->translations)->catalog(),
                     language.right_to_left == true, engine->player_options.text_scale};
    const auto summary = [](const Locale& locale) {
        return std::tuple(locale.font ? FontAccess::identity(*locale.font).lock().get() : nullptr,
                          locale.catalog.get(), locale.mirrored, locale.text_scale);
    };
    if (summary(now) != summary(look.locale) && !game_is_drawing) {
        look = Look(look.given, now);
        root->request_layout();
    }
}

void UiState::lay_out() {
    if (std::exchange(layout_stale, false)) {
        root->place(surface->layout.area());
    }
}

void UiState::settle() {
    if (engine == nullptr) {
        return;
    }
    follow_locale();
    if (!layout_stale) {
        return;
    }
    lay_out();
    focus.settle();
    // The focus may have scrolled something.
    lay_out();
    if (const auto focused = focus.current()) {
        focused->settle_bounds();
    }
}

void UiState::claim(const Control& control) const { InputState::of(engine->input).focus.claim(control); }
bool UiState::is_capturing() const { return InputState::of(engine->input).focus.is_capturing(); }

void UiState::tick() {
    const Nanoseconds now = engine->real_time;
    pointers.settle();
    if (const bool moved = std::exchange(animating, false); toasts.advance(now) || moved) {
        root->request_redraw();
    }
    if (const auto focused = focus.current()) {
        focused->tick(now);
    }
    // By index, as a profiler widget runs game code.
    for (std::size_t index = 0; index < root->children().size(); ++index) {
        if (const std::shared_ptr<WidgetNode> child = root->children()[index]; child->is_shown()) {
            child->tick(now);
        }
    }
    std::erase_if(tickers, [](const auto& weak) { return !living(weak); });
    for (const auto& ticker : tickers) {
        living(ticker)->tick(now);
    }
    for (std::size_t index = root->children().size(); index-- > 0;) {
        if (WidgetNode& child = *root->children()[index];
            child.options.follow != Sprite() && !child.options.follow.exists()) {
            // A rollback makes the newest sprites of a shared game anew.
            Sprite& sprite = child.options.follow;
            sprite = surface->locate_behind ? find_again(sprite, child.followed_serial) : sprite;
            if (!sprite.exists()) {
                child.remove();
            }
        }
    }
    settle();
    if (engine != nullptr) {
        hovering.tick(now);
    }
}

void UiState::draw_tools(Canvas& canvas) {
    draws_tools = true;
    for (WidgetNode* const tool : waiting_tools) {
        tool->draw(canvas);
    }
}

void UiState::draw(Canvas& canvas) {
    waiting_tools.clear();
    draws_tools = false;
    if (root->options.visible) {
        root->draw(canvas);
        dragging.draw(canvas);
        hovering.draw(canvas);
        toasts.draw(canvas, look, root->bounds);
    }
}

}  // namespace detail

using detail::UiState;

Ui::Ui(Engine& engine) : state_(std::make_shared<UiState>(detail::EngineState::of(engine))) {
    inside_ = state_->root;
    state_->connect();
}

Ui::~Ui() { state_->dispose(); }

const Theme& Ui::theme() const { return state_->look.given; }

void Ui::set_theme(const Theme& theme) {
    UiState::of(*this).look = detail::Look(theme, state_->look.locale);
    state_->root->request_layout();
}

void Ui::toast(std::string_view text, Seconds duration) const {
    UiState::of(*this).toasts.add(text, duration);
}
void Ui::clear_focus() const { UiState::of(*this).focus.clear(); }

bool Ui::covers(Vec2 point) const {
    UiState::of(*this).settle();
    return state_->pointers.hit(point) != nullptr;
}

bool Ui::typing() const {
    UiState::of(*this).settle();
    const auto focused = state_->focus.current();
    return focused && focused->takes_text();
}

}  // namespace tethys
