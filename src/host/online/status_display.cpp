#include "host/online/status_display.hpp"

#include <fmt/core.h>

#include "widgets/phrases.hpp"

namespace tethys::detail {

std::string StatusDisplay::text_of(const MatchStatus& status) const {
    const Translations& words = side_.translations();
    switch (shown ? status.state : MatchState::playing) {
        case MatchState::connecting: return words.tr(phrases::connecting);
        case MatchState::waiting: return words.tr(phrases::waiting_for_players);
        case MatchState::catching_up: return words.tr(phrases::catching_up);
        case MatchState::ended: return status.reason;
        case MatchState::lobby: break;
        default: return {};
    }
    std::string text = fmt::format("{}\n{}\n", words.tr(phrases::waiting_for_players),
                                   words.tr(phrases::room_code, Properties({{"code", status.code}})));
    for (int number = 1; const MatchPlayer& player : status.players) {
        const std::string unnamed = words.tr(phrases::player, Properties({{"number", number}}));
        const std::string& name = player.name.empty() ? unnamed : player.name;
        text += fmt::format("\n{}. {}", number++, player.present ? name : "…");
    }
    return text;
}

void StatusDisplay::show(const MatchStatus& status, const std::string& text) {
    const Net net = side_.net();
    const Ui& ui = side_.ui();
    DialogOptions dialog{.text = text, .cancellable = false};
    if (status.state == MatchState::lobby && status.hosting) {
        dialog.buttons.push_back({side_.translations().tr(phrases::start_match), [net] { net.start(); }});
    }
    if (status.state == MatchState::lobby || status.state == MatchState::ended) {
        dialog.buttons.push_back({side_.translations().tr(phrases::leave_match), [net] { net.leave(); }});
        panel_ = ui.add_dialog(dialog, {.translate = false});
        return;
    }
    // No dialog, as that would take the player's input from the game.
    const Container note =
        ui.add_stack({.panel = true}, {.pin = {0.5F, 0.0F}, .position = {0.0F, 8.0F}, .translate = false});
    note.add_label({.text = text});
    panel_ = note;
}

void StatusDisplay::update(const MatchStatus& status) {
    // The side may have cleared all widgets, and the player would then be left with no way out.
    if (std::string text = text_of(status); text != text_ || (!text.empty() && !panel_.exists())) {
        panel_.remove();
        text_ = std::move(text);
        if (!text_.empty()) {
            show(status, text_);
        }
    }
    if (side_.input().keyboard().pressed(Key::f3) && side_.surface().views().size() > 0) {
        if (!overlay_) {
            overlay_ = std::make_unique<ProfilerWidget>(side_.ui(), side_.view());
        }
        overlay_->toggle();
    }
}

}  // namespace tethys::detail
