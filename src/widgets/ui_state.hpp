#pragma once

#include <memory>
#include <vector>

#include <tethys/widgets/ui.hpp>

#include "engine/engine_state.hpp"
#include "widgets/focus.hpp"
#include "widgets/look.hpp"
#include "widgets/pointers.hpp"
#include "widgets/toasts.hpp"

namespace tethys::detail {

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
    Toasts toasts;

    bool layout_stale = true;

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
    /// Widgets that are drawn after all others, at the display's own resolution; and whether that is now.
    std::vector<WidgetNode*> waiting_tools;
    bool draws_tools = false;

    /// A restore of a snapshot that is older than it has cut it off. This starts it afresh, if so.
    void wake();
    /// Lets go of the engine, and of all that the game has given.
    void dispose();

private:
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
