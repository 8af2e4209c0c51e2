#include <tethys/assets/resource_cache.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

struct Assets : testing::Test {
    Assets() { mounts.mount(folder.path()); }

    Resource<std::string> load(std::string_view path) {
        return cache.load<std::string>(path, "text", [this](std::string_view bytes, const std::string& file) {
            ++decodes;
            if (bytes == "damaged") {
                throw Error(ErrorCode::malformed, {file}, "is damaged");
            }
            return std::string(bytes);
        });
    }

    ScratchFolder folder;
    ResourceCache cache;
    Mounts& mounts = cache.mounts();
    int decodes = 0;
};

TEST_F(Assets, HigherPrioritiesAndThenLaterMountsAreSearchedFirst) {
    for (const std::string name : {"high", "early", "late"}) {
        folder.write(name + "/all.txt", name);
    }
    folder.write("early/low.txt", "early");
    folder.write("late/low.txt", "late");
    mounts.mount(folder.path("high"), 1);
    mounts.mount(folder.path("early"));
    mounts.mount(folder.path("late"));

    EXPECT_EQ(mounts.read("all.txt"), "high");
    EXPECT_EQ(mounts.read("low.txt"), "late");
}

TEST_F(Assets, APathMayBeTypedAsOnWindows) {
    folder.write("Zoë/日本語 x/Hero.png", "found");

    EXPECT_EQ(mounts.read(R"(zoë\日本語 X\.\HERO.PNG)"), "found");
    EXPECT_EQ(mounts.read(folder.path("Zoë/日本語 x/Hero.png")), "found");
}

TEST_F(Assets, AWrongLetterCaseThatFitsTwoFilesIsAnError) {
    folder.write("Hero.png", "upper");
    folder.write("hero.png", "lower");

    EXPECT_EQ(mounts.read("Hero.png"), "upper");
    EXPECT_ERROR(mounts.read("HERO.png"), ambiguous, R"("Hero.png" or "hero.png")");
}

TEST_F(Assets, WhatIsMissingOrTooLargeIsNamed) {
    folder.write("huge.bin", "");
    std::filesystem::resize_file(folder.path("huge.bin"), Mounts::max_file_bytes + 1);

    EXPECT_ERROR(mounts.read("art/a.png"), not_found,
                 "art/a.png: there is no such file (looked in " + folder.path() + "/art)");
    EXPECT_ERROR(mounts.read("huge.bin"), limit_exceeded, "the limit is 256 MiB");
    EXPECT_ERROR(mounts.mount(folder.path("absent")), not_found, "there is no such folder or pack");
}

TEST_F(Assets, AFileIsDecodedOnceHoweverItIsSpelt) {
    folder.write("a/b.txt", "text");
    std::filesystem::create_directory_symlink("a", folder.path("link"));

    EXPECT_EQ(load("a/b.txt"), load("A/../a/B.txt"));
    EXPECT_EQ(load("a/b.txt"), load("link/b.txt"));
    EXPECT_EQ(decodes, 1);
}

TEST_F(Assets, ReloadingChangesEveryHandleButNoSnapshot) {
    folder.write("a.txt", "old");
    const Resource<std::string> handle = load("a.txt");
    const auto snapshot = handle.snapshot();

    folder.write("a.txt", "new");
    cache.reload("a.txt");

    EXPECT_EQ(*handle, "new");
    EXPECT_EQ(*snapshot, "old");
}

TEST_F(Assets, AFailedReloadKeepsTheOldValue) {
    folder.write("a.txt", "old");
    const Resource<std::string> handle = load("a.txt");

    folder.write("a.txt", "damaged");

    EXPECT_ERROR(cache.reload("a.txt"), malformed, "a.txt: is damaged");
    EXPECT_EQ(*handle, "old");
}

TEST_F(Assets, OnlyUnusedResourcesAreReleased) {
    folder.write("kept.txt", "");
    folder.write("dropped.txt", "");
    const Resource<std::string> kept = load("kept.txt");
    load("dropped.txt");

    cache.release_unused();
    load("kept.txt");
    load("dropped.txt");

    EXPECT_EQ(decodes, 3);
}

}  // namespace
}  // namespace tethys::test
