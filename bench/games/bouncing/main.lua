-- A script moves 30,000 sprites, and bounces them off the edges of the screen. ../love has the same game.

local count, width, height = 30000, 1904.0, 1064.0
local sprites, xs, ys, speeds_x, speeds_y = {}, {}, {}, {}, {}
local loops = {}

-- A call for each sprite.
function loops.each(dt)
    -- Locals are faster than upvalues.
    local all, across, down, speeds_across, speeds_down = sprites, xs, ys, speeds_x, speeds_y
    for place = 1, count do
        local x, y = across[place] + speeds_across[place] * dt, down[place] + speeds_down[place] * dt
        if x < 0 or x > width then speeds_across[place] = -speeds_across[place] end
        if y < 0 or y > height then speeds_down[place] = -speeds_down[place] end
        across[place], down[place] = x, y
        all[place]:set_position(x, y)
    end
end

-- One call for all.
function loops.all(dt)
    local across, down, speeds_across, speeds_down = xs, ys, speeds_x, speeds_y
    local right, bottom = width, height
    for place = 1, count do
        local x, y = across[place] + speeds_across[place] * dt, down[place] + speeds_down[place] * dt
        if x < 0 or x > right then speeds_across[place] = -speeds_across[place] end
        if y < 0 or y > bottom then speeds_down[place] = -speeds_down[place] end
        across[place] = x
        down[place] = y
    end
    screen.scene():set_positions(sprites, across, down)
end

function init(self)
    local layer, image = screen.scene():add_layer({}), assets.new_bitmap(16, 16, "#ff8040"):image()
    for place = 1, count do
        xs[place], ys[place] = math.random() * width, math.random() * height
        speeds_x[place], speeds_y[place] = math.random() * 400 - 200, math.random() * 400 - 200
        sprites[place] = layer:add_sprite({ image = image, anchor = { 0, 0 } })
    end
    self.loop = loops[sys.args()[1]]
end

function fixed_update(self, dt) self.loop(dt) end

-- The benchmark posts one at its end.
function on_message()
    assert(math.abs(sprites[count]:position() - xs[count]) < 0.01, "the last sprite is not where the script has put it")
end
