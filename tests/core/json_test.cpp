#include "core/json.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

using detail::Json;
using detail::parse_json;

TEST(Json, KeepsTheOrderOfMembersAndTheKindOfEachNumber) {
    const std::string text = R"({"z":[1,-2.5,1.0,9223372036854775807,true,null],"a":{"é\n":""},"e":[]})";

    EXPECT_EQ(parse_json(text, "a.json").to_text(), text);
}

TEST(Json, AWholeNumberBeyond64BitsIsReal) {
    const Json number = parse_json("9223372036854775808", "a.json");

    EXPECT_FALSE(number.is_integer());
    EXPECT_EQ(number.number(), 0x1p63);
}

TEST(Json, KnowsTheLineOfEachKeyAndWhichIsRepeated) {
    const Json root = parse_json("\xEF\xBB\xBF{\"a\": 1,\r\n\"b\":\r\n2,\r\n\"a\": 3}", "a.json");

    EXPECT_EQ(root.find("b")->line, 2);
    EXPECT_EQ(root.repeated_member()->line, 4);
    EXPECT_EQ(root["a"].integer(), 3);
}

TEST(Json, ReadsAsNothingWhereItHasAnotherKind) {
    const Json root = parse_json(R"({"a": "1"})", "a.json");

    EXPECT_EQ(root["a"].number(), 0.0);
    EXPECT_TRUE(root["a"]["b"]["c"].is_null());
    EXPECT_TRUE(root.items().empty());
}

TEST(Json, ThatIsDamagedOrTooDeepIsAnErrorWithItsLine) {
    EXPECT_ERROR(parse_json("[1,\n]", "a.json"), malformed,
                 "a.json:2: this is not valid JSON in UTF-8: unexpected ']'");
    EXPECT_ERROR(parse_json("1 2", "a.json"), malformed, "expected end of input");
    EXPECT_ERROR(parse_json("1 // one", "a.json"), malformed, "a.json:1");
    EXPECT_ERROR(parse_json(std::string(100'000, '['), "a.json"), limit_exceeded, "more than 32 deep");
    EXPECT_EQ(parse_json("1 // one", "a.json", detail::JsonComments::ignored).integer(), 1);
}

TEST(Json, WritesAMarkForBytesThatAreNotUtf8) { EXPECT_EQ(Json("a\xFF").to_text(), "\"a\uFFFD\""); }

}  // namespace
}  // namespace tethys::test
