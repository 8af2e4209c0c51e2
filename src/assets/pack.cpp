#include "assets/pack.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>
#include <unzip.h>
#include <zip.h>

#include <tethys/assets/mounts.hpp>

#include "assets/files.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace tethys::detail {
namespace {

void check_size(const std::string& file, std::uint64_t bytes, std::uint64_t total, std::size_t count) {
    if (bytes > Mounts::max_file_bytes || total > Pack::max_bytes || count > Pack::max_files) {
        throw Error(
            ErrorCode::limit_exceeded, {file},
            fmt::format("is past the limits of a pack: {} files of up to {} MiB each, and {} GiB in all",
                        Pack::max_files, Mounts::max_file_bytes >> 20U, Pack::max_bytes >> 30U));
    }
}

bool add_to_zip(zipFile zip, const std::string& name, std::string_view bytes, bool runnable) {
    constexpr uLong names_are_utf8 = 1U << 11U;
    constexpr uLong made_on_unix = 3U << 8U;
    zip_fileinfo info{};
    info.tmz_date.tm_year = 1980;
    info.tmz_date.tm_mday = 1;
    info.external_fa = (runnable ? 0100755U : 0100644U) << 16U;
    return zipOpenNewFileInZip4_64(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                   Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                                   nullptr, 0, made_on_unix, names_are_utf8, 0) == ZIP_OK &&
           zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

/// Its functions are given the `MemoryFile` twice over.
void* open_zip_in(MemoryFile& memory) {
    zlib_filefunc64_def functions{};
    functions.opaque = &memory;
    functions.zopen64_file = [](void* file, const void*, int) { return file; };
    functions.zread_file = [](void* file, void*, void* out, uLong size) {
        auto& [bytes, position] = *static_cast<MemoryFile*>(file);
        const std::size_t count =
            bytes.copy(static_cast<char*>(out), size, static_cast<std::size_t>(position));
        position += count;
        return static_cast<uLong>(count);
    };
    functions.ztell64_file = [](void* file, void*) -> ZPOS64_T {
        return static_cast<MemoryFile*>(file)->position;
    };
    functions.zseek64_file = [](void* file, void*, ZPOS64_T offset, int origin) -> long {
        auto& [bytes, position] = *static_cast<MemoryFile*>(file);
        offset += origin == ZLIB_FILEFUNC_SEEK_CUR ? position : 0;
        offset += origin == ZLIB_FILEFUNC_SEEK_END ? bytes.size() : 0;
        position = std::min<std::uint64_t>(offset, bytes.size());
        return position == offset ? 0 : -1;
    };
    functions.zclose_file = functions.zerror_file = [](void*, void*) { return 0; };
    return unzOpen2_64("", &functions);
}

}  // namespace

Pack::Pack(std::string file) : file_(std::move(file)), zip_(unzOpen64(file_.c_str()), unzClose) { open(); }

Pack::Pack(std::string file, std::string bytes)
    : file_(std::move(file)), memory_{std::move(bytes)}, zip_(open_zip_in(memory_), unzClose) {
    open();
}

void Pack::open() {
    if (!zip_) {
        throw Error(ErrorCode::malformed, {file_}, "is not a pack: it is no zip file, or is cut short");
    }
    read_directory();
    check_version();
}

void Pack::read_directory() {
    std::uint64_t total = 0;
    std::size_t count = 0;
    for (int status = unzGoToFirstFile(zip_.get()); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(zip_.get())) {
        if (status != UNZ_OK) {
            throw Error(ErrorCode::malformed, {file_}, "is damaged: its list of files cannot be read");
        }
        check_size(file_, 0, 0, ++count);
        add_current_entry(total);
    }
}

void Pack::add_current_entry(std::uint64_t& total) {
    std::array<char, max_name_bytes + 1> spelt{};
    unz_file_info64 info{};
    unz64_file_pos position{};
    unzGetCurrentFileInfo64(zip_.get(), &info, spelt.data(), max_name_bytes, nullptr, 0, nullptr, 0);
    unzGetFilePos64(zip_.get(), &position);

    const std::filesystem::path path = to_path(spelt.data()).lexically_normal();
    const std::string name = to_text(path);
    if (std::string_view(spelt.data()).size() != info.size_filename || leaves_its_folder(path)) {
        throw Error(
            ErrorCode::malformed, {file_},
            fmt::format("holds \"{:.200}\": a name must stay inside the pack, and have at most {} bytes",
                        name, max_name_bytes));
    }
    if (!path.has_filename()) {
        return;
    }
    check_size(file_ + "/" + name, info.uncompressed_size, total += info.uncompressed_size, 0);
    if (!entries_
             .emplace(name,
                      Entry{position.pos_in_zip_directory, position.num_of_file, info.uncompressed_size})
             .second) {
        throw Error(ErrorCode::malformed, {file_}, fmt::format("holds \"{}\" twice", name));
    }
    by_lower_case_.emplace(to_lower(name), name);
}

void Pack::check_version() const {
    const auto entry = entries_.find(std::string(manifest));
    if (entry == entries_.end() || entry->second.bytes > 4096) {
        throw Error(ErrorCode::malformed, {file_},
                    fmt::format("is not a pack: it has no {}; make one with `tethys pack`", manifest));
    }
    const std::string file = file_ + "/" + entry->first;
    const std::int64_t given = parse_json(read(entry->first), file)["version"].integer();
    if (given < 1) {
        throw Error(ErrorCode::malformed, {file}, R"(must be JSON with a whole number as its "version")");
    }
    if (given > version) {
        throw Error(ErrorCode::unsupported, {file_},
                    fmt::format("is a pack of version {}, and this Tethys reads up to {}", given, version));
    }
}

std::optional<std::string> Pack::find(const std::string& path) const {
    if (entries_.contains(path)) {
        return path;
    }
    const auto [first, last] = by_lower_case_.equal_range(to_lower(path));
    if (first != last && std::next(first) != last) {
        throw Error(
            ErrorCode::ambiguous, {file_ + "/" + path},
            fmt::format(R"(could mean "{}" or "{}", which differ only in letter case; spell one exactly)",
                        first->second, std::next(first)->second));
    }
    return first == last ? std::nullopt : std::optional(first->second);
}

std::string Pack::read(const std::string& name) const {
    const Entry& entry = entries_.at(name);
    const unz64_file_pos position{entry.place, entry.number};
    // No more is ever inflated than the list of files has promised.
    std::string bytes(static_cast<std::size_t>(entry.bytes), '\0');
    const std::scoped_lock lock(mutex_);
    if (unzGoToFilePos64(zip_.get(), &position) != UNZ_OK || unzOpenCurrentFile(zip_.get()) != UNZ_OK ||
        unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size())) !=
            std::ssize(bytes) ||
        unzCloseCurrentFile(zip_.get()) != UNZ_OK) {
        throw Error(ErrorCode::malformed, {file_ + "/" + name},
                    "is damaged, encrypted, or compressed with something other than deflate");
    }
    return bytes;
}

