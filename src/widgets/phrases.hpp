#pragma once

#include <array>
#include <string_view>

/// The widgets' own texts, which a game's catalogue translates as it does the game's.
namespace tethys::detail::phrases {

inline constexpr const char* volume = "Volume";
inline constexpr const char* full_screen = "Full screen";
inline constexpr const char* language = "Language";
inline constexpr const char* text_size = "Text size";
inline constexpr const char* waiting = "Press a key or a button";
inline constexpr const char* reset = "Reset controls";
inline constexpr std::array of_options_page{volume, full_screen, language, text_size, waiting, reset};

inline constexpr const char* space = "Space";
inline constexpr const char* done = "Done";
inline constexpr std::array of_text_box{space, done};

inline constexpr const char* connecting = "Connecting…";
inline constexpr const char* waiting_for_players = "Waiting for players…";
inline constexpr const char* catching_up = "Catching up…";
inline constexpr const char* room_code = "Code: {code}";
inline constexpr const char* player = "Player {number}";
inline constexpr const char* start_match = "Start now";
inline constexpr const char* leave_match = "Leave";
inline constexpr std::array of_lobby{connecting, waiting_for_players, catching_up, room_code,
                                     player,     start_match,         leave_match};

}  // namespace tethys::detail::phrases
