-- The bag's dialog. It only asks the game for changes, and shows them once the game has made them.
local bag = require("game.bag")
local buttons = require("interface.buttons")

local mark = lang.mark

local inventory = {}

local HEALING = bag.POTION_HEARTS

local NAMES = { hourglass = mark("Hourglass"), key = mark("Crypt key"), potion = mark("Potion"), sword = mark("Sword") }

local function describe(item)
    if item == "potion" then
        return lang.trn("Gives back {count} [img=heart] heart.", "Gives back {count} [img=heart] hearts.", HEALING)
    elseif item == "key" then
        return lang.tr("It opens the [color=#ffd860]gate[/color] in the hall.")
    elseif item == "hourglass" and net.online() then
        return lang.tr("It holds foes still. A shrine refills it.")
    elseif item == "hourglass" then
        return lang.tr("It turns time back. A shrine refills it.")
    end
    return item and lang.tr("Old, and still [i]sharp[/i].") or ""
end

local function cells_of(items)
    local cells, names = {}, {}
    for cell = 1, bag.SIZE do
        local item = items[cell]
        cells[cell] = item and { image = assets.image("art/" .. item .. ".png"), tooltip = NAMES[item] } or {}
        names[cell] = item or ""
    end
    return cells, table.concat(names, ",")
end

---@param widgets table What `open` gave.
function inventory.refresh(widgets)
    local items = net.read("progress").bag
    local cells, contents = cells_of(items)
    if contents ~= widgets.contents then
        widgets.contents = contents
        widgets.grid:set_items(cells)
    end
    widgets.description:set_text(describe(items[widgets.grid:selected()]))
end

---@return table widgets
function inventory.open()
    local close = buttons.menu(mark("Close"), "playing")
    local dialog = ui.add_dialog({ title = mark("Bag"), buttons = { close }, on_cancel = close.on_click })
    local grid = dialog:add_grid_box({
        columns = 6,
        items = cells_of(net.read("progress").bag),
        on_activate = function(cell) net.send("use_item", { cell = cell }) end,
    }, {
        drag_as = "bag",
        on_drop = function(_, from, to) net.send("move_item", { from = from, to = to }) end,
    })
    return { grid = grid, description = dialog:add_label({ markup = true, shrink = true }, { size = { 144, 22 } }) }
end

return inventory
