#include <tethys/assets/resource_cache.hpp>
#include <tethys/draw/text.hpp>
#include <tethys/language/translations.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

struct Translating : testing::Test {
    Translating() { cache.mounts().mount(folder.path()); }

    void use(std::string_view catalog) {
        const std::string file = std::to_string(++count) + "/xx.po";
        folder.write(file, catalog);
        translations.add({.code = "xx", .file = file});
    }

    static Properties name(const std::string& value) { return Properties({{"name", value}}); }

    ScratchFolder folder;
    ResourceCache cache;
    Translations translations{cache};
    int count = 0;
};

TEST_F(Translating, AMissingEmptyOrFuzzyTranslationGivesTheSource) {
    use("msgid \"a\"\nmsgstr \"A\"\n\n#, fuzzy\nmsgid \"b\"\nmsgstr \"B\"\nmsgid \"c\"\nmsgstr \"\"\n");
    EXPECT_EQ(translations.tr("a") + translations.tr("b") + translations.tr("c") + translations.tr("d"),
              "Abcd");
}

TEST_F(Translating, AContextTellsMeaningsApart) {
    use("msgctxt \"door\"\nmsgid \"Open\"\nmsgstr \"Offen\"\nmsgid \"Open\"\nmsgstr \"Öffnen\"");
    EXPECT_EQ(translations.trc("door", "Open"), "Offen");
    EXPECT_EQ(translations.tr("Open"), "Öffnen");
    EXPECT_EQ(translations.trc("file", "Open"), "Open");
}

TEST_F(Translating, PluralsFollowTheHeadersFormula) {
    use(R"(msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"
msgid "a file"
msgid_plural "{count} files"
msgstr[0] "plik"
msgstr[1] "{count} pliki"
msgstr[2] "{count} plików")");
    std::string all;
    for (const int number : {0, 1, 2, 5, 12, 22}) {
        all += translations.trn("a file", "{count} files", number) + ",";
    }
    EXPECT_EQ(all, "0 plików,plik,2 pliki,5 plików,12 plików,22 pliki,");
    EXPECT_EQ(translations.trn("a gem", "{count} gems", 3), "3 gems");
}

TEST_F(Translating, AByteOrderMarkAndLineEndsOfWindowsChangeNothing) {
    use("\xEF\xBB\xBF# A note\r\nmsgid \"\"\r\n\"a\\n\"\r\n  msgstr \"\\\"\\x41\\102\\\\\"\r\n");
    EXPECT_EQ(translations.tr("a\n"), "\"AB\\");
}

TEST_F(Translating, AFaultIsNamedWithItsLine) {
    EXPECT_ERROR(use("msgid \"a\"\nmsgstr \"b\nmsgid \"c\""), malformed,
                 "xx.po:2: this text has no closing quote");
    EXPECT_ERROR(use("\nmsgid \"a\""), malformed, "xx.po:2: this has no msgstr");
    EXPECT_ERROR(use("msgid \"a\"\nmsgtsr \"b\""), malformed,
                 "xx.po:2: `msgtsr` stands where `msgstr` is due");
    EXPECT_ERROR(use("msgid \"a\"\nmsgstr \"\"\nmsgid \"a\"\nmsgstr \"\""), malformed,
                 "xx.po:3: this msgid is at line 1 too");
    EXPECT_ERROR(use("msgid \"a\"\nmsgstr \"\xE9t\xE9\""), malformed, "xx.po:2: is not text in UTF-8");
    EXPECT_ERROR(use("msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\""), malformed,
                 "xx.po:1: this has 1 plural forms");
    EXPECT_ERROR(use("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n;\""), malformed,
                 "Plural-Forms needs `)`");
    EXPECT_TRUE(translations.languages().empty());
}

TEST_F(Translating, ValuesAreFilledInByName) {
    EXPECT_EQ(translations.tr("{name}: {n} of {share}, {other} {{name}",
                              Properties({{"name", std::string("{n}")}, {"n", 3}, {"share", 0.5}})),
              "{n}: 3 of 0.5, {other} {name}");
}

TEST_F(Translating, AValueStaysTextInsideMarkup) {
    for (const char* const value : {"[b]x", "[/i]", "\xE2\x81\xA9[b]"}) {
        const TextLayout layout(translations.tr("[i]{name}[/i]", name(value)), {.markup = true});
        EXPECT_THAT(layout.plain_text(),
                    testing::HasSubstr(std::string_view(value).ends_with("[b]") ? "[b]" : value));
    }
    const TextLayout linked(translations.tr("[link={name}]go[/link]", name("a][b")), {.markup = true});
    EXPECT_EQ(linked.link_at({2, 8}), "a][b");
}

TEST_F(Translating, ASlipInTheMarkupGivesTheSource) {
    use("msgid \"[size={n}]a[/size]\"\nmsgstr \"[size={n}]A[/sise]\"\nmsgid \"[img=key]\"\nmsgstr "
        "\"[img=kye]\"");
    EXPECT_EQ(translations.tr("[size={n}]a[/size]", Properties({{"n", 9}})), "[size=9]a[/size]");
    EXPECT_EQ(translations.tr("[img=key]"), "[img=key]");
}

TEST_F(Translating, ANegativeNumberKeepsItsOrderInArabic) {
    EXPECT_EQ(translations.tr("ن {n}", Properties({{"n", -5}})), "ن \xE2\x81\xA8-5\xE2\x81\xA9");
}

TEST_F(Translating, TraditionalChineseIsToldFromSimplified) {
    translations.add({.code = "zh_CN"});
    translations.add({.code = "zh_TW"});
    translations.prefer({"zh-HK"});
    EXPECT_EQ(translations.current().code, "zh_TW");
}

TEST_F(Translating, TheBestLanguageIsTheFirstWishThatAnySuits) {
    for (const char* const code : {"en", "pt-PT", "pt_BR", "ar"}) {
        translations.add({.code = code});
    }
    translations.prefer({"fi", "pt-br", "en"});
    EXPECT_EQ(translations.current().code, "pt_BR");
    translations.prefer({"ar-EG"});
    EXPECT_EQ(translations.current().right_to_left, true);
    EXPECT_ERROR(translations.set_current("fi"), not_found, "no language \"fi\"");
}

}  // namespace
}  // namespace tethys::test
