#pragma once

#include "support/aseprite_writer.hpp"
#include "support/pictures.hpp"

namespace tethys::test::ase {

inline std::string pixels(std::string_view letters) {
    std::string bytes;
    for (const char letter : letters) {
        bytes += letter == '/' ? "" : rgba(ink(letter));
    }
    return bytes;
}

inline std::string cel(int layer, std::string_view letters, Cell place = {}, int z_index = 0) {
    const Size size = picture(letters).size();
    return cel_of_kind(2, layer, place, word(size.width) + word(size.height) + packed(pixels(letters)),
                       z_index);
}

}  // namespace tethys::test::ase
