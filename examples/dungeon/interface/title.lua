local menus = require("interface.menus")
local progress = require("game.progress")

local title = {}

local function add_centered(drawings, text, y, style)
    style.outline_width, style.outline_color = 1, "#1b1426"
    drawings:add_text({ text = text, style = style, anchor = { 0.5, 0.5 } }, { position = { 200, y } })
end

local function new_scene()
    local scene = assets.new_scene()
    scene:set_bounds(0, 0, screen.size())
    local drawings = scene:add_layer():drawings()
    drawings:add_image({ image = assets.image("art/title.png") })
    drawings:add_light({ radius = 50, color = "#603010", flicker = 0.2 }, { position = { 200, 188 } })
    add_centered(drawings, "The Ember Crypt", 26, { size = 22, bold = true, color = "#ffc060" })
    add_centered(drawings, "Arrows: move     Space: attack     E: talk     Esc: pause", 233, { size = 7 })
    return scene
end

---It stays until `ui.clear`.
function title.add_menu()
    local menu = ui.add_stack({ gap = 3 }, { pin = { 0.5, 0 }, position = { 0, 46 }, size = { 76, 0 } })
    menu:add_button(menus.button("New game", "new_game"))
    if saves.exists(progress.SLOT) then
        menu:add_button(menus.button("Continue", "continue"))
    end
    menu:add_button(menus.button("Quit", "quit"))
    menu:focus()
end

function title.show()
    screen.camera():stop_following()
    screen.set_scene(new_scene(), { effect = "fade", duration = 0.4 })
end

return title
