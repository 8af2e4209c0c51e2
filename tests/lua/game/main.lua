function init(self)
    self.heard = {}
    input.add_button("jump", { "space", "pad_south" })
    objects.define("echo", { script = "echo.lua", properties = { delay = 1 } })
    if net.online() then
        self.ball = screen.scene():add_layer({ name = "pitch" }):add_sprite({ position = { 3, 4 } })
    end
end

function on_message(self, id, message, sender)
    table.insert(self.heard, { id = id, message = message, sender = sender })
end

function on_input(self, action, event)
    self.last_input = action .. (event.pressed and " pressed" or " other")
end
