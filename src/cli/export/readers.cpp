#include "cli/export/readers.hpp"

#include <algorithm>

#include "assets/files.hpp"
#include "assets/pack.hpp"
#include "audio/sound_file.hpp"
#include "cli/commands.hpp"
#include "cli/packing/selection.hpp"
#include "core/optional_readers.hpp"
#include "draw/text/font_file.hpp"
#include "maps/formats.hpp"
#include "pictures/picture_file.hpp"

namespace tethys::cli {
namespace {

void add_reader_of(const std::string& name, std::string_view start, std::set<std::string>& readers) {
    readers.emplace(detail::ldtk_file_length(name) > 0 ? "ldtk" : "");
    readers.emplace(detail::font_reader_for(start));
    readers.emplace(detail::picture_reader_for(start));
    readers.emplace(detail::sound_reader_for(start));
}

/// A game may mount a pack that lies among its files.
void add_readers_in_pack(const std::string& file, std::set<std::string>& readers) {
    if (std::ranges::count(detail::names_in_zip(file), detail::Pack::manifest) > 0) {
        const detail::Pack pack(file);
        for (const std::string& name : pack.names()) {
            add_reader_of(name, pack.read(name), readers);
        }
    }
}

}  // namespace

std::set<std::string> readers_needed_by(const std::string& folder) {
    constexpr std::size_t enough = std::size_t{1} << 16U;
    std::set<std::string> readers;
    for (const std::string& name : select_files(folder).packed) {
        const std::string file = detail::to_text(detail::to_path(folder) / detail::to_path(name));
        std::string start = detail::read_start(file, enough);
        if (const std::size_t tag = detail::id3_size(start); tag > 0) {
            start = detail::read_start(file, tag + enough);
        }
        add_reader_of(name, start, readers);
        if (start.starts_with("PK")) {
            add_readers_in_pack(file, readers);
        }
    }
    readers.erase("");
    return readers;
}

void write_absent_readers(const std::string& folder, const std::string& output) {
    const std::set<std::string> needed = readers_needed_by(folder);
    std::string source =
        "// The linker takes these, and so leaves out the readers that the game's files do not need.\n";
    for (const char* const reader : detail::optional_readers) {
        if (!needed.contains(reader)) {
            source.append("extern \"C\" void* tethys_")
                .append(reader)
                .append("_reader() { return nullptr; }\n");
        }
    }
    detail::write_file(output, source);
}

}  // namespace tethys::cli
