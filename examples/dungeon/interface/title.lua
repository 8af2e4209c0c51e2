local menus = require("interface.menus")
local progress = require("game.progress")

local mark = lang.mark

local title = {}

local function new_scene()
    local scene = assets.new_scene()
    scene:set_bounds(0, 0, screen.size())
    local drawings = scene:add_layer():drawings()
    drawings:add_image({ image = assets.image("art/title.png") })
    drawings:add_light({ radius = 50, color = "#603010", flicker = 0.2 }, { position = { 200, 188 } })
    return scene
end

local function add_prompts()
    local column = ui.add_stack({ gap = 3 }, { pin = { 1, 1 }, position = { -8, -6 } })
    column:add_prompt({ action = "attack", text = mark("Attack") })
    column:add_prompt({ action = "talk", text = mark("Talk") })
    column:add_prompt({ action = "bag", text = mark("Bag") })
    column:add_prompt({ action = "pause", text = mark("Pause") })
end

---It stays until `ui.clear`.
function title.add_menu()
    ui.add_label(
        { text = mark("[b]The Ember Crypt[/b]"), markup = true, scale = 3, color = "#ffc060" },
        { pin = { 0.5, 0 }, position = { 0, 10 } }
    )
    add_prompts()
    local menu = ui.add_stack({ gap = 3 }, { pin = { 0.5, 0 }, position = { 0, 46 }, size = { 84, 0 } })
    menu:add_button(menus.button(mark("New game"), "new_game"))
    if saves.exists(progress.SLOT) then
        menu:add_button(menus.button(mark("Continue"), "continue"))
    end
    menu:add_button(menus.button(mark("Options"), "menu", { mode = "options" }))
    menu:add_button(menus.button(mark("Quit"), "quit"))
    menu:focus()
end

function title.show()
    screen.camera():stop_following()
    screen.set_scene(new_scene(), { effect = "fade", duration = 0.4 })
end

return title
