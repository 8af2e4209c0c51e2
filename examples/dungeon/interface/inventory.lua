local menus = require("interface.menus")
local progress = require("game.progress")

local inventory = {}

local HEALING = 2

local NAMES = { key = lang.mark("Crypt key"), potion = lang.mark("Potion"), sword = lang.mark("Sword") }

local function describe(item)
    if item == "potion" then
        return lang.trn("Gives back {count} [img=heart] heart.", "Gives back {count} [img=heart] hearts.", HEALING)
    elseif item == "key" then
        return lang.tr("It opens the [color=#ffd860]gate[/color] in the hall.")
    end
    return item and lang.tr("Old, and still [i]sharp[/i].") or ""
end

local function cells_of(bag)
    local cells = {}
    for cell = 1, progress.BAG_SIZE do
        local item = bag[cell]
        cells[cell] = item and { image = assets.image("art/" .. item .. ".png"), tooltip = NAMES[item] } or {}
    end
    return cells
end

local function use(cell)
    local state = progress.current()
    if state.bag[cell] == "potion" and state.health < progress.MAX_HEALTH then
        state.bag[cell], state.health = nil, math.min(state.health + HEALING, progress.MAX_HEALTH)
        audio.play("sound/pickup.wav")
    end
end

---@return GridBox
function inventory.open()
    local bag = progress.current().bag
    local close = menus.button(lang.mark("Close"), "resume")
    local dialog = ui.add_dialog({ title = lang.mark("Bag"), buttons = { close }, on_cancel = close.on_click })
    local grid, description

    local function refresh()
        grid:set_items(cells_of(bag))
        description:set_text(describe(bag[grid:selected()]))
    end

    grid = dialog:add_grid({
        columns = 6,
        items = cells_of(bag),
        on_select = refresh,
        on_activate = function(cell)
            use(cell)
            refresh()
        end,
    }, {
        drag_as = "bag",
        on_drop = function(_, from, to)
            bag[from], bag[to] = bag[to], bag[from]
            refresh()
        end,
    })
    description = dialog:add_label({ markup = true, shrink = true }, { size = { 144, 22 } })
    refresh()
    return grid
end

return inventory