std::vector<std::string> Pack::names() const {
    std::vector<std::string> all;
    all.reserve(entries_.size());
    for (const auto& [name, entry] : entries_) {
        all.push_back(name);
    }
    return all;
}

std::vector<std::string> names_in_zip(const std::string& file) {
    const std::unique_ptr<void, int (*)(void*)> zip(unzOpen64(file.c_str()), unzClose);
    std::vector<std::string> names;
    for (int status = unzGoToFirstFile(zip.get()); status == UNZ_OK && names.size() < Pack::max_files;
         status = unzGoToNextFile(zip.get())) {
        std::array<char, Pack::max_name_bytes + 1> name{};
        unzGetCurrentFileInfo64(zip.get(), nullptr, name.data(), Pack::max_name_bytes, nullptr, 0, nullptr,
                                0);
        names.emplace_back(name.data());
    }
    return names;
}

void write_zip(const std::string& file, const std::vector<std::string>& names,
               const std::function<std::string(const std::string&)>& bytes_of, std::string_view program) {
    const std::string draft = file + ".part";
    try {
        const auto finish = [](zipFile open) { return zipClose(open, nullptr); };
        std::unique_ptr<void, decltype(finish)> zip(zipOpen64(draft.c_str(), APPEND_STATUS_CREATE));
        const auto add = [&](const std::string& name) {
            return add_to_zip(zip.get(), name, bytes_of(name), name == program);
        };
        if (!zip || !std::ranges::all_of(names, add) || finish(zip.release()) != ZIP_OK) {
            throw write_error(file);
        }
        std::filesystem::rename(to_path(draft), to_path(file));
    } catch (...) {
        std::error_code absent;
        std::filesystem::remove(to_path(draft), absent);
        throw;
    }
}

void write_pack(const std::string& file, const std::string& folder, const std::vector<std::string>& names,
                std::map<std::string, std::string> added, const std::function<void(std::size_t)>& progress) {
    added[std::string(Pack::manifest)] = fmt::format("{{\"version\": {}}}\n", Pack::version);
    std::vector<std::string> all;
    all.reserve(added.size() + names.size());
    for (const auto& [name, bytes] : added) {
        all.push_back(name);
    }
    all.insert(all.end(), names.begin(), names.end());
    std::uint64_t total = 0;
    write_zip(file, all, [&](const std::string& name) {
        if (progress) {
            progress(static_cast<std::size_t>(&name - all.data()));
        }
        std::string bytes =
            added.contains(name) ? added[name] : read_file(fmt::format("{}/{}", folder, name));
        check_size(file, bytes.size(), total += bytes.size(), all.size());
        return bytes;
    });
}

}  // namespace tethys::detail
