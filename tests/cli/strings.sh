#!/usr/bin/env bash
# `tethys strings` gathers a game's texts, and `tethys check` holds its translations against them.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

mkdir game
cat >game/main.lua <<'END'
-- lang.tr("a comment") --[[
local greeting = lang.tr("Say \"hi\",\n" .. '[b]{name}[/b]', { name = "x" })
local others = { lang.mark [[Bag]], lang.trc("door", "Open"), lang.trn("a gem", "{count} gems", 2), lang.tr("a" .. greeting) }
END
echo 'auto text = translations().tr("caf\u00e9 " R"x(au "lait")x"); /* tr("a comment") */' >game/menu.cpp
expect 0 "" "$bin/tethys" strings game -o game.pot
diff - <(grep -v '^$' game.pot | tail -n +7) <<'END' || fail "other texts were gathered"
#: main.lua:2
msgid "Say \"hi\",\n[b]{name}[/b]"
msgstr ""
#: main.lua:3
msgid "Bag"
msgstr ""
#: main.lua:3
msgctxt "door"
msgid "Open"
msgstr ""
#: main.lua:3
msgid "a gem"
msgid_plural "{count} gems"
msgstr[0] ""
msgstr[1] ""
#: menu.cpp:1
msgid "café au \"lait\""
msgstr ""
END
expect 2 "would replace a translation" "$bin/tethys" strings game -o ja.po

cp game.pot game/xx.po
expect 0 'xx.po: lacks a translation of "Bag" (main.lua:3)' "$bin/tethys" check game
cat >game/xx.po <<'END'
msgid "Say \"hi\",\n[b]{name}[/b]"
msgstr "[b]{nmae}"

msgid "Bag"
msgstr "袋"
END
for finding in "xx.po:1: {nmae} is no value" "is never closed" "no font of the game has these 1 characters: 袋"; do
    expect 1 "$finding" "$bin/tethys" check game/xx.po
done

echo 'not a font' >game/bad.ttf
expect 1 "bad.ttf: is not a TrueType" "$bin/tethys" check game

"$bin/tethys" check "$root/examples/dungeon" 2>notes.txt
[[ ! -s notes.txt ]] || fail "the dungeon's translations are not whole: $(cat notes.txt)"
