#pragma once

#include <memory>
#include <vector>

#include <tethys/widgets/ui.hpp>

#include "engine/engine_state.hpp"
#include "widgets/dragging.hpp"
#include "widgets/focus.hpp"
#include "widgets/hovering.hpp"
#include "widgets/look.hpp"
#include "widgets/pointers.hpp"
#include "widgets/toasts.hpp"

namespace tethys::detail {

std::shared_ptr<WidgetNode> make_root_node();

/// The inside of a `Ui`.
struct UiState : std::enable_shared_from_this<UiState> {
    explicit UiState(EngineState& owner);

    /// Throws once the engine has been disposed of.
    static UiState& of(const Ui& ui);

    EngineState* engine;
    SurfaceState* surface = nullptr;
    Look look;
    std::shared_ptr<WidgetNode> root;
    Focus focus{*this};
    Pointers pointers{*this};
    Hovering hovering{*this};
    Dragging dragging{*this};
    Toasts toasts;

    /// Those that always tick, which runs no game code. Some may have gone.
    std::vector<std::weak_ptr<WidgetNode>> tickers;
    /// A key or a gamepad has steered the widgets since a pointer last did.
    bool focus_leads = false;
    /// The last frame had text that moves.
    bool animating = false;
    bool game_is_drawing = false;

    bool layout_stale = true;
    /// Widgets that are drawn after all others, at the display's own resolution; and whether that is now.
    std::vector<WidgetNode*> waiting_tools;
    bool draws_tools = false;

    /// After it has been added, removed, hidden, moved or the like.
    void note_change_of(WidgetNode& node);

    /// Brings the layout and the focus up to date. It runs no game code.
    void settle();

    /// The top dialog, or else the root.
    WidgetNode& top_scope() const;

    /// Keeps the latest press of `control` from the actions.
    void claim(const Control& control) const;
    /// Whether the game is waiting to be told the next press, whatever it is.
    bool is_capturing() const;

    void connect();
    /// A restore of a snapshot that is older than it has cut it off. This starts it afresh, if so.
    void wake();
    /// Lets go of the engine, and of all that the game has given.
    void dispose();

private:
    /// Makes the look anew if the language or the size of text has changed.
    void follow_locale();
    void lay_out();
    void tick();
    void draw(Canvas& canvas);
    void draw_tools(Canvas& canvas);
    void transfer(Archive& archive);

    /// In no order. Some may have gone.
    std::vector<std::weak_ptr<WidgetNode>> dialogs_;
    std::vector<Connection> connections_;
    /// Blocks the actions while there is a dialog.
    Connection modality_;
    std::shared_ptr<StatePart> part_;
};

}  // namespace tethys::detail
