local expect = require("expect")
local stage = require("stage")

-- Connects each of those events of `source`. Gives the list of their names, as they are raised.
local function listen(source, ...)
    local heard = {}
    for _, name in ipairs({ ... }) do
        local function note() heard[#heard + 1] = name end
        source["on_" .. name](type(source) == "table" and note or source, note)
    end
    return heard
end

test("a layer tells of each change", function()
    local scene = screen.scene()
    local of_scene = listen(scene, "layer_added", "layer_removed")
    local layer = stage.layer()
    local names = { "grid_changed", "visible_changed", "wrapping_changed", "show_grid_lines_changed",
        "show_collision_boxes_changed", "z_order_changed", "parallax_changed", "origin_changed", "disposing" }
    local heard = listen(layer, table.unpack(names))
    layer:set_grid({ cell_size = { 8, 8 } })
    layer:set_visible(false)
    layer:set_wrapping(2, 2)
    layer:set_show_grid_lines(not layer:show_grid_lines())
    layer:set_show_collision_boxes(not layer:show_collision_boxes())
    layer:set_z_order(3)
    layer:set_parallax(2, 2)
    layer:set_origin(1, 1)
    layer:remove()
    expect.equal({ heard, of_scene }, { names, { "layer_added", "layer_removed" } })
end)

test("the screen tells of its scenes and views", function()
    local heard, added, note = listen(screen, "scene_changed", "view_removed"), stage.recorder()
    screen.on_view_added(note)
    screen.set_scene(assets.new_scene())
    local view = screen.add_view(0, 0, 1, 1)
    local of_view, of_camera = listen(view, "target_rect_changed"), listen(view:camera(), "zoom_changed")
    view:set_area(0, 0, 0.5, 1)
    view:camera():set_zoom(2)
    view:remove()
    expect.equal({ heard, added, #of_view, #of_camera }, { { "scene_changed", "view_removed" }, { view }, 1, 1 })
end)

test("sprites, drawings and sounds tell of their beginnings and ends", function()
    local sprite, drawing, sound = stage.sprite(), screen.view():drawings():add_text(), audio.sound("data/beep.wav")
    local heard = { listen(sprite, "scripted_movement_started"), listen(drawing, "disposing"), listen(sound, "disposed"),
        listen(audio, "sound_disposed") }
    sprite:move_to(5, 5, 1)
    drawing:remove()
    sound:dispose()
    expect.equal(heard, { { "scripted_movement_started" }, { "disposing" }, { "disposed" }, { "sound_disposed" } })
end)

test("gamepads come and go", function(game)
    local heard, note = stage.recorder()
    input.on_gamepad_changed(function(...) note({ ... }) end)
    input.on_gamepad_button(function(...) note({ ... }) end)
    game:press("pad_left_shoulder")
    game:unplug_gamepad(1)
    game:advance_frames(1)
    expect.equal(heard, { { 1, true }, { 1, "left_shoulder", false }, { 1, false } })
end, stage.small)

test("the mouse tells of each button, and where in a view it is", function(game)
    local heard, note = stage.recorder()
    mouse.on_event(function(event) note(event.button and { event.button, event.down } or "moved") end)
    screen.add_view(0.5, 0, 0.5, 1)
    game:click(20, 5)
    expect.equal({ heard[#heard - 1], heard[#heard] }, { { "left", true }, { "left", false } })
    expect.equal({ mouse.view_index(), mouse.view_position() }, { 2, 4, 5 })
end, stage.small)

test("the keyboard tells of text, modifiers and its layout", function(game)
    local texts, note = stage.recorder()
    local layouts = listen(keyboard, "layout_changed")
    keyboard.on_text_input(note)
    keyboard.start_text_input(0, 0, 1, 8)
    game:type("é")
    game:hold("left_shift")
    game:advance_frames(1)
    expect.equal({ texts, layouts }, { { { text = "é", composing = false } }, {} })
    expect.equal({ keyboard.modifiers().shift, keyboard.axis("left_shift", "a") }, { true, -1 })
    expect.equal({ keyboard.symbol("w"), keyboard.key_for(0x77), keyboard.key_for(0xE9) }, { 0x77, "w" })
end, stage.small)

test("a receiver of actions can keep them from the game", function(game)
    local heard, note = stage.recorder()
    local focus = input.acquire_focus(function(name, action) note(name .. " " .. action) end, { modal = true })
    game:hold("jump")
    game:advance_frames(1)
    expect.equal({ heard, input.held("jump") }, { { "jump pressed" }, false })
    focus:disconnect()
end, stage.small)

test("only a watched game hears of reloads", function()
    local heard = listen(assets, "reloaded", "reload_failed")
    assets.image("data/colors.png")
    expect.equal({ assets.reload("data/colors.png"), assets.reload("data/beep.wav"), assets.watching(), heard },
        { true, false, false, {} })
end)
