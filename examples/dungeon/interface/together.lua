-- How a second player comes in: at this machine, or from another.
local buttons = require("interface.buttons")
local progress = require("game.progress")
local state = require("game.state")

local mark = lang.mark

local together = {}

-- The rows of the keyboard that a gamepad gets on the screen. The usual ones have no colon.
local ADDRESS_KEYS = "1234567890 qwertyuiop asdfghjkl- zxcvbnm.:/"

local function connect(host_or_join, options)
    if options.address == "" or options.code == "" then
        ui.toast(lang.tr("Type an address and a code word first."), 3)
        return
    end
    local worked, mistake = pcall(host_or_join, options)
    if not worked then
        ui.toast(tostring(mistake), 5)
    end
end

local function add_online_form(dialog)
    dialog:add_label({ text = mark("Online, the host types a port, such as 7777, and the guest ADDRESS:7777.") })
    local address = dialog:add_text_box({ placeholder = mark("Address"), keys = ADDRESS_KEYS })
    local code = dialog:add_text_box({ placeholder = mark("A code word that you both know"), max_length = 32 })
    local resume = saves.exists(progress.ONLINE_SLOT) and dialog:add_check_box({ text = mark("Continue the last online game") })

    local row = dialog:add_stack({ row = true })
    row:add_button({ text = mark("Host"), on_click = function()
        local save = resume and resume:checked() and progress.ONLINE_SLOT or nil
        connect(net.host, { address = address:text(), code = code:text(), players = 2, save = save })
    end }, { grow = 1 })
    row:add_button({ text = mark("Join"), on_click = function()
        connect(net.join, { address = address:text(), code = code:text() })
    end }, { grow = 1 })
end

---The title screen's form.
function together.open()
    local back = buttons.menu(mark("Back"), "title")
    local dialog = ui.add_dialog({ title = mark("Two players"), on_cancel = back.on_click }, { size = { 230, 0 } })
    dialog:add_button({ text = mark("Play at this machine"), on_click = function()
        msg.post("main", "invite", { invited = true })
        msg.post("main", "new_game")
    end })
    add_online_form(dialog)
    dialog:add_button(back)
end

---@return ButtonOptions button For the pause menu. It lets a second player in, or sends them away.
function together.invitation()
    local invited = net.read("two_players")
    return { text = invited and mark("One player") or mark("Two players"), on_click = function()
        msg.post("main", "invite", { invited = not invited })
        msg.post("interface", "menu", { mode = "playing" })
    end }
end

---@return string hint What to show while the second seat is open and empty.
function together.hint()
    if not net.read("two_players") or state.read_hero(2, "number") then
        return ""
    elseif net.online() then
        return lang.tr("A friend can join with the code {code}.", { code = net.status().code })
    end
    return lang.tr("Player 1: W, A, S, D and Space. Player 2, to join: the arrows and right Shift, or a gamepad.")
end

return together
