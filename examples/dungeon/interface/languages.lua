local languages = {}

-- Building Tethys puts the fonts into this folder.
local function add(code, name, font)
    if assets.exists(font) then
        lang.add({ code = code, name = name, file = "lang/" .. code .. ".po", font = assets.font(font) })
    end
end

function languages.add()
    lang.add({ code = "en", name = "English" })
    add("ja", "日本語", "fonts/misaki_gothic_2nd.ttf")
    add("ar", "العربية", "fonts/DejaVuSans.ttf")
    lang.prefer(window.locales())
end

return languages
