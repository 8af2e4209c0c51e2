#include <zip.h>

#include <tethys/assets/resource_cache.hpp>

#include "assets/files.hpp"
#include "assets/pack.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

using Files = std::vector<std::pair<std::string, std::string>>;

struct Packs : testing::Test {
    /// As any archiver might write it, with whatever names it is given.
    std::string zip_of(Files files, const std::string& manifest = R"({"version": 1})") const {
        std::string file = folder.path("Zoë/日本語 x/" + std::to_string(++made) + ".zip");
        files.emplace_back(manifest.empty() ? "other" : "tethys-pack.json", manifest);
        zipFile zip = zipOpen64(file.c_str(), APPEND_STATUS_CREATE);
        for (const auto& [name, bytes] : files) {
            zipOpenNewFileInZip(zip, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, 6);
            zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
            zipCloseFileInZip(zip);
        }
        zipClose(zip, nullptr);
        return file;
    }

    /// Changes the size that both headers of its first file promise.
    static void promise(const std::string& file, std::string_view size) {
        std::string bytes = detail::read_file(file);
        bytes.replace(22, 4, size).replace(bytes.find("PK\1\2") + 24, 4, size);
        detail::write_file(file, bytes);
    }

    ScratchFolder folder;
    Mounts mounts;
    mutable int made = 0;
};

TEST_F(Packs, AFolderComesBackWholeAndAlwaysGivesTheSameBytes) {
    folder.write("game/Zoë/日本語 x.txt", "text");
    folder.write("game/empty", "");
    for (const char* name : {"one.zip", "two.zip"}) {
        detail::write_pack(folder.path(name), folder.path("game"), {"Zoë/日本語 x.txt", "empty"});
    }
    EXPECT_EQ(detail::read_file(folder.path("one.zip")), detail::read_file(folder.path("two.zip")));

    mounts.mount(folder.path("one.zip"));
    EXPECT_EQ(mounts.read("zoë\\..\\ZOë\\日本語 X.txt"), "text");
    EXPECT_EQ(mounts.read("empty"), "");
    EXPECT_THAT(mounts.list("Zoë/"), testing::ElementsAre("日本語 x.txt"));
    EXPECT_THAT(mounts.list("."), testing::ElementsAre("empty"));

    EXPECT_ERROR(detail::write_pack(folder.path("one.zip"), folder.path("game"), {"absent"}), io, "absent");
    EXPECT_EQ(detail::read_file(folder.path("one.zip")), detail::read_file(folder.path("two.zip")));
}

TEST_F(Packs, TheHighestMountThatHasAFileGivesIt) {
    folder.write("base/a", "base");
    folder.write("base/b", "base");
    const std::string update = zip_of({{"a", "update"}});
    mounts.mount(update, 1);
    mounts.mount(zip_of({{"a", "old"}, {"dir\\c", "old"}}), -1);
    mounts.mount(folder.path("base"));
    EXPECT_EQ(mounts.read("a") + mounts.read("b") + mounts.read("dir/c"), "updatebaseold");
    mounts.unmount(update);
    EXPECT_EQ(mounts.read("a"), "base");
}

TEST_F(Packs, NeitherANameNorAPathLeadsOut) {
    for (const char* name : {"../a", "b/../../a", "/a", "..\\a", "C:/a"}) {
        EXPECT_ERROR(mounts.mount(zip_of({{name, ""}})), malformed, "must stay inside the pack");
    }
    folder.write("Zoë/日本語 x/secret", "");
    mounts.mount(zip_of({}));
    EXPECT_ERROR(mounts.read("../secret"), not_found, "leads out");
    EXPECT_ERROR(mounts.read(folder.path("Zoë/日本語 x/secret")), not_found, "leads out");
    EXPECT_ERROR(mounts.list(".."), not_found, "leads out");
}

TEST_F(Packs, NoMoreIsInflatedThanWasPromisedAndAllowed) {
    using namespace std::string_view_literals;
    const std::string vast = zip_of({{"a", "text"}});
    promise(vast, "\0\0\0\x20"sv);
    EXPECT_ERROR(mounts.mount(vast), limit_exceeded, "256 MiB each");

    const std::string lying = zip_of({{"a", std::string(1'000'000, 'x')}});
    promise(lying, "\4\0\0\0"sv);
    mounts.mount(lying);
    EXPECT_ERROR(mounts.read("a"), malformed, ".zip/a: is damaged");
}

TEST_F(Packs, OneThatIsNoPackOrTooNewSaysSo) {
    EXPECT_ERROR(mounts.mount(zip_of({}, "")), malformed, "has no tethys-pack.json");
    EXPECT_ERROR(mounts.mount(zip_of({}, "[")), malformed, "tethys-pack.json:1: this is not valid JSON");
    EXPECT_ERROR(mounts.mount(zip_of({}, "[]")), malformed, "whole number");
    EXPECT_ERROR(mounts.mount(zip_of({}, R"({"version": 2})")), unsupported, "version 2");
    EXPECT_ERROR(mounts.mount(zip_of({{"a", ""}, {"./a", ""}})), malformed, "twice");
    mounts.mount(zip_of({{"a", ""}, {"A", ""}, {"bb", ""}, {"BB", ""}}));
    EXPECT_ERROR(mounts.read("Bb"), ambiguous, "letter case");
}

TEST_F(Packs, AnyDamageGivesAnErrorOrTheRightBytes) {
    const std::string file = zip_of({{"a", "some text, some text"}});
    const std::string whole = detail::read_file(file);
    for (std::size_t place = 0; place < 2 * whole.size(); ++place) {
        std::string damaged = whole.substr(0, place < whole.size() ? place : whole.size());
        if (place >= whole.size()) {
            damaged[place - whole.size()] ^= 0x55;
        }
        detail::write_file(file, damaged);
        try {
            Mounts own;
            own.mount(file);
            EXPECT_EQ(own.read("a"), "some text, some text") << place;
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::HasSubstr(".zip")) << place;
        }
    }
}

TEST_F(Packs, ARegisteredTypeOfResourceIsLoadedOnceAndReloadedInAJoinedFork) {
    folder.write("a.Count", "123");
    ResourceCache cache;
    cache.mounts().mount(folder.path());
    cache.register_type<std::size_t>(".count",
                                     [](std::string_view bytes, const std::string&) { return bytes.size(); });
    const Resource<std::size_t> own = cache.get<std::size_t>("a.count");
    EXPECT_EQ(cache.get<std::size_t>("A.COUNT"), own);
    EXPECT_ERROR(cache.get<int>("a.count"), unsupported, "register_type");

    ResourceCache fork = cache.fork();
    const Resource<std::size_t> forked = fork.get<std::size_t>("a.count");
    EXPECT_EQ(forked.snapshot(), own.snapshot());
    cache.join(std::move(fork));
    folder.write("a.Count", "12345");
    cache.reload("a.count");
    EXPECT_EQ(*own + *forked, 10);
    EXPECT_EQ(cache.loaded().size(), 1);
}

}  // namespace
}  // namespace tethys::test
