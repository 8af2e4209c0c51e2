-- Prints what reaches it from the page, and does what its keys ask.

local function paint(color)
    screen.scene():set_background(color)
end

local commands = {
    b = function() sys.reboot("again") end,
    c = function() mouse.set_captured(true) end,
    d = function() saves.remove("slot") end,
    e = function() error("<b>as asked</b>") end,
    f = function() screen.set_fullscreen(not screen.fullscreen()) end,
    g = function() paint("#00ff00") end,
    i = function()
        local picture = assets.new_image(8, 8, "#ff0000")
        window.set_title("<Zoë>")
        window.set_icon(picture)
        window.set_cursor_image(picture, 3, 4)
        print("window", window.title(), window.displays()[1].scale, window.locales()[1])
        keyboard.copy_to_clipboard("seed é")
    end,
    j = function()
        window.set_cursor("hand")
        window.open_url("https://example.org/a b")
        keyboard.read_clipboard(function(text) print("clipboard", text) end)
    end,
    k = function() input.add_button("dash", { "pad_east" }) end,
    l = function() local stop = os.time() + 5 repeat until os.time() >= stop print("at last") end,
    m = function() audio.music("theme.ogg"):play({ loop = true }) end,
    p = function() audio.play("gem.wav") end,
    q = function() sys.quit() end,
    r = function() input.rebind("jump", { "x" }) end,
    s = function() saves.save("slot", { text = "kept" }) end,
    v = function() saves.save("slot", { text = sys.args()[1] }) print("saved") end,
    t = keyboard.start_text_input,
}

function init(self)
    paint("#ff8000")
    print("started", sys.args()[1], saves.exists("slot") and saves.load("slot").text, input.bindings("jump")[1])
    print("size", screen.size())
    screen.on_resized(function(width, height) print("size", width, height) end)
    screen.on_hidden_changed(function(hidden)
        print("hidden", hidden)
        if hidden and sys.args()[1] == "autosave" then saves.save("slot", { text = "at the last moment" }) end
    end)
    keyboard.on_key(function(key, action)
        print("key", key, action)
        if action == "pressed" and commands[key] and not self.typing then
            self.typing = key == "t"
            commands[key]()
        end
    end)
    touch.on_began(function(point) print("touch", point.position.x, point.position.y) end)
    audio.sound("gem.wav"):on_playback_completed(function() print("sound ended") end)
end

function on_input(_, action, event)
    if event.pressed then
        print("action", action)
    end
end

function update(self, dt)
    self.longest = math.max(self.longest or 0, dt)
    if keyboard.pressed("w") then
        print("longest", self.longest)
        self.longest = 0
    end
    if mouse.pressed("right") then
        print("mouse", mouse.position())
    end
    if select(2, mouse.wheel()) ~= 0 then
        print("wheel", select(2, mouse.wheel()))
    end
    if keyboard.typed() ~= "" then
        print("typed", keyboard.typed())
    end
end
