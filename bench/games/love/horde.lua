-- The horde lies in arrays of C, and is sorted into a grid in each step. Members head straight for the hero, and those
-- that overlap are pushed apart.

local ffi = require("ffi")

local count, width, height, speed, side = 10000, 1920, 1080, 60, 8
local columns, rows = width / side + 8, height / side + 8
local batch = require("batch")(side, count + 121)
local points = ffi.typeof("struct { double x, y; }[?]")
local members, sorted, pushes = points(count), points(count), points(count)
local cells, starts = ffi.new("int[?]", count), ffi.new("int[?]", columns * rows + 2)
local bullets, steps, kills = {}, 0, 0
local hero_x, hero_y = width / 2, height / 2

for place = 0, count - 1 do members[place].x, members[place].y = math.random() * width, math.random() * height end
for place = 1, 120 do bullets[place] = { x = 0, y = 0, dx = 0, dy = 0, flying = false } end

local function cell_of(x, y)
    local column, row = math.floor(x / side) + 4, math.floor(y / side) + 4
    return math.min(math.max(row, 1), rows - 2) * columns + math.min(math.max(column, 1), columns - 2)
end

local function sort_into_grid()
    ffi.fill(starts, ffi.sizeof(starts))
    for place = 0, count - 1 do
        local cell = cell_of(members[place].x, members[place].y)
        cells[place] = cell
        starts[cell + 2] = starts[cell + 2] + 1
    end
    for cell = 2, columns * rows + 1 do starts[cell] = starts[cell] + starts[cell - 1] end
    for place = 0, count - 1 do
        local cell = cells[place] + 1
        sorted[starts[cell]].x, sorted[starts[cell]].y = members[place].x, members[place].y
        starts[cell] = starts[cell] + 1
    end
end

local function push_apart(place, first, last)
    local one, push = sorted[place], pushes[place]
    for next_place = first, last do
        local dx, dy = sorted[next_place].x - one.x, sorted[next_place].y - one.y
        local distance = math.sqrt(dx * dx + dy * dy) + 1e-9
        local part = math.max(side - distance, 0) * 0.4 / distance
        push.x, push.y = push.x - dx * part, push.y - dy * part
        pushes[next_place].x, pushes[next_place].y = pushes[next_place].x + dx * part, pushes[next_place].y + dy * part
    end
end

local function move(dt)
    ffi.fill(pushes, ffi.sizeof(pushes))
    for place = 0, count - 1 do
        local cell = cell_of(sorted[place].x, sorted[place].y)
        push_apart(place, place + 1, starts[cell + 2] - 1)
        push_apart(place, starts[cell + columns - 1], starts[cell + columns + 2] - 1)
    end
    for place = 0, count - 1 do
        local dx, dy = hero_x - sorted[place].x, hero_y - sorted[place].y
        local part = speed * dt / (math.sqrt(dx * dx + dy * dy) + 1e-9)
        members[place].x = sorted[place].x + dx * part + pushes[place].x
        members[place].y = sorted[place].y + dy * part + pushes[place].y
    end
end

local function somewhere_on_the_rim()
    local along = math.random()
    if math.random(2) == 1 then return along * width, (math.random(2) - 1) * height end
    return (math.random(2) - 1) * width, along * height
end

local function member_at(x, y)
    for row = -1, 1 do
        local cell = cell_of(x, y) + row * columns
        for place = starts[cell - 1], starts[cell + 2] - 1 do
            if (members[place].x - x) ^ 2 + (members[place].y - y) ^ 2 < 36 then return members[place] end
        end
    end
end

local function shoot(dt)
    for shot = 1, 2 do
        local bullet, angle = bullets[(2 * steps + shot) % #bullets + 1], math.random() * 2 * math.pi
        bullet.x, bullet.y, bullet.dx, bullet.dy, bullet.flying = hero_x, hero_y, math.cos(angle), math.sin(angle), true
    end
    for _, bullet in ipairs(bullets) do
        bullet.x, bullet.y = bullet.x + 600 * dt * bullet.dx, bullet.y + 600 * dt * bullet.dy
        local member = bullet.flying and member_at(bullet.x, bullet.y)
        if member then
            member.x, member.y = somewhere_on_the_rim()
            bullet.flying, kills = false, kills + 1
        end
    end
end

local game = {}

function game.update(dt)
    steps = steps + 1
    hero_x, hero_y = width / 2 + 40 * math.cos(steps / 30), height / 2 + 40 * math.sin(steps / 30)
    sort_into_grid()
    move(dt)
    shoot(dt)
end

local xs, ys = {}, {}

function game.draw()
    -- LuaJIT does not compile a loop that calls LÖVE, and then reads arrays of C very slowly.
    local add, across, down = batch.add, xs, ys
    for place = 0, count - 1 do across[place + 1], down[place + 1] = members[place].x - 4, members[place].y - 4 end
    batch:clear()
    for place = 1, count do add(batch, across[place], down[place]) end
    for _, bullet in ipairs(bullets) do
        if bullet.flying then add(batch, bullet.x - 4, bullet.y - 4) end
    end
    add(batch, hero_x - 4, hero_y - 4)
    love.graphics.draw(batch)
end

function game.check() assert(kills > 1.9 * steps - 120, "most bullets have hit nothing") end

return game
