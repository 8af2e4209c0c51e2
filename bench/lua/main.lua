-- The same loop over 10,000 sprites, or over as many plain tables.

local count = 10000
local things, speeds = {}, {}

local loops = {}

function loops.tables(dt)
    for place = 1, count do
        local thing, speed = things[place], speeds[place]
        thing.x, thing.y = thing.x + speed * dt, thing.y - speed * dt
    end
end

function loops.move_by(dt)
    for place = 1, count do
        local speed = speeds[place]
        things[place]:move_by(speed * dt, -speed * dt)
    end
end

function loops.get_and_set(dt)
    for place = 1, count do
        local thing, speed = things[place], speeds[place]
        local x, y = thing:position()
        thing:set_position(x + speed * dt, y - speed * dt)
    end
end

function init(self)
    local layer = screen.scene():add_layer({ visible = false })
    local kind = sys.args()[1]
    self.loop, self.time = loops[kind], profiler.metric("Benchmark", "loop.cpu.ms")
    for place = 1, count do
        things[place], speeds[place] = kind == "tables" and { x = 0.0, y = 0.0 } or layer:add_sprite(), 60.0
    end
end

function fixed_update(self, dt)
    self.time:time(function() self.loop(dt) end)
end

function final()
    local last = things[count]
    assert(math.abs((last.x or last:position()) - sys.step_count()) < 1, "it has not moved as far as it should")
end
