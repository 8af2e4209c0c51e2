-- Each machine's own side of an online match: which footballer the camera follows, the ping, and a menu.
local function open_menu()
    return ui.add_menu({ items = {
        { text = "Go on" },
        { text = "Start again", on_click = function() net.send("restart") end },
        { text = "Leave", on_click = net.leave },
    } })
end

function init(self)
    self.ping = ui.add_label({ scale = 0.6 }, { pin = { 1, 1 }, position = { -4, -10 } })
end

function update(self)
    local status = net.status()
    local footballers = net.read("footballers") or {}
    net.follow(footballers[status.player])
    self.ping:set_text(status.state == "playing" and ("%.0f ms"):format(1000 * status.ping) or "")
    if keyboard.pressed("escape") and not self.menu_was_open then
        self.menu = open_menu()
    end
    self.menu_was_open = self.menu and self.menu:exists()
end
