-- Keeps state in every place that a script can, and changes all of it all the time. It prints what it has, so two runs
-- can be compared by their output.

local scene, ground, actors, stone, label, bar, banner, crowd
local crates, walkers, notes = {}, {}, {}

local function counter()
    local count = 0
    return function(amount)
        count = count + amount
        return count
    end
end
local add_to_score = counter()

local fibonacci = coroutine.wrap(function()
    local one, other = 0, 1
    while true do
        one, other = other, (one + other) % 1000
        coroutine.yield(one)
    end
end)

local function square(side) return assets.new_image(side, side, { math.random(60, 255), math.random(60, 255), 200 }) end

local function keep_few(list, thing, most)
    list[#list + 1] = thing
    return #list > most and table.remove(list, math.random(#list)) or nil
end

local function drop_crate()
    local body = scene:add_body({ position = { math.random(100, 200), 10 }, shapes = { { rect = { -5, -5, 10, 10 } } } })
    local sprite = actors:add_sprite({ image = square(10), anchor = { 0.5, 0.5 } })
    sprite:set_body(body)
    if #crates > 0 and math.random(4) == 1 then
        scene:add_joint({ kind = "hinge", first = crates[#crates].body, second = body, anchor = { body:position() } })
    end
    local old = keep_few(crates, { body = body, sprite = sprite }, 12)
    if old then
        old.sprite:remove()
        old.body:remove()
    end
end

local function add_walker()
    local sprite = actors:add_sprite({ image = square(6), position = { math.random(20, 300), math.random(20, 140) } })
    local bumps = 0
    sprite:set_collider(math.random(2) == 1 and { size = { 6, 6 }, bounce = 1 } or { radius = 3, turns = true, scales = true })
    sprite:set_collider({ name = "sword", kind = "trigger", capsule = { { 0, 0 }, { 9, 0 } }, radius = 1, turns = true })
    if math.random(3) == 1 then
        crowd:add(sprite)
    end
    ground:find_path_later(0, 8, 19, 8, function(path) add_to_score(#path.cells) end, {}, 4)
    sprite:set_velocity(math.random(-80, 80), math.random(-80, 80))
    sprite:on_collision_entered(function()
        bumps = bumps + 1
        add_to_score(bumps)
        sprite:pulse()
    end)
    actors:drawings():add_shape({ radius = 2, fill = "#ffffff" }, { attached_to = sprite })
    tween.start(0, 360, 1.3, function(angle) sprite:set_rotation(angle) end, { tied_to = sprite, easing = "out_quad" })
    local old = keep_few(walkers, sprite, 15)
    if old then
        old:remove()
    end
end

local function write_notes()
    while true do
        local note = ui.add_label({ text = "note " .. fibonacci() }, { position = { 240, math.random(150) } })
        local old = keep_few(notes, note, 3)
        if old then
            old:remove()
        end
        task.wait(0.37)
        banner:fade_to(math.random(), 0.2)
        task.wait_for(tween.start(0, 1, 0.21, function(value) bar:set_value(value) end))
        objects.spawn("spark")
        add_to_score(task.wait_message("burnt").ticks)
    end
end

-- A scene ends once nothing mentions it, and a snapshot of a button that did must not delay that.
local function visit_rooms()
    while true do
        local room, picture = assets.new_scene(), square(4)
        room:add_layer():on_disposing(function() add_to_score(sys.step_count()) end)
        local door = ui.add_button({ text = "Door", on_click = function() room:layers() end }, { visible = false })
        assets.new_tilesheet(picture):on_disposed(function() end)
        task.wait(2.3)
        picture:replace(assets.new_bitmap(math.random(9), 4))
        touch.set_limits({ farthest_tap = touch.limits().farthest_tap + picture:size() })
        door:remove()
    end
end

local function build_level()
    scene = screen.scene()
    ground, actors = scene:add_layer(), scene:add_layer()
    stone = scene:define_tile({ image = square(16), type = "solid" })
    for column = 0, 19 do
        ground:set_tile(column, 10, stone)
    end
    scene:add_level_body()
    scene:on_contact_began(function() add_to_score(1) end)
    crowd = ground:add_crowd()
    actors:drawings():add_emitter({ rate = 30, capacity = 50 }, { position = { 40, 40 } })
end

function init(self)
    build_level()
    objects.define("spark", { script = "spark.lua" })
    self.hero = actors:add_sprite({ image = square(8), position = { 160, 90 } })
    self.hero:set_collider({ size = { 8, 8 } })
    crowd:chase(self.hero)
    label = ui.add_label({ text = "" }, { position = { 4, 4 } })
    bar = ui.add_progress_bar({}, { position = { 4, 30 }, size = { 60, 8 } })
    ui.add_button({ text = "More", on_click = add_walker }, { position = { 4, 50 } }):focus()
    banner = screen.view():drawings():add_text({ text = "Banner" }, { position = { 120, 4 } })

    timer.every(0.31, drop_crate)
    timer.every(0.23, add_walker)
    timer.every(1.7, function() screen.camera():pan_to(math.random(140, 180), 90, 0.5) end, { real_time = true })
    timer.every(5, function() print(sys.step_count(), add_to_score(0), fibonacci(), crates[1].body:position()) end)
    task.start(write_notes)
    task.start(visit_rooms)
end

function fixed_update(self)
    local x, y = input.vector("move")
    self.hero:set_velocity(x * 70, y * 70)
    ground:set_tile(math.random(0, 19), math.random(7, 9), math.random(6) == 1 and stone or 0)
    label:set_text("score " .. add_to_score(0))
end
