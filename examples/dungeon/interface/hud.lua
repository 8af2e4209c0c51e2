-- The hearts, the sand and the goal. They are widgets, so they change sides for a language that runs from right to left.
local buttons = require("interface.buttons")
local progress = require("game.progress")
local sand = require("game.sand")
local state = require("game.state")
local together = require("interface.together")

local mark = lang.mark

local hud = {}

local GOALS = {
    hourglass = mark("Search the cistern, to the east"),
    vault = mark("Take the cistern's south stairs"),
    plates = mark("Roll a boulder on to each plate"),
    ossuary = mark("Touch the shrine, and go north"),
    nests = mark("Break the four nests"),
    key = mark("Open the chest"),
    gate = mark("Unlock the gate in the hall"),
    crypt = mark("Touch the shrine, and go north"),
    warden = mark("Defeat the warden"),
    ember = mark("Take the Ember"),
}

-- A stripe in the colour of each hero's tunic tells whose hearts they are.
local TUNICS = { "#3f9bb0", "#58b048" }

local function add_hearts(column, number)
    local row = column:add_stack({ row = true, gap = 1 })
    row:add_image_box({ image = assets.image("art/stripe.png"), tint = TUNICS[number] }, { size = { 4, 10 } })
    local hearts = {}
    for slot = 1, progress.MAX_HEALTH do
        hearts[slot] = row:add_image_box({ image = assets.image("art/heart.png") }, { size = { 12, 10 } })
    end
    return { row = row, hearts = hearts }
end

local function add_sand(column)
    local row = column:add_stack({ row = true, gap = 2, align = "center" })
    row:add_image_box({ image = assets.image("art/hourglass.png") }, { size = { 12, 12 } })
    local bar = row:add_progress_bar({ color = "#ffd866" }, { size = { 46, 4 } })
    row:add_prompt({ action = "rewind" })
    return { row = row, bar = bar }
end

local function refresh_hearts(panel, number, health)
    panel.row:set_visible(state.read_hero(number, "number") ~= nil)
    if panel.health ~= health then
        panel.health = health
        for slot, heart in ipairs(panel.hearts) do
            heart:set_image(assets.image(slot <= health and "art/heart.png" or "art/heart_empty.png"))
        end
    end
end

local function refresh_prompt(panel, number)
    local hero = state.plays_here(number) and state.read_hero(number, "sprite")
    -- A prompt goes with the sprite that it follows, and each room has its own.
    if hero and not (panel.prompt and panel.prompt:exists()) then
        panel.prompt = ui.add_prompt({ action = "talk", player = number }, { follow = hero, position = { 0, -23 } })
    end
    if hero then
        panel.prompt:set_visible(state.read_hero(number, "can_use") == true)
    end
end

---@param widgets table What `open` gave.
function hud.refresh(widgets)
    local current = net.read("progress")
    for number, panel in ipairs(widgets.heroes) do
        refresh_hearts(panel, number, current.health[number])
        refresh_prompt(panel, number)
    end
    local left = net.read("sand", "main:/hourglass")
    widgets.sand.row:set_visible(left > 0)
    widgets.sand.bar:set_value(left / sand.FULL)
    widgets.goal:set_text(GOALS[current.goal])
    widgets.hint:set_text(together.hint())
end

---@return table widgets They stay until `ui.clear`.
function hud.open()
    local column = ui.add_stack({ gap = 2, align = "start" }, { position = { 5, 5 } })
    ui.add_image_box({ image = assets.image("art/bag.png"), on_click = buttons.menu("", "bag").on_click }, {
        pin = { 0.5, 0 }, position = { 0, 4 }, size = { 18, 18 }, tooltip = mark("Bag"),
    })
    local widgets = {
        heroes = { add_hearts(column, 1), add_hearts(column, 2) },
        sand = add_sand(column),
        goal = ui.add_label({ align = "end", color = "#ffd866" }, { pin = { 1, 0 }, position = { -6, 6 }, size = { 170, 0 } }),
        hint = ui.add_label({ align = "center" }, { pin = { 0.5, 0 }, position = { 0, 36 }, size = { 220, 0 } }),
    }
    hud.refresh(widgets)
    return widgets
end

return hud
