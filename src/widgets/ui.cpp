#include <algorithm>

#include "input/input_state.hpp"
#include "widgets/scrolling.hpp"
#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {
namespace {

/// Its children lie where their options put them, from the back to the front.
class RootNode final : public WidgetNode {
    void transfer(Archive& archive) override {
        WidgetNode::transfer(archive);
        archive.keep(sorted_);
    }

    static bool is_behind(const WidgetNode& one, const WidgetNode& other) {
        return std::pair(one.options.z_order, one.is_modal()) <
               std::pair(other.options.z_order, other.is_modal());
    }

    void on_child_changed(std::size_t place) override {
        const auto in_order = [this](std::size_t second) {
            const WidgetNode* const before = child_at(second - 1);
            const WidgetNode* const after = child_at(second);
            return second == 0 || second >= child_slots() ||
                   (before != nullptr && after != nullptr && !is_behind(*after, *before));
        };
        sorted_ = sorted_ && in_order(place) && in_order(place + 1);
    }

    void arrange() override {
        if (!std::exchange(sorted_, true)) {
            sort_children(is_behind);
        }
    }

    void place_child(WidgetNode& child) override {
        const WidgetOptions& wish = child.options;
        const float width = wish.size.x > 0.0F ? wish.size.x : std::min(child.wanted_width(), bounds.width);
        const float height = child.wanted_height(width);
        const bool limited = child.scroller() != nullptr && wish.size.y == 0.0F;
        const Vec2 size{width, limited ? std::min(height, bounds.height) : height};
        const float usual_pin = child.is_modal() ? 0.5F : 0.0F;
        const Vec2 pin{wish.pin.x < 0.0F ? usual_pin : wish.pin.x,
                       wish.pin.y < 0.0F ? usual_pin : wish.pin.y};
        const Vec2 corner = (bounds.size() - size) * pin + wish.position;
        child.place({corner.x, corner.y, size.x, size.y});
    }

    bool sorted_ = true;
};

}  // namespace

UiState::UiState(EngineState& owner) : engine(&owner), root(std::make_shared<RootNode>()) {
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
    const Input& input = engine->input;
    to(input.keyboard().key_down, [this](const KeyEvent& event) { focus.handle(event); });
    to(input.keyboard().text_input, [this](const TextEvent& event) { focus.handle(event); });
    to(input.gamepads().button_down, [this](const GamepadButtonEvent& event) { focus.handle(event); });
    to(input.mouse().mouse_event, [this](const MouseEvent& event) { pointers.handle(event); });
    for (auto* const signal :
         {&input.touch().touch_began, &input.touch().touch_moved, &input.touch().touch_ended}) {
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

void UiState::lay_out() {
    if (std::exchange(layout_stale, false)) {
        root->place(surface->layout.area());
    }
}

void UiState::settle() {
    if (engine == nullptr || !layout_stale) {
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
    if (toasts.advance(now)) {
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

const Theme& Ui::theme() const { return state_->look.theme; }

void Ui::set_theme(const Theme& theme) {
    UiState::of(*this).look = detail::Look(theme);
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
