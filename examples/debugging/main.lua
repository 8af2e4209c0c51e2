-- A game to try the debugger, the console and the profiler on. `count_neighbours` is slow on purpose.

local function count_neighbours(fireflies, one)
    local count = 0
    for _, other in ipairs(fireflies) do
        local dx, dy = other.x - one.x, other.y - one.y
        count = count + (math.sqrt(dx * dx + dy * dy) < 40 and 1 or 0)
    end
    return count
end

local function hatch(self, index)
    local x, y = math.random(20, 620), math.random(20, 340)
    self.fireflies[index] = { x = x, y = y, sprite = self.layer:add_sprite({ image = self.image, position = { x, y } }) }
end

function init(self)
    screen.scene():set_background("#1c2b4a")
    self.layer, self.image, self.fireflies = screen.scene():add_layer(), assets.new_image(4, 4, "#ffe98a"), {}
    local banner = screen.view():drawings():add_text({ text = "Fireflies" }, { position = { 10, 330 }, opacity = 0 })
    local function fade(opacity) banner:set_opacity(opacity) end
    tween.sequence({
        { from = 0, to = 1, seconds = 0.3, set = fade },
        2,
        { from = 1, to = 0, seconds = 1, set = fade, easing = "in_quad" },
        function() banner:remove() end,
    })

    self.hatching = task.start(function()
        for index = 1, 200 do
            hatch(self, index)
            task.progress(index / 200)
        end
    end)
    self.bar = ui.add_progress_bar({}, { pin = { 0.5, 0.5 }, size = { width = 200, height = 12 } })
end

function update(self)
    self.bar:set_value(self.hatching:progress())
    self.bar:set_visible(self.hatching:active())
    if keyboard.pressed("f3") then
        profiler.toggle_overlay()
    end
end

function fixed_update(self)
    for _, one in ipairs(self.fireflies) do
        local size = count_neighbours(self.fireflies, one) / 4
        one.x, one.y = (one.x + math.random() * 2 - 0.5) % 640, (one.y + math.random() - 0.5) % 360
        one.sprite:teleport(one.x, one.y)
        one.sprite:set_scale(size, size)
    end
end
