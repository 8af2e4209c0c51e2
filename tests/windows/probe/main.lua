-- Does what its first argument says.

local commands = {}

function commands.save(_, text)
    screen.scene():layer("things"):add_sprite({ position = { x = 0.1, y = -7 } }):set_name("kept")
    saves.save("Zoë's slot", { text = text }, { parts = { "data", "sprites" }, compressed = true })
    sys.quit()
end

function commands.load()
    print(saves.load("Zoë's slot", { "data", "sprites" }).text, screen.scene():sprite("kept"):position())
    sys.quit()
end

function commands.fail(_, text)
    error(text)
end

-- Ends once its window has been shown for that many seconds.
function commands.last(self, seconds)
    self.left = tonumber(seconds)
end

function init(self)
    screen.scene():add_layer({ name = "things" })
    commands[sys.args()[1]](self, sys.args()[2])
end

function update(self, dt)
    if self.left then
        self.left = self.left - dt
        if self.left < 1 then
            window.set_title("Probe, nearly over")
        end
        if self.left < 0 then
            sys.quit()
        end
    end
end
