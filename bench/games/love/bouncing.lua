local count, width, height = 30000, 1904, 1064
local batch = require("batch")(16, count)
local xs, ys, speeds_x, speeds_y = {}, {}, {}, {}

for place = 1, count do
    xs[place], ys[place] = math.random() * width, math.random() * height
    speeds_x[place], speeds_y[place] = math.random() * 400 - 200, math.random() * 400 - 200
end

local game = {}

-- It calls nothing, so LuaJIT compiles all of it.
function game.update(dt)
    for place = 1, count do
        local x, y = xs[place] + speeds_x[place] * dt, ys[place] + speeds_y[place] * dt
        if x < 0 or x > width then speeds_x[place] = -speeds_x[place] end
        if y < 0 or y > height then speeds_y[place] = -speeds_y[place] end
        xs[place], ys[place] = x, y
    end
end

function game.draw()
    local add, across, down = batch.add, xs, ys
    batch:clear()
    for place = 1, count do add(batch, across[place], down[place]) end
    love.graphics.draw(batch)
end

function game.check() assert(batch:getCount() == count, "not all sprites were drawn") end

return game
