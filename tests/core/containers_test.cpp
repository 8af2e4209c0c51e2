#include <tethys/core/properties.hpp>

#include "core/table.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

TEST(Table, AnIdStaysStaleWhenItsSlotIsReused) {
    detail::Table<int> map;
    const detail::Id old = map.insert(1);
    map.erase(old);
    const detail::Id fresh = map.insert(2);
    map.erase(old);

    EXPECT_EQ(fresh.index, old.index);
    EXPECT_EQ(map.find(old), nullptr);
    EXPECT_EQ(map.find({}), nullptr);
    EXPECT_THAT(map.find(fresh), testing::Pointee(2));
}

TEST(Properties, AreReadAsTheirOwnTypeAndWholeNumbersAsReals) {
    const Properties properties({{"speed", 1}, {"name", std::string("bat")}, {"speed", 90}});

    EXPECT_EQ(properties.get<int>("speed"), 90);
    EXPECT_EQ(properties.get<float>("speed"), 90.0F);
    EXPECT_EQ(properties.get<std::string>("name"), "bat");
    EXPECT_TRUE(properties.get_or("flies", true));
    EXPECT_ERROR(properties.get_or("name", 0), invalid_argument,
                 R"("name" is a string, but an int is needed)");
    EXPECT_ERROR(properties.get<int>("sped"), not_found, R"(did you mean "speed"?)");
    EXPECT_ERROR(properties.get<int>("wingspan"), not_found, R"(the choices are "name", "speed")");
}

}  // namespace
}  // namespace tethys::test
