// The linker takes these, and so leaves the readers themselves out. web/readers.js has those that the game
// needs.

#include "audio/sound_file.hpp"
#include "draw/text/font_file.hpp"
#include "maps/formats.hpp"
#include "pictures/picture_file.hpp"

extern "C" void* tethys_find_reader(const char* name);

namespace tethys::detail {
namespace {

template <class Reader>
Reader* found_in_page(const char* name) {
    return reinterpret_cast<Reader*>(tethys_find_reader(name));
}

}  // namespace

PictureReader* tethys_aseprite_reader() { return found_in_page<PictureReader>("aseprite"); }
SoundReader* tethys_flac_reader() { return found_in_page<SoundReader>("flac"); }
const MapFormat* tethys_ldtk_reader() { return found_in_page<const MapFormat>("ldtk"); }
SoundReader* tethys_mp3_reader() { return found_in_page<SoundReader>("mp3"); }
FontReader* tethys_opentype_reader() { return found_in_page<FontReader>("opentype"); }
SoundReader* tethys_opus_reader() { return found_in_page<SoundReader>("opus"); }
PictureReader* tethys_svg_reader() { return found_in_page<PictureReader>("svg"); }
SoundReader* tethys_vorbis_reader() { return found_in_page<SoundReader>("vorbis"); }
PictureReader* tethys_webp_reader() { return found_in_page<PictureReader>("webp"); }

}  // namespace tethys::detail
