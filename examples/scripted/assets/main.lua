-- Objects, messages, a task, an update, and a module from C++.

if #sys.mounts() == 0 and pcall(sys.mount, "update.zip") then
    sys.reboot()
end

function init()
    local scene = assets.map("island.tmx")
    screen.set_scene(scene)

    objects.define("slime", { script = "slime.lua", properties = { health = 2 } })
    objects.spawn("slime", { id = "king", position = { 200, 120 }, layer = scene:layer("actors"), properties = { health = 9 } })
    msg.post("king", "hurt", { amount = 1 })

    local banner = screen.view():drawings():add_text({ text = require("shop").greeting("traveller") })
    task.start(function()
        task.wait(0.5)
        task.wait_for(tween.start(1, 0, 0.3, function(opacity) banner:set_opacity(opacity) end))
        local _, sender = task.wait_message("ouch")
        print(sender .. " is hurt")
    end)
    timer.every(1, function() msg.post("king", "hurt", { amount = 0 }) end)
end
