// What exports for all platforms share.

#pragma once

#include <map>
#include <string>
#include <vector>

#include <tethys/draw/bitmap.hpp>

#include "cli/commands.hpp"
#include "host/desktop/identity.hpp"

namespace tethys::detail::embedded {
/// That of a new game, and of one that names none.
std::string_view new_icon();
}  // namespace tethys::detail::embedded

namespace tethys::cli {

/// The bytes of each, by its name.
using Files = std::map<std::string, std::string>;

/// Adds one, and throws if the game's name has made it the same as another.
void add_file(Files& files, const std::string& name, std::string bytes);

struct Game {
    /// Its name and its title are never empty.
    detail::Identity identity;
    /// Tethys's own, if it names none.
    Bitmap icon;
};

/// Throws unless the order is for a C++ game, or for a Lua game that has a name.
Game identify(const Export& order);

/// The PNG file of `icon` at that size.
std::string icon_as_png(const Bitmap& icon, int side);

/// The program that runs a game: the prebuilt Lua player, or a C++ game's own.
struct Player {
    /// The name of its files, without their endings.
    std::string name;
    /// Without a folder and an ending, for messages.
    std::string path;
    Files by_ending{};
    std::string licences{};
};

/// Throws unless its files with those endings are there, whole, and of this release for the order's platform.
Player read_player(const Export& order, const std::vector<std::string>& endings);

/// The files of the optional readers that a Lua game needs, which lie beside its player for the web.
Files read_readers(const Export& order, const Player& player);

/// The bytes of the game's pack. It tells what it has left out, and what is wrong with the rest.
std::string make_pack(const Export& order);

struct Shipment {
    Files files;
    /// An earlier export is known by having all these files. A * stands for its game's name, which may have
    /// changed.
    std::vector<std::string> marks;
    /// The name of the one that is run, if any.
    std::string program{};
    /// The folder in a zip that holds them all, if any.
    std::string top_folder{};
};

/// Writes it into a zip or a folder, whole or not at all. Gives the size of that.
std::uintmax_t deliver(const Export& order, const Shipment& shipment);

bool is_zipped(const Export& order);

}  // namespace tethys::cli
